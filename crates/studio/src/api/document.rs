//! The documents that the page can ask for, each turned into a request.

use std::path::Path;

use massicot_documents::prepare::{Prepared, prepare};
use massicot_documents::request::{
    self, Arrangement, CardOptions, CardRequest, CardSource, Material, PaperSetup, Selection, SheetFormat, Subject,
    all_documents,
};
use massicot_documents::view::Audience;
use massicot_engine::diag::{Diagnostic, Report, error};
use massicot_engine::model::{Flip, Game, Paper};
use massicot_engine::project::Project;
use serde::{Deserialize, Serialize};

use super::sample::Sample;
use super::{Draw, character_file, listed, own_game};

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Document {
    /// One that `build` makes, by its path in the game's output folder.
    Built {
        path: String,
    },
    /// With no character, the blank one.
    Sheet {
        character: Option<String>,
    },
    Card {
        catalog: String,
        entry: String,
    },
    Deck(Deck),
    Sample(Sample),
    Chapter {
        /// Its book's folder, then its name.
        chapter: String,
        gm: bool,
    },
    Panel {
        key: String,
        gm: bool,
    },
    Generated {
        draw: Draw,
        /// Whether a card has its secrets, as it does if this is left out.
        gm: Option<bool>,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Deck {
    catalog: String,
    /// The names of the cards to keep; all if there is no list.
    select: Option<Vec<String>>,
    /// The character whose cards and numbers to print.
    holder: Option<String>,
    paper: Paper,
    layout: Arrangement,
    flip: Flip,
    #[serde(default)]
    gm: bool,
}

impl Document {
    /// Nothing for an empty deck, which is no error.
    pub fn prepare(&self, project: &Project, game: &str, is_preview: bool, report: &mut Report) -> Option<Prepared> {
        let game = quietly(report, |report| own_game(project, game, report))?;
        let subject = report.take(self.subject(project, &game))?;
        let mut material = quietly(report, |report| Material::load(project, &subject, report))?;
        for (catalog, entry) in material.entries.iter_mut().filter(|_| matches!(self, Self::Generated { .. })) {
            *entry = super::generate::kept_or_drawn(&material.game, *catalog, *entry);
        }
        let Some(document) = report.take(self.request(project, &material, is_preview)) else {
            // The document of a character who has an error.
            if let Self::Built { path } = self {
                let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
                if let Ok(subject) = character(project, &game, &stem) {
                    *report = Report::default();
                    Material::load(project, &subject, report);
                }
            }
            return None;
        };
        let mut prepared = prepare(project, &material, &document, report).filter(|prepared| !prepared.is_empty())?;
        if let Self::Sample(sample) = self {
            sample.trim(&mut prepared);
        }
        Some(prepared)
    }

    fn subject(&self, project: &Project, game: &Game) -> Result<Subject, Diagnostic> {
        match self {
            Self::Built { .. } | Self::Panel { .. } => Ok(Subject::Party(game.key.clone())),
            Self::Sheet { character: Some(stem) }
            | Self::Sample(Sample::Sheet { character: Some(stem), .. })
            | Self::Deck(Deck { holder: Some(stem), .. }) => character(project, game, stem),
            Self::Generated { draw, .. } => Ok(Subject::Drawn { game: game.key.clone(), draw: draw.of_one() }),
            _ => Ok(Subject::Game(game.key.clone())),
        }
    }

    fn request(
        &self,
        project: &Project,
        material: &Material,
        is_preview: bool,
    ) -> Result<request::Document, Diagnostic> {
        let (game, usual) = (&material.game, CardOptions::of(&project.settings));
        // A picture of a form would show the notice that is meant for readers which don't calculate.
        let format = if is_preview { SheetFormat::Flat } else { SheetFormat::Fillable };
        let sheet = request::Document::Sheet { character: material.party.first().map(|_| 0), paper: None, format };
        let one_a_page = CardOptions { setup: PaperSetup { arrangement: Arrangement::Single, ..usual.setup }, ..usual };
        let cards = match (self, material.entries.first()) {
            (Self::Built { path }, _) => {
                let found =
                    all_documents(project, material).into_iter().find(|it| it.usual_path(material) == Path::new(path));
                return found.ok_or_else(|| error!("studio-gone", name = path));
            }
            (Self::Sheet { .. }, _) | (Self::Generated { .. }, None) => return Ok(sheet),
            (Self::Generated { gm, .. }, Some((catalog, entry))) => {
                let source = CardSource::Entries { catalogs: material.entry_catalogs() };
                let audience = if *gm == Some(false) { Audience::Players } else { Audience::Gm };
                let request = CardRequest::new(source, audience, if is_preview { one_a_page } else { usual });
                CardRequest { title: Some(game.catalogs[*catalog].entries.key(*entry).into()), ..request }
            }
            (Self::Card { catalog, entry }, _) => {
                listed(&game.catalogs[listed(&game.catalogs, catalog)?].entries, entry)?;
                let source = CardSource::Entry { catalog: catalog.clone(), name: entry.clone() };
                CardRequest::new(source, Audience::Players, one_a_page)
            }
            (Self::Sample(sample), _) => return sample.request(&project.files, material, one_a_page),
            (Self::Chapter { chapter, gm }, _) => {
                let (folder, name) = chapter.split_once('/').unwrap_or_default();
                return Ok(request::Document::Chapter {
                    audience: reader(*gm),
                    folder: folder.into(),
                    name: name.into(),
                });
            }
            (Self::Panel { key, gm }, _) => {
                let paper = project.settings.paper;
                return Ok(request::Document::Panel { paper, audience: reader(*gm), key: key.clone() });
            }
            (Self::Deck(deck), _) => deck.request(game, usual)?,
        };
        Ok(request::Document::Cards(cards))
    }
}

impl Deck {
    fn request(&self, game: &Game, usual: CardOptions) -> Result<CardRequest, Diagnostic> {
        let deck = self.catalog.clone();
        Ok(CardRequest {
            title: Some(game.decks[listed(&game.decks, &deck)?].label.value.clone()),
            source: if self.holder.is_some() {
                CardSource::Hand { character: 0, deck: Some(deck) }
            } else {
                CardSource::Deck(deck)
            },
            selection: self.select.clone().map(Selection::Names).unwrap_or_default(),
            audience: if self.gm { Audience::Gm } else { Audience::Players },
            options: CardOptions {
                setup: PaperSetup { paper: self.paper, arrangement: self.layout, flip: self.flip, bleed: 0 },
                ..usual
            },
        })
    }
}

fn reader(is_gm: bool) -> Audience {
    if is_gm { Audience::Gm } else { Audience::Players }
}

fn character(project: &Project, game: &Game, stem: &str) -> Result<Subject, Diagnostic> {
    let file = character_file(project, game, stem)?;
    // A link must not lead out of the project.
    project.files.read(&file)?;
    Ok(Subject::Character { game: None, name: file.path })
}

/// Reports what `load` says only if it fails: forms show the warnings beside their fields.
fn quietly<T>(report: &mut Report, load: impl FnOnce(&mut Report) -> Option<T>) -> Option<T> {
    let mut said = Report::default();
    let loaded = load(&mut said);
    if loaded.is_none() {
        report.append(said);
    }
    loaded
}
