//! The documents that the page can ask for, each turned into a request.

use std::path::{Path, PathBuf};

use massicot_documents::prepare::{Prepared, prepare};
use massicot_documents::request::{
    self, Arrangement, CardOptions, CardRequest, CardSource, HandoutText, Material, PaperSetup, Selection, SheetFormat,
    Subject, all_documents, pack_files,
};
use massicot_documents::view::Audience;
use massicot_engine::diag::{Diagnostic, Report, Severity, error};
use massicot_engine::model::{Flip, Game, Paper};
use massicot_engine::project::Project;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::generate::{Draw, kept_or_drawn};
use super::lookup::quietly;
use super::loose_files::{LooseFiles, Purpose};
use super::options::{Given, Options, as_previewed, extension};
use super::sample::Sample;
use super::values::with_control;
use super::{Api, character_file, listed, own_game, pack};

/// A document, and the options that it is wanted with.
#[derive(Serialize, Deserialize)]
pub struct Wanted {
    #[serde(flatten)]
    pub(super) document: Document,
    #[serde(default)]
    pub(super) options: Given,
}

/// What is to be made: one file or several, each by its usual path.
pub(super) struct Plan {
    pub material: Material,
    pub files: Vec<(PathBuf, request::Document)>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Document {
    /// One of [`listed_documents`], by its path in the game's output folder.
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
    /// The decks that `build` makes, in one file.
    Decks,
    Loose(LooseFiles),
    /// All that the game has, in a zip.
    All,
    Pack {
        pack: String,
        /// One of its files, in which all the players stand together; with none, all its files in a zip.
        file: Option<String>,
    },
    Calibration,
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
    /// Those of the whole party, on shared sheets.
    #[serde(default)]
    everyone: bool,
    // Released requests give these four options here.
    paper: Option<Paper>,
    layout: Option<Arrangement>,
    flip: Option<Flip>,
    #[serde(default)]
    gm: bool,
}

impl Document {
    pub fn is_several(&self) -> bool {
        matches!(self, Self::All | Self::Pack { file: None, .. })
    }

    /// Whether it is one of the commands' documents, and no sample or part of one.
    pub fn has_options(&self) -> bool {
        matches!(
            self,
            Self::Built { .. } | Self::Sheet { .. } | Self::Deck(_) | Self::Decks | Self::Loose(_) | Self::All
        )
    }

    /// The project with the files that were dropped, if it is made of any.
    pub fn enlarged(&self, project: &Project, game: &str) -> Result<Option<Project>, Diagnostic> {
        match self {
            Self::Loose(loose) => loose.over(project, game).map(Some),
            _ => Ok(None),
        }
    }

    /// As it is previewed with no option.
    pub fn prepare(&self, project: &Project, game: &str, report: &mut Report) -> Option<Prepared> {
        let plan = self.plan(project, game, true, &mut Options::new(&Given::new(), &project.settings), report)?;
        self.prepare_file(project, &plan, &as_previewed(plan.files.first()?.1.clone()), report)
    }

