//! GM screens and aide-mémoire.

use crate::prose::phare;
use crate::support::{Pdf, Sandbox};

const SCREEN: &str = "data/phare/parts/screen.toml";
const PANELS: &str = r#"
    blocks.groupe = { title = "Le groupe", text = "{{ party: souffle talents.ruse outils }}" }
    blocks.marée = { title = "La marée", text = "Haute.\n\n> [!MJ]\n> CACHÉ" }
    screen.panels.un = { title = "Premier", blocks = [["marée"], ["vents"]], widths = [1, 2] }
    screen.panels.deux = { title = "Second", blocks = ["groupe"] }
    screen.panels.trois = { title = "Dernier", blocks = ["vents"] }
"#;

fn screen(sandbox: &Sandbox, arguments: &str) -> Pdf {
    sandbox.run(&format!("screen {arguments} -o screen.pdf")).succeeds();
    sandbox.pdf("screen.pdf")
}

fn assert_legible(pdf: &Pdf) {
    for (page, word) in pdf.pages.iter().flat_map(|page| page.words.iter().map(move |word| (page, word))) {
        assert!(word.size > 8.95, "{word:?} is too small");
        assert!(word.x > 8.0 && word.x < page.width - 8.0 && word.y < page.height - 8.0, "{word:?} is in the margin");
    }
}

#[test]
fn a_game_that_declares_none_gets_both() {
    let sandbox = phare();
    let pdf = screen(&sandbox, "phare");
    assert_eq!(pdf.pages.len(), 3);
    assert_legible(pdf.shows(&["Les vents", "CACHÉ1", "10 + 2 × Force", "Yann 19", "Un jeu de gardiens."]));
    let of_players = screen(&sandbox, "phare --aide-memoire");
    assert!(!of_players.shows(&["Les vents", "2d6 + bonus"]).text().contains("CACHÉ"));
}

#[test]
fn an_automatic_page_names_what_it_leaves_out() {
    let sandbox = phare();
    assert!(!sandbox.run("screen phare -o screen.pdf").succeeds().stderr.contains("warning"));
    let rows: String = (0..12).map(|row| format!("rows.r{row}.name = 'Rang {row}'\n")).collect();
    let table = |at| format!("[tables.t{at}]\nlabel = 'Liste {at}'\ncolumns.name = 'Nom'\n{rows}");
    sandbox.write(SCREEN, (10..40).map(table).collect::<String>());
    for (flag, page) in [("", "screen"), ("--aide-memoire", "aide-mémoire")] {
        let made = sandbox.run(&format!("screen phare {flag} -o screen.pdf")).succeeds();
        let (warned, text) = (made.stderr.clone(), sandbox.pdf("screen.pdf").text().to_lowercase());
        made.says(&format!("warning: the automatic {page} has no room for: "));
        for at in 10..40 {
            assert_ne!(warned.contains(&format!("Liste {at}")), text.contains(&format!("liste {at}")), "{page}: {at}");
        }
    }
}

#[test]
fn blocks_stand_where_the_gm_puts_them() {
    let sandbox = phare();
    let pdf = screen(sandbox.write(SCREEN, PANELS), "phare");
    assert!(pdf.pages[0].word("Haute.").x < 20.0 && (105.0..120.0).contains(&pdf.pages[0].word("Brise").x));
    pdf.shows(&["Yann 19 2 Lampe"]);
    let upright = screen(&sandbox, "phare --orientation portrait --paper letter");
    assert_eq!((upright.pages.len(), upright.pages[0].height.round()), (3, 279.0));
}

