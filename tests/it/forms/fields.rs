//! What a sheet stores, which is all that a reader with no scripts has.

use super::{CASES, sheet_of, with_secrets};
use crate::support::{HIDDEN, PRINTS, Sandbox, Widget};

const READ_ONLY: i64 = 1;
const MULTILINE: i64 = 1 << 12;
const TYPABLE_DROP_DOWN: i64 = 3 << 17;

#[track_caller]
fn named<'a>(widgets: &'a [Widget], name: &str) -> &'a Widget {
    widgets.iter().find(|widget| widget.name == name).unwrap_or_else(|| panic!("no field named {name}"))
}

fn overlap(first: &Widget, second: &Widget) -> bool {
    let (a, b) = (first.rect(), second.rect());
    first.page == second.page && a[2].min(b[2]) - a[0].max(b[0]) > 1.0 && a[3].min(b[3]) - a[1].max(b[1]) > 1.0
}

#[test]
fn every_field_has_a_tooltip_an_appearance_and_a_place_of_its_own() {
    let sandbox = Sandbox::with_cases();
    for (game, stem) in CASES {
        for (what, is_blank) in [(format!("{stem}.toml --paper letter"), false), (format!("--blank {game}"), true)] {
            sandbox.run(&format!("sheet {what} -o sheet.pdf")).succeeds();
            sandbox.qpdf(&["--check", "sheet.pdf"]);
            let widgets = sandbox.widgets("sheet.pdf");
            assert_eq!(widgets[0].name, "nom", "{what}");
            for (at, widget) in widgets.iter().enumerate() {
                let name = &widget.name;
                assert!(![name.as_str(), ""].contains(&widget.text("TU").as_str()), "{what}: {name} has no tooltip");
                let is_namesake = |other: &Widget| other.text("TU") == widget.text("TU") && other.name != *name;
                assert!(
                    name.starts_with("massicot.") || !widgets.iter().any(is_namesake),
                    "{what}: {name} shares its tooltip"
                );
                assert!(widget.entries.has(b"AP"), "{what}: {name}");
                let shown = match name.as_str() {
                    "massicot.notice" => 0,
                    "massicot.reminder" => HIDDEN,
                    _ => PRINTS,
                };
                let is_spare_box = !is_blank && widget.text("FT") == "Btn" && widget.flags("F") == HIDDEN | PRINTS;
                assert!(widget.flags("F") == shown || is_spare_box, "{what}: {name}");
                assert_eq!(widget.flags("Ff") & READ_ONLY != 0, name.starts_with("massicot."), "{what}: {name}");
                let is_covering = widgets[..at].iter().any(|other| overlap(widget, other));
                assert_eq!(is_covering, shown == HIDDEN, "{what}: {name} covers a field");
                if is_blank && widget.text("FT") == "Tx" && !name.starts_with("formulas.") {
                    let size: f64 = widget.text("DA").split(' ').nth(1).unwrap().parse().unwrap();
                    assert!(size == 0.0 || size >= 7.0, "{what}: {name} is typed at {size} pt");
                }
                if is_blank
                    && widget.text("FT") == "Tx"
                    && (name.starts_with("values.") || name.starts_with("budgets."))
                {
                    assert_eq!(widget.text("V"), "", "{what}: {name}");
                }
            }
        }
    }
}

#[test]
fn fields_have_the_type_and_the_value_of_what_they_name() {
    let widgets = sheet_of("selene").widgets("sheet.pdf");
    for (name, value) in
        [("nom", "Sélène"), ("caracteristiques.force", "-1"), ("values.pdv", "29"), ("budgets.pm", "0")]
    {
        assert_eq!((named(&widgets, name).text("FT"), named(&widgets, name).text("V")), ("Tx".into(), value.into()));
    }
    let is_shrunk_to_fit = |name| named(&widgets, name).text("DA").contains(" 0.0 Tf");
    let names = ["nom", "notes", "equipement.1.attaque", "values.pdv", "formulas.pdv"];
    assert_eq!(names.map(is_shrunk_to_fit), [true, true, true, false, false]);
    assert_eq!(named(&widgets, "karma.phobie.0").text("FT"), "Btn");
    assert_ne!(named(&widgets, "notes").flags("Ff") & MULTILINE, 0);
    let archetype = named(&widgets, "archetype");
    assert_eq!(archetype.flags("Ff") & TYPABLE_DROP_DOWN, TYPABLE_DROP_DOWN);
    let listed = archetype.entries.get(b"Opt").unwrap().as_array().unwrap();
    let listed: Vec<String> = listed.iter().map(|choice| lopdf::decode_text_string(choice).unwrap()).collect();
    assert!(listed.contains(&"Vagabond".into()) && !listed.contains(&"Braise".into()), "{listed:?}");
}

