//! Decks for shops, for cutting machines and for Tabletop Simulator.

use image::RgbImage;

use super::{assert_near, capacite, objects, printed, stored_pictures, with_deck};
use crate::support::Sandbox;

fn picture(sandbox: &Sandbox, name: &str) -> RgbImage {
    image::load_from_memory(&sandbox.bytes(name)).unwrap().into_rgb8()
}

#[test]
fn pictures_have_the_exact_sizes_that_shops_ask_for() {
    let sandbox = with_deck(1);
    for (flags, size) in [
        ("", (750, 1050)),
        ("--preset mpc", (822, 1122)),
        ("--preset tgc", (825, 1125)),
        ("--preset mpc --size bridge", (747, 1122)),
        ("--preset tgc --size tarot", (900, 1500)),
        ("--preset mpc --size mini", (597, 822)),
        ("--size 88.9x63.5", (1050, 750)),
    ] {
        let made = sandbox.run(&format!("cards totem --from deck.toml --format png -o faces {flags}")).succeeds();
        assert_eq!(made.stdout.lines().count(), 2);
        for face in ["faces/carte-0.png", "faces/back.png"] {
            assert_eq!(picture(&sandbox, face).dimensions(), size, "{flags}");
        }
    }
}

#[test]
fn a_simulator_sheet_holds_69_cards_and_the_hidden_face() {
    let sandbox = Sandbox::new();
    sandbox.write("deck.toml", capacite("Écho", "exemplaires = 70"));
    sandbox.run("cards totem --from deck.toml --format tts -o tts").succeeds();
    let sheet = picture(&sandbox, "tts/capacites-1_10x7_69.png");
    assert_eq!(sheet.dimensions(), (409 * 10, 573 * 7));
    let middle_line =
        |nth: u32| (0..409).map(|x| sheet[(nth % 10 * 409 + x, nth / 10 * 573 + 286)]).collect::<Vec<_>>();
    assert!(middle_line(0) == middle_line(68) && middle_line(0) != middle_line(69));
    assert!(sandbox.path("tts/capacites-2_10x2_1.png").exists() && sandbox.path("tts/capacites-back.png").exists());
}

#[test]
fn a_flattened_pdf_is_one_300_dpi_picture_a_page() {
    let sandbox = with_deck(2);
    let pdf = printed(&sandbox, "--format flat --layout single --preset mpc");
    assert_near(pdf.pages[0].width, 69.6);
    assert_eq!((pdf.text().trim(), stored_pictures(&sandbox, "deck.pdf")), ("", vec![(822, 1122); 2]));
}

#[test]
fn a_cutting_template_has_the_decks_geometry_on_three_layers() {
    let sandbox = with_deck(10);
    let pdf = printed(&sandbox, "--format cut");
    let cuts = |page: usize| pdf.pages[page].shapes.iter().filter(|shape| shape.area() > 1.0).collect::<Vec<_>>();
    assert_eq!((cuts(0).len(), cuts(1).len()), (9, 1));
    let last = cuts(0)[8];
    [(last.x0, 136.75), (last.x1, 200.25), (last.y1, 281.85)]
        .into_iter()
        .for_each(|(found, expected)| assert_near(found, expected));
    let document = objects(&sandbox, "deck.pdf");
    let layers =
        document.objects.values().filter_map(|object| object.as_dict().ok()).filter(|dict| dict.has_type(b"OCG"));
    let mut names: Vec<String> =
        layers.filter_map(|layer| lopdf::decode_text_string(layer.get(b"Name").ok()?).ok()).collect();
    names.sort();
    assert_eq!(names, ["Cut", "Fold", "Registration"]);
    assert!(!String::from_utf8_lossy(&sandbox.bytes("deck.pdf")).contains("PDFX"));
}

#[test]
fn a_shop_gets_landscape_cards_turned_with_both_tops_on_one_edge() {
    let sandbox = with_deck(1);
    let design = "#let front(card) = place(rect(width: card.width, height: 10mm, fill: black))\n#let back = front";
    sandbox.write("templates/games/totem/card.typ", design);
    sandbox.run("cards totem --from deck.toml --size 88.9x63.5 --preset tgc -o faces").succeeds();
    for (face, sides) in [("faces/carte-0.png", [255, 0]), ("faces/back.png", [0, 255])] {
        let face = picture(&sandbox, face);
        assert_eq!(face.dimensions(), (825, 1125));
        assert_eq!([90, 735].map(|x| face.get_pixel(x, 560)[0]), sides);
    }
}

#[test]
fn a_cutting_template_is_also_an_svg_for_each_sheet() {
    let sandbox = with_deck(10);
    for flags in ["--format svg", "--format cut"] {
        let made = sandbox.run(&format!("cards totem --from deck.toml {flags} -o cut.svg")).succeeds();
        assert_eq!(made.stdout.lines().collect::<Vec<_>>(), ["cut.svg", "cut-2.svg"]);
        let [first, last] = ["cut.svg", "cut-2.svg"].map(|name| sandbox.read(name));
        assert_eq!([&first, &last].map(|svg| svg.matches("<rect").count()), [9, 1]);
        assert!(first.contains(r#"width="210mm" height="297mm" viewBox="0 0 210 297""#));
        assert!(first.contains(r#"<rect x="136.75" y="192.95" width="63.5" height="88.9"/>"#), "{first}");
    }
}
