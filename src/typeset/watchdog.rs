//! Bounds the time and the memory of templates.
//!
//! A compilation cannot be cancelled, and a huge allocation aborts. So users' templates run in a
//! child process, which [`watch`] ends at a limit, and whose parent says why with [`explain`].

use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value as Json;

use crate::diag::{Diagnostic, error};
use crate::files::exit_between_writes;

/// A compilation has this long, and a second more for each [`BYTES_PER_SECOND`] of its view.
const SECONDS: u64 = 10;
const BYTES_PER_SECOND: usize = 20_000;
const GIGABYTES: u64 = 4;
const PATROL: Duration = Duration::from_millis(20);

/// The exit statuses of a child that passed a limit.
const OUT_OF_TIME: i32 = 70;
const OUT_OF_MEMORY: i32 = 71;

static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static DEADLINES: Mutex<Vec<Instant>> = Mutex::new(Vec::new());

/// From now on, ends this process if a compilation passes a limit.
pub fn watch() {
    if IS_WATCHING.swap(true, Ordering::SeqCst) {
        return;
    }
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(PATROL);
            let Some(nearest) = deadlines().iter().min().copied() else { continue };
            if nearest < Instant::now() {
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
        Some(OUT_OF_TIME) => Some(error!("template-too-slow", seconds = SECONDS.to_string())),
        // An abort or a kill is what running out of memory looks like from outside.
        _ => Some(error!("template-too-greedy", gigabytes = GIGABYTES.to_string())),
    }
}

/// The deadline of a compilation, for as long as it runs.
pub(super) struct Deadline(Instant);

impl Deadline {
    pub fn for_view(view: &Json) -> Option<Self> {
        IS_WATCHING.load(Ordering::SeqCst).then(|| {
            let seconds = SECONDS + (view.to_string().len() / BYTES_PER_SECOND) as u64;
            let deadline = Instant::now() + Duration::from_secs(seconds);
            deadlines().push(deadline);
            Self(deadline)
        })
    }
}

impl Drop for Deadline {
    fn drop(&mut self) {
        let mut deadlines = deadlines();
        if let Some(at) = deadlines.iter().position(|deadline| *deadline == self.0) {
            deadlines.swap_remove(at);
        }
    }
}

fn deadlines() -> MutexGuard<'static, Vec<Instant>> {
    DEADLINES.lock().unwrap_or_else(PoisonError::into_inner)
}
