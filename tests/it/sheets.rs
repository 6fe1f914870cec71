//! Character sheets, read back from their flat PDFs.

use crate::support::{Pdf, Sandbox, repository};

const CASES: [(&str, &str); 4] = [("aubaine", "selene"), ("cortex", "brannoc"), ("totem", "ysolde"), ("frudge", "max")];

/// Adds one thing of each kind to the game that it extends.
const ADDITIONS: &str = r#"
[scores.chance]
label = "Veine"
default = 7

[fields.devise]
label = "Devise"

[tracks.brume]
label = "Brume"
boxes = 3

[derived.aura]
label = "Aura"
formula = "1000 + chance"

[budgets.gloire]
label = "Gloire"
total = "345"
must_spend = false
costs.allies = { label = "Alliés", formula = "count(allies)" }

[catalogs.allies]
label = "Alliés"
fields = { lien = "Lien" }

[slots.allies]
label = "Alliés"
catalog = "allies"
"#;

#[track_caller]
fn flat(sandbox: &Sandbox, arguments: &str) -> Pdf {
    sandbox.run(&format!("sheet {arguments} --flat -o sheet.pdf")).succeeds();
    let pdf = sandbox.pdf("sheet.pdf");
    for page in &pdf.pages {
        for word in &page.words {
            let is_ruling_mark = word.text.get(1..).is_some_and(|number| number.parse::<u8>().is_ok());
            let is_inside = (9.0..page.width - 9.0).contains(&word.x) && (9.0..page.height - 7.0).contains(&word.y);
            assert!(is_inside && (word.size > 6.95 || is_ruling_mark), "{arguments}: {word:?}");
        }
    }
    pdf
}

fn shipped(game: &str, character: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("hero.toml", std::fs::read(repository(&format!("data/{game}/characters/{character}.toml"))).unwrap());
    sandbox
}

/// The words in the 17 mm under a tile's title, which is the lowest `label` in the top third of the first page.
fn under(pdf: &Pdf, label: &str) -> String {
    let words = &pdf.pages[0].words;
    let title = words.iter().filter(|word| word.text == label && word.y < 80.0).max_by(|a, b| a.y.total_cmp(&b.y));
    let title = title.unwrap_or_else(|| panic!("no {label}"));
    let column = |x: f64| ((x - 8.0) / (194.0 / 6.0)).floor();
    let below =
        words.iter().filter(|word| column(word.x) == column(title.x) && (1.0..17.0).contains(&(word.y - title.y)));
    below.map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
}