#[test]
fn stored_appearances_show_the_values_in_any_latin_alphabet() {
    let sandbox = Sandbox::with_cases();
    sandbox.edit("selene.toml", "Éclaireuse", "Łucja Şığ Őrs Nguyễn").run("sheet selene.toml -o sheet.pdf").succeeds();
    sandbox.qpdf(&["--flatten-annotations=print", "sheet.pdf", "printed.pdf"]);
    let printed = sandbox.pdf("printed.pdf");
    printed.shows(&["Łucja Şığ Őrs Nguyễn", "Pistage", "29", "−1"]);
    assert!(!printed.text().contains("ne calcule pas"));
    sandbox.qpdf(&["--flatten-annotations=screen", "sheet.pdf", "screen.pdf"]);
    sandbox.pdf("screen.pdf").shows(&["Ce lecteur ne calcule pas"]);
}

#[test]
fn two_slots_of_one_catalog_have_the_same_boxes() {
    let fields: String = ('a'..='h').map(|key| format!("catalogs.armes.fields.{key} = 'Détail {key}'\n")).collect();
    let slots = "slots.mains.catalog = 'armes'\nslots.sac = { catalog = 'armes', fields = { nombre.type = 'integer', lieu = 'Lieu' } }";
    let sandbox = Sandbox::new();
    sandbox.write("data/essai/game.toml", fields + slots).run("sheet --blank essai -o sheet.pdf").succeeds();
    let names: Vec<String> = sandbox.widgets("sheet.pdf").into_iter().map(|widget| widget.name).collect();
    for name in ('a'..='h').flat_map(|key| ["mains", "sac"].map(|slot| format!("{slot}.0.{key}"))) {
        assert!(names.contains(&name), "no {name}");
    }
}

#[test]
fn a_flat_sheet_has_no_field() {
    let sandbox = Sandbox::with_cases();
    sandbox.run("sheet selene.toml --flat -o flat.pdf").succeeds();
    assert!(sandbox.widgets("flat.pdf").is_empty());
}

#[test]
fn no_secret_is_in_a_sheet_and_what_depends_on_one_is_not_guessed() {
    let sandbox = with_secrets();
    sandbox.run("sheet iris.toml -o sheet.pdf").succeeds();
    let opened = sandbox.qpdf(&["--qdf", "--object-streams=disable", "sheet.pdf", "-"]);
    let opened = String::from_utf8_lossy(&opened);
    assert!(opened.contains("Dague") && !opened.contains("tra\\u00eetre") && !opened.contains("traître"));
    assert!(sandbox.widgets("sheet.pdf").iter().all(|widget| !widget.text("V").contains("traître")));
    sandbox.fill("sheet.pdf", &[]).holds(&[("values.rang", "5")]);
    sandbox.fill("sheet.pdf", &[("ruse", "3")]).holds(&[("values.rang", "?"), ("values.garde", "9")]);
}

#[test]
fn the_rows_of_a_slot_share_a_long_list_of_names() {
    let sandbox = Sandbox::new();
    let game =
        "name = 'G'\n[catalogs.items]\nlabel = 'Items'\nfields.weight = { label = 'Weight', type = 'integer' }\n";
    sandbox.write("data/g/game.toml", format!("{game}[slots.items]\nlabel = 'Items'\ncatalog = 'items'\n"));
    let items = (10..50).map(|number| format!("[[items]]\nname = 'Item {number}'\nweight = {number}\n"));
    sandbox.write("data/g/items.toml", items.collect::<String>());
    sandbox.write("al.toml", "game = 'g'\nname = 'Al'\nitems = ['Item 10', 'Item 11']\n");
    sandbox.run("sheet al.toml -o sheet.pdf").succeeds();
    let widgets = sandbox.widgets("sheet.pdf");
    let lists: Vec<_> = widgets.iter().filter_map(|widget| widget.entries.get(b"Opt").ok()).collect();
    assert!(
        lists.len() > 2 && lists.iter().all(|list| list.as_reference().ok() == Some(lists[0].as_reference().unwrap()))
    );
    let pdf = lopdf::Document::load(sandbox.path("sheet.pdf")).unwrap();
    assert_eq!(pdf.dereference(lists[0]).unwrap().1.as_array().unwrap().len(), 41);
    let name = &widgets.iter().find(|widget| widget.text("V") == "Item 11").unwrap().name;
    let weight = &widgets.iter().find(|widget| widget.text("V") == "11").unwrap().name;
    sandbox.fill("sheet.pdf", &[(name, "Item 42")]).holds(&[(weight, "42")]);
}
