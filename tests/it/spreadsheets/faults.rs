//! What is wrong in a spreadsheet is named with its cell, and a huge one is refused.

use rust_xlsxwriter::{ExcelDateTime, Format, Formula};

use super::*;

/// The code and the cell of each error in a catalog's file.
fn errors(name: &str, content: impl AsRef<[u8]>) -> Vec<String> {
    let report = Sandbox::new().write(&format!("data/totem/{name}"), content).run("check totem --json").json();
    let own = |found: &&serde_json::Value| {
        found["severity"] == "error" && found["file"].as_str().is_some_and(|file| file.ends_with(name))
    };
    let said =
        |found: &serde_json::Value| format!("{} {}", found["code"].as_str().unwrap(), found["cell"].as_str().unwrap());
    report["diagnostics"].as_array().unwrap().iter().filter(own).map(said).collect()
}

#[test]
fn a_fault_in_a_csv_names_its_cell() {
    let filler: String = (4..120).map(|row| format!("Carte {row};pique;force;3;;\n")).collect();
    let stray = format!("{filler}Tir;pique;force;3;;\"Pan !\nRuse;pique;force;3;;\"Vu ; pris\"\n");
    let cases = [
        (csv(";").replace(";3;", ";sept;"), "wrong-type D3"),
        (format!("Titre\n\n{}", csv(";").replace(";3;", ";#REF!;")), "cell-failure D5"),
        (csv(";").replace("\"2,5\"", "02-mai"), "cell-date E2"),
        (csv(";").replace(";12;", ";01/02/2026;"), "cell-date D2"),
        (csv(";").replace(";12;", ";1,000;"), "cell-ambiguous D2"),
        (csv(";").replace("Multiplicateur", "Multiplicatuer"), "unknown-heading E1"),
        (csv(";").replace("Multiplicateur", "cout"), "duplicate-column E1"),
        (csv(";").replace("Coût global", "#Coût"), "missing-column A1"),
        (csv(";").replace("lignes\"", "lignes\";oups"), "headless-cell G3"),
        (csv(";").replace("Cri", "oeil d’aigle"), "duplicate-entry A3"),
        (csv(";") + &stray, "stray-quote F120"),
    ];
    for (content, expected) in cases {
        assert_eq!(errors("capacites.csv", content), [expected]);
    }
}

#[test]
fn a_fault_in_a_workbook_names_its_cell() {
    let mut workbook = workbook((0, 0));
    let sheet = workbook.worksheet_from_index(0).unwrap();
    let date = ExcelDateTime::from_ymd(2026, 2, 1).unwrap();
    sheet.write_with_format(1, 5, &date, &Format::new().set_num_format("d-mmm")).unwrap();
    sheet.write(2, 3, Formula::new("=Z9").set_result("#REF!")).unwrap();
    let bytes = workbook.save_to_buffer().unwrap();
    assert_eq!(errors("capacites.xlsx", &bytes), ["cell-date F2", "cell-failure D3"]);
    assert_eq!(import("cartes.xlsx", bytes).fails_with("cell D3 of “Cartes”").stdout, "");
}

#[test]
fn an_entry_in_two_files_of_one_folder_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("data/totem/capacites.csv", csv(";")).write("data/totem/capacites.toml", TOML);
    sandbox.run("check totem").fails_with("are the same name").says("cell A2");
}

#[test]
fn a_file_that_is_no_readable_table_says_why() {
    import("vieux.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1").fails_with("save it as .xlsx");
    import("coupe.xlsx", &workbook((0, 0)).save_to_buffer().unwrap()[..2000])
        .fails_with("cannot be read as a workbook");
    import("vide.csv", "").fails_with("no header row");
    import("nu.csv", "Cri;pique;social;3\n").fails_with("Nom, Couleur, Caractéristique");
    assert_eq!(Sandbox::new().write("cartes.csv", csv(";")).run("import cartes.csv").says("GAME CATALOG").status, 2);
}

#[test]
fn a_file_that_unfolds_past_a_limit_is_refused() {
    import("bombe.xlsx", archive(&[("xl/sharedStrings.xml", &vec![b' '; 201 << 20])])).fails_with("limit of 200 MB");
    let repeated = |rows: u32, cell: &str| {
        format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#)
    };
    let wide = r#"<table:table-cell table:number-columns-repeated="90" office:value-type="float" office:value="1"/>"#;
    import("bombe.ods", ods(&repeated(1_000_000, wide))).fails_with("limit of 2,000,000 cells");
    import("bombe.ods", ods(&repeated(100_000, &ods_text(&"long ".repeat(6000))))).fails_with("limit of 200 MB");
}

#[test]
fn one_cell_in_a_far_corner_is_found_at_no_cost() {
    let mut workbook = workbook((0, 0));
    workbook.worksheet_from_index(0).unwrap().write(1_048_575, 16_383, "perdu").unwrap();
    import("coin.xlsx", workbook.save_to_buffer().unwrap()).fails_with("cell XFD1048576");
}
