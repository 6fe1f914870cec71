//! A character's sheet as one web page, which needs no network.

mod character_file;
mod markup;
mod play;
mod play_list;
mod portrait;
mod rolls;

use massicot_edit::{ISSUED_MARK, SheetIdentity};
use massicot_engine::model::Character;
use massicot_engine::players;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::form::Form;
use crate::view::Viewer;
use markup::{Markup, escaped};
use play::Planner;

/// The page's own script, beside the rules.
const SCRIPTS: [&str; 12] = [
    include_str!("toml.js"),
    include_str!("saving.js"),
    include_str!("elements.js"),
    include_str!("numbers.js"),
    include_str!("values.js"),
    include_str!("throw.js"),
    include_str!("rolls.js"),
    include_str!("tray.js"),
    include_str!("play.js"),
    include_str!("views.js"),
    include_str!("growth.js"),
    include_str!("page.js"),
];

/// The page of a character. `stem` names the character's file that it saves; a blank sheet takes the name typed on it.
pub fn page(viewer: &Viewer, character: &Character, stem: Option<&str>, portrait: &serde_json::Value) -> String {
    let game = viewer.game;
    let picture = portrait["path"].as_str().and_then(|path| viewer.files.picture_at(path));
    let layout = game.sheet_layout(game.kind_of(character));
    let form = &Form::new(game, character).with_page(|form, rules| {
        json!({ "sections": Planner { viewer, form, rules }.sections(&layout), "rolls": rolls::offered(form, rules) })
    });
    let mut markup = Markup::new(form, stem.is_none());
    let body = markup.body(viewer, &layout);
    let original =
        character_file::tree(game, game.kind_of(form.character), &players::character_file(game, form.character));
    // The key of the browser's storage: each issued sheet keeps what was typed in it apart from the others.
    let digest = Sha256::digest(format!("{}{original}", form.data()));
    let host = json!({
        "original": original,
        "issuedMark": ISSUED_MARK,
        "spareRows": markup.spare_fields.iter().filter_map(|field| field.to_json(game)).collect::<Vec<_>>(),
        "storage": format!("massicot {}", digest.iter().take(8).map(|byte| format!("{byte:02x}")).collect::<String>()),
        "stem": stem,
        "identity": SheetIdentity::of(game, form.character),
        "keys": {
            "name": game.locale.key("name", "nom"),
            "inPlay": game.locale.key("in_play", "en_jeu"),
            "fromCatalog": game.locale.key("from_catalog", "du_catalogue"),
        },
    });
    let script = form.script(&markup.fields, &SCRIPTS, host, "attachToPage(sheet)");
    let colors: String = game.theme.colors.iter().map(|(role, color)| format!("--{role}:{};", color.value)).collect();
    let (name, title) = (escaped(&form.character.name), escaped(&game.name));
    let word = |name| escaped(game.locale.word(name));
    format!(
        include_str!("page.html"),
        title = if name.is_empty() { title.clone() } else { format!("{name} — {title}") },
        game = title,
        name = name,
        play = word("web-play"),
        edit = word("web-edit"),
        dice = word("web-dice"),
        language = game.locale.tag(),
        notice = word("web-notice"),
        reset = word("web-reset"),
        save = word("web-save"),
        portrait = picture
            .and_then(|picture| portrait::element(&picture, portrait, &word("web-portrait")))
            .unwrap_or_default(),
        colors = colors,
        style = concat!(include_str!("page.css"), include_str!("play.css")),
        body = body,
        credits = escaped(game.credits.as_ref().map_or("", |credits| credits)),
        script = script,
    )
}
