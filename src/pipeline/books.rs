//! Rulebooks.

use serde_json::json;

use super::Project;
use super::draft::{Draft, Plan};
use super::pages::{in_millimetres, lay_out};
use crate::diag::{Location, Report};
use crate::load::chapter_files;
use crate::model::{Character, Flip, Game, Paper};
use crate::pdf::Presets;
use crate::print::booklet;
use crate::rules::Engine;
use crate::typeset::{Job, side_by_side, to_pdf};
use crate::view::{Audience, Viewer};

/// The folders of the chapters, and the stems of the books' files.
const BOOK: &str = "book";
const GM_BOOK: &str = "gm-book";

/// Which book to make.
#[derive(Clone, Copy, Debug)]
pub struct BookOptions {
    pub audience: Audience,
    /// The size of its pages, or for a booklet, of its sheets. If it is left out, as the game and the project say.
    pub paper: Option<Paper>,
    /// Imposed for folding and stapling.
    pub is_booklet: bool,
}

impl BookOptions {
    pub fn file_name(self) -> String {
        let stem = if self.audience == Audience::Gm { GM_BOOK } else { BOOK };
        format!("{stem}{}.pdf", if self.is_booklet { "-booklet" } else { "" })
    }
}

impl Project {
    /// The GM's book has the chapters of `gm-book/`, or where there are none, the players' with their secrets.
    pub(crate) fn book<'a>(&self, game: &'a Game, options: BookOptions, report: &mut Report) -> Option<Draft<'a>> {
        let (is_gm, of_gm) = (options.audience == Audience::Gm, chapter_files(&self.files, game, GM_BOOK));
        let subtitle = if is_gm { Some("Livre du MJ") } else { (!of_gm.is_empty()).then_some("Livre des joueurs") };
        let chapters = if is_gm && !of_gm.is_empty() { of_gm } else { chapter_files(&self.files, game, BOOK) };
        let (blank, mut viewer) = (Character::default(), Viewer::new(game, &self.files, options.audience));

        let mut view = json!({
            "game": viewer.about_game(),
            "book": viewer.book(&chapters),
            "subtitle": subtitle.unwrap_or("Livre de règles"),
            "booklet": options.is_booklet,
            "paper": in_millimetres(self.page_of_book(game, options)),
            "blank": true,
            "fillable": false,
        });
        viewer.audience = Audience::Players;
        view["character"] = viewer.character(&Engine::new(game, Some(&blank)), &blank);
        self.draft(viewer, view, report, move |typesetter, view, origins, report| {
            let job = Job { template: "/documents/book.typ", lineage: &game.lineage, view };
            let document = lay_out(typesetter, &job, origins, report)?.document;
            if !options.is_booklet {
                return report.take(to_pdf(&document, true));
            }
            let sheets =
                report.take(to_pdf(&side_by_side(&document, &booklet::sides(document.pages().len())), false))?;
            report.take(Presets { duplex: Some(Flip::Short), bleed: None }.apply(&sheets))
        })
    }

    pub(super) fn plan_books<'a>(&'a self, game: &'a Game) -> Vec<Plan<'a>> {
        let of_gm = (!chapter_files(&self.files, game, GM_BOOK).is_empty()).then_some(Audience::Gm);
        let plan = |audience| {
            let options = BookOptions { audience, paper: None, is_booklet: false };
            Plan::new(options.file_name(), move |report| self.book(game, options, report))
        };
        [Audience::Players].into_iter().chain(of_gm).map(plan).collect()
    }

    pub(super) fn all_chapters(&self, game: &Game) -> Vec<Location> {
        [BOOK, GM_BOOK].map(|folder| chapter_files(&self.files, game, folder)).concat()
    }

    /// In micrometres.
    fn page_of_book(&self, game: &Game, options: BookOptions) -> (u32, u32) {
        let printer = self.settings.paper;
        if options.is_booklet {
            return booklet::page(options.paper.unwrap_or(printer));
        }
        let usual = if printer == Paper::Letter { printer } else { Paper::A5 };
        options.paper.or(game.book.paper).unwrap_or(usual).micrometres()
    }
}
