//! Sheets that `[sheet]` lays out, read back from their PDFs.

use crate::support::{Pdf, Sandbox, repository};

const RULES: &str = r#"
language = "en"
scores.stats = { label = "Stats", default = 10, items = { might = "Might", wits = "Wits" } }
scores.luck = { label = "Luck", default = 3 }
fields.notes = { label = "Notes", type = "prose" }
fields.curse = { label = "Curse", secret = true }
tracks.slots = { label = "Slots", boxes = 2, items = { first = "First", second = "Second" } }
derived.life = { label = "Life", formula = "stats.might + 7" }
catalogs.spells = { label = "Spells", fields = { rank = { label = "Rank", type = "integer" }, reach = "Reach", lore = "Lore" } }
slots.spells = { label = "Spells", catalog = "spells", free = true }
"#;

fn flat(sandbox: &Sandbox, layout: &str, character: &str) -> Pdf {
    sandbox.write("data/trial/game.toml", format!("{RULES}{layout}"));
    sandbox.write("ada.toml", format!("game = 'trial'\nname = 'Ada'\n{character}"));
    sandbox.run("sheet ada.toml --flat -o sheet.pdf").succeeds();
    sandbox.pdf("sheet.pdf")
}

fn fifth(name: &str, paper: &str) -> Pdf {
    let sandbox = Sandbox::new();
    sandbox.write("hero.toml", std::fs::read(repository(&format!("data/fifth/characters/{name}.toml"))).unwrap());
    sandbox.run(&format!("sheet hero.toml --flat --paper {paper} -o sheet.pdf")).succeeds();
    sandbox.pdf("sheet.pdf")
}

#[test]
fn ilsa_takes_two_pages_with_her_first_hour_on_the_first() {
    let pdf = fifth("ilsa", "letter");
    assert_eq!(pdf.pages.len(), 2);
    let front = pdf.pages[0].text();
    for text in ["Score 18", "Arcana +7", "/ 32", "Dagger +6 1d4 + 3", "Fire Bolt +7 2d10", "Counterspell, Fireball"] {
        assert!(front.contains(text), "{text} in {front}");
    }
}

#[test]
fn a_fighter_has_no_spellbook() {
    let pdf = fifth("borin", "a4");
    assert!(pdf.pages.len() <= 2 && !pdf.shows(&["Battleaxe +4"]).text().contains("Spell"), "{}", pdf.text());
}

#[test]
fn a_row_shares_its_width_on_the_paper_that_the_layout_asks_for() {
    let layout = r#"
        sheet = { paper = "a5", orientation = "landscape", formulas = false, pages = [{ rows = [
            [{ show = "name", width = "50mm" }, { show = "luck", as = "list" }, { show = "life", as = "list", width = 2 }],
        ] }] }"#;
    let pdf = flat(&Sandbox::new(), layout, "");
    let page = &pdf.pages[0];
    assert_eq!([page.width, page.height].map(f64::round), [210.0, 148.0]);
    let [name, luck, life] = ["Ada", "Luck", "Life"].map(|word| page.word(word).x);
    assert!((name - 10.0).abs() < 0.5 && ((210.0 - 7.0 - life) / (life - luck) - 2.0).abs() < 0.05, "{luck} {life}");
    assert!(!pdf.shows(&["Life 17"]).text().contains("+ 7"));
}

#[test]
fn a_slot_has_its_chosen_columns_under_headings_and_continues_in_its_column() {
    let layout = r#"
        sheet.style = "framed"
        sheet.pages = [{ rows = ["name", ["stats", { show = "spells", columns = "reach", group_by = "rank", headings.0 = "Tricks", with = "slots" }]] }]"#;
    let spell =
        |at: usize| format!("{{ name = 'Spell{at}', rank = {}, reach = 'Far{at}', lore = 'Untold' }},", 2 - at % 3);
    let pdf = flat(&Sandbox::new(), layout, &format!("spells = [{}]", (0..70).map(spell).collect::<String>()));
    pdf.shows(&["Tricks Spell2 Far2 Spell5 Far5", "Rank 1 Spell1 Far1", "Rank 2 Spell0 Far0"]);
    (0..70).for_each(|at| _ = pdf.shows(&[&format!("Spell{at} Far{at}")]));
    assert!(!pdf.text().contains("Untold"));
    assert_eq!(pdf.pages[1].word("REACH").x.round(), pdf.pages[0].word("REACH").x.round());
}

#[test]
fn a_part_goes_with_its_condition_or_its_secret_but_a_blank_sheet_has_every_other() {
    let layout = r#"
        sheet.pages = [{ rows = ["name", { show = "spells", when = "stats.wits > 12" }, { title = "Doom", show = "curse" },
            { text = "Cursed.", when = "has(curse)", blank = false }] }]"#;
    let sandbox = Sandbox::new();
    let text = flat(&sandbox, layout, "curse = 'Moonsick'").text();
    assert!(
        text.contains("Cursed.") && ["Spells", "Doom", "Moonsick"].iter().all(|word| !text.contains(word)),
        "{text}"
    );
    sandbox.run("sheet --blank trial --flat -o blank.pdf").succeeds();
    assert!(!sandbox.pdf("blank.pdf").shows(&["Spells"]).text().contains("Cursed."));
}

#[test]
fn what_is_optional_or_empty_takes_no_page() {
    let tall = "Rule.\\n\\n".repeat(40);
    let layout = format!(
        "sheet.pages = [{{ rows = [{{ show = 'notes', lines = 24 }}, {{ text = \"{tall}\", optional = true }}] }}]"
    );
    let pdf = flat(&Sandbox::new(), &layout, "");
    assert!(pdf.pages.len() == 1 && !pdf.text().contains("Rule."), "{}", pdf.text());
}

#[test]
fn a_form_whose_layout_repeats_entries_comes_back_with_no_warning() {
    let layout = "sheet.pages = [{ rows = ['name', { show = 'spells', as = 'names' }, 'spells'] }]";
    let sandbox = Sandbox::new();
    flat(&sandbox, layout, "spells = ['Spark', 'Gust']").shows(&["Spark, Gust"]);
    sandbox.run("sheet ada.toml -o form.pdf").succeeds();
    let imported = sandbox.run("import form.pdf").succeeds();
    assert!(
        imported.stdout.contains(r#"["Spark", "Gust"]"#) && !imported.stderr.contains("warning"),
        "{}",
        imported.stderr
    );
}
