//! Markdown and its directives, through the book of a small game.

use crate::support::{Pdf, Sandbox};

pub const RULES: &str = "data/phare/game.toml";
pub const CHAPTER: &str = "data/phare/book/1-debut.md";

/// A game that declares no document, with one character and two entries.
pub fn phare() -> Sandbox {
    let sandbox = Sandbox::new();
    let rules = r#"
        name = "Le Phare"
        credits = "Un jeu de gardiens."
        options.points = { value = 6, label = "Points de départ" }
        scores.talents = { label = "Talents", default = 0, items = { force = "Force", ruse = "Ruse" } }
        derived.souffle = { label = "Souffle", formula = "10 + 2 * talents.force" }
        budgets.points = { label = "Points", total = "options.points", costs.talents = "sum(talents)" }
        rolls.essai = { label = "Essai", args.bonus = { type = "integer", default = 0 }, formula = "2d6 + bonus" }
        slots.outils = { label = "Outils", catalog = "outils" }
        examples.yann.character = "yann"
        rulings.P1 = { title = "La brume", question = "Rien n'est dit.", ruling = "Elle dure {{ options.points }} tours.", options = "points" }
        glossary."Écueil" = "Un rocher."
        glossary.Feu = "Il brûle {{ options.points }} heures."
        glossary.Digue = "Un mur."

        [catalogs.outils]
        label = "Outils"
        fields.prix = { label = "Prix", type = "integer" }
        fields.avant = { label = "Avant", type = "entry", of = "outils" }
        fields.description = { type = "prose" }
        fields.ruse = { label = "Ruse du MJ", secret = true }

        [tables.vents]
        label = "Les vents"
        columns = { name = "Vent", malus = "Malus", piege = { label = "Piège", secret = true } }
        rows.brise = { name = "Brise", malus = 1, piege = "CACHÉ1" }
        rows.calme = { name = "Calme", malus = "-" }
        rows.grain = { name = "Grain", malus = "{{ tables.vents.brise.malus + 2 }}" }
    "#;
    let entries = r#"
        [[outils]]
        nom = "Lampe"
        exemple = true
        prix = 3
        description = "Elle éclaire {{ loin }}.\n\n> [!MJ]\n> CACHÉ2"
        secret = "CACHÉ3"
        ruse = "CACHÉ4"
        effets.souffle = 1

        [[outils]]
        nom = "Miroir"
        prix = 5
        avant = "Lampe"
    "#;
    let yann = "jeu = 'phare'\nnom = 'Yann'\noutils = ['Lampe']\ntalents = { force = 4, ruse = 2 }";
    sandbox.write(RULES, rules).write("data/phare/outils.toml", entries).write("data/phare/characters/yann.toml", yann);
    sandbox
}

pub fn book(sandbox: &Sandbox, arguments: &str) -> Pdf {
    sandbox.run(&format!("book {arguments} -o book.pdf")).succeeds();
    sandbox.pdf("book.pdf")
}

#[test]
fn each_directive_pulls_from_the_rules() {
    let sandbox = phare();
    let chapter = "# Début\n\nA {{ options.points * 2 }}.\n\nB {{ formula: souffle }}.\n\nC {{ value: yann souffle + 1 }}.\n\n\
        D {{ trace: yann souffle }}.\n\nE {{ trace: yann budgets.points }}.\n\nF {{ chance: essai bonus=1 target=8 }}.\n\n\
        G {{ tables.vents.grain.malus }}.\n\n**Gras.**{{ index: Gras }} Maigre.\n\n{{ table: vents columns=malus,name }}\n\n\
        {{ catalog: outils columns=name,prix where entry.prix > 4 }}\n\n{{ entry: outils Lampe }}\n\n{{ ruling: P1 }}\n\n\
        {{ tree: outils by=avant }}\n\n{{ example: yann }}\n\n{{ rolls: }}\n\n> [!NOTE] Titre\n> H {{ options.points\n> + 1 }}.";
    book(sandbox.write(CHAPTER, chapter), "phare").shows(&[
        "A 12.",
        "B 10 + 2 × Force.",
        "C 20.",
        "D 10 + 2 × Force 4 + Lampe 1 = 19.",
        "E Force 4 + Ruse 2 = 6.",
        "F 58 %.",
        "G 3.",
        "Gras. Maigre.",
        "Malus Vent 1 Brise - Calme 3 Grain",
        "Nom Prix Miroir 5",
        "Prix 3",
        "Elle éclaire {{ loin }}.",
        "Arbitrage P1 La brume Elle dure 6 tours.",
        "6 sur 6",
        "2d6 + bonus",
        "Note Titre H 7.",
    ]);
}

#[test]
fn a_story_says_when_the_rules_no_longer_allow_its_throws() {
    let sandbox = phare();
    let chapter =
        "# Début\n\nIl lance {{ dice: essai }}, puis {{ dice: essai bonus=2 }}.{{ assume: yann options.points < 7 }}";
    sandbox.write(CHAPTER, chapter);
    assert!(!book(&sandbox, "phare").shows(&["Il lance 2d6, puis 2d6 + 2."]).text().contains("autres règles"));
    sandbox.write("data/nuit/game.toml", "extends = 'phare'\noptions.points = 7\nrolls.essai.formula = '1d4 + bonus'");
    sandbox.run("book nuit -o book.pdf").succeeds().says("warning: this example assumes “options.points < 7”");
    sandbox.pdf("book.pdf").shows(&["puis 1d4 + 2. (Cet exemple a été écrit pour d'autres règles"]);
}

