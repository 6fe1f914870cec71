//! What the page knows of the project and of the open game, whatever the view.

use std::sync::OnceLock;

use massicot_documents::request::{Material, Subject};
use massicot_documents::view::Viewer;
use massicot_engine::diag::{Location, Report};
use massicot_engine::load;
use massicot_engine::model::{GAINS, Game, Generator, is_picture};
use massicot_engine::project::Validity;
use serde_json::{Value as Json, json};

use super::card_list::catalog_cards;
use super::controls::{budgets, controls};
use super::document::listed_documents;
use super::journal::nights;
use super::{Api, character_files, own_games};

/// The embedded games that a campaign can start from, kept because loading them all at each change is slow.
static MODELS: OnceLock<Vec<Json>> = OnceLock::new();

impl Api<'_> {
    /// Opens the game of this `key`, or else the first.
    pub(super) fn overview(&mut self, key: Option<String>) -> Json {
        let mut overview = self.listed_games(key);
        let game = overview["key"].as_str().and_then(|key| self.project.game(key, &mut self.report));
        overview["game"] = game.map(|game| self.contents(&game)).into();
        overview
    }

    /// The overview, short of what the open game holds.
    pub(super) fn listed_games(&self, key: Option<String>) -> Json {
        let keys = own_games(self.project);
        let quietly = |key: &String| self.project.game(key, &mut Report::default());
        let models = MODELS.get_or_init(|| {
            load::embedded_games(&self.project.files)
                .iter()
                .filter_map(quietly)
                .map(|game| self.presentation(&game))
                .collect()
        });
        let name = |key: &String| quietly(key).map_or(key.clone(), |game| game.name.value.clone());
        let games: Vec<Json> = keys.iter().map(|key| json!({ "key": key, "name": name(key) })).collect();
        let key = key.filter(|key| keys.contains(key)).or(keys.first().cloned());
        let project = self.project.files.root().to_string_lossy();
        json!({ "lang": self.lang, "project": project, "root": project, "games": games, "models": models, "key": key, "game": null })
    }

    fn presentation(&self, game: &Game) -> Json {
        let viewer = Viewer::new(game, &self.project.files);
        json!({
            "key": game.key,
            "name": game.name.value,
            "tagline": viewer.line(game.tagline.as_ref()),
            "icon": viewer.icon(game.theme.icon.as_ref()),
            "colors": game.theme.colors.iter().map(|(role, color)| (role, color.as_str())).collect::<Json>(),
            "fonts": game.theme.fonts.iter().map(|(role, family)| (role, family.as_str())).collect::<Json>(),
        })
    }

    fn contents(&self, game: &Game) -> Json {
        let viewer = Viewer::new(game, &self.project.files);
        let (npcs, party): (Vec<_>, Vec<_>) = character_files(self.project, game)
            .into_iter()
            .partition(|file| load::is_npc_file(&self.project.files, game, file));
        let members = |files: Vec<Location>| files.iter().map(|file| self.member(&viewer, file)).collect::<Json>();
        let names = game.lineage.first().map(|layer| load::character_names(&self.project.files, &layer.folder));
        let gains = game.inputs.get(GAINS).into_iter().flat_map(|gains| gains.items.iter());
        let rolls = game.rolls.iter().map(|(key, roll)| {
            json!({ "key": key, "label": viewer.locale.punctuate(&roll.label), "args": controls(&viewer, &viewer.rules, roll.args.iter()) })
        });
        let mut contents = self.presentation(game);
        contents["documents"] = self.documents(game).into();
        contents["catalogs"] = (0..game.catalogs.len()).map(|catalog| listing(&viewer, catalog)).collect();
        contents["decks"] = game.decks.iter().map(|(key, deck)| (key, deck.label.as_str())).collect();
        let declared = game.decks.iter().filter(|(_, deck)| deck.catalog.is_none());
        contents["other_decks"] = declared
            .map(
                |(key, deck)| json!({ "key": key, "label": deck.label.value, "icon": viewer.icon(deck.icon.as_ref()) }),
            )
            .collect();
        contents["gains"] = controls(&viewer, &viewer.rules, gains).into();
        contents["nights"] = nights(game, &names.unwrap_or_default()).into();
        contents["party"] = members(party);
        contents["npcs"] = members(npcs);
        contents["rolls"] = rolls.collect();
        contents["generators"] = game.generators.keys().collect();
        contents["draws"] = game.generators.iter().map(|(key, generator)| (key, drawn_kind(game, generator))).collect();
        contents["paper"] = json!(self.project.settings.paper);
        contents["flip"] = json!(self.project.settings.printer.flip);
        contents["terms"] = json!(super::terms::terms(game));
        contents["icons"] = viewer.icon_names().into();
        contents["own_icons"] = viewer.own_icon_names().into();
        contents
    }

    /// Those that the page lists, and the sheets that an error keeps it from making.
    fn documents(&self, game: &Game) -> Vec<String> {
        let material = Material::load(self.project, &Subject::Party(game.key.clone()), &mut Report::default());
        let planned = material.iter().flat_map(|material| {
            listed_documents(self.project, material)
                .into_iter()
                .map(|document| document.usual_path(material).to_string_lossy().into_owned())
        });
        let sheets = character_files(self.project, game).into_iter().map(|file| {
            let apart = if load::is_npc_file(&self.project.files, game, &file) { "gm/" } else { "" };
            format!("{apart}sheets/{}.pdf", file.stem())
        });
        planned.chain(sheets).collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    fn member(&self, viewer: &Viewer, file: &Location) -> Json {
        let source = self.project.files.source(file).ok();
        let Some((loaded, validity)) =
            source.and_then(|source| self.project.read_character(&source, &mut Report::default()))
        else {
            return json!({ "stem": file.stem(), "name": file.stem(), "faulty": true, "budgets": [] });
        };
        json!({
            "stem": file.stem(),
            "name": Some(loaded.character.name.value.clone()).filter(|name| !name.is_empty()).unwrap_or(file.stem()),
            "icon": viewer.icon(loaded.character.image.as_ref().filter(|image| !is_picture(image))),
            "picture": loaded.character.image.as_deref().filter(|image| is_picture(image)),
            "joined": loaded.character.joined.as_deref(),
            "faulty": validity != Validity::Valid,
            "budgets": budgets(&loaded.engine(), validity != Validity::Misread),
        })
    }
}

/// What a generator's result is on paper.
fn drawn_kind(game: &Game, generator: &Generator) -> &'static str {
    match generator.source {
        Some(catalog) if game.decks[catalog].gm => "gm-card",
        Some(_) => "card",
        None => "sheet",
    }
}

fn listing(viewer: &Viewer, at: usize) -> Json {
    let (key, catalog) = (viewer.game.catalogs.key(at), &viewer.game.catalogs[at]);
    json!({
        "key": key,
        "label": viewer.locale.punctuate(&catalog.label),
        "singular": catalog.label_of_one(),
        "icon": viewer.icon(catalog.icon.as_ref()),
        "entries": catalog_cards(viewer.game, at),
    })
}
