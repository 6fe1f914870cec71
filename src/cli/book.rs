//! `massicot book`

use std::path::PathBuf;

use massicot_documents::request::{
    BookOptions, BookPart, Document, HandoutText, LARGEST_MULTIPLE, Request, Subject, WIDEST_SPINE,
};
use massicot_documents::view::Audience;
use massicot_engine::diag::{error, message};
use massicot_engine::model::{Columns, PageSize, micrometres};

use super::Console;
use super::choices::BookLook;
use super::usage::Expected;
use crate::Project;

/// Make a game's rulebook, or a book of any Markdown
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot book GAME\n  massicot book GAME --gm --paper a4\n  massicot book GAME --booklet\n  massicot book GAME --look classic --paper 6x9 --bleed 3\n  massicot book GAME --house-rules\n  massicot book --from notes.md"
)]
pub(super) struct Book {
    /// A game or a campaign
    #[arg(required_unless_present = "from")]
    game: Option<String>,
    /// Make a book of this Markdown alone, in the game's look if one is named
    #[arg(long, value_name = "FILE|FOLDER", conflicts_with = "house_rules")]
    from: Option<PathBuf>,
    /// The language of that book, such as en or fr [default: its front matter's, the game's, or its text's]
    #[arg(long, value_name = "CODE", requires = "from")]
    language: Option<String>,
    /// Make the GM's book, secrets included
    #[arg(long)]
    gm: bool,
    /// Set two pages a side, to print on both sides (short edge), fold and staple
    #[arg(long)]
    booklet: bool,
    /// Make only the page of a campaign's house rules
    #[arg(long, conflicts_with_all = ["booklet", "look", "columns", "bleed", "pad_to", "no_covers", "spine"])]
    house_rules: bool,
    /// The size of the pages: a5, a4, letter, a3, 6x9 or WxH in millimetres [default: the game's, or A5]
    #[arg(long, value_parser = page_size)]
    paper: Option<PageSize>,
    /// How the pages are dressed [default: the game's]
    #[arg(long, ignore_case = true)]
    look: Option<BookLook>,
    /// 1, 2, or auto for two on A4 and Letter [default: the game's]
    #[arg(long, value_parser = columns)]
    columns: Option<Columns>,
    /// Leave out the paper's tint, the backgrounds and the chapters' bands
    #[arg(long)]
    save_ink: bool,
    /// Extend each page by this many millimetres past its trim, for a print shop
    #[arg(long, value_name = "MM", value_parser = super::cards::bleed, conflicts_with = "booklet")]
    bleed: Option<i64>,
    /// Add blank pages, up to a multiple of this number
    #[arg(long, value_name = "N", value_parser = multiple)]
    pad_to: Option<usize>,
    /// Make the pages alone, with no front or back cover
    #[arg(long)]
    no_covers: bool,
    /// Make the wrap-around cover alone, with a spine of this many millimetres
    #[arg(long, value_name = "MM", value_parser = spine, conflicts_with_all = ["booklet", "no_covers", "pad_to"])]
    spine: Option<i64>,
}

impl Book {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let audience = if self.gm { Audience::Gm } else { Audience::Players };
        let document = match self.house_rules {
            true => Document::Handout {
                text: HandoutText::HouseRules,
                audience,
                paper: match self.paper {
                    None => project.data.settings.paper,
                    Some(PageSize::Named(paper)) => paper,
                    Some(PageSize::Measured(_)) => return console.refuse(error!("house-rules-paper")),
                },
            },
            false => Document::Book { audience, options: self.options() },
        };
        let subject = match self.from {
            Some(path) => Subject::Manuscript { path, game: self.game, language: self.language, usual: console.lang },
            None => Subject::Game(self.game?),
        };
        console.make(project, &Request { subject, document })
    }

    fn options(&self) -> BookOptions {
        let pages = if self.no_covers { BookPart::Interior } else { BookPart::Whole };
        BookOptions {
            paper: self.paper,
            columns: self.columns,
            look: self.look.map(Into::into),
            is_booklet: self.booklet,
            saves_ink: self.save_ink,
            bleed: self.bleed.unwrap_or_default(),
            pad_to: self.pad_to,
            part: self.spine.map_or(pages, |spine| BookPart::Cover { spine }),
        }
    }
}

fn page_size(text: &str) -> Result<PageSize, Expected> {
    PageSize::parse(text).map_err(|_| Expected(message!("usage-page-size")))
}

fn columns(text: &str) -> Result<Columns, Expected> {
    Columns::parse(text).map_err(|_| Expected(message!("usage-columns")))
}

fn multiple(text: &str) -> Result<usize, Expected> {
    let count = text.parse().ok().filter(|count| (1..=LARGEST_MULTIPLE).contains(count));
    count.ok_or_else(|| Expected(message!("usage-count", max = LARGEST_MULTIPLE)))
}

fn spine(text: &str) -> Result<i64, Expected> {
    let width = micrometres(text.trim_end_matches("mm")).filter(|width| (0..=WIDEST_SPINE).contains(width));
    width.ok_or_else(|| Expected(message!("usage-spine")))
}
