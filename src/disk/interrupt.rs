//! Lets a write finish before the process ends, so that no draft is left beside a file.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// What a shell reports of a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

static WRITING: Mutex<()> = Mutex::new(());
static IS_IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C waits for the write under way. If the system refuses, it acts at once as before.
pub fn defer_interrupts() {
    for signal in [SIGINT, SIGTERM] {
        _ = flag::register_conditional_default(signal, IS_IDLE.clone())
            .and_then(|_| flag::register(signal, IS_INTERRUPTED.clone()));
    }
}

pub fn exit_between_writes(status: i32) -> ! {
    let _writing = WRITING.lock();
    std::process::exit(status)
}

pub(super) fn uninterrupted<T>(write: impl FnOnce() -> T) -> T {
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    IS_IDLE.store(false, Ordering::SeqCst);
    let outcome = write();
    IS_IDLE.store(true, Ordering::SeqCst);
    if IS_INTERRUPTED.load(Ordering::SeqCst) {
        std::process::exit(INTERRUPTED);
    }
    outcome
}
