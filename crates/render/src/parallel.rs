//! Shares documents between the cores.

use rayon::prelude::*;

/// The result of `work` on each item, in their order, with at most one under way on each thread.
///
/// With `into_par_iter`, a thread that waits for a part of its document starts another meanwhile, and so on, until
/// dozens are in memory at once.
pub fn one_a_thread<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    let mut done: Vec<(usize, R)> =
        items.into_iter().enumerate().par_bridge().map(|(at, item)| (at, work(item))).collect();
    done.sort_by_key(|(at, _)| *at);
    done.into_iter().map(|(_, result)| result).collect()
}
