//! How far the work has gone. It is counted always, and shown only if the command line asks.

use std::fmt::Write;
use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

/// Work that ends sooner shows nothing.
const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(120);
const WIDTH: u64 = 32;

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
        std::thread::sleep(DELAY);
        let draw = |state: &ProgressState, line: &mut dyn Write| {
            _ = line.write_str(&gauge(state.pos(), state.len().unwrap_or_default()));
        };
        let style =
            ProgressStyle::with_template("{spinner} {gauge}{elapsed}").map(|style| style.with_key("gauge", draw));
        if let (Ok(style), false) = (style, BAR.is_finished()) {
            BAR.set_style(style);
            BAR.set_draw_target(ProgressDrawTarget::stderr());
            BAR.enable_steady_tick(TICK);
        }
    });
}

/// Nothing where no counted step is left, as for a book, which is one: a full bar would say that the work is over.
fn gauge(done: u64, steps: u64) -> String {
    if done >= steps {
        return String::new();
    }
    let filled = done * WIDTH / steps;
    format!("{}{} {:>3} %  ", "█".repeat(filled as usize), "░".repeat((WIDTH - filled) as usize), done * 100 / steps)
}

/// Takes the bar away for good, so that text can be printed.
pub fn finish() {
    BAR.finish_and_clear();
}

#[cfg(test)]
mod tests {
    use super::gauge;

    #[test]
    fn work_under_way_is_never_shown_as_done() {
        assert_eq!([gauge(0, 0), gauge(3, 3)], ["", ""]);
        assert_eq!(gauge(1, 4), format!("{}{}  25 %  ", "█".repeat(8), "░".repeat(24)));
    }
}
