//! What a spreadsheet's cells give, and how a file's bytes are read.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};

use crate::support::Folder;

const GAME: &str = r#"
[catalogs.sorts.fields]
portee = "Portée"
facteur = { label = "Facteur", type = "number" }
"#;

fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::with_game(GAME);
    folder.write(&format!("data/essai/{name}"), bytes);
    folder
}

fn column(folder: &Folder, key: &str) -> Vec<String> {
    let game = folder.game("essai");
    let values = game.catalogs[0].entries.values().filter_map(|entry| entry.values.get(key));
    values.map(|value| value.text(&game.locale)).collect()
}

fn workbook(heading: &str, cells: &[(f64, &str)]) -> Workbook {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().write_row(0, 0, ["Nom", heading]).unwrap();
    for (row, (value, code)) in (1..).zip(cells) {
        sheet.write(row, 0, format!("Sort {row}")).unwrap();
        sheet.write_with_format(row, 1, *value, &Format::new().set_num_format(*code)).unwrap();
    }
    workbook
}

fn with_cells(heading: &str, cells: &[(f64, &str)]) -> Folder {
    with_file("sorts.xlsx", workbook(heading, cells).save_to_buffer().unwrap())
}

/// Each row is its attributes, its name, and the XML of its other cells.
fn with_ods(rows: &[(&str, &str, &str)]) -> Folder {
    let text =
        |text| format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#);
    let header = text("Portée");
    let rows = [("", "Nom", header.as_str())].into_iter().chain(rows.iter().copied());
    let rows: String = rows
        .map(|(own, name, cells)| format!("<table:table-row {own}>{}{cells}</table:table-row>", text(name)))
        .collect();
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(archive, r#"<office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>"#)
        .unwrap();
    with_file("sorts.ods", archive.finish().unwrap().into_inner())
}

#[test]
fn a_text_field_gets_what_the_cell_shows() {
    let cases = [
        (2.0, "+0;-0", "+2"),
        (9.0, r#"0" m""#, "9 m"),
        (7.0, "000", "007"),
        (1.0 / 3.0, "0.0", "0,3"),
        (0.25, "# ?/?", "1/4"),
        (25.0, r"0\%", "25 %"),
        (0.25, "0.0%;(0.0%)", "25,0 %"),
        (0.25, r"0\ %", "25 %"),
        (0.25, "0%_)", "25 %"),
        (1500.0, r#"#,##0" po""#, "1\u{202f}500 po"),
        (2.5, "General", "2,5"),
    ];
    let folder = with_cells("Portée", &cases.map(|(value, code, _)| (value, code)));
    assert_eq!(column(&folder, "portee"), cases.map(|(.., shown)| shown));
}

#[test]
fn a_field_of_numbers_gets_the_number_whatever_its_format() {
    let folder = with_cells("Facteur", &[(1.0 / 3.0, "# ?/?"), (0.1 + 0.2, "0"), (9.0, r#"0" m""#), (0.333, "0.0")]);
    assert_eq!(column(&folder, "facteur"), ["1/3", "0,3", "9", "0,333"]);
    with_cells("Facteur", &[(0.25, "0%")]).check_game("essai").fails_with("found “25 %”");
}

#[test]
fn two_separators_tell_the_thousands_and_a_total_gets_a_warning() {
    let folder = with_file("sorts.csv", "Nom;Facteur\nA;1,250.5\nB;1.250,5\nTotal;1.000.000");
    assert_eq!(column(&folder, "facteur"), ["1250,5", "1250,5", "1\u{202f}000\u{202f}000"]);
    folder.check_game("essai").says("looks like a total");
}

#[test]
fn a_code_fence_around_a_table_is_no_entry() {
    assert_eq!(column(&with_file("sorts.csv", "```csv\r\nNom;Portée\r\nA;Loin\r\n```\r\n"), "portee"), ["Loin"]);
}

#[test]
fn a_failed_formula_or_a_date_is_refused_in_any_language() {
    let failures = ["#DIV/0 !", "#N/D", "#NOM ?", "#WERT!", "#NV", "#¡VALOR!", "#ЗНАЧ!", "#Н/Д", "Fehler:502", "####"];
    for cell in failures.into_iter().chain(["01. Feb", "Feb-01", "1-ene"]) {
        let said = with_file("sorts.csv", format!("Nom;Portée\nA;{cell}")).check_game("essai").json();
        assert_eq!(said[0]["code"], if failures.contains(&cell) { "cell-failure" } else { "cell-date" }, "{cell}");
    }
    for text in ["#1", "#FFF", "# de dés ?", "#Vite!", "Prix:500", "1. Mai"] {
        assert_eq!(column(&with_file("sorts.csv", format!("Nom;Portée\nA;{text}")), "portee"), [text]);
    }
}

#[test]
fn what_is_hidden_is_read_with_a_warning() {
    let mut workbook = workbook("Portée", &[(1.0, "0"), (2.0, "0")]);
    workbook.worksheet_from_index(0).unwrap().set_row_hidden(2).unwrap();
    let drafts = workbook.add_worksheet().set_name("Brouillons").unwrap().set_hidden(true);
    drafts.write_row_matrix(0, 0, [["Nom", "Portée"], ["Essai", "3"]]).unwrap();
    let folder = with_file("sorts.xlsx", workbook.save_to_buffer().unwrap());
    folder
        .check_game("essai")
        .says("this row is hidden, and was read all the same: 3 (Sort 2)")
        .says("“Brouillons” is hidden");
    assert_eq!(column(&folder, "portee"), ["1", "2", "3"]);
    with_ods(&[(r#"table:visibility="filter""#, "Filtré", "")]).check_game("essai").says("2 (Filtré)");
}

#[test]
fn an_ods_file_reads_as_libreoffice_shows_it() {
    let cell = |own: &str, inside: &str| format!("<table:table-cell {own}>{inside}</table:table-cell>");
    let number = cell(r#"office:value-type="float" office:value="9""#, "<text:p>9 m</text:p>");
    let commented =
        cell("", "<office:annotation><text:p>à revoir</text:p></office:annotation><text:p>a &amp;<text:s/>b</text:p>");
    let covered = number.replace("table:table-cell", "table:covered-table-cell");
    assert_eq!(
        column(&with_ods(&[("", "A", &number), ("", "B", &commented), ("", "C", &covered)]), "portee"),
        ["9 m", "a & b"]
    );
    let unsaved = cell(r#"table:formula="of:=1+1""#, "");
    with_ods(&[("", "A", &unsaved)]).check_game("essai").fails_with("doesn’t hold the result of =1+1");
}

#[test]
fn a_file_that_is_not_unicode_gets_a_note_that_says_how_it_was_read() {
    for text in ["Flèche", "Épée à cœur", "où", "Größe", "Žofie", "l’œil « vif »"] {
        let csv = format!("Nom;Portee\nA;{text}");
        let folder = with_file("sorts.csv", encoding_rs::WINDOWS_1252.encode(&csv).0);
        assert_eq!(column(&folder, "portee"), [text]);
        let said = folder.check_game("essai").says("was read as windows-1252").json();
        assert_eq!((&said[0]["severity"], &said[0]["line"]), (&"note".into(), &2.into()));
    }
    let utf16: Vec<u8> =
        "\u{feff}Nom;Portée\r\nA;cœur e\u{301}\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = with_file("sorts.csv", utf16);
    assert_eq!(column(&folder, "portee"), ["cœur é"]);
    folder.check_game("essai").is_silent();
}

#[test]
fn the_encoding_setting_overrules_the_guess_and_leaves_unicode_alone() {
    let folder = with_file("sorts.csv", b"Nom;Port\x8ee\rA;C\xcfur B\x89ton S\x9er\r");
    folder.write("massicot.toml", "encoding = \"macintosh\"");
    assert_eq!(column(&folder, "portee"), ["Cœur Bâton Sûr"]);
    folder.check_game("essai").says("was read as macintosh, as massicot.toml says");
    folder.write("massicot.toml", "encoding = \"utf-16le\"");
    folder.write(
        "data/essai/sorts.csv",
        "Nom;Portee\nA;loin".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    assert_eq!(column(&folder, "portee"), ["loin"]);
}

#[test]
fn a_file_of_two_encodings_gets_a_warning_on_the_line_where_they_meet() {
    for start in ["Nom\nÉpée\n", "\u{feff}Nom\nÉpée\n", "Nom\nМеч\n"] {
        let said = with_file("sorts.csv", [start.as_bytes(), b"Fl\xe8che\n"].concat()).check_game("essai").json();
        let warning = said.iter().find(|found| found["code"] == "mixed-encodings").expect(start);
        assert_eq!((&warning["severity"], &warning["line"]), (&"warning".into(), &3.into()), "{start}");
    }
}
