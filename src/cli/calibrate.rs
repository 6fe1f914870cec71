//! `massicot calibrate`

use massicot_render::calibration_sheet;

use super::Console;
use super::choices::{Flip, Paper};
use crate::Project;

/// Make a test sheet that measures how far the printer shifts the backs of cards
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot calibrate\n  massicot calibrate --landscape --flip short")]
pub(super) struct Calibrate {
    /// A game, for the sheet to be in its language [default: that of messages]
    game: Option<String>,
    /// The size of the paper [default: the project's]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// The edge on which the printer turns the sheet [default: the project's]
    #[arg(long, ignore_case = true)]
    flip: Option<Flip>,
    /// Measure the shift of landscape sheets
    #[arg(long)]
    landscape: bool,
}

impl Calibrate {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let settings = &project.data.settings;
        let (paper, flip) =
            (self.paper.map_or(settings.paper, Into::into), self.flip.map_or(settings.printer.flip, Into::into));
        let locale = match &self.game {
            Some(game) => project.data.game(game, &mut console.report)?.locale.clone(),
            None => console.lang.locale().clone(),
        };
        let path = console.destination(project.output().join("calibration.pdf"));
        let sheet = calibration_sheet(&project.data.files, paper, flip, self.landscape, &locale);
        console.report.take(sheet.and_then(|bytes| project.save(&path, &bytes))).map(|()| console.wrote(&path))
    }
}
