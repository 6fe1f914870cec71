//! Tells the page how a document is getting on. The page has the clock, and ends a Worker that passes a limit.

use std::any::Any;

use massicot_render::{Monitor, time_allowed};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = monitor)]
extern "C" {
    fn expect(steps: usize);
    fn advance();
    /// Gives the running template this many seconds; none when it has ended.
    fn allow(seconds: Option<f64>);
    fn panicked(message: &str);
}

pub struct Page;

struct Compilation;

impl Monitor for Page {
    fn expect(&self, steps: usize) {
        expect(steps);
    }

    fn advance(&self) {
        advance();
    }

    fn compilation(&self, bytes: usize) -> Box<dyn Any> {
        allow(Some(time_allowed(bytes).as_secs_f64()));
        Box::new(Compilation)
    }
}

impl Drop for Compilation {
    fn drop(&mut self) {
        allow(None);
    }
}

/// A panic and a failed allocation both end in a trap: only the first says anything before.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}
