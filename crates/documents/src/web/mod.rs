//! A character's sheet as one web page, which needs no network.

mod character_file;
mod markup;
mod portrait;

use massicot_edit::{ISSUED_MARK, SheetIdentity};
use massicot_engine::players;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::form::Form;
use markup::{Markup, escaped};

/// The page of a form. `stem` names the character's file that it saves; a blank sheet takes the name typed on it.
pub fn page(form: &Form, stem: Option<&str>, portrait: Option<&[u8]>) -> String {
    let game = form.game;
    let mut markup = Markup::new(form, stem.is_none());
    let body = markup.body();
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
    let files = [include_str!("toml.js"), include_str!("saving.js"), include_str!("page.js")];
    let script = form.script(&markup.fields, &files, host, "attachToPage(sheet)");
    let colors: String = game.theme.colors.iter().map(|(role, color)| format!("--{role}:{};", color.value)).collect();
    let (name, title) = (escaped(&form.character.name), escaped(&game.name));
    let word = |name| escaped(game.locale.word(name));
    format!(
        include_str!("page.html"),
        title = if name.is_empty() { title.clone() } else { format!("{name} — {title}") },
        game = title,
        language = game.locale.tag(),
        notice = word("web-notice"),
        reset = word("web-reset"),
        save = word("web-save"),
        portrait = portrait.map(|picture| portrait::element(picture, &word("web-portrait"))).unwrap_or_default(),
        colors = colors,
        style = include_str!("page.css"),
        body = body,
        credits = escaped(game.credits.as_ref().map_or("", |credits| credits)),
        script = script,
    )
}