fn long_text(mark: &str) -> String {
    (0..100).map(|number| format!("{mark}{number} et la suite")).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_of_selenes_six_values_stands_over_its_formula() {
    let pdf = flat(&shipped("aubaine", "selene"), "hero.toml");
    for (label, expected) in [
        ("PdV", "/ 29 20 + 2 × Con + 5 × niv."),
        ("Mémoire", "6 4 + Int + niv."),
        ("Énergie", "/ 11 8 + Esp + niv."),
        ("CA", "15 12 + Dex · sans armure"),
        ("Vitesse", "9 m par tour"),
        ("Initiative", "1d4 + 3 1d4 + Dex"),
    ] {
        assert_eq!(under(&pdf, label), expected);
    }
    pdf.shows(&["Main × 2 Arc court 2d12 + 5 1d8 + 3", "aubaine-ttrpg", "game-icons.net"]);
}

#[test]
fn a_house_rule_changes_a_value_and_its_formula() {
    let sandbox = Sandbox::with_cases();
    let rule = "extends = 'aubaine'\nderived.pdv.formula = '30 + 3 * caracteristiques.constitution'";
    sandbox.write("data/brumes/game.toml", rule).edit("selene.toml", "\"aubaine\"", "\"brumes\"");
    assert_eq!(under(&flat(&sandbox, "selene.toml"), "PdV"), "/ 36 30 + 3 × Con");
}

#[test]
fn an_armour_replaces_the_formula_under_its_value() {
    let pdf = flat(&shipped("aubaine", "tancrede"), "hero.toml");
    assert_eq!(under(&pdf, "CA"), "16 14 + Dex · Brigandine");
}

#[test]
fn a_seasoned_character_has_every_skill_on_the_front_and_its_text_on_the_back() {
    let sandbox = shipped("aubaine", "tancrede");
    let pdf = flat(&sandbox, "hero.toml");
    let (front, back) = (pdf.pages[0].text(), pdf.pages[1].text());
    assert!(["Rapière", "Escarbille", "Veillée", "Écran de fumée"].iter().all(|name| front.contains(name)), "{front}");
    assert!(back.contains("charbon ardent"), "{back}");
    sandbox.run("sheet hero.toml --html -o hero.html").succeeds();
    let page = String::from_utf8(sandbox.bytes("hero.html")).unwrap();
    let place = |slot: &str| page.find(&format!("name=\"{slot}.1.nom\"")).unwrap();
    assert!(place("competences") < place("equipement"), "a list that is printed keeps its place in the form");
}

#[test]
fn a_blank_sheet_has_its_formulas_and_no_value() {
    let pdf = flat(&Sandbox::new(), "--blank aubaine");
    assert_eq!(under(&pdf, "PdV"), "/ 20 + 2 × Con + 5 × niv.");
    assert_eq!(under(&pdf, "Force"), "");
    assert!(!flat(&Sandbox::new(), "--blank frudge").text().contains("NIVEAU Moyen"));
}

#[test]
fn the_fullest_characters_take_two_pages_of_either_paper() {
    for (game, character, texts) in [
        ("aubaine", "tancrede", ["Escarbille", "Meneur", "Écran de fumée"]),
        ("cortex", "orsane", ["Tir d12", "Nuits hantées", "Cor des hautes passes"]),
        ("totem", "ysolde", ["Boule de feu Carreau Esprit 12 6", "Bâton de braise", "Totem des réactions multiples"]),
        ("frudge", "zora", ["Exceptionnel", "Les lapins", "Masque en latex"]),
    ] {
        for (paper, size) in [("a4", [210.0, 297.0]), ("letter", [216.0, 279.0])] {
            let pdf = flat(&shipped(game, character), &format!("hero.toml --paper {paper}"));
            let sizes: Vec<_> =
                pdf.shows(&texts).pages.iter().map(|page| [page.width, page.height].map(f64::round)).collect();
            assert_eq!(sizes, [size; 2], "{character}");
        }
    }
}

#[test]
fn whatever_a_campaign_adds_is_on_the_sheet() {
    for (game, character) in CASES {
        let (sandbox, file) = (Sandbox::with_cases(), format!("{character}.toml"));
        sandbox.write("data/brumes/game.toml", format!("extends = '{game}'\n{ADDITIONS}"));
        let own = "jeu = 'brumes'\ndevise = 'Jamais deux fois'\nallies = [{ nom = 'Orso', lien = 'Parrain' }]";
        sandbox.edit(&file, &format!("jeu = \"{game}\""), own);
        flat(&sandbox, &file).shows(&[
            "Veine 7",
            "Jamais deux fois",
            "Brume",
            "Aura 1007",
            "345 1 344",
            "Orso Parrain",
        ]);
    }
}

#[test]
fn with_no_layout_a_wizard_opens_on_her_totals_and_has_her_attacks_on_the_first_page() {
    let sandbox = shipped("fifth", "ilsa");
    for folder in ["data/fifth", "data/fifth/parts", "data/fifth/characters"] {
        let files = std::fs::read_dir(repository(folder)).unwrap().map(|file| file.unwrap().path());
        for file in files.filter(|file| file.is_file() && !file.ends_with("sheet.toml")) {
            sandbox.write(&format!("{folder}/{}", file.file_name().unwrap().display()), std::fs::read(&file).unwrap());
        }
    }
    let pdf = flat(&sandbox, "hero.toml");
    let front = pdf.pages[0].text();
    let order = ["High elf", "Armor Class 13", "Intelligence 18 Modifier +4", "Arcana +7", "Dagger +6"];
    assert!(order.map(|text| front.find(text).unwrap_or_else(|| panic!("{text} in {front}"))).is_sorted());
    assert!(pdf.pages.len() <= 4);
}

#[test]
fn a_long_list_continues_under_its_heading_and_a_waiver_gives_its_reason() {
    let entry = |number| {
        format!(
            "{{ nom = 'Tour{number}', couleur = 'pique', caracteristique = 'esprit', cout = 9, description = 'Vif.' }},"
        )
    };
    let entries: String = (0..40).map(entry).collect();
    let sandbox = Sandbox::with_cases();
    sandbox.edit(
        "ysolde.toml",
        "capacites = [",
        &format!("derogations.capacites_connues = 'Archimage.'\ncapacites = [{entries}"),
    );
    let pdf = flat(&sandbox, "ysolde.toml");
    for number in 0..40 {
        pdf.shows(&[&format!("Tour{number} Pique Esprit 9 3")]);
    }
    let continued: Vec<_> = pdf.pages.iter().filter(|page| page.text().contains("Pique Esprit")).collect();
    assert!(continued.len() > 1 && continued.iter().all(|page| page.text().contains("RÉDUIT")));
    pdf.shows(&["Nombre de capacités : Archimage."]);
}

#[test]
fn a_tall_part_starts_under_the_one_before_and_flows_over_pages() {
    for count in [150, 400] {
        let sandbox = Sandbox::new();
        sandbox.run("new game Essai --lang fr").succeeds();
        let items: String = (0..count).map(|number| format!("savoir{number} = 'Savoir{number}'\n")).collect();
        let group = format!("\n[scores.savoirs]\nlabel = 'Savoirs'\n[scores.savoirs.items]\n{items}");
        sandbox.write("data/essai/game.toml", sandbox.read("data/essai/game.toml") + &group);
        let pdf = flat(&sandbox, "--blank essai");
        assert!(pdf.pages[0].text().contains("Savoir0"), "{count}");
        assert_eq!(
            pdf.text().split(' ').filter(|word| word.starts_with("Savoir") && *word != "Savoirs").count(),
            count
        );
    }
}

#[test]
fn a_value_stands_in_the_middle_of_its_field_even_in_a_row_that_rests_on_its_foot() {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/essai/game.toml", "fields.concept = 'Concept'\nsheet.pages = [{ rows = [['name', 'concept']] }]");
    sandbox.write("hero.toml", "jeu = 'essai'\nnom = 'Ada'\nconcept = 'Éclaireuse'");
    sandbox.run("sheet hero.toml -o form.pdf").succeeds();
    let height = |pdf: &Pdf| pdf.pages[0].word("Éclaireuse").y;
    assert!((height(&sandbox.pdf("form.pdf")) - height(&flat(&sandbox, "hero.toml"))).abs() < 0.1);
}

#[test]
fn long_texts_lose_nothing() {
    let (description, notes) = (long_text("stunt"), long_text("note").repeat(6));
    let sandbox = Sandbox::with_cases();
    sandbox.edit("brannoc.toml", "Efface une case de stress physique.", &description);
    sandbox.edit("brannoc.toml", "distinctions", &format!("notes = '{notes}'\ndistinctions"));
    let pdf = flat(&sandbox, "brannoc.toml");
    assert_eq!(pdf.shows(&[&description]).text().matches("suite").count(), 700);
}

#[test]
fn a_word_too_long_for_its_box_is_reported_by_entry_and_field() {
    let sandbox = Sandbox::with_cases();
    sandbox.edit("ysolde.toml", "Recul = 3 mètres", &"m".repeat(60));
    sandbox
        .run("sheet ysolde.toml --flat -o sheet.pdf")
        .fails_with("“Valeur” of “Coup de boutoir”: the text overflows");
    assert!(!sandbox.path("sheet.pdf").exists());
}

#[test]
fn a_sheet_is_laid_out_anew_on_a_small_page() {
    for (_, character) in CASES {
        let sandbox = Sandbox::with_cases();
        assert_eq!(flat(&sandbox, &format!("{character}.toml --paper a5")).pages[0].width.round(), 148.0);
    }
}

#[test]
fn the_generic_sheet_gathers_what_has_a_group_under_its_heading() {
    let game = r#"
        scores.traits = { label = "Traits", items = { a = { label = "Vigueur", group = "Corps" }, b = "Flair" } }
        scores.armes = { label = "Armes", group = "Combat", items.c = "Dague" }
        fields.liens = { label = "Liens", items = { d = { label = "Mentor", group = "Passé" }, e = "Rival" } }
        fields.cri = { label = "Devise", group = "Combat" }
        fields.rituel = { label = "Rituel", group = "Magie", type = "prose" }
        tracks.mana = { label = "Mana", group = "Magie", boxes = 3 }
        derived = { garde = { label = "Garde", group = "Combat", formula = "10" }, pas = { label = "Allure", formula = "6" } }
    "#;
    let pdf = flat(Sandbox::new().write("data/essai/game.toml", game), "--blank essai");
    let height = |label: &str| pdf.pages[0].words.iter().find(|word| word.text.to_lowercase() == label).expect(label).y;
    let order = "allure corps vigueur combat garde devise armes dague magie mana rituel";
    assert!(order.split(' ').map(height).is_sorted_by(|above, below| above < below), "{}", pdf.text());
}