#[test]
fn a_campaign_orders_panels_adds_a_block_and_lists_its_own_party() {
    let sandbox = phare();
    let rules = "extends = 'phare'\nderived.souffle.formula = '20 + talents.force'\nblocks.nous = 'Notre règle.'\n\
        screen.order = ['deux', 'un']\nscreen.panels.un.blocks = ['nous', 'marée']";
    sandbox.write(SCREEN, PANELS).write("data/nuit/game.toml", rules);
    sandbox.write("data/nuit/characters/mael.toml", "jeu = 'nuit'\nnom = 'Maël'\ntalents = { force = 1, ruse = 5 }");
    let pages: Vec<String> = screen(&sandbox, "nuit").pages.iter().map(|page| page.text()).collect();
    assert!(pages.len() == 2 && pages[0].contains("Maël 21 5") && !pages[0].contains("Yann"), "{pages:?}");
    assert!(pages[1].contains("Notre règle.") && !pages[1].contains("Brise"));
    sandbox.write("data/nuit/characters/iris.toml", "jeu = 'nuit'\nnom = 'Iris'\ntalents = { force = 'x' }");
    sandbox.run("screen nuit -o both.pdf").fails_with("iris.toml");
    sandbox.pdf("both.pdf").shows(&["Maël 21 5", "iris (fiche à corriger)"]);
}

#[test]
fn the_players_side_has_no_secret() {
    let sandbox = phare();
    sandbox.write(SCREEN, format!("{PANELS}\nscreen.players.face.blocks = ['marée', 'vents']"));
    let pages: Vec<String> = screen(&sandbox, "phare").pages.iter().map(|page| page.text()).collect();
    assert!(pages.len() == 6 && pages[0].contains("CACHÉ") && pages[3].contains("Haute."));
    assert!(!pages[3..].concat().contains("CACHÉ"));
    sandbox.edit(SCREEN, "title = \"La marée\"", "secret = true");
    sandbox.run("check phare").fails_with("the block “marée” is secret");
}

#[test]
fn the_players_side_prints_the_panels_that_its_order_lists() {
    let sandbox = phare();
    let facing =
        "screen.order = ['deux']\nscreen.players = { a.title = 'Aube', b.title = 'Brume', c.title = 'Crique' }";
    sandbox.write(SCREEN, format!("{PANELS}\n{facing}\nscreen.players_order = ['c', 'a']"));
    let pages: Vec<String> = screen(&sandbox, "phare").pages.iter().map(|page| page.text()).collect();
    assert!(pages.len() == 3 && pages[1].contains("Crique") && pages[2].contains("Aube"), "{pages:?}");
    assert_eq!(screen(sandbox.edit(SCREEN, "['c', 'a']", "[]"), "phare").pages.len(), 1);
    sandbox.edit(SCREEN, "order = []", "order = ['d']").run("screen phare").fails_with("“d”");
}

#[test]
fn an_overflow_names_its_block_and_leaves_the_last_screen() {
    let sandbox = phare();
    screen(sandbox.write(SCREEN, PANELS), "phare");
    let before = sandbox.bytes("screen.pdf");
    sandbox.edit(SCREEN, "Haute.", &"Haute.\\n\\n".repeat(80));
    let failed = sandbox.run("screen phare -o screen.pdf").fails_with("the block “marée” runs");
    failed.says("out of the panel “Premier”").says("screen.toml:3:");
    assert_eq!(sandbox.bytes("screen.pdf"), before);
    sandbox.write(SCREEN, PANELS.replace("Haute.", &"0".repeat(300)));
    assert!(screen(&sandbox, "phare").text().matches('0').count() >= 300, "a long word wraps");
}

#[test]
fn a_misspelt_block_is_an_error_and_a_forgotten_one_a_warning() {
    let sandbox = phare();
    sandbox.write(SCREEN, PANELS.replace("[\"groupe\"]", "[\"grupe\"]"));
    sandbox.run("check phare").fails_with("unknown block “grupe”").says("did you mean “groupe”").says("screen.toml:5:");
    sandbox.write(SCREEN, format!("{PANELS}\nblocks.oubli = 'Un texte.'"));
    sandbox.run("check phare").succeeds().says("the block “oubli” is printed nowhere");
}
