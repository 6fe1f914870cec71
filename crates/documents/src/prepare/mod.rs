//! From a document's request to all that it says. This is cheap, and laying it out is not: `check` stops here, and
//! `build` compares what is prepared to skip what is up to date.

mod book;
mod book_texts;
mod card_selection;
mod cards;
mod handout;
mod screen;
mod sheet;

use std::path::PathBuf;
use std::sync::Arc;

use massicot_engine::diag::{Diagnostic, Report, Spanned, error};
use massicot_engine::model::{Character, Flip, Game, Orientation, Paper, millimetres};
use massicot_engine::players::{self, Version};
use massicot_engine::project::Project;
use serde_json::{Value as Json, json};

pub use self::cards::PreparedCards;
use crate::request::{Bundle, Document, Material, Request};
use crate::view::{Audience, Origin, Viewer};

/// A document that is ready to be laid out.
pub struct Prepared {
    pub game: Arc<Game>,
    /// All that decides its bytes, beside the templates, the fonts and the program. A bundle's are in its documents.
    pub inputs: Json,
    /// Where its texts come from.
    pub origins: Vec<Origin>,
    pub kind: PreparedKind,
}

pub enum PreparedKind {
    /// One template, whose view is the inputs.
    Pages {
        template: &'static str,
        binding: Binding,
    },
    /// A fillable one has the character that its fields hold.
    Sheet {
        form: Option<Box<Character>>,
    },
    WebPage(String),
    Cards(PreparedCards),
    Bundle(PreparedBundle),
}

/// How pages are put together once they are laid out.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Binding {
    pub is_booklet: bool,
    /// Blank pages bring their count to a multiple of this.
    pub multiple: Option<usize>,
    /// The last page stays last, behind any blank ones.
    pub has_back_cover: bool,
}

pub struct PreparedBundle {
    pub title: String,
    pub duplex: Option<Flip>,
    /// Each once, however many bookmarks show it.
    pub documents: Vec<Prepared>,
    pub bookmarks: Vec<Bookmark>,
}

pub struct Bookmark {
    pub section: Option<String>,
    pub title: String,
    /// A position among the bundle's documents.
    pub document: usize,
}

/// What the documents of one subject are prepared from.
#[derive(Clone, Copy)]
struct Preparer<'a> {
    project: &'a Project,
    material: &'a Material,
    saves_ink: bool,
}

impl Request {
    /// Loads its subject and prepares its document, which comes with its usual path in the game's output folder.
    pub fn prepare(&self, project: &Project, report: &mut Report) -> Option<(Prepared, PathBuf)> {
        let material = Material::load(project, &self.subject, report)?;
        Some((prepare(project, &material, &self.document, report)?, self.document.usual_path(&material)))
    }
}

/// Nothing if what the document needs has an error.
pub fn prepare(project: &Project, material: &Material, document: &Document, report: &mut Report) -> Option<Prepared> {
    Preparer { project, material, saves_ink: project.settings.save_ink }.document(document, report)
}

impl Prepared {
    /// Whether it has no page, as a deck with no card.
    pub fn is_empty(&self) -> bool {
        match &self.kind {
            PreparedKind::Cards(deck) => deck.cards.is_empty(),
            PreparedKind::Bundle(bundle) => bundle.bookmarks.is_empty(),
            _ => false,
        }
    }

    fn own_title(&self) -> &str {
        match &self.kind {
            PreparedKind::Cards(deck) => &deck.name,
            _ => self.inputs["title"].as_str().unwrap_or_default(),
        }
    }
}

