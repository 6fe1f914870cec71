//! What holds of every imposition, whatever the size, the paper, the count and the flip.

use massicot_engine::model::{Flip, Paper, Size};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::imposition::{BAND, MARGIN};
use super::{Arrangement, Imposition, PaperSetup, Rect, Shape};

fn any_imposition(arrangements: &'static [Arrangement]) -> impl Strategy<Value = Imposition> {
    let named = select(&["poker", "bridge", "tarot", "mini"][..]).prop_map(|name| Size::parse(name).unwrap());
    let free = (15_000..200_000_i64, 15_000..280_000_i64).prop_map(|(width, height)| Size { width, height });
    let shape = (prop_oneof![named, free], any::<bool>()).prop_map(|(size, is_round)| Shape { size, is_round });
    let papers = select(&[Paper::A4, Paper::Letter, Paper::A3, Paper::A5][..]);
    let setup =
        (papers, select(arrangements), select(&[Flip::Long, Flip::Short][..]), prop_oneof![Just(0), 0..6_000_i64])
            .prop_map(|(paper, arrangement, flip, bleed)| PaperSetup { paper, arrangement, flip, bleed });
    (shape, setup).prop_filter_map("the card fits", |(shape, setup)| Imposition::new(shape, setup))
}

fn any_sheet(arrangements: &'static [Arrangement]) -> impl Strategy<Value = (Imposition, usize)> {
    any_imposition(arrangements).prop_flat_map(|imposition| (Just(imposition), 1..=imposition.capacity()))
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.x < other.right() && other.x < one.right() && one.y < other.bottom() && other.y < one.bottom()
}

fn is_within(rect: Rect, page: Size, margin: i64) -> bool {
    rect.x >= margin && rect.y >= margin && rect.right() <= page.width - margin && rect.bottom() <= page.height - margin
}

const ON_SHEETS: &[Arrangement] = &[Arrangement::Grid, Arrangement::Duplex, Arrangement::Fold];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cards_and_notes_are_printable_and_apart((sheet, count) in any_sheet(ON_SHEETS)) {
        let areas: Vec<Rect> = sheet.cuts(count).iter().map(|cut| cut.grown(sheet.setup.bleed)).chain(sheet.strips()).collect();
        for (at, area) in areas.iter().enumerate() {
            prop_assert!(is_within(*area, sheet.page, MARGIN), "{area:?}");
            prop_assert!(areas[..at].iter().all(|other| !overlap(*area, *other)), "{area:?}");
        }
    }

    #[test]
    fn marks_show_every_cut_and_cross_nothing((sheet, count) in any_sheet(ON_SHEETS)) {
        let (marks, cuts) = (sheet.crop_marks(count), sheet.cuts(count));
        let taken: Vec<Rect> = cuts.iter().map(|cut| cut.grown(sheet.setup.bleed + 1)).chain(sheet.strips()).collect();
        for line in marks.iter().copied() {
            prop_assert!(is_within(line, sheet.page, 0) && line.size.width + line.size.height >= 1_000, "{line:?}");
            prop_assert!(taken.iter().all(|area| !overlap(line, *area)), "{line:?}");
        }
        for cut in cuts.iter().filter(|_| !sheet.shape.is_round) {
            for (x, y) in [(cut.x, cut.y), (cut.right(), cut.bottom())] {
                prop_assert_eq!(marks.iter().filter(|mark| mark.size.width == 0 && mark.x == x).count(), 2);
                prop_assert_eq!(marks.iter().filter(|mark| mark.size.height == 0 && mark.y == y).count(), 2);
            }
        }
    }

    #[test]
    fn a_duplex_back_lies_behind_its_front((sheet, count) in any_sheet(&[Arrangement::Duplex])) {
        let (front, back) = (sheet.front(count - 1).trim, sheet.back(count - 1));
        // The edge that the paper turns on is at its side, or at its top.
        let is_side_turn = (sheet.setup.flip == Flip::Long) != sheet.is_landscape();
        let seen_through = match is_side_turn {
            true => (sheet.page.width - back.trim.right(), back.trim.y),
            false => (back.trim.x, sheet.page.height - back.trim.bottom()),
        };
        prop_assert_eq!(seen_through, (front.x, front.y));
        prop_assert_eq!(back.is_upside_down, !is_side_turn);
    }

    #[test]
    fn folding_brings_a_back_onto_its_front((sheet, count) in any_sheet(&[Arrangement::Fold])) {
        let (front, back, fold) = (sheet.front(count - 1).trim, sheet.back(count - 1), sheet.fold().unwrap());
        prop_assert!(!overlap(fold, front.grown(sheet.setup.bleed.max(3_000))));
        let is_upright = fold.size.width == 0;
        let folded = match is_upright {
            true => (2 * fold.x - back.trim.right(), back.trim.y),
            false => (back.trim.x, 2 * fold.y - back.trim.bottom()),
        };
        prop_assert_eq!(folded, (front.x, front.y));
        prop_assert_eq!(back.is_upside_down, !is_upright);
    }

    #[test]
    fn the_other_way_up_would_hold_no_more(sheet in any_imposition(&[Arrangement::Grid])) {
        let (cell, room) = (sheet.shape.size.grown(sheet.padding), sheet.page.turned().grown(-MARGIN - BAND));
        prop_assert!((room.width / cell.width * (room.height / cell.height)) as usize <= sheet.capacity());
    }
}

#[test]
fn the_usual_sizes_fill_their_sheets() {
    use {Arrangement::*, Paper::*};
    for (size, paper, arrangement, bleed, expected) in [
        ("poker", A4, Grid, 0, 9),
        ("poker", Letter, Grid, 0, 9),
        ("poker", A3, Grid, 0, 18),
        ("bridge", Letter, Grid, 0, 9),
        ("mini", Letter, Grid, 0, 18),
        ("tarot", A4, Grid, 0, 4),
        ("poker", A4, Duplex, 3_000, 8),
        ("poker", Letter, Duplex, 3_000, 6),
        ("poker", A4, Fold, 0, 4),
        ("poker", A4, Fold, 3_000, 4),
        ("poker", Letter, Fold, 0, 4),
        ("poker", Letter, Fold, 3_000, 3),
        ("300x200", A4, Grid, 0, 0),
    ] {
        let shape = Shape { size: Size::parse(size).unwrap(), is_round: false };
        let sheet = Imposition::new(shape, PaperSetup { paper, arrangement, bleed, flip: Flip::Long });
        assert_eq!(sheet.map_or(0, |sheet| sheet.capacity()), expected, "{size} {paper:?} {arrangement:?} {bleed}");
    }
}
