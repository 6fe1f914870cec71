//! However a spreadsheet was saved, it gives the same entries.

use super::*;

#[test]
fn every_ordinary_csv_reads_like_the_clean_one() {
    let clean = csv(";");
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let variants: [(&str, Vec<u8>); 14] = [
        ("semicolons", clean.clone().into()),
        ("commas", csv(",").into()),
        ("tabs in UTF-16", utf16(&csv("\t"))),
        ("a sep= line", format!("sep=|\n{}", csv("|")).into()),
        ("a BOM and CRLF", format!("\u{feff}{}", clean.replace('\n', "\r\n")).into()),
        ("CR alone", clean.replace('\n', "\r").into()),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&clean.replace('♠', "Piques")).0.into()),
        ("decomposed accents", clean.replace('é', "e\u{301}").into()),
        ("a title and empty rows", format!("Mes cartes, enfin;;\n;;\n\n{clean};;;;;\n\n").into()),
        ("an exponent", clean.replace(";12;", ";1,2E+01;").into()),
        ("an empty column", csv(";;").into()),
        ("keys as headings", clean.replace("Coût global", "COUT").replace("Nom", "name").into()),
        ("signs and decimals", clean.replace(";12;", ";12.0;").replace(";3;", ";\u{a0}+3\u{a0};").into()),
        (
            "a column of notes",
            clean.replace("Description", "Description;#Idées").replace("lignes\"", "lignes\";à revoir").into(),
        ),
    ];
    for (variant, bytes) in variants {
        let outcome = import("mes capacités.csv", bytes).succeeds();
        assert_eq!(outcome.stdout, TOML, "{variant}");
    }
}

#[test]
fn a_column_of_the_gms_own_is_reported_and_stops_nothing() {
    let remarks = csv(";").replace("Description", "Description;Remarques").replace("lignes\"", "lignes\";à revoir");
    assert_eq!(import("cartes.csv", remarks).succeeds().says("unknown column “Remarques”").stdout, TOML);
}

#[test]
fn workbooks_read_like_the_csv() {
    let mut titled = workbook((3, 2));
    titled.worksheet_from_index(0).unwrap().write(0, 0, "Mes cartes").unwrap();
    assert_eq!(import("cartes.xlsx", titled.save_to_buffer().unwrap()).succeeds().stdout, TOML);
    assert_eq!(import("cartes.ods", ods("")).succeeds().stdout, TOML);
}

#[test]
fn each_worksheet_of_entries_is_read_and_any_other_is_named() {
    let mut workbook = workbook((0, 0));
    let more = workbook.add_worksheet();
    more.write_row(0, 0, ["Coût", "Nom", "Couleur", "Caractéristique", "Valeur"]).unwrap();
    more.write_row(1, 0, ["4", "Bond", "trèfle", "force"]).unwrap();
    more.write_with_format(1, 4, 0.5, &rust_xlsxwriter::Format::new().set_num_format("0%")).unwrap();
    workbook.add_worksheet().set_name("Courses").unwrap().write(0, 0, "Dés, crayons").unwrap();
    let outcome = import("cartes.xlsx", workbook.save_to_buffer().unwrap()).succeeds().says("“Courses” was not read");
    let bond = "nom = \"Bond\"\ncouleur = \"trèfle\"\ncaracteristique = \"force\"\ncout = 4\nvaleur = \"50 %\"\n";
    assert_eq!(outcome.stdout, format!("{TOML}\n[[capacites]]\n{bond}"));
}

#[test]
fn a_spreadsheet_in_the_games_folder_is_its_catalog() {
    let files = [("csv", csv(";").into()), ("xlsx", workbook((0, 0)).save_to_buffer().unwrap()), ("ods", ods(""))];
    for (extension, bytes) in files {
        let sandbox = Sandbox::with_cases();
        sandbox.write(&format!("data/totem/Capacités.{extension}"), bytes).edit(
            "ysolde.toml",
            "Boule de feu",
            "oeil d’aigle",
        );
        let entry = &sandbox.run("show ysolde.toml --json").succeeds().json()["entries"]["capacites"][0];
        assert_eq!((&entry["nom"], &entry["cout"]), (&"Œil d'aigle".into(), &12.into()), "{extension}");
    }
}

#[test]
fn a_deck_is_dealt_from_a_spreadsheet() {
    let sandbox = Sandbox::new();
    sandbox.write("cartes.csv", csv(";")).run("cards totem capacites --from cartes.csv -o deck.pdf").succeeds();
    let text = sandbox.pdf("deck.pdf").text();
    assert!(text.contains("Voit loin") && text.contains("lignes") && !text.contains("Boule"), "{text}");
}

#[test]
fn a_merge_goes_by_name_and_keeps_the_rest_of_the_file() {
    let kept = "# Mes cartes\r\n\r\n[[capacites]]\r\nnom = \"Cri\" # à tester\r\ncouleur = \"Piques\"\r\ncaractéristique = \"social\"\r\n\
                coût = 2 # trop bas ?\r\n# Ne pas oublier.\r\nvaleur = \"3 m\"\r\nsecret = \"Maudit\"\r\n";
    let sandbox = Sandbox::new();
    sandbox.write("cartes.toml", kept).write("prix.csv", "Nom;Coût;Valeur\nCRI;5;\n");
    let outcome = sandbox.run("import prix.csv totem capacites --into cartes.toml").succeeds();
    assert!(outcome.stdout.contains("Coût global (capacites.0.cout): 2 → 5"), "{}", outcome.stdout);
    assert_eq!(sandbox.read("cartes.toml"), kept.replace("= 2", "= 5").replace("valeur = \"3 m\"\r\n", ""));

    sandbox.write("tout.csv", csv(",")).run("import tout.csv totem capacites --into cartes.toml").succeeds();
    let merged = sandbox.read("cartes.toml");
    assert!(
        merged.contains("coût = 3 # trop bas ?\r\n") && merged.contains("\r\n\r\n[[capacites]]\r\nnom = \"Œil"),
        "{merged}"
    );
    sandbox.run("import tout.csv totem capacites --into cartes.toml").succeeds().says("nothing to change");
    assert_eq!(sandbox.read("cartes.toml"), merged);
}

#[test]
fn a_row_that_replaces_an_inherited_entry_says_what_it_loses() {
    let sandbox = Sandbox::new();
    sandbox.write("data/table/game.toml", "extends = 'totem'").write("data/table/capacites.toml", "");
    sandbox.write("prix.csv", "Nom;Couleur;Caractéristique;Coût;Description\nBoule de feu;carreau;esprit;9;Boum.\n");
    let import = "import prix.csv table capacites --into data/table/capacites.toml";
    sandbox.run(import).succeeds().says("has no column for: valeur, sauvegarde, effet_sauvegarde, image");
}
