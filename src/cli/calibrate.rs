//! `massicot calibrate`

use super::Console;
use crate::model::{Flip, Paper};
use crate::pipeline::Project;

/// Make a test sheet that measures how far the printer shifts the backs of cards
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot calibrate\n  massicot calibrate --landscape --flip short")]
pub(super) struct Calibrate {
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
        let settings = &project.settings;
        let (paper, flip) = (self.paper.unwrap_or(settings.paper), self.flip.unwrap_or(settings.printer.flip));
        let path = console.destination(project.output().join("calibration.pdf"));
        let sheet = project.calibration(paper, flip, self.landscape, console.lang);
        console.report.take(sheet.and_then(|bytes| project.save(&path, &bytes))).map(|()| console.wrote(&path))
    }
}
