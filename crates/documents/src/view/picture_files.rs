//! Finds the picture that a text names: beside its file, in an inherited game, anywhere in a vault, or in the text itself.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use massicot_engine::diag::{Diagnostic, Location, Spanned, error, warning};
use massicot_engine::load::{is_markdown, is_picture_file};
use massicot_engine::text::fold;
use percent_encoding::percent_decode_str;
use serde_json::Value as Json;

use super::Viewer;
use crate::picture;

impl Viewer<'_> {
    /// As [`Viewer::picture`], for the address of a picture in Markdown or HTML.
    pub(super) fn picture_in_text(&self, address: &Spanned<String>) -> Result<Json, Diagnostic> {
        if let Some(data) = address.strip_prefix("data:") {
            return self.embedded_picture(data, address).map_err(|fault| fault.at(&address.span));
        }
        if ["http://", "https://", "//"].iter().any(|scheme| address.starts_with(scheme)) {
            return Err(warning!("picture-on-the-web").at(&address.span));
        }
        let path = address
            .split_once('?')
            .filter(|(path, _)| is_picture_file(path))
            .map_or(address.as_str(), |(path, _)| path);
        let is_as_typed = self.files.is_file(&address.span.source.location.parent().join(path));
        let path = if is_as_typed { path.into() } else { percent_decode_str(path).decode_utf8_lossy().into_owned() };
        self.picture(&Spanned::new(path, &address.span))
    }

    /// The file of the picture that `text` gives the path of, and the folder under which it may lie.
    pub(super) fn picture_file(&self, path: &str, text: &Location) -> (Location, Location) {
        let path = path.trim().replace('\\', "/");
        let manuscript = self.manuscript.filter(|manuscript| text.path.starts_with(&manuscript.top.path));
        let folder = manuscript.map_or_else(|| text.parent(), |manuscript| manuscript.root.clone());
        let beside = text.parent().join(&path);
        if !is_markdown(text) || self.files.exists(&beside) {
            return (beside, folder);
        }
        let layers = || self.game.lineage.iter().map(|layer| &layer.folder);
        // A chapter that a campaign copied keeps the pictures of its game.
        let inside = layers().find_map(|layer| text.path.parent()?.strip_prefix(&layer.path).ok());
        let inherited = inside.and_then(|inside| {
            layers().map(|layer| layer.join(inside).join(&path)).find(|file| self.files.is_file(file))
        });
        (inherited.or_else(|| self.picture_named(&path)).unwrap_or(beside), folder)
    }

    /// The picture whose path ends as `path` does, since Obsidian writes only a name, and a site starts from its top.
    fn picture_named(&self, path: &str) -> Option<Location> {
        let by_name = self.prose_state.pictures.get_or_init(|| {
            let tops = self
                .manuscript
                .map(|it| &it.root)
                .into_iter()
                .chain(self.game.lineage.iter().map(|layer| &layer.folder));
            let mut by_name = std::collections::HashMap::<_, Vec<_>>::new();
            for file in tops.flat_map(|top| self.files.descendants(top)) {
                by_name.entry(fold(&file.name())).or_default().push(file);
            }
            by_name
        });
        let ending = format!("/{}", fold(path.trim_start_matches("./").trim_start_matches('/')));
        let namesakes = by_name.get(ending.rsplit('/').next()?)?;
        namesakes.iter().find(|file| fold(&file.path.to_string_lossy().replace('\\', "/")).ends_with(&ending)).cloned()
    }

    /// `data` is what follows `data:` in an address.
    fn embedded_picture(&self, data: &str, address: &Spanned<String>) -> Result<Json, Diagnostic> {
        let (format, payload) = data.split_once(',').ok_or_else(|| error!("picture-data"))?;
        let mut bytes: Vec<u8> = percent_decode_str(payload).collect();
        if format.ends_with(";base64") {
            bytes.retain(|byte| !byte.is_ascii_whitespace() && *byte != b'=');
            bytes = STANDARD_NO_PAD.decode(bytes).map_err(|_| error!("picture-data"))?;
        }
        let name = format!("data:{}", format.chars().take_while(|sign| *sign != ';').take(30).collect::<String>());
        let read = || picture::read(&bytes, &name, &|link| Err(error!("file-not-found", path = link)), |_| false);
        let picture = self.files.picture_in_text(&picture::template_path(&bytes), read)?;
        Ok(self.picture_view(&picture, Default::default(), &name, &address.span))
    }
}
