//! How far the work has gone. It is counted always, and shown only if the command line asks.

use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(120);

static BAR: LazyLock<ProgressBar> =
    LazyLock::new(|| ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden()));

/// Announces more steps.
pub fn expect(steps: usize) {
    BAR.inc_length(steps as u64);
}

pub fn advance() {
    BAR.inc(1);
}

/// Draws a bar on standard error, if that is a terminal and the work goes on for over a second.
pub fn show_if_slow() {
    std::thread::spawn(|| {
        std::thread::sleep(PATIENCE);
        let style = ProgressStyle::with_template("{spinner} {bar:32} {percent:>3} %  {elapsed}");
        if let (Ok(style), false) = (style, BAR.is_finished()) {
            BAR.set_style(style);
            BAR.set_draw_target(ProgressDrawTarget::stderr());
            BAR.enable_steady_tick(TICK);
        }
    });
}

/// Takes the bar away for good, so that text can be printed.
pub fn finish() {
    BAR.finish_and_clear();
}
