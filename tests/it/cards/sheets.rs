//! Where cards lie on the paper.

use kurbo::Rect;

use super::{assert_near, capacite, objects, printed, with_deck};
use crate::support::{Pdf, Sandbox};

/// The frames of a page's poker cards, which lie 3 mm inside their cuts.
fn frames(pdf: &Pdf, page: usize) -> Vec<Rect> {
    let is_frame = |shape: &&Rect| (shape.width() - 57.5).abs() < 0.05 && (shape.height() - 82.9).abs() < 0.05;
    pdf.pages[page].shapes.iter().filter(is_frame).copied().collect()
}

fn cards_by_page(pdf: &Pdf) -> Vec<usize> {
    pdf.pages.iter().map(|page| page.text().matches("Texte").count()).collect()
}

#[test]
fn nine_poker_cards_share_their_cuts_on_a4_between_crop_marks() {
    let pdf = printed(&with_deck(9), "");
    let page = &pdf.pages[0];
    assert_near(page.width, 210.0);
    assert_eq!(frames(&pdf, 0).len(), 9);
    for (frame, nth) in frames(&pdf, 0).iter().zip(0..) {
        assert_near(frame.x0, 12.75 + 63.5 * f64::from(nth % 3));
        assert_near(frame.y0, 18.15 + 88.9 * f64::from(nth / 3));
    }
    for cut in [9.75, 73.25, 136.75, 200.25] {
        let is_mark = |shape: &&Rect| shape.width() == 0.0 && (shape.x0 - cut).abs() < 0.05 && shape.height() > 2.0;
        assert_eq!(page.shapes.iter().filter(is_mark).filter(|mark| mark.y1 < 15.15 || mark.y0 > 281.85).count(), 2);
    }
    assert!(page.shapes.iter().any(|ruler| (ruler.width() - 50.0).abs() < 0.01 && ruler.height() == 0.0));
    pdf.shows(&["Imprimer à 100 %", "50 mm", "jeu de rôle amateur", "game-icons.net"]);
}

#[test]
fn a_sheet_is_started_only_for_a_card() {
    for (count, flags, expected) in [
        (10, "", &[9, 1][..]),
        (18, "", &[9, 9]),
        (9, "--paper letter", &[9]),
        (5, "--size tarot", &[4, 1]),
        (2, "--layout single", &[1, 1]),
    ] {
        assert_eq!(cards_by_page(&printed(&with_deck(count), flags)), expected, "{count} {flags}");
    }
}

#[test]
fn on_a_partly_filled_duplex_sheet_each_back_lies_behind_its_front() {
    let sandbox = with_deck(4);
    for (flags, is_side_turn) in [("--flip long", true), ("--flip short", false), ("--bleed 3", false)] {
        let pdf = printed(&sandbox, &format!("--layout duplex {flags}"));
        let (page, fronts, backs) = (&pdf.pages[1], frames(&pdf, 0), frames(&pdf, 1));
        assert_eq!((pdf.pages.len(), fronts.len(), backs.len()), (2, 4, 4));
        for (front, back) in fronts.iter().zip(backs) {
            assert_near(if is_side_turn { page.width - back.x1 } else { back.x0 }, front.x0);
            assert_near(if is_side_turn { back.y0 } else { page.height - back.y1 }, front.y0);
        }
    }
    sandbox.pdf("deck.pdf").shows(&["recto verso, bord long"]);
    let preferences = format!("{:?}", objects(&sandbox, "deck.pdf").catalog().unwrap().get(b"ViewerPreferences"));
    assert!(preferences.contains("DuplexFlipLongEdge") && preferences.contains("PrintScaling"), "{preferences}");
}

#[test]
fn the_offset_read_on_the_test_sheet_moves_the_backs_alone() {
    let sandbox = with_deck(1);
    sandbox.run("calibrate -o test.pdf").succeeds();
    assert_eq!(sandbox.pdf("test.pdf").shows(&["[printer]", "offset = { x = 1.5, y = -0.5 }"]).pages.len(), 2);
    sandbox.write("massicot.toml", "[printer]\noffset = { x = 1.5, y = -0.5 }");
    let pdf = printed(&sandbox, "--layout duplex");
    assert_near(frames(&pdf, 0)[0].x0, 12.75);
    assert_near(frames(&pdf, 1)[0].x0, 139.75 + 1.5);
    assert_near(frames(&pdf, 1)[0].y0, 18.15 - 0.5);
    sandbox.run("cards totem --from deck.toml --layout duplex --bleed 3").succeeds().says("calibrate --landscape");
}

#[test]
fn a_sheet_to_fold_has_four_fronts_facing_their_backs() {
    let pdf = printed(&with_deck(5), "--layout fold");
    assert_eq!(cards_by_page(&pdf), [4, 1]);
    let [front, back] = frames(&pdf, 1)[..] else { panic!("one front and one back") };
    assert_near(back.x0, front.x0);
    assert_near(back.y1, pdf.pages[1].height - front.y0);
}

#[test]
fn single_cards_have_trim_and_bleed_boxes() {
    let sandbox = with_deck(1);
    assert_eq!(printed(&sandbox, "--layout single --bleed 3 --backs").pages.len(), 2);
    let document = objects(&sandbox, "deck.pdf");
    let page = document.get_dictionary(document.get_pages()[&1]).unwrap();
    for (key, expected) in [("TrimBox", [3.0, 3.0, 66.5, 91.9]), ("BleedBox", [0.0, 0.0, 69.5, 94.9])] {
        for (edge, expected) in page.get(key.as_bytes()).unwrap().as_array().unwrap().iter().zip(expected) {
            assert_near(f64::from(edge.as_float().unwrap()) * 25.4 / 72.0, expected);
        }
    }
}

#[test]
fn copies_repeat_a_card_within_reason() {
    let sandbox = Sandbox::new();
    sandbox.write("deck.toml", capacite("Écho", "description = \"Texte\"\nexemplaires = 11"));
    assert_eq!(cards_by_page(&printed(&sandbox, "")), [9, 2]);
    let before = sandbox.bytes("deck.pdf");
    sandbox.run("cards totem --from deck.toml -o deck.pdf --size 300x400").fails_with("does not fit on a sheet");
    sandbox.edit("deck.toml", "= 11", "= 1162167");
    sandbox.run("cards totem --from deck.toml -o deck.pdf").fails_with("1162167 cards").says("deck.toml:7");
    assert_eq!(sandbox.bytes("deck.pdf"), before);
    assert_eq!(sandbox.run("cards totem --size grand").status, 2);
}

#[test]
fn a_large_deck_is_light_and_the_same_on_any_number_of_threads() {
    let sandbox = with_deck(100);
    let made = ["1", "3"].map(|threads| {
        let line = "cards totem --from deck.toml -o deck.pdf".split(' ');
        assert!(sandbox.command().args(line).env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
        sandbox.bytes("deck.pdf")
    });
    assert!(made[0] == made[1]);
    assert!(made[0].len() < 100_000, "{} bytes", made[0].len());
    assert!(sandbox.pdf("deck.pdf").pages[11].text().contains("Texte99"));
}
