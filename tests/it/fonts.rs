//! A project's own fonts, and the emoji of any.

use std::fs;

use crate::support::{Sandbox, repository};

const GAME: &str = r#"name = "Essai"
fields.notes = { label = "Notes", type = "prose" }
catalogs.sorts.fields.description = { label = "Description", type = "prose" }
"#;

fn with_text(description: &str, theme: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/essai/game.toml", format!("{GAME}theme.fonts = {{ {theme} }}\n"));
    sandbox.write("data/essai/sorts.toml", format!("[[sorts]]\nnom = 'Arc'\ndescription = '{description}'\n"));
    sandbox
}

fn font(path: &str) -> Vec<u8> {
    fs::read(repository(path)).unwrap()
}

fn embedded_fonts(sandbox: &Sandbox, pdf: &str) -> String {
    let pdf = lopdf::Document::load_mem(&sandbox.bytes(pdf)).unwrap();
    let names = pdf.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"BaseFont").ok()?.as_name().ok());
    names.map(String::from_utf8_lossy).collect()
}

/// Blocs declares capitals of 0.1 em, and draws them 0.7 em tall.
#[test]
fn lines_are_spaced_by_what_capitals_really_measure() {
    let sandbox = with_text(&format!("Haut {}Bas", "MMMMMM ".repeat(6)), "display = 'Blocs', text = 'Blocs'");
    sandbox.write("fonts/Blocs.ttf", font("tests/fixtures/fonts/Blocs.ttf"));
    sandbox.run("cards essai sorts --layout single -o deck.pdf").succeeds();
    let page = &sandbox.pdf("deck.pdf").pages[0];
    let first = page.word("Haut");
    let next = page.words.iter().find(|word| word.y > first.y + 0.01 && word.text.starts_with('M')).unwrap();
    let pitch = (next.y - first.y) * 72.0 / 25.4 / first.size;
    assert!((pitch - (0.7 + 0.48)).abs() < 0.01, "{pitch} em");
}

#[test]
fn a_text_font_with_no_bold_or_no_italic_is_named() {
    let sandbox = with_text("Un", "text = 'Oswald'");
    let checked = sandbox.run("check essai").succeeds().says("“Oswald” has no italic").says("game.toml:4");
    assert!(!checked.stderr.contains("no bold"));
    sandbox.edit("data/essai/game.toml", "Oswald", "Bangers").run("check essai").says("“Bangers” has no bold");
    sandbox.edit("data/essai/game.toml", "text =", "display =").run("check essai --strict").succeeds();
}

#[test]
fn a_web_font_and_a_truncated_one_are_named() {
    let sandbox = with_text("Un", "display = 'Blocs'");
    sandbox.write("fonts/Blocs.woff2", "wOF2");
    sandbox.run("check essai").fails_with("unknown font “Blocs”").says("Blocs.woff2 is a WOFF web font");
    sandbox.write("fonts/Blocs.ttf", "wOF2").run("check essai").fails_with("Blocs.ttf is a WOFF web font");
    let whole = font("fonts/Oswald-Regular.ttf");
    sandbox.write("fonts/Blocs.ttf", &whole[..whole.len() * 6 / 10]);
    sandbox.run("check essai").fails_with("Blocs.ttf is incomplete");
}

#[test]
fn emoji_print_whole_and_a_projects_own_come_first() {
    const WIZARD: &str = "🧙\u{200d}♂\u{fe0f}";
    let sandbox = with_text(&format!("A {WIZARD} B"), "");
    sandbox.write("fonts/Signes.ttf", font("tests/fixtures/fonts/Signes.ttf"));
    let own = || {
        sandbox.run("cards essai sorts --layout single -o deck.pdf").succeeds();
        let fonts = embedded_fonts(&sandbox, "deck.pdf");
        ["Signes", "NotoEmoji", "SourceSans"].map(|name| fonts.contains(name))
    };
    assert_eq!(own(), [true, false, false]);
    // Source Sans has the male sign, the heart and the digit: it must draw no part of these.
    for emoji in [WIZARD, "❤\u{fe0f}\u{200d}🔥", "1\u{fe0f}\u{20e3}", "👍🏽", "🇫🇷", "🔥"] {
        let _ = fs::remove_file(sandbox.path("fonts/Signes.ttf"));
        sandbox.write("data/essai/sorts.toml", format!("[[sorts]]\nnom = 'Arc'\ndescription = 'A {emoji} B'\n"));
        assert_eq!(own(), [false, true, false], "{emoji}");
    }
}

#[test]
fn emoji_in_notes_are_drawn_and_kept_on_a_fillable_sheet() {
    const NOTES: &str = "Victoire 😀 du 🧙\u{200d}♂\u{fe0f}";
    let sandbox = with_text("Un", "");
    sandbox.write("iris.toml", format!("jeu = 'essai'\nnom = 'Iris'\nnotes = '{NOTES}'\n"));
    sandbox.run("sheet iris.toml -o sheet.pdf").succeeds();
    assert!(embedded_fonts(&sandbox, "sheet.pdf").contains("NotoEmoji"));
    assert_eq!(sandbox.widgets("sheet.pdf").iter().find(|widget| widget.name == "notes").unwrap().text("V"), NOTES);
}
