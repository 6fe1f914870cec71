//! A picture that is dropped on a character, a card or a game's look.

use base64::prelude::{BASE64_STANDARD, Engine};
use massicot_documents::picture;
use massicot_documents::view::Viewer;
use massicot_engine::diag::{Location, error};
use massicot_engine::load;
use massicot_engine::model::CardArt;
use massicot_engine::text::same;
use serde_json::Value as Json;

use super::chapters::ChapterName;
use super::pack::PackName;
use super::upload::Upload;
use super::values::Step;
use super::{Api, FormTarget, listed};

const EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "webp", "svg", "pdf"];
const FOLDER: &str = "images";

impl Api<'_> {
    /// A character's picture, as an address that holds it.
    pub(super) fn portrait(&mut self, game: &str, stem: &str) -> Option<Json> {
        let image = self.open_character(game, stem)?.loaded.character.image?;
        let path = image.split('#').next()?.trim().replace('\\', "/");
        self.data_address(&image.span.source.location.parent().join(path))
    }

    /// One of a game's icons, in the same way: the browser edition has no server to fetch it from.
    pub(super) fn icon(&mut self, game: &str, name: &str) -> Option<Json> {
        let game = self.game(game)?;
        let file = Viewer::new(&game, &self.project.files).icon_file(name)?;
        self.data_address(&file)
    }

    fn data_address(&mut self, file: &Location) -> Option<Json> {
        // A browser tells the formats of bitmaps apart by itself.
        let kind = if file.has_extension("svg") { "svg+xml" } else { "png" };
        let bytes = self.report.take(self.project.files.read(file))?;
        Some(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)).into())
    }

    /// Puts a picture beside the file of `target`, and gives its path from there.
    pub(super) fn keep_picture(&mut self, target: &FormTarget, upload: &Upload, rule: &[Step]) -> Option<Json> {
        let sent = self.report.take(upload.contents())?;
        // A PDF dropped on a character or a card is a sheet gone astray, rather than a picture.
        let mut known =
            EXTENSIONS.iter().filter(|known| **known != "pdf" || matches!(target, FormTarget::Rules { .. }));
        let Some(extension) = known.find(|extension| sent.location.has_extension(extension)) else {
            return self.report.take(Err(error!("not-a-picture-file", name = sent.location.to_string())));
        };
        self.report.take(picture::verify(&sent.bytes, &sent.location.to_string()))?;
        let folder = match target {
            FormTarget::Character { game, .. } => self.game(game).and_then(|game| self.characters_folder(&game))?,
            FormTarget::Entry(name) => self.game(&name.game)?.lineage.first()?.folder.clone(),
            FormTarget::Text(_) | FormTarget::Printer { .. } => {
                return self.report.take(Err(error!("studio-gone", name = FOLDER)));
            }
            FormTarget::Rules { rules_of: game }
            | FormTarget::Chapter(ChapterName { game, .. })
            | FormTarget::Pack(PackName { game, .. }) => self.game(game)?.lineage.first()?.folder.clone(),
        };
        let path = self.free_path(&folder.join(FOLDER), &sent.location.stem(), extension)?;
        self.transaction.create(path.clone(), sent.bytes);
        let up = matches!(target, FormTarget::Rules { rules_of } if self.is_in_parts(rules_of, &folder, rule));
        Some(format!("{}{FOLDER}/{}", if up { "../" } else { "" }, path.path.file_name()?.display()).into())
    }

    /// Gives a deck's own background, or its back, to the other decks of its size.
    pub(super) fn share_artwork(&mut self, game: &str, key: &str, is_back: bool) -> Option<Json> {
        let game = self.game(game)?;
        let (folder, model) = (&game.lineage.first()?.folder, &game.decks[self.report.take(listed(&game.decks, key))?]);
        let (side, art) = if is_back { ("back", &model.back) } else { ("background", &model.background) };
        // The path of an inherited picture would not hold in the game's own files.
        let is_own = |art: &&CardArt| art.files().iter().flatten().all(|it| !game.inherits(&it.span.source.location));
        let art = self.report.take(art.as_ref().filter(is_own).ok_or_else(|| error!("studio-gone", name = key)))?;
        for (other, _) in game.decks.iter().filter(|(other, deck)| !same(other, key) && deck.size == model.size) {
            let (rule, mut art) = (["decks", other, side].map(|key| Step::Key(key.into())), art.clone());
            let goes_to_parts = self.is_in_parts(&game.key, folder, &rule);
            for path in art.files_mut() {
                let comes_from_parts = path.span.source.location.parent().path != folder.path;
                path.value = match (comes_from_parts, goes_to_parts) {
                    (true, false) => {
                        path.strip_prefix("../").map_or_else(|| format!("parts/{}", path.value), Into::into)
                    }
                    (false, true) => format!("../{}", path.value),
                    _ => continue,
                };
            }
            self.edit_game(&game)?.set_rule(&rule, Some(art.to_node()))?;
        }
        Some(true.into())
    }

    /// Whether a rule would be written in `parts/`: it goes to the file that says the most of it.
    fn is_in_parts(&mut self, game: &str, folder: &Location, rule: &[Step]) -> bool {
        let Some(rules) = load::written_rules(&self.project.files, game, &mut self.report) else { return false };
        let keys = rule.iter().scan(&rules.own, |table, step| {
            let (key, inner) = table.pairs().iter().find(|(key, _)| *step == Step::Key(key.value.clone()))?;
            *table = inner;
            Some(key)
        });
        keys.last().is_some_and(|key| key.span.source.location.parent().path != folder.path)
    }
}
