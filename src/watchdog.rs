//! Bounds the time and the memory of templates.
//!
//! A compilation cannot be cancelled, and a huge allocation aborts. So users' templates run in a
//! child process, which [`watch`] ends at a limit, and whose parent says why with [`explain`].

use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cpu_time::ProcessTime;
use massicot_engine::diag::{Diagnostic, error};
use massicot_render::{time_allowed, too_greedy, too_slow};

use crate::disk::exit_between_writes;

const GIGABYTES: u64 = 8;
const CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// The exit statuses of a child that passed a limit.
const OUT_OF_TIME: i32 = 70;
const OUT_OF_MEMORY: i32 = 71;
/// That of a Rust program that panicked.
const PANICKED: i32 = 101;

static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static RUNNING: Mutex<Running> = Mutex::new(Running { allowances: Vec::new(), since: None });

/// The compilations under way. One that waits lends its thread to others, so time counts only
/// from when any last began or ended: an endless one is soon the only one left.
struct Running {
    allowances: Vec<Duration>,
    since: Option<Duration>,
}

/// From now on, ends this process if a compilation passes a limit.
pub fn watch() {
    if IS_WATCHING.swap(true, Ordering::SeqCst) {
        return;
    }
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(CHECK_INTERVAL);
            let Some(deadline) = running().deadline() else { continue };
            if deadline < worked() {
                exit_between_writes(OUT_OF_TIME);
            }
            if memory_stats::memory_stats().is_some_and(|used| used.physical_mem as u64 > GIGABYTES << 30) {
                exit_between_writes(OUT_OF_MEMORY);
            }
        }
    });
}

/// Why a watching child died, if it didn't end of its own accord.
pub fn explain(status: ExitStatus) -> Option<Diagnostic> {
    match status.code() {
        Some(0..=2) => None,
        Some(OUT_OF_TIME) => Some(too_slow()),
        Some(PANICKED) => Some(error!("internal-error")),
        // An abort or a kill is what running out of memory looks like from outside.
        _ => Some(too_greedy(GIGABYTES)),
    }
}

/// The time that a compilation is allowed, for as long as it runs.
pub struct Allowance(Duration);

impl Allowance {
    pub fn for_input(bytes: usize) -> Option<Self> {
        IS_WATCHING.load(Ordering::SeqCst).then(|| {
            let allowance = time_allowed(bytes);
            let mut running = running();
            running.allowances.push(allowance);
            running.since = Some(worked());
            Self(allowance)
        })
    }
}

impl Drop for Allowance {
    fn drop(&mut self) {
        let mut running = running();
        if let Some(at) = running.allowances.iter().position(|allowance| *allowance == self.0) {
            running.allowances.swap_remove(at);
        }
        running.since = Some(worked());
    }
}

impl Running {
    fn deadline(&self) -> Option<Duration> {
        Some(self.since? + *self.allowances.iter().max()?)
    }
}

fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The processor time of the process, which a busy or sleeping machine doesn't lengthen.
fn worked() -> Duration {
    ProcessTime::try_now().map(|time| time.as_duration()).unwrap_or_default()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::process::ExitStatusExt;

    use super::*;

    #[test]
    fn a_panic_is_not_blamed_on_a_template() {
        let code = |raw| explain(ExitStatus::from_raw(raw)).map(|fault| fault.code().to_owned());
        assert_eq!(code(PANICKED << 8).as_deref(), Some("internal-error"));
        assert_eq!(code(signal_hook::consts::SIGABRT).as_deref(), Some("template-too-greedy"));
        assert_eq!(code(1 << 8), None);
    }
}
