//! The view of users' pictures.

use massicot_engine::diag::{Diagnostic, Location, Span, Spanned};
use massicot_engine::files::Picture;
use massicot_engine::model::is_picture;
use serde_json::{Value as Json, json};

use super::Viewer;
use crate::picture::Framing;

impl Viewer<'_> {
    /// An entry's or a character's `image`: `(icon: name, picture: none)` or the reverse; else `none`.
    pub fn art(&self, image: Option<&Spanned<String>>) -> Json {
        let art = |name: &Spanned<String>| match is_picture(name) {
            true => json!({ "icon": null, "picture": self.take(self.picture(name)) }),
            false => json!({ "icon": self.icon(Some(name)), "picture": null }),
        };
        image.map(art).into()
    }

    /// The picture at a path from the file that names it: its `path` for templates, its `ratio` of width to height,
    /// and the `fit` and `focus` that it asks for.
    pub(crate) fn picture(&self, name: &Spanned<String>) -> Result<Json, Diagnostic> {
        let (path, framing) = Framing::split(name).map_err(|fault| fault.at(&name.span))?;
        let (file, folder) = self.picture_file(path, &name.span.source.location);
        let picture = self.picture_in(&file, &folder, path).map_err(|fault| fault.at(&name.span))?;
        Ok(self.picture_view(&picture, framing, path, &name.span))
    }

    pub(super) fn picture_view(
        &self,
        picture: &Picture,
        Framing { fit, focus }: Framing,
        name: &str,
        span: &Span,
    ) -> Json {
        picture.warnings.iter().for_each(|warning| self.say(warning.clone().at(span)));
        self.origin(name, "text", &picture.text, span);
        let origin = self.origin(name, "image", &picture.path, span);
        json!({ "path": picture.path, "ratio": picture.ratio, "fit": fit, "focus": focus, "origin": origin })
    }

    /// The picture in `file`, which messages call `name`. It may lie outside the project, if it is under `folder`.
    pub(super) fn picture_in(&self, file: &Location, folder: &Location, name: &str) -> Result<Picture, Diagnostic> {
        let linked = |path: &str| self.files.read_beside(&file.parent().join(path.replace('\\', "/")), folder);
        let is_trusted = |path: &str| self.files.is_trusted_picture(path);
        self.files.picture(file, folder, |bytes| crate::picture::read(&bytes, name, &linked, is_trusted))
    }
}
