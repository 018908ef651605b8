//! Tests `parse_number` and `format_number`.

use hilo::{NumberError, format_number, parse_number};
use proptest::{prop_assert_eq, proptest};

use crate::seeded_proptest_config;

#[test]
fn numbers_are_read_as_people_type_them() {
    for text in [
        "1000",
        " 1000\t",
        "+1000",
        "1,000",
        "1 000",
        "1.000",
        "1_000",
        "1'000",
        "1\u{202f}000",
        "01000",
        "1\u{3000}000",
        "１０００",
        "１，０００",
        "١٬٠٠٠",
        "۱۰۰۰",
        "१०००",
        "๑๐๐๐",
        "𝟷𝟶𝟶𝟶",
        "\u{200e}1000\u{200f}",
        "\u{feff} 1\u{200b}000",
    ] {
        assert_eq!(parse_number(text), Ok(1000), "{text:?}");
    }

    for (text, number) in [
        ("５０", 50),
        ("٥٠", 50),
        ("９", 9),
        ("12,34,567", 1_234_567),
        ("1,00,00,000", 10_000_000),
        ("–5", -5),
        ("ー５", -5),
        ("−12,345,678", -12_345_678),
        ("-9,223,372,036,854,775,808", i64::MIN),
    ] {
        assert_eq!(parse_number(text), Ok(number), "{text:?}");
    }
}

#[test]
fn anything_else_is_refused_and_never_read_in_part() {
    let texts = [
        "1,5",
        "4.5",
        "12abc",
        "0.500",
        "1,000.000",
        "1,0000",
        "1000,000",
        ",100",
        "1,",
        "--1",
        "+-1",
        "-",
        "1e3",
        "1 2",
        "1,é0",
        "12.34.567",
        "123,45,678",
        "1,23,45",
        "1,23,456,789",
        "5²",
        "½",
        "五十",
    ];
    for text in texts {
        assert_eq!(parse_number(text), Err(NumberError::NotWhole), "{text:?}");
    }
    assert_eq!(parse_number(" \n"), Err(NumberError::Empty));
    assert_eq!(
        parse_number("9223372036854775808"),
        Err(NumberError::TooLarge)
    );
}

proptest! {
    #![proptest_config(seeded_proptest_config())]

    #[test]
    fn every_printed_number_parses_back(bits: i64, shift in 0..64) {
        // Almost every random `i64` is huge. The shift produces numbers of every length.
        let number = bits >> shift;
        prop_assert_eq!(parse_number(&format_number(number)), Ok(number));
    }

    #[test]
    fn a_number_that_is_read_keeps_every_digit_typed(
        text in "[-+−]?[0-9]{1,3}([,. _x]?[0-9]{2,4}){0,3}[ -~é€]?",
    ) {
        if let Ok(number) = parse_number(&text) {
            let digits: String = text.chars().filter(char::is_ascii_digit).collect();
            prop_assert_eq!(digits.parse(), Ok(number.unsigned_abs()));
        }
    }
}
