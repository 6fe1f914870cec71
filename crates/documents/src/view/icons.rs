//! Icons: Massicot's, and a game's own, which lie in its `icons/` folder or in that of a game that it extends.

use std::collections::BTreeMap;

use massicot_engine::diag::{Diagnostic, Location, Spanned, error};
use massicot_engine::files::Picture;
use serde_json::{Map, Value as Json, json};

use super::Viewer;

const SHARED: &str = "templates/icons";
const OWN: &str = "icons";
const EXTENSIONS: [&str; 5] = ["svg", "png", "webp", "jpg", "jpeg"];
/// The name under which templates find the logo among the game's icons. No file can have it.
const LOGO: &str = "/logo";

impl Viewer<'_> {
    /// The name of an icon that exists, or `none`.
    pub fn icon(&self, name: Option<&Spanned<String>>) -> Json {
        name.and_then(|name| self.take(self.known_icon(name))).into()
    }

    pub fn has_icon(&self, name: &str) -> bool {
        self.icon_file(name).is_some()
    }

    pub fn icon_file(&self, name: &str) -> Option<Location> {
        let plain = name.trim().to_lowercase();
        let shared = || self.files.locate(&format!("{SHARED}/{plain}.svg")).filter(|_| !plain.contains(['/', '\\']));
        self.own_icons().get(&plain).cloned().or_else(shared)
    }

    /// Those that are not the same for every game: its own, and the project's.
    pub fn own_icon_names(&self) -> Vec<String> {
        let added =
            self.files.list(&self.files.in_project(SHARED)).into_iter().filter(|file| file.has_extension("svg"));
        self.own_icons().keys().cloned().chain(added.map(|file| file.stem())).collect()
    }

    /// The names of all the icons, the game's own first.
    pub fn icon_names(&self) -> Vec<String> {
        let shared = self.files.overlaid(SHARED).into_iter().filter(|file| file.has_extension("svg"));
        let shared = shared.map(|file| file.stem()).filter(|name| !self.own_icons().contains_key(name));
        self.own_icons().keys().cloned().chain(shared).collect()
    }

    /// The game's `icon`, for which its logo stands if it has one, and its own `icons`.
    ///
    /// An icon that cannot be read is left out here, and is an error only where it is named.
    pub(super) fn game_icons(&self) -> (Json, Json) {
        let theme = &self.game.theme;
        let view = |path: &str| {
            let is_drawing = self.files.picture_at(path).is_some_and(|bytes| crate::picture::is_drawing(&bytes));
            json!({ "path": path, "is_drawing": is_drawing })
        };
        let readable = |(name, file): (&String, &Location)| Some((name.clone(), view(&self.own_icon(file).ok()?.path)));
        let mut icons: Map<String, Json> = self.own_icons().iter().filter_map(readable).collect();
        let icon = self.icon(theme.icon.as_ref());
        let Some(logo) = theme.logo_picture().and_then(|logo| self.take(self.picture(logo))) else {
            return (icon, icons.into());
        };
        icons.insert(LOGO.into(), json!({ "path": logo["path"], "is_drawing": false }));
        (LOGO.into(), icons.into())
    }

    /// Each file by its name in lower case. A campaign's comes before its game's.
    fn own_icons(&self) -> &BTreeMap<String, Location> {
        self.own_icons.get_or_init(|| {
            let files = self.game.lineage.iter().rev().flat_map(|layer| self.files.list(&layer.folder.join(OWN)));
            let pictures = files.filter(|file| EXTENSIONS.iter().any(|extension| file.has_extension(extension)));
            pictures.map(|file| (file.stem().to_lowercase(), file)).collect()
        })
    }

    fn own_icon(&self, file: &Location) -> Result<Picture, Diagnostic> {
        self.picture_in(file, &file.parent(), &file.to_string())
    }

    pub(super) fn known_icon(&self, name: &Spanned<String>) -> Result<String, Diagnostic> {
        let plain = name.trim().to_lowercase();
        if let Some(file) = self.own_icons().get(&plain) {
            let picture = self.own_icon(file).map_err(|fault| fault.at(&name.span))?;
            picture.warnings.iter().for_each(|warning| self.say(warning.clone().at(&name.span)));
        } else if !self.has_icon(name) {
            let unknown = error!("unknown-icon", name = &name.value).at(&name.span);
            return Err(unknown.suggest(name, self.icon_names().iter().map(String::as_str)));
        }
        Ok(plain)
    }
}
