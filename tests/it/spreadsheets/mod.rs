//! Catalogs kept in a spreadsheet.

mod faults;
mod reading;
mod round_trip;

use std::io::{Cursor, Write};

use rust_xlsxwriter::Workbook;
use zip::write::SimpleFileOptions;

use crate::support::Sandbox;

const HEADER: [&str; 6] =
    ["Nom", "Couleur", "Caractéristique associée", "Coût global", "Multiplicateur", "Description"];
const ROWS: [[&str; 6]; 2] = [
    ["Œil d'aigle", "Cœurs", "Agilité", "12", "2,5", "Voit loin ; \"très\" loin, même."],
    ["Cri", "♠", "social", "3", "", "Deux\nlignes"],
];
const TOML: &str = r#"[[capacites]]
nom = "Œil d'aigle"
couleur = "cœur"
caracteristique = "agilite"
cout = 12
description = 'Voit loin ; "très" loin, même.'
multiplicateur = 2.5

[[capacites]]
nom = "Cri"
couleur = "pique"
caracteristique = "social"
cout = 3
description = """
Deux
lignes"""
"#;

fn csv(delimiter: &str) -> String {
    let quoted = |cell: &str| match cell.contains([',', ';', '"', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.into(),
    };
    [HEADER].iter().chain(&ROWS).map(|row| row.map(quoted).join(delimiter) + "\n").collect()
}

/// A workbook whose table starts at `corner`, with its numbers as numbers.
fn workbook(corner: (u32, u16)) -> Workbook {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Cartes").unwrap();
    for (row, cells) in (corner.0..).zip([HEADER].iter().chain(&ROWS)) {
        for (column, cell) in (corner.1..).zip(cells) {
            match cell.replace(',', ".").parse::<f64>() {
                Ok(number) => sheet.write(row, column, number),
                Err(_) => sheet.write(row, column, *cell),
            }
            .unwrap();
        }
    }
    workbook
}

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The usual table as LibreOffice saves it, then `more` rows.
fn ods(more: &str) -> Vec<u8> {
    let cell = |text: &str| match text.replace(',', ".").parse::<f64>() {
        Ok(number) => format!(r#"<table:table-cell office:value-type="float" office:value="{number}"/>"#),
        Err(_) if text.is_empty() => "<table:table-cell/>".into(),
        Err(_) => ods_text(text),
    };
    let padding = r#"<table:table-cell table:number-columns-repeated="16378"/>"#;
    let row = |cells: &[&str; 6]| format!("<table:table-row>{}{padding}</table:table-row>", cells.map(cell).concat());
    let rows: String = [HEADER].iter().chain(&ROWS).map(row).collect();
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="Feuille1">{rows}{more}
        <table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>
        </table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    archive(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

fn ods_text(text: &str) -> String {
    let paragraphs: String = text.lines().map(|line| format!("<text:p>{line}</text:p>")).collect();
    format!(r#"<table:table-cell office:value-type="string">{paragraphs}</table:table-cell>"#)
}

fn import(name: &str, content: impl AsRef<[u8]>) -> crate::support::Outcome {
    Sandbox::new().write(name, content).run_args(&["import", name, "totem", "capacites"])
}
