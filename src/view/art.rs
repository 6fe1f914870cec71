//! Icons and pictures.

use serde_json::{Value as Json, json};

use super::Viewer;
use crate::diag::{Diagnostic, Spanned, error};

const ICONS: &str = "templates/icons";

/// Whether an `image` names a file, rather than an icon.
pub fn is_picture(image: &str) -> bool {
    image.contains(['.', '/', '\\'])
}

impl Viewer<'_> {
    /// The name of an icon that exists, or `none`.
    pub fn icon(&self, name: Option<&Spanned<String>>) -> Json {
        name.and_then(|name| self.take(self.known_icon(name))).into()
    }

    /// An entry's or a character's `image`: `(icon: name, picture: none)` or the reverse; else `none`.
    pub fn art(&self, image: Option<&Spanned<String>>) -> Json {
        let art = |name: &Spanned<String>| match is_picture(name) {
            true => json!({ "icon": null, "picture": self.take(self.picture(name)) }),
            false => json!({ "icon": self.icon(Some(name)), "picture": null }),
        };
        image.map(art).into()
    }

    fn known_icon(&self, name: &Spanned<String>) -> Result<String, Diagnostic> {
        let plain = name.trim().to_lowercase();
        if !plain.contains(['/', '\\']) && self.files.locate(&format!("{ICONS}/{plain}.svg")).is_some() {
            return Ok(plain);
        }
        let names: Vec<String> = self.files.overlaid(ICONS).iter().map(|file| file.stem()).collect();
        Err(error!("unknown-icon", name = &name.value).at(&name.span).suggest(name, names.iter().map(String::as_str)))
    }
}
