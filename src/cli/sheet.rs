//! `massicot sheet`

use std::path::PathBuf;

use massicot_documents::request::{Document, Request, SheetFormat, Subject};

use super::Console;
use super::choices::Paper;
use crate::Project;

/// Make a character's sheet, or a game's blank one
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot sheet Alix\n  massicot sheet alix.toml --html\n  massicot sheet --blank GAME --flat -o blank.pdf"
)]
pub(super) struct Sheet {
    /// A character: its file, or its name in the project
    #[arg(required_unless_present = "blank", conflicts_with = "blank")]
    character: Option<PathBuf>,
    /// Make the blank sheet of this game
    #[arg(long, value_name = "GAME")]
    blank: Option<String>,
    /// The kind of character that the blank sheet is for, such as a crew
    #[arg(long, value_name = "KIND", conflicts_with = "character")]
    kind: Option<String>,
    /// Leave out the form fields
    #[arg(long)]
    flat: bool,
    /// Write one web page instead, for a phone or a Mac
    #[arg(long, conflicts_with_all = ["flat", "paper"])]
    html: bool,
    /// Leave out backgrounds and tints
    #[arg(long, conflicts_with = "html")]
    save_ink: bool,
    /// Print the game's own pages under a grid, with the name of each box
    #[arg(long, conflicts_with_all = ["flat", "html"])]
    proof: bool,
    /// The size of the paper [default: the layout's, or else the project's]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
}

impl Sheet {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let (subject, character) = match self.character {
            Some(name) => (Subject::Character { game: None, name }, Some(0)),
            None => (Subject::Game(self.blank?), None),
        };
        let format = match (self.html, self.flat) {
            (true, _) => SheetFormat::WebPage,
            (_, true) => SheetFormat::Flat,
            _ if self.proof => SheetFormat::Proof,
            _ => SheetFormat::Fillable,
        };
        let paper = self.paper.map(Into::into);
        let document = match self.kind {
            Some(kind) => Document::BlankSheet { kind, paper, format },
            None => Document::Sheet { character, paper, format },
        };
        console.make(project, &Request { subject, document: document.saving_ink_if(self.save_ink) })
    }
}
