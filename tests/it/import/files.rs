//! PDFs as readers save them, those that cannot be imported, and sheets filled where they lie.

use lopdf::{Document, Object, Stream, dictionary, text_string};

use super::*;

/// Saves `issued.pdf` as `edited.pdf`, with these bytes as values, as a reader without scripts would.
fn overwrite(sandbox: &Sandbox, values: &[(&str, &[u8])], edit: impl FnOnce(&mut Document)) {
    let mut pdf = Document::load(sandbox.path("issued.pdf")).unwrap();
    for (name, value) in values {
        let name_of = |field: &lopdf::Dictionary| {
            let lineage = std::iter::successors(Some(field), |child| pdf.get_dict_in_dict(child, b"Parent").ok());
            let mut parts: Vec<_> =
                lineage.map(|node| node.get(b"T").and_then(lopdf::decode_text_string).unwrap_or_default()).collect();
            parts.reverse();
            parts.join(".")
        };
        let (id, _) =
            pdf.objects.iter().find(|(_, object)| object.as_dict().is_ok_and(|field| name_of(field) == *name)).unwrap();
        pdf.get_dictionary_mut(*id).unwrap().set("V", Object::string_literal(*value));
    }
    edit(&mut pdf);
    pdf.save(sandbox.path("edited.pdf")).unwrap();
}

#[test]
fn incremental_saves_and_object_streams_are_followed() {
    let sandbox = issued("selene");
    fill(&sandbox, &[("concept", "Guide"), ("origine", "Les Marches")]);
    sandbox.fill_and_save("filled.pdf", &[("concept", "Pisteuse à gages")], "twice.pdf");
    assert!(sandbox.bytes("twice.pdf").starts_with(&sandbox.bytes("filled.pdf")));
    sandbox.qpdf(&["--object-streams=generate", "--linearize", "twice.pdf", "packed.pdf"]);
    sandbox.fill_and_save("packed.pdf", &[("joueur", "Zoé")], "repacked.pdf");
    for file in ["twice.pdf", "packed.pdf", "repacked.pdf"] {
        let imported = sandbox.run(&format!("import {file}")).succeeds().stdout;
        assert!(imported.contains("\"Pisteuse à gages\"") && imported.contains("\"Les Marches\""), "{imported}");
        assert_eq!(imported.contains("Zoé"), file == "repacked.pdf");
    }
}

#[test]
fn each_text_encoding_is_read_and_no_computed_field_is_trusted() {
    let sandbox = issued("selene");
    let values: [(&str, &[u8]); 6] = [
        ("concept", b"C\x9cur d\x90\xe9p\xe9e"),
        ("origine", b"\xfe\xff\x01\x41\x00\xf3\x00d\x01\x7a"),
        ("joueur", b"\xff\xfeZ\x00o\x00\xe9\x00"),
        ("notes", b"un\r\ndeux"),
        ("values.pdv", b"99"),
        ("budgets.pm", b"12"),
    ];
    overwrite(&sandbox, &values, |_| ());
    sandbox.run("import edited.pdf --into selene.toml").succeeds().says("4 changes");
    let merged: toml::Table = sandbox.read("selene.toml").parse().unwrap();
    let texts = ["concept", "origine", "joueur", "notes"].map(|key| merged[key].as_str().unwrap());
    assert_eq!(texts, ["Cœur d’épée", "Łódź", "Zoé", "un\ndeux"]);
    assert_eq!(sandbox.run("show selene.toml --json").json()["values"]["pdv"], 29);
}

#[test]
fn without_scripts_an_entry_chosen_over_another_takes_none_of_its_values() {
    let sandbox = issued("ysolde");
    overwrite(&sandbox, &[("capacites.0.nom", b"Chant inspirant"), ("capacites.3.nom", b"Voix du chef")], |_| ());
    let expected = sandbox
        .read("ysolde.toml")
        .replace("Boule de feu", "Chant inspirant")
        .replace("},\n]", "},\n  \"Voix du chef\",\n]");
    sandbox.run("import edited.pdf --into ysolde.toml").succeeds();
    assert_eq!(sandbox.read("ysolde.toml"), expected);
}

#[test]
fn an_entry_of_the_characters_own_keeps_under_a_new_name_what_has_no_box() {
    let sandbox = issued("ysolde");
    overwrite(&sandbox, &[("capacites.2.nom", b"Flammeche")], |_| ());
    let expected = sandbox.read("ysolde.toml").replace("Étincelle", "Flammeche");
    sandbox.run("import edited.pdf --into ysolde.toml").succeeds();
    assert_eq!(sandbox.read("ysolde.toml"), expected);
}

