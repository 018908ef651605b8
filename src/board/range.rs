//! What is left of a range, as a bar and in words.

use hilo::{Bounds, Possible};
use i18n_embed_fl::fl;

use crate::i18n::Language;
use crate::i18n::sentences::{self, Liar};

const CELLS: usize = 20;

/// The range in 20 cells: `█` possible, `░` possible if an answer was false, `◆` the mark.
pub fn bar(range: Bounds, possible: Option<&Possible>, mark: Option<i64>) -> String {
    let truthful = possible.and_then(Possible::if_truthful);
    let is_doubted = |run: Bounds| truthful.is_some_and(|truthful| !truthful.contains(run.min()));
    let runs = possible.into_iter().flat_map(Possible::ranges);
    draw_bar(range, runs.map(|run| (run, is_doubted(run))), mark)
}

/// The same, for a game in which what is `left` has no gaps and no doubts.
pub fn plain_bar(range: Bounds, left: Bounds, mark: Option<i64>) -> String {
    draw_bar(range, std::iter::once((left, false)), mark)
}

fn draw_bar(
    range: Bounds,
    runs: impl Iterator<Item = (Bounds, bool)>,
    mark: Option<i64>,
) -> String {
    // A cell holds a share of the range; in a narrow range, a number spans several cells.
    let cells = |min: i64, max: i64| {
        let [before, through] = [min, max].map(|number| u128::from(number.abs_diff(range.min())));
        let first = before * CELLS as u128 / range.count();
        let last = ((through + 1) * CELLS as u128).div_ceil(range.count()) - 1;
        first as usize..=first.max(last) as usize
    };
    let mut bar = ['·'; CELLS];
    for (run, doubted) in runs {
        for cell in &mut bar[cells(run.min(), run.max())] {
            *cell = if doubted && *cell != '█' {
                '░'
            } else {
                '█'
            };
        }
    }
    if let Some(mark) = mark {
        let span = cells(mark, mark);
        bar[span.start().midpoint(*span.end())] = '◆';
    }
    format!("`{}`", String::from_iter(bar))
}

/// What is left while one answer may be false, on two lines that also explain the bar.
pub fn lie_lines(lang: &Language, possible: &Possible, liar: Liar) -> String {
    match sentences::lie_cases(lang, possible, liar) {
        [Some(honest), Some(lied)] => format!("`█` {honest}\n`░` {lied}"),
        [None, Some(proven)] => proven,
        [_, None] => {
            let liar: &str = liar.into();
            format!(
                "{}\n{}",
                numbers_left(lang, possible),
                fl!(lang, "lie-may-come", liar = liar)
            )
        }
    }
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
        parts if min.chars().chain(max.chars()).count() <= 8 => parts.join(" · "),
        [only] => format!("{only}\n\u{200b}"),
        parts => parts.join("\n"),
    }
}

/// The same, for a game in which what is left has no gaps.
pub fn range_left(lang: &Language, left: Bounds) -> String {
    parts_of(lang, left, left.count()).join(" · ")
}

fn parts(lang: &Language, possible: &Possible) -> Vec<String> {
    let Some(span) = possible.span() else {
        return vec![fl!(lang, "no-number-left")];
    };
    parts_of(lang, span, possible.count())
}

fn parts_of(lang: &Language, span: Bounds, count: u128) -> Vec<String> {
    let (min, max) = sentences::min_max(lang, span);
    if span.count() == 1 {
        return vec![fl!(lang, "only-number-left", number = min)];
    }
    // Plural rules look at the last digits only, and Fluent would round those of a huge count.
    let (shown, count) = (
        sentences::count(lang, count),
        count.min(count % 1_000_000 + 1_000_000),
    );
    vec![
        fl!(lang, "range", min = min, max = max),
        fl!(lang, "numbers-left", count = count, shown = shown),
    ]
}
