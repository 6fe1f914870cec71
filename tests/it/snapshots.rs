//! Pictures of key pages. A change of layout fails here until someone has looked at it.

use std::fs;

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{RenderCache, RenderSettings};
use image::{DynamicImage, GrayImage, RgbaImage};

use crate::support::{Sandbox, repository};

/// Processors smooth edges a little differently; a moved word changes pixels by far more.
const NOISE: u8 = 48;

fn drawn_page(command: &str, page: usize) -> GrayImage {
    let sandbox = Sandbox::with_cases();
    sandbox.run(&format!("{command} -o page.pdf")).succeeds();
    let pdf = Pdf::new(sandbox.bytes("page.pdf")).unwrap();
    let settings = RenderSettings { bg_color: WHITE, ..RenderSettings::default() };
    let pixels = hayro::render(&pdf.pages()[page], &RenderCache::new(), &InterpreterSettings::default(), &settings);
    let picture =
        RgbaImage::from_raw(pixels.width().into(), pixels.height().into(), pixels.data_as_u8_slice().to_vec());
    DynamicImage::from(picture.unwrap()).to_luma8()
}

fn assert_looks_the_same(name: &str, command: &str, page: usize) {
    let (drawn, path) = (drawn_page(command, page), repository(&format!("tests/fixtures/snapshots/{name}.png")));
    let is_same = image::open(&path).is_ok_and(|kept| {
        let kept = kept.to_luma8();
        kept.dimensions() == drawn.dimensions()
            && kept.iter().zip(drawn.iter()).all(|(old, new)| old.abs_diff(*new) <= NOISE)
    });
    if !is_same && std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        drawn.save(&path).unwrap();
    }
    assert!(is_same, "{} has changed: run with UPDATE_SNAPSHOTS=1, and look at it", path.display());
}

#[test]
fn a_sheet() {
    assert_looks_the_same("aubaine-sheet", "sheet selene.toml", 0);
}

#[test]
fn a_players_cards() {
    assert_looks_the_same("totem-cards", "cards totem --for ysolde.toml", 0);
}

#[test]
fn a_screens_panel() {
    assert_looks_the_same("cortex-screen", "screen cortex", 0);
}

#[test]
fn a_chapters_opening() {
    assert_looks_the_same("frudge-book", "book frudge", 3);
}