impl<'a> Preparer<'a> {
    fn document(self, document: &Document, report: &mut Report) -> Option<Prepared> {
        match *document {
            Document::Sheet { character, paper, format } => self.sheet(character, None, paper, format, report),
            Document::BlankSheet { ref kind, paper, format } => self.sheet(None, Some(kind), paper, format, report),
            Document::Cards(ref request) => {
                Self { saves_ink: self.saves_ink || request.options.saves_ink, ..self }.cards(request, report)
            }
            Document::SavingInk(ref document) => Self { saves_ink: true, ..self }.document(document, report),
            Document::Screen { paper, orientation, players_side } => {
                self.screen(paper, orientation, players_side, report)
            }
            Document::AideMemoire { paper } => self.aide_memoire(paper, report),
            Document::Book { audience, options } => {
                Self { saves_ink: self.saves_ink || options.saves_ink, ..self }.book(audience, options, report)
            }
            Document::Chapter { audience, ref folder, ref name } => self.chapter(audience, folder, name, report),
            Document::Panel { paper, audience, ref key } => self.panel(paper, audience, key, report),
            Document::Handout { text, audience, paper } => self.handout(text, audience, paper, report),
            Document::Bundle(ref bundle) => report.if_clean(|report| Some(self.bundle(bundle, report))),
        }
    }

    fn bundle(self, bundle: &Bundle, report: &mut Report) -> Prepared {
        let (mut documents, mut bookmarks) = (Vec::<Prepared>::new(), Vec::new());
        let mut positions = std::collections::HashMap::new();
        for part in &bundle.parts {
            let position = positions.entry(json!(part.document).to_string()).or_insert_with(|| {
                documents.push(self.document(&part.document, report).filter(|prepared| !prepared.is_empty())?);
                Some(documents.len() - 1)
            });
            bookmarks.extend(position.map(|document| Bookmark {
                section: part.section.clone(),
                title: part.title.clone().unwrap_or_else(|| documents[document].own_title().into()),
                document,
            }));
        }
        let kind = PreparedKind::Bundle(PreparedBundle {
            title: bundle.title.clone(),
            duplex: bundle.duplex,
            documents,
            bookmarks,
        });
        Prepared { game: self.material.game.clone(), inputs: Json::Null, origins: Vec::new(), kind }
    }

    /// What `audience` may know of a game, of some of its characters and of some texts. Every view is made from one.
    fn version(
        audience: Audience,
        game: &Arc<Game>,
        characters: impl IntoIterator<Item = &'a Character>,
        texts: Vec<Spanned<String>>,
    ) -> Version {
        Self::known_to(audience, Version::new(game, characters, texts))
    }

    fn known_to(audience: Audience, complete: Version) -> Version {
        if audience == Audience::Gm { complete } else { players::redact(&complete) }
    }

    /// A viewer for which `{{ party: }}` lists the characters of `version`.
    fn viewer(self, version: &'a Version) -> Viewer<'a> {
        let mut viewer = Viewer::new(&version.game, &self.project.files);
        viewer.saves_ink = self.saves_ink;
        viewer.party = version.characters.iter().collect();
        version.faults.iter().for_each(|fault| viewer.say(fault.clone()));
        viewer
    }

    /// A document that is one template, laid out once with the `view` that `viewer` made.
    fn pages(
        self,
        template: &'static str,
        binding: Binding,
        viewer: Viewer,
        view: Json,
        report: &mut Report,
    ) -> Option<Prepared> {
        let kind = PreparedKind::Pages { template, binding };
        Some(Prepared { game: self.material.game.clone(), inputs: view, origins: viewer.finish(report)?, kind })
    }
}

/// What stands at a position that a request gives.
fn requested<T>(found: Option<T>, position: usize) -> Result<T, Diagnostic> {
    found.ok_or_else(|| error!("unknown-name", name = position.to_string()))
}

/// A page's size in millimetres, for a view.
fn page(paper: Paper, orientation: Orientation) -> Json {
    let (short, long) = paper.micrometres();
    in_millimetres(if orientation == Orientation::Landscape { (long, short) } else { (short, long) })
}

fn in_millimetres((width, height): (u32, u32)) -> Json {
    json!({ "width": millimetres(width.into()), "height": millimetres(height.into()) })
}
