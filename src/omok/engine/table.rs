//! The transposition table: what earlier searches learned about a position.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use super::cell::Cell;
use super::score::{self, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Cell>,
}

impl Entry {
    /// Whether the true score is known to be on the same side of `threshold` as the stored one.
    pub fn settles(&self, threshold: Score) -> bool {
        self.bound != if self.score >= threshold { Bound::AtMost } else { Bound::AtLeast }
    }
}

/// The whole key, since a proof must not rest on a collision, and the packed entry. The key is
/// stored XORed with the entry, so a slot that two threads have half written each matches no key.
type Slot = [AtomicU64; 2];

pub const FULL_SIZE_BYTES: usize = 32 << 20;
const NO_CELL: u16 = u16::MAX;

pub struct Table {
    /// The first slot keeps the deeper entry of the current search, and the second the latest.
    buckets: Box<[[Slot; 2]]>,
    generation: AtomicU8,
}

impl Table {
    /// A table of at most `bytes`.
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<[Slot; 2]>()).max(1);
        // The memory comes from the system already zeroed, so a large table costs nothing at first.
        let buckets = bytemuck::zeroed_slice_box(1 << buckets.ilog2());
        Self { buckets, generation: AtomicU8::new(0) }
    }

    pub fn full_size() -> Self {
        Self::new(FULL_SIZE_BYTES)
    }

    /// Large enough for one search of that many nodes, few of which are stored.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new((nodes as usize * size_of::<Slot>()).min(FULL_SIZE_BYTES))
    }

    pub fn start_search(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    /// Starts to fetch an entry from memory, so that a later [`Self::get`] need not wait for it.
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.buckets, self.index(key));
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut slots = self.buckets[self.index(key)].iter().map(read);
        let (_, packed) = slots.find(|&(stored_key, packed)| stored_key == key && packed != 0)?;
        let cell = (packed >> 32) as u16;
        Some(Entry {
            score: score::nearer((packed as i16).into(), -(ply as Score)),
            depth: depth_of(packed),
            best: (cell != NO_CELL).then(|| Cell::from_index(cell.into())),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][usize::from((packed >> 48) as u8)],
        })
    }

    pub fn put(&self, key: u64, ply: usize, entry: Entry) {
        let generation = self.generation.load(Relaxed);
        let packed = u64::from(score::nearer(entry.score, ply as Score) as u16)
            | u64::from(entry.depth as u16) << 16
            | u64::from(entry.best.map_or(NO_CELL, |cell| cell.index() as u16)) << 32
            | (entry.bound as u64) << 48
            | u64::from(generation) << 56;
        let [deep, latest] = &self.buckets[self.index(key)];
        let (deep_key, deep_entry) = read(deep);
        let is_outranked =
            (deep_entry >> 56) as u8 != generation || depth_of(deep_entry) <= entry.depth;
        let slot = if deep_key == key || is_outranked { deep } else { latest };
        slot[0].store(key ^ packed, Relaxed);
        slot[1].store(packed, Relaxed);
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }
}

/// A slot's key and its packed entry.
fn read(slot: &Slot) -> (u64, u64) {
    let packed = slot[1].load(Relaxed);
    (slot[0].load(Relaxed) ^ packed, packed)
}

fn depth_of(packed: u64) -> i32 {
    ((packed >> 16) as i16).into()
}
