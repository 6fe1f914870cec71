//! `massicot cards`

use std::path::PathBuf;

use clap::builder::ArgPredicate;
use massicot_documents::request::{
    self, CardOptions, CardRequest, CardSource, Material, PaperSetup, Selection, Subject, WIDEST_BLEED, built_decks,
};
use massicot_documents::view::Audience;
use massicot_engine::diag::{Location, error, message};
use massicot_engine::model::{Settings, Size, micrometres};
use massicot_engine::text::same;
use massicot_render::Batch;

use super::Console;
use super::choices::{Arrangement, CardFormat, Flip, Paper, Shop};
use super::usage::Expected;
use crate::Project;
use crate::cards::CardRun;

/// Make a deck of cards, or every deck of a game
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot cards GAME CATALOG\n  massicot cards GAME --for Alix\n  massicot cards GAME --for all --layout duplex"
)]
pub(super) struct Cards {
    /// A game or a campaign
    game: String,
    /// A catalog, or another of the game's decks [default: all of them]
    #[arg(value_name = "CATALOG")]
    deck: Option<String>,
    /// Make a character's own deck, from her file or her name; "all" for the whole table's
    #[arg(long = "for", value_name = "CHARACTER|all")]
    holder: Option<PathBuf>,
    /// Take the entries from this file or folder alone
    #[arg(long, value_name = "FILE", conflicts_with = "holder")]
    from: Option<PathBuf>,
    /// Keep only these cards; may be repeated
    #[arg(long, value_name = "NAME|FIELD=VALUE")]
    select: Vec<String>,
    /// Keep only the cards that differ from the last run
    #[arg(long)]
    changed: bool,
    /// Make the last run's cards again, after a paper jam
    #[arg(long, conflicts_with = "changed")]
    again: bool,
    /// Make the GM's version, secrets included
    #[arg(long)]
    gm: bool,
    /// poker, bridge, tarot, mini, or WxH in millimetres [default: the deck's]
    #[arg(long, value_parser = size)]
    size: Option<Size>,
    /// The size of the paper [default: the project's]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// How cards are laid on the paper
    #[arg(long, ignore_case = true, default_value = "grid")]
    layout: Arrangement,
    /// The edge on which the printer turns a duplex sheet [default: the project's]
    #[arg(long, ignore_case = true)]
    flip: Option<Flip>,
    /// Extend each card by this many millimetres past its cut
    #[arg(long, value_name = "MM", value_parser = bleed)]
    bleed: Option<i64>,
    /// Leave out the art and the tints
    #[arg(long)]
    save_ink: bool,
    /// With --layout single, follow each card with its back
    #[arg(long, requires = "layout")]
    backs: bool,
    /// What to write
    #[arg(long, ignore_case = true, default_value = "pdf", default_value_if("preset", ArgPredicate::IsPresent, "png"))]
    format: CardFormat,
    /// The bleed, and so the size in pixels, that a print shop asks for
    #[arg(long, ignore_case = true, conflicts_with = "bleed")]
    preset: Option<Shop>,
}

impl Cards {
    /// A deck that fails doesn't stop the others.
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let subject = self.subject();
        let material = Material::load(&project.data, &subject, &mut console.report)?;
        let writes =
            |extension| console.output.as_ref().is_some_and(|path| Location::on_disk(path).has_extension(extension));
        let (is_svg, is_joined) = (writes("svg"), writes("pdf") || writes("svg"));
        let sources = self.sources(&subject, &material, is_joined);
        let batch = match (self.changed, self.again) {
            (true, _) => Batch::Changed,
            (_, true) => Batch::Again,
            _ => Batch::All,
        };
        let (audience, options) =
            (if self.gm { Audience::Gm } else { Audience::Players }, self.options(&project.data.settings, is_svg));
        let selection = if self.select.is_empty() { Selection::All } else { Selection::Terms(self.select) };
        let (is_alone, mut run) = (sources.len() == 1, CardRun::default());
        for source in sources {
            let request = CardRequest { source, selection: selection.clone(), title: None, audience, options };
            let usual = project.output().join(&material.game.key).join(request.usual_path(&material, batch.name()));
            let path = match &console.output {
                Some(folder) if !is_alone => folder.join(usual.file_name().unwrap_or_default()),
                Some(folder) if options.format.is_folder() => folder.clone(),
                _ => console.destination(usual),
            };
            project.print_cards(&material, request, batch, &path, &mut run);
        }
        if run.written.is_empty() && run.notes.is_empty() && !run.report.has_errors() && !console.report.has_errors() {
            run.report.push(error!("no-cards"));
        }
        run.notes.iter().for_each(|note| console.say(note));
        run.written.iter().for_each(|path| console.wrote(path));
        console.report.append(run.report);
        Some(())
    }

    fn subject(&self) -> Subject {
        let game = self.game.clone();
        let is_everyone = |holder: &PathBuf| {
            !holder.is_file() && ["all", "tous"].iter().any(|all| same(all, &holder.to_string_lossy()))
        };
        match (&self.holder, &self.from) {
            (Some(holder), _) if is_everyone(holder) => Subject::Party(game),
            (Some(holder), _) => Subject::Character { game: Some(game), name: holder.clone() },
            (_, Some(path)) => Subject::EntriesFile { game, deck: self.deck.clone(), path: path.clone() },
            _ => Subject::Game(game),
        }
    }

    /// One for each file to write.
    fn sources(&self, subject: &Subject, material: &Material, is_joined: bool) -> Vec<CardSource> {
        let game = &material.game;
        match (subject, self.deck.clone()) {
            (Subject::Party(_), deck) => vec![CardSource::AllHands { deck }],
            (Subject::Character { .. }, deck) => vec![CardSource::Hand { character: 0, deck }],
            (Subject::EntriesFile { .. }, _) => vec![CardSource::Entries { catalogs: material.entry_catalogs() }],
            (_, Some(deck)) => vec![CardSource::Deck(deck)],
            _ if is_joined || !self.select.is_empty() => vec![CardSource::AllDecks],
            _ => built_decks(game).map(|deck| CardSource::Deck(game.decks.key(deck).into())).collect(),
        }
    }

    fn options(&self, settings: &Settings, is_svg: bool) -> CardOptions {
        let (usual, format) = (CardOptions::of(settings), request::CardFormat::from(self.format));
        let format = if is_svg && format == request::CardFormat::Cut { request::CardFormat::Svg } else { format };
        let setup = PaperSetup {
            paper: self.paper.map_or(usual.setup.paper, Into::into),
            arrangement: self.layout.into(),
            flip: self.flip.map_or(usual.setup.flip, Into::into),
            bleed: self.bleed.unwrap_or_default(),
        };
        CardOptions { setup, format, size: self.size, saves_ink: self.save_ink, wants_backs: self.backs, ..usual }
            .settled(self.preset.map(Into::into))
    }
}

fn size(text: &str) -> Result<Size, Expected> {
    Size::parse(text).map_err(|_| Expected(message!("usage-size")))
}

pub(super) fn bleed(text: &str) -> Result<i64, Expected> {
    let bleed = micrometres(text.trim_end_matches("mm")).filter(|bleed| (0..=WIDEST_BLEED).contains(bleed));
    bleed.ok_or_else(|| Expected(message!("usage-bleed")))
}
