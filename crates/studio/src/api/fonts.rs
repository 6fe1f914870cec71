//! The fonts that a theme may choose from, and those that are dropped on the page.

use base64::prelude::{BASE64_STANDARD, Engine};
use massicot_edit::Step;
use massicot_engine::diag::{Report, error};
use massicot_engine::files::FileContents;
use massicot_engine::text::same;
use massicot_render::{FONT_EXTENSIONS, Family, families_in, font_families};
use serde_json::{Value as Json, json};

use super::upload::Upload;
use super::{Api, own_games};

impl Api<'_> {
    /// Each of the project's own comes with a file of it, for the page to show it in, unless it is `known`.
    pub(super) fn fonts(&self, known: &[String]) -> Json {
        let files = &self.project.files;
        let describe = |Family { name, file, has_bold, has_italic }: Family| {
            let is_own = !file.embedded;
            let bytes = (is_own && !known.contains(&name)).then(|| files.read(&file).ok()).flatten();
            let data = bytes.map(|bytes| BASE64_STANDARD.encode(bytes));
            json!({ "name": name, "own": is_own, "bold": has_bold, "italic": has_italic, "data": data })
        };
        font_families(files).into_iter().map(describe).collect()
    }

    /// Puts fonts in the project's `fonts/`, unless it has them, and gives their families.
    pub(super) fn keep_fonts(&mut self, uploads: &[Upload]) -> Option<Json> {
        let (files, mut families) = (&self.project.files, Vec::new());
        let folder = files.in_project("fonts");
        let mut held: Vec<Vec<u8>> = files.descendants(&folder).iter().flat_map(|file| files.read(file)).collect();
        for upload in uploads {
            let FileContents { location, bytes } = self.report.take(upload.contents())?;
            families.extend(self.report.take(families_in(&location, bytes.clone()))?);
            let extension = FONT_EXTENSIONS.iter().find(|extension| location.has_extension(extension));
            let unread = || error!("font-unreadable", path = location.to_string());
            let extension = self.report.take(extension.ok_or_else(unread))?;
            if held.contains(&bytes) {
                continue;
            }
            let path = self.free_path(&folder, &location.stem(), extension)?;
            // Two files of one drop may have the same name.
            let is_free = |file: &_| !files.exists(file) && self.transaction.locations().all(|other| other != file);
            let path = folder.numbered(&path.stem(), extension).find(is_free)?;
            self.transaction.create(path, bytes.clone());
            held.push(bytes);
        }
        families.sort();
        families.dedup();
        Some(families.into())
    }

    /// Removes the files of a family. The themes that named it go back to the font that they had before.
    pub(super) fn remove_fonts(&mut self, family: &str) -> Option<Json> {
        let files = &self.project.files;
        let mut gone = Vec::new();
        for location in files.descendants(&files.in_project("fonts")) {
            let held = files.read(&location).and_then(|bytes| families_in(&location, bytes)).unwrap_or_default();
            if held.iter().any(|name| name == family) {
                let file = self.read_file(location)?;
                self.transaction.remove(&file);
                gone.extend(held);
            }
        }
        self.report.take(gone.first().ok_or_else(|| error!("studio-gone", name = family)))?;
        let left = font_families(&files.with(&self.transaction));
        gone.retain(|name| left.iter().all(|other| other.name != *name));
        for game in own_games(self.project).iter().filter_map(|key| self.project.game(key, &mut Report::default())) {
            for (role, font) in game.theme.fonts.iter() {
                if gone.iter().any(|name| same(name, font)) && !game.inherits(&font.span.source.location) {
                    self.edit_game(&game)?
                        .set_rule(&["theme", "fonts", role].map(|key| Step::Key(key.into())), None)?;
                }
            }
        }
        Some(true.into())
    }
}
