//! One search on several threads. They share nothing but the table, and each profits from what the
//! others put there. The result depends on their timing, so levels and reviews never use this.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::budget::Budget;
use super::cell::CellSet;
use super::search::{Choice, Search};
use super::{score, threats};

/// Rust's default for a new thread is smaller than a main thread's stack.
const STACK_BYTES: usize = 8 << 20;

/// Like [`Search::choose`]. The other threads stop when `search` does.
pub fn choose(search: &mut Search, threads: NonZeroUsize) -> Choice {
    let moves = threats::root_moves(&search.position);
    let choice = search.at_a_glance(moves);
    deepen(search, moves, choice, threads)
}

/// Like [`Search::deepen`].
pub fn deepen(search: &mut Search, moves: CellSet, from: Choice, threads: NonZeroUsize) -> Choice {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let start = |_| {
            let mut helper = search.helper(Budget::nodes(u64::MAX).or_until(&is_done));
            // If the system has no more threads to give, the search makes do with fewer.
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, move || helper.deepen(moves, from))
                .ok()
        };
        let helpers: Vec<_> = (1..threads.get()).map_while(start).collect();
        let own = search.deepen(moves, from);
        is_done.store(true, Ordering::Relaxed);
        let others = helpers.into_iter().filter_map(|helper| helper.join().ok());
        others.fold(own, |best, other| if trust(other) > trust(best) { other } else { best })
    })
}

/// A proof counts most, and then the deeper search.
fn trust(choice: Choice) -> (bool, i32) {
    (score::is_decided(choice.score), choice.depth)
}