    pub fn plan(
        &self,
        project: &Project,
        game: &str,
        is_preview: bool,
        options: &mut Options,
        report: &mut Report,
    ) -> Option<Plan> {
        let game = quietly(report, |report| own_game(project, game, report))?;
        let subject = report.take(self.subject(project, &game))?;
        let mut material = match self {
            // No form shows what is wrong in them.
            Self::Loose(_) => Material::load(project, &subject, report),
            Self::Sheet { .. } if is_preview => quietly(report, |report| {
                Material::load(project, &subject, report).or_else(|| unfinished(project, &subject, report))
            }),
            _ => quietly(report, |report| Material::load(project, &subject, report)),
        }?;
        if let (Self::Loose(loose), Some(manuscript)) = (self, &mut material.manuscript) {
            // The project may lie in a vault, whose other pictures are not the page's to read.
            manuscript.root = loose.folder(project, &game.key);
        }
        for (catalog, entry) in material.entries.iter_mut().filter(|_| matches!(self, Self::Generated { .. })) {
            *entry = kept_or_drawn(&material.game, *catalog, *entry);
        }
        if let (Self::Pack { file: Some(_), .. }, Some(pack)) = (self, &mut material.pack) {
            pack.one_file_each = false;
        }
        let Some(mut files) = report.take(self.files(project, &material, is_preview)) else {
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
        for (path, document) in files.iter_mut().filter(|_| self.has_options()) {
            if let (request::Document::Cards(cards), false) = (&mut *document, self.is_several()) {
                options.choose_batch();
                if !matches!(self, Self::Deck(_)) {
                    options.select(&mut cards.selection);
                }
            }
            if let (request::Document::Book { audience, .. }, Self::Loose(_)) = (&mut *document, self) {
                options.audience(audience);
            }
            *document = options.apply(&material.game, document.clone());
            *path = document.usual_path(&material);
        }
        Some(Plan { material, files })
    }

    /// Nothing for an empty deck, or for the house rules of a campaign that has none: neither is an error.
    pub fn prepare_file(
        &self,
        project: &Project,
        plan: &Plan,
        document: &request::Document,
        report: &mut Report,
    ) -> Option<Prepared> {
        let mut said = Report::default();
        let prepared = prepare(project, &plan.material, document, &mut said);
        if said.diagnostics().iter().all(|found| found.code() != "no-house-rules") {
            report.append(said);
        }
        let mut prepared = prepared.filter(|prepared| !prepared.is_empty())?;
        if let Self::Sample(sample) = self {
            sample.trim(&mut prepared);
        }
        Some(prepared)
    }

    fn subject(&self, project: &Project, game: &Game) -> Result<Subject, Diagnostic> {
        match self {
            Self::Built { .. } | Self::Panel { .. } | Self::All | Self::Deck(Deck { everyone: true, .. }) => {
                Ok(Subject::Party(game.key.clone()))
            }
            Self::Loose(loose) => loose.subject(project, game),
            Self::Pack { pack, .. } => {
                Ok(Subject::Pack { path: pack::printable(project, game, pack)?.path, fresh_seed: pack::USUAL_SEED })
            }
            Self::Sheet { character: Some(stem) }
            | Self::Sample(Sample::Sheet { character: Some(stem), .. })
            | Self::Deck(Deck { holder: Some(stem), .. }) => character(project, game, stem),
            Self::Generated { draw, .. } => Ok(Subject::Drawn { game: game.key.clone(), draw: draw.of_one() }),
            _ => Ok(Subject::Game(game.key.clone())),
        }
    }

    fn files(
        &self,
        project: &Project,
        material: &Material,
        is_preview: bool,
    ) -> Result<Vec<(PathBuf, request::Document)>, Diagnostic> {
        let documents = match self {
            Self::Pack { file, .. } => {
                let mut files = pack_files(&project.settings, material);
                files.retain(|(path, _)| file.as_ref().is_none_or(|file| path == Path::new(file)));
                return Ok(files);
            }
            Self::All => [all_documents(project, material), Vec::from_iter(house_rules(project, material))].concat(),
            _ => Vec::from_iter(self.request(project, material, is_preview)?),
        };
        Ok(documents.into_iter().map(|document| (document.usual_path(material), document)).collect())
    }

    /// Nothing for what is not one document of the game's.
    fn request(
        &self,
        project: &Project,
        material: &Material,
        is_preview: bool,
    ) -> Result<Option<request::Document>, Diagnostic> {
        let (game, usual) = (&material.game, CardOptions::of(&project.settings));
        let format = SheetFormat::Fillable;
        let sheet = request::Document::Sheet { character: material.party.first().map(|_| 0), paper: None, format };
        let one_a_page = CardOptions { setup: PaperSetup { arrangement: Arrangement::Single, ..usual.setup }, ..usual };
        let cards = match (self, material.entries.first()) {
            (Self::Built { path }, _) => {
                let found = listed_documents(project, material)
                    .into_iter()
                    .find(|it| it.usual_path(material) == Path::new(path));
                return found.map(Some).ok_or_else(|| error!("studio-gone", name = path));
            }
            (Self::Sheet { .. }, _) | (Self::Generated { .. }, None) => return Ok(Some(sheet)),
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
            (Self::Sample(sample), _) => return sample.request(&project.files, material, one_a_page).map(Some),
            (Self::All | Self::Pack { .. } | Self::Calibration, _) => return Ok(None),
            (Self::Chapter { chapter, gm }, _) => {
                let (folder, name) = chapter.split_once('/').unwrap_or_default();
                return Ok(Some(request::Document::Chapter {
                    audience: reader(*gm),
                    folder: folder.into(),
                    name: name.into(),
                }));
            }
            (Self::Panel { key, gm }, _) => {
                let paper = project.settings.paper;
                return Ok(Some(request::Document::Panel { paper, audience: reader(*gm), key: key.clone() }));
            }
            (Self::Loose(LooseFiles { purpose: Purpose::Book { .. }, .. }), _) => {
                return Ok(Some(request::Document::Book { audience: Audience::Players, options: Default::default() }));
            }
            (Self::Loose(_), _) => {
                CardRequest::new(CardSource::Entries { catalogs: material.entry_catalogs() }, Audience::Players, usual)
            }
            (Self::Decks, _) => CardRequest::new(CardSource::AllDecks, Audience::Players, usual),
            (Self::Deck(deck), _) => deck.request(game, usual)?,
        };
        Ok(Some(request::Document::Cards(cards)))
    }
}

impl Deck {
    fn request(&self, game: &Game, usual: CardOptions) -> Result<CardRequest, Diagnostic> {
        let deck = self.catalog.clone();
        Ok(CardRequest {
            title: Some(game.decks[listed(&game.decks, &deck)?].label.value.clone()),
            source: if self.everyone {
                CardSource::AllHands { deck: Some(deck) }
            } else if self.holder.is_some() {
                CardSource::Hand { character: 0, deck: Some(deck) }
            } else {
                CardSource::Deck(deck)
            },
            selection: self.select.clone().map(Selection::Names).unwrap_or_default(),
            audience: reader(self.gm),
            options: CardOptions {
                setup: PaperSetup {
                    paper: self.paper.unwrap_or(usual.setup.paper),
                    arrangement: self.layout.unwrap_or(usual.setup.arrangement),
                    flip: self.flip.unwrap_or(usual.setup.flip),
                    ..usual.setup
                },
                ..usual
            },
        })
    }
}

impl Api<'_> {
    /// The options that a document has, given those that are chosen, and the extension of its download.
    pub(super) fn options_of(&mut self, game: &str, wanted: &Wanted, faults: &mut Vec<Json>) -> Option<Json> {
        let mut options = Options::new(&wanted.options, &self.project.settings);
        let enlarged = self.report.take(wanted.document.enlarged(self.project, game))?;
        let plan = wanted.document.plan(
            enlarged.as_ref().unwrap_or(self.project),
            game,
            false,
            &mut options,
            &mut self.report,
        )?;
        if matches!(wanted.document, Document::Calibration) {
            options.calibration();
        }
        faults.extend(options.faults.iter().map(|(key, fault)| with_control(fault, Some(json!([key])), self.lang)));
        let first = plan.files.first().map_or("pdf", |(_, document)| extension(document));
        let controls: Vec<_> = options.offered.into_values().collect();
        Some(json!({ "controls": controls, "extension": if wanted.document.is_several() { "zip" } else { first } }))
    }
}

/// What `build` makes, a campaign's house rules, and the cards of a whole party on the same sheets.
pub(super) fn listed_documents(project: &Project, material: &Material) -> Vec<request::Document> {
    let hands =
        CardRequest::new(CardSource::AllHands { deck: None }, Audience::Players, CardOptions::of(&project.settings));
    let hands = (material.party.len() > 1).then_some(request::Document::Cards(hands));
    all_documents(project, material).into_iter().chain(house_rules(project, material)).chain(hands).collect()
}

fn house_rules(project: &Project, material: &Material) -> Option<request::Document> {
    material.game.lineage.get(1)?;
    let paper = project.settings.paper;
    Some(request::Document::Handout { text: HandoutText::HouseRules, audience: Audience::Players, paper })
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

/// A character whose only fault is an entry of her own that is still being written. Her preview follows, with blanks.
fn unfinished(project: &Project, subject: &Subject, said: &Report) -> Option<Material> {
    let Subject::Character { name, .. } = subject else { return None };
    let mut errors = said.diagnostics().into_iter().filter(|found| found.severity() == Severity::Error);
    errors.all(|found| found.code() == "missing-field").then_some(())?;
    let ignored = &mut Report::default();
    let (loaded, _) = project.read_character(&project.files.source_given(name).ok()?, ignored)?;
    let game = Material::load(project, &Subject::Game(loaded.game.key.clone()), ignored)?;
    Some(Material { party: vec![loaded], ..game })
}