#[test]
fn a_pdf_that_cannot_be_imported_says_which_it_is_and_changes_nothing() {
    let sandbox = issued("max");
    fill(&sandbox, &[("occupation", "Privé")]);
    let (issued, filled, kept) = (sandbox.bytes("issued.pdf"), sandbox.bytes("filled.pdf"), sandbox.bytes("max.toml"));
    sandbox
        .write("half.pdf", &issued[..issued.len() / 2])
        .write("cut.pdf", &filled[..issued.len() + 60])
        .write("text.pdf", "Bonjour");
    sandbox.qpdf(&["--flatten-annotations=all", "--generate-appearances", "filled.pdf", "flattened.pdf"]);
    sandbox.qpdf(&["--encrypt", "mot", "passe", "256", "--", "filled.pdf", "locked.pdf"]);
    sandbox.qpdf(&["--encrypt", "", "passe", "256", "--", "filled.pdf", "protected.pdf"]);
    sandbox.run("sheet max.toml --flat -o flat.pdf").succeeds();
    overwrite(&sandbox, &[], |pdf| _ = pdf.catalog_mut().unwrap().remove(b"Massicot"));
    let resave = |from: &str, to: &str, edit: &dyn Fn(&mut Document)| {
        let mut pdf = Document::load(sandbox.path(from)).unwrap();
        edit(&mut pdf);
        pdf.save(sandbox.path(to)).unwrap();
    };
    for (file, creator, producer) in [
        ("resaved.pdf", "Massicot", "macOS Quartz PDFContext"),
        ("printed.pdf", "Firefox", "cairo 1.18"),
        ("letter.pdf", "Writer", "LibreOffice 7.4"),
        ("unsigned.pdf", "", ""),
    ] {
        let info = dictionary! { "Creator" => text_string(creator), "Producer" => text_string(producer) };
        resave("flat.pdf", file, &|pdf| pdf.trailer.set("Info", info.clone()));
    }
    resave("flat.pdf", "tax.pdf", &|pdf| {
        let field = dictionary! { "FT" => "Tx", "T" => text_string("revenu") };
        pdf.catalog_mut().unwrap().set("AcroForm", dictionary! { "Fields" => vec![field.into()] });
    });
    // Each pair of bytes unpacks into 128.
    let huge = Stream::new(dictionary! { "Filter" => "RunLengthDecode" }, [129, b' '].repeat(500_000));
    resave("issued.pdf", "huge-record.pdf", &|pdf| {
        let record = pdf.add_object(huge.clone());
        pdf.catalog_mut().unwrap().set("Massicot", record);
    });
    resave("issued.pdf", "huge-value.pdf", &|pdf| {
        let value = pdf.add_object(huge.clone());
        let mut fields = pdf.objects.values_mut().filter_map(|object| object.as_dict_mut().ok());
        fields.find(|field| field.has(b"V")).unwrap().set("V", value);
    });
    let at = issued.windows(10).position(|found| found == b"\"format\":1").unwrap();
    sandbox.write("later.pdf", [&issued[..at + 9], b"9", &issued[at + 10..]].concat());
    let cases = [
        ("half", "is truncated"),
        ("cut", "is truncated"),
        ("text", "is not a PDF"),
        ("flattened", "has been flattened"),
        ("flat", "it is a flat sheet"),
        ("resaved", "has been flattened"),
        ("printed", "printed to PDF, by cairo 1.18"),
        ("letter", "is a foreign PDF, not a Massicot sheet: it comes from Writer"),
        ("unsigned", "a flattened sheet, or a foreign PDF"),
        ("huge-record", "limit of 50 MB"),
        ("huge-value", "limit of 50 MB"),
        ("locked", "is encrypted"),
        ("protected", "is encrypted"),
        ("edited", "dropped its record"),
        ("tax", "foreign form"),
        ("later", "format 9"),
    ];
    for (file, cause) in cases {
        sandbox.run(&format!("import {file}.pdf --into max.toml")).fails_with(cause);
        assert_eq!(sandbox.bytes("max.toml"), kept);
    }
}

#[test]
fn a_sheet_filled_where_it_lies_is_neither_replaced_nor_deleted() {
    const FILE: &str = "data/essai/characters/oda.toml";
    const SHEET: &str = "output/essai/sheets/oda.pdf";
    let sandbox = Sandbox::new();
    sandbox.write("data/essai/game.toml", "name = \"Essai\"\n[fields]\ndevise = \"Devise\"\n");
    sandbox.write(FILE, "jeu = \"essai\"\nnom = \"Oda\"\n").run("build").succeeds();
    sandbox.fill_and_save(SHEET, &[("devise", "Toujours droit")], SHEET);
    let filled = sandbox.bytes(SHEET);
    let advice = format!("import {SHEET} --into {FILE}");
    sandbox.edit(FILE, "Oda", "Odile").run("build").fails_with(&advice);
    sandbox.run(&format!("sheet {FILE}")).fails_with(&advice);
    sandbox.run(&advice).succeeds();
    assert_eq!(sandbox.read(FILE), "jeu = \"essai\"\nnom = \"Odile\"\ndevise = \"Toujours droit\"\n");
    std::fs::remove_file(sandbox.path(FILE)).unwrap();
    sandbox.run("build").says("has changed since");
    assert_eq!(sandbox.bytes(SHEET), filled);

    sandbox.write("mailed.pdf", &filled).qpdf(&["mailed.pdf", "rewritten.pdf"]);
    for copy in ["mailed.pdf", "rewritten.pdf"] {
        sandbox.run(&format!("sheet --blank essai -o {copy}")).fails_with("has changed since");
    }
}
