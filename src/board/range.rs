//! What is left of a range, as a bar and in words.

use hilo::{Bounds, Possible};
use i18n_embed_fl::fl;

use crate::i18n::{Language, sentences};

/// The range in 20 cells: `█` possible, `░` possible if an answer was false, `◆` the mark.
pub fn bar(range: Bounds, possible: Option<&Possible>, mark: Option<i64>) -> String {
    const CELLS: u128 = 20;
    // A cell holds a share of the range; in a narrow range, a number spans several cells.
    let cells = |min: i64, max: i64| {
        let [before, through] = [min, max].map(|number| u128::from(number.abs_diff(range.min())));
        let first = before * CELLS / range.count();
        first as usize..=first.max(((through + 1) * CELLS).div_ceil(range.count()) - 1) as usize
    };
    let mut bar = ['·'; CELLS as usize];
    if let Some(possible) = possible {
        let truthful = possible.if_truthful();
        for run in possible.ranges() {
            let doubted = truthful.is_some_and(|truthful| !truthful.contains(run.min()));
            for cell in &mut bar[cells(run.min(), run.max())] {
                *cell = if doubted && *cell != '█' { '░' } else { '█' };
            }
        }
    }
    if let Some(mark) = mark {
        let span = cells(mark, mark);
        bar[span.start().midpoint(*span.end())] = '◆';
    }
    format!("`{}`", String::from_iter(bar))
}

/// "51 to 74 · 24 numbers left".
pub fn numbers_left(lang: &Language, possible: &Possible) -> String {
    parts(lang, possible).join(" · ")
}

/// The same, but on two lines from the start if `range` has long numbers, so that the board keeps
/// its height.
pub fn numbers_left_steady(lang: &Language, range: Bounds, possible: &Possible) -> String {
    let (min, max) = sentences::min_max(lang, range);
    match &parts(lang, possible)[..] {
        parts if min.len() + max.len() <= 8 => parts.join(" · "),
        [only] => format!("{only}\n\u{200b}"),
        parts => parts.join("\n"),
    }
}

fn parts(lang: &Language, possible: &Possible) -> Vec<String> {
    let Some(span) = possible.span() else { return vec![fl!(lang, "no-number-left")] };
    let (min, max) = sentences::min_max(lang, span);
    if span.count() == 1 {
        return vec![fl!(lang, "only-number-left", number = min)];
    }
    // Plural rules look at the last digits only, and Fluent would round those of a huge count.
    let count = possible.count();
    let (shown, count) = (sentences::count(lang, count), count.min(count % 1_000_000 + 1_000_000));
    vec![
        fl!(lang, "range", min = min, max = max),
        fl!(lang, "numbers-left", count = count, shown = shown),
    ]
}