#[test]
fn punctuation_is_spaced_after_bold_and_italics() {
    let sandbox = phare();
    let chapter = "# Début\n\n**Vite**! *Où*? **Là**{{ index: Là }}! **Quoi ?**! **1**-2";
    book(sandbox.write(CHAPTER, chapter), "phare").shows(&["Vite ! Où ? Là ! Quoi ?! 1-2"]);
}

#[test]
fn a_worked_example_says_each_thing_once() {
    let sandbox = phare();
    let rules = "derived.elan = { each = 'talents', label = 'Élan ({{ label }})', formula = '2 * talents[key] + chance' }\n\
        fields.chance = { label = 'Chance', type = 'integer', default = 0 }\nderived.pas = { label = 'Pas', formula = 9 }";
    sandbox.write("data/phare/parts/elan.toml", rules).write(CHAPTER, "# Début\n\n{{ example: yann }}");
    book(&sandbox, "phare").shows(&["Élan (Force) 2 × Force 4 8 De même : Élan (Ruse) 4 Pas 9"]);
}

#[test]
fn every_fault_is_an_error_at_its_line() {
    let faults = [
        ("{{ options.point }}", "did you mean “points”"),
        ("{{ tabel: vents }}", "unknown directive “tabel”"),
        ("{{ table: vents columns=name,malsu }}", "unknown name “malsu”"),
        ("{{ table: vents style=round }}", "ladder"),
        ("{{ souffle }}", "“souffle” has no value here"),
        ("{{ value: yan souffle }}", "unknown character “yan”"),
        ("{{ entry: outils Lanterne }}", "Lanterne"),
        ("{{ catalog: outils where entry.prix > 9 }}", "no entry of “Outils” matches"),
        ("> [!MG]\n", "“[!MG]” opens no box here"),
        ("![](absent.png)", "absent.png"),
        ("Un 𓀀.", "U+13000"),
        ("Un {{ options.points", "never closed"),
    ];
    let sandbox = phare();
    for (markdown, message) in faults {
        sandbox.write(CHAPTER, format!("# Début\r\n\r\n{markdown}"));
        sandbox.run("check phare").fails_with(message).says("1-debut.md:3:");
    }
    sandbox.write(CHAPTER, "| a |\n|-|\n| b | c |").run("check phare").fails_with("more cells than").says("md:3:");
    sandbox.write(CHAPTER, "# A {#a}\n\n{{ x }}\n\n## B {#a}");
    sandbox.run("book phare -o book.pdf").fails_with("1-debut.md:3:").says("two headings are named “a”");
    assert!(!sandbox.path("book.pdf").exists());
}

#[test]
fn a_picture_is_found_from_its_chapter_and_keeps_its_shape() {
    let sandbox = phare();
    let drawing = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 1'><rect width='4' height='1'/></svg>";
    sandbox.write("data/phare/book/art/la côte.svg", drawing);
    let pdf = book(sandbox.write(CHAPTER, "# Début\n\n![Une carte](<art/la côte.svg> \"Vue du large\")"), "phare");
    let sizes: Vec<_> =
        pdf.pages[3].shapes.iter().map(|shape| (shape.width().round(), shape.height().round())).collect();
    assert!(sizes.contains(&(121.0, 30.0)) && pdf.pages[3].text().contains("Vue du large"), "{sizes:?}");
}

#[test]
fn a_block_cannot_include_itself() {
    let sandbox = phare();
    sandbox.write("data/phare/parts/blocks.toml", "blocks.a = '{{ block: b }}'\nblocks.b = '{{ block: a }}'");
    sandbox.run("check phare").fails_with("ends up including itself");
}

#[test]
fn neither_markdown_nor_what_it_pulls_is_markup() {
    let sandbox = phare();
    sandbox.write("data/phare/parts/motto.toml", "options.devise = { value = '*a* #b $c$ <d>', label = 'Devise' }");
    sandbox.write(CHAPTER, "# #panic()\n\n{{ options.devise }} // #let x $y$ <z>z</z> `{{ options.points }}`");
    book(&sandbox, "phare").shows(&["#panic()", "*a* #b $c$ <d> // #let x $y$ <z>z</z> {{ options.points }}"]);
}

#[test]
fn secrets_are_in_the_gms_book_alone() {
    let sandbox = phare();
    sandbox.write("data/phare/parts/blocks.toml", "blocks.a = { secret = true, text = 'CACHÉ5' }");
    let chapter = "# Début\n\n{{ table: vents }}\n\n{{ catalog: outils }}\n\n{{ block: a }}\n\n\
        > [!mj] CACHÉ6\n> ## CACHÉ7\n> {{ index: CACHÉ8 }}\n\n- Un point\n  > [!MJ]\n  > CACHÉ9\n\nLa suite.";
    let of_players = book(sandbox.write(CHAPTER, chapter), "phare");
    assert!(!of_players.shows(&["Un point La suite."]).text().to_uppercase().contains("CACHÉ"));
    let of_gm = book(&sandbox, "phare --gm");
    (1..=9).for_each(|number| _ = of_gm.shows(&[&format!("CACHÉ{number}")]));
    sandbox.run("cards phare outils -o cards.pdf").succeeds();
    assert!(!sandbox.pdf("cards.pdf").shows(&["Elle éclaire"]).text().contains("CACHÉ"));
}
