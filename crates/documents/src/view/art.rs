//! Icons and pictures.

use massicot_engine::diag::{Diagnostic, Spanned, error};
use massicot_engine::model::is_picture;
use serde_json::{Value as Json, json};

use super::Viewer;

const ICONS: &str = "templates/icons";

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

    /// The picture at a path from the file that names it: its `path` for templates, and its `ratio` of width to height.
    pub(super) fn picture(&self, name: &Spanned<String>) -> Result<Json, Diagnostic> {
        let folder = name.span.source.location.parent();
        let file = folder.join(name.trim().replace('\\', "/"));
        let linked = |path: &str| self.files.read_beside(&file.parent().join(path.replace('\\', "/")), &folder);
        let picture = self.files.picture(&file, &folder, |bytes| crate::picture::read(&bytes, name, &linked));
        let picture = picture.map_err(|fault| fault.at(&name.span))?;
        picture.warnings.iter().for_each(|warning| self.say(warning.clone().at(&name.span)));
        self.origin(name, "text", &picture.text, &name.span);
        let origin = self.origin(name, "image", &picture.path, &name.span);
        Ok(json!({ "path": picture.path, "ratio": picture.ratio, "origin": origin }))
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
