//! Spreads a text over the faces that it needs, so that the last one holds more than a remnant.

use serde_json::{Value as Json, json};

use super::Layout;

/// How full the last face must be, and how full a second try aims to make it.
const LEAST_FILL: f64 = 0.3;
const AIMED_FILL: f64 = 0.45;
/// The share of a face that a larger type leaves free, since lines and paragraphs do not break just anywhere.
const SLACK: f64 = 0.2;
/// A growth of the type that no one would see.
const LEAST_GROWTH: f64 = 1.03;
/// A text that runs out of its first layout by this share of a face is unlikely to fit on one at any size.
const FAR_OUT: f64 = 0.4;
/// A text that fills this share of a second face cannot fit on one, although a card that is not continued has more room.
const SURE_FILL: f64 = 0.25;

/// The text at the smallest type, if it plainly takes several faces. That saves measuring it for one.
pub(super) fn surely_continued(first: &Layout, lay_out: impl FnOnce(Json) -> Option<Layout>) -> Option<Layout> {
    first.found.marks.iter().find(|mark| mark.excess > FAR_OUT * (mark.bounds[3] - mark.bounds[1]))?;
    let tightest = lay_out(json!({ "growth": 1, "shortening": 0 }))?;
    (tightest.document.pages().len() as f64 + last_fill(&tightest) >= 2.0 + SURE_FILL).then_some(tightest)
}

/// `tightest` is the text at the smallest type. `retry` sets it again with a larger type, or with shorter faces.
pub(super) fn spread(tightest: Layout, mut retry: impl FnMut(Json) -> Option<Layout>) -> Layout {
    let count = tightest.document.pages().len();
    let mut on_as_many = |growth: f64, shortening: f64| {
        let layout = retry(json!({ "growth": growth, "shortening": shortening }))?;
        let is_sound = !layout.found.marks.iter().any(|mark| mark.overflows());
        (is_sound && layout.document.pages().len() == count).then_some(layout)
    };
    let faces = count as f64;
    // A text's area grows as the square of its type.
    let wished = ((faces - SLACK) / (faces - 1.0 + last_fill(&tightest))).sqrt();
    let mut growths = [wished, wished.sqrt()].into_iter().filter(|growth| *growth >= LEAST_GROWTH);
    let (growth, best) = growths.find_map(|growth| Some((growth, on_as_many(growth, 0.0)?))).unwrap_or((1.0, tightest));
    let fill = last_fill(&best);
    if fill >= LEAST_FILL {
        return best;
    }
    let shortening = (AIMED_FILL - fill) / (faces - 1.0 + AIMED_FILL);
    [shortening, shortening / 2.0].into_iter().find_map(|shortening| on_as_many(growth, shortening)).unwrap_or(best)
}

/// The share of the last face that is above the mark with which the template ends the text.
fn last_fill(layout: &Layout) -> f64 {
    let last = |key: &str| layout.found.marks.iter().rev().find(|mark| mark.data[key] == true);
    let share = |([_, top, _, bottom], [_, end, ..]): ([f64; 4], [f64; 4])| (end - top) / (bottom - top);
    last("continued").zip(last("end")).map_or(1.0, |(area, end)| share((area.bounds, end.bounds)))
}
