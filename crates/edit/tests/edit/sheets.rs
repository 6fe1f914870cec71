//! Sheets with no reader: what one holds when it is issued, and its import. tests/it/import fills real ones.

use indexmap::IndexMap;
use massicot_documents::form::Form;
use massicot_edit::{Change, CharacterFile, FilledForm, ISSUED_MARK, SheetIdentity, SheetRecord, import_sheet};
use massicot_engine::diag::{Diagnostic, Location, Report};
use massicot_engine::files::FileContents;
use massicot_engine::model::FORMAT;
use massicot_engine::players;
use massicot_engine::project::LoadedCharacter;
use serde_json::json;

use crate::support::{Folder, Said};

/// The character's file in these tests.
pub const FILE: &str = "c.toml";

const GAME: &str = r#"
    name = "Forge"
    scores.traits = { label = "Traits", default = 0, items = { force = "Force", agilite = "Agilité", esprit = "Esprit" } }
    scores.talents = { label = "Talents", default = 0, items.arcanes = "Arcanes" }
    scores.gains = { default = 0, items.points = "Points" }
    fields = { concept = "Concept", notes = { label = "Notes", type = "prose" } }
    derived.garde = { label = "Garde", formula = "10" }
    budgets.points = { label = "Points", total = "40 + gains.points", must_spend = false, costs.traits = "sum(t for t in traits)" }
    catalogs.signes.label = "Signes"
    [catalogs.objets.fields]
    portee = { label = "Portée", type = "number", unit = "m" }
    description = { label = "Description", type = "prose" }
    [slots]
    signe = { label = "Signe", catalog = "signes", single = true }
    portes = { label = "Portés", catalog = "objets", repeat = true }
    sac = { label = "Sac", catalog = "objets", repeat = true, active = false }
"#;
pub const CATALOG: &str = "objets = [
    { nom = 'Arc', portee = 20, description = 'En if.' },
    { nom = 'Épieu', portee = 2 },
    { nom = 'Œil de verre' },
    { nom = 'Enclume', requiert = 'traits.force >= 3' },
]";
const PDF_MARK: &str = "%PDF-";
const ROWS: usize = 5;

/// A folder with the game `essai`, and `character` as [`FILE`].
pub fn forge(character: &str) -> Folder {
    let folder = Folder::with_game(GAME);
    folder.write("data/essai/objets.toml", CATALOG).write(FILE, character);
    folder.write("data/essai/signes.toml", "signes = [{ nom = 'Ours' }, { nom = 'Loup' }, { nom = 'Cerf' }]");
    folder
}

/// The character of [`FILE`], as her player may know her.
fn for_player(folder: &Folder) -> LoadedCharacter {
    let LoadedCharacter { game, character } = folder.character(FILE);
    let mut version = players::redact(&players::Version::new(&game, [&character], Vec::new()));
    LoadedCharacter { character: version.characters.remove(0), game: version.game }
}

fn issued_file(folder: &Folder) -> String {
    let loaded = for_player(folder);
    CharacterFile::of(&loaded.game, &loaded.character).unwrap().text()
}

/// Issues a form for [`FILE`], types in it, and saves it as filled.pdf.
pub fn fill(folder: &Folder, typed: &[(&str, &str)]) {
    let loaded = for_player(folder);
    let (game, form) = (&loaded.game, Form::new(&loaded.game, &loaded.character));
    let mut names: Vec<String> = game.leaves().map(|(path, _)| path).chain(["nom".into(), "signe".into()]).collect();
    for (slot, row) in ["portes", "sac"].iter().flat_map(|slot| (0..ROWS).map(move |row| (slot, row))) {
        names.extend(["nom", "portee", "description"].map(|key| format!("{slot}.{row}.{key}")));
    }
    let issued: IndexMap<_, _> = names.iter().map(|name| (name.clone(), form.field(name, "").text)).collect();
    let mut filled = issued.clone();
    typed.iter().for_each(|(name, text)| filled[*name] = text.to_string());
    let (character, listing) = (issued_file(folder), form.listing());
    let identity = Some(SheetIdentity::of(game, &loaded.character));
    let record = SheetRecord { game: game.key.clone(), format: FORMAT, character, fields: issued, listing, identity };
    folder.write("filled.pdf", format!("{PDF_MARK}{}", json!([record, filled])));
}

/// Types some more in filled.pdf, and saves it again.
pub fn fill_again(folder: &Folder, typed: &[(&str, &str)]) {
    let FilledForm { record, mut fields, .. } = read_form(&Location::default(), &folder.bytes("filled.pdf")).unwrap();
    typed.iter().for_each(|(name, text)| fields[*name] = text.to_string());
    folder.write("filled.pdf", format!("{PDF_MARK}{}", json!([record, fields])));
}

pub fn read_form(_: &Location, bytes: &[u8]) -> Result<FilledForm, Diagnostic> {
    let (record, fields) = serde_json::from_slice(&bytes[PDF_MARK.len()..]).unwrap();
    Ok(FilledForm { record, fields, remarks: Vec::new() })
}

/// Issues a web sheet for [`FILE`], which saves `saved` as sent.toml.
pub fn save_page(folder: &Folder, saved: &str) {
    let record = json!({ "file": issued_file(folder), "awards": {} });
    folder.write("sent.toml", format!("{saved}\n{ISSUED_MARK}{record}\n"));
}

/// Merges `sent` into [`FILE`].
pub fn import(folder: &Folder, sent: &str) -> (Vec<Change>, Said) {
    let (project, mut report) = (folder.project(), Report::default());
    let [sent, kept] =
        [sent, FILE].map(|name| FileContents { location: project.files.given(name), bytes: folder.bytes(name) });
    let imported = import_sheet(&project, &sent, Some(&kept), read_form, &mut report);
    imported.iter().for_each(|imported| folder.commit(&imported.transaction(&kept)));
    (imported.map(|imported| imported.changes).unwrap_or_default(), Said(report))
}
