//! The transposition table: what earlier searches learned about a position.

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

/// The whole key, since a proof must not rest on a collision, and the packed entry.
/// Plain integers come from the system already zeroed, so a large table costs nothing at first.
type Slot = [u64; 2];

pub const FULL_SIZE_BYTES: usize = 32 << 20;
const NO_CELL: u16 = u16::MAX;

pub struct Table {
    /// The first slot keeps the deeper entry of the current search, and the second the latest.
    buckets: Vec<[Slot; 2]>,
    generation: u8,
}

impl Table {
    /// A table of at most `bytes`.
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<[Slot; 2]>()).max(1);
        Self { buckets: vec![[[0; 2]; 2]; 1 << buckets.ilog2()], generation: 0 }
    }

    pub fn full_size() -> Self {
        Self::new(FULL_SIZE_BYTES)
    }

    /// Large enough for one search of that many nodes, few of which are stored.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new((nodes as usize * size_of::<Slot>()).min(FULL_SIZE_BYTES))
    }

    pub fn start_search(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let [_, packed] =
            *self.buckets[self.index(key)].iter().find(|slot| slot[0] == key && slot[1] != 0)?;
        let cell = (packed >> 32) as u16;
        Some(Entry {
            score: score::nearer((packed as i16).into(), -(ply as Score)),
            depth: depth_of(packed),
            best: (cell != NO_CELL).then(|| Cell::from_index(cell.into())),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][usize::from((packed >> 48) as u8)],
        })
    }

    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let packed = u64::from(score::nearer(entry.score, ply as Score) as u16)
            | u64::from(entry.depth as u16) << 16
            | u64::from(entry.best.map_or(NO_CELL, |cell| cell.index() as u16)) << 32
            | (entry.bound as u64) << 48
            | u64::from(self.generation) << 56;
        let index = self.index(key);
        let [deep, latest] = &mut self.buckets[index];
        let is_outranked =
            (deep[1] >> 56) as u8 != self.generation || depth_of(deep[1]) <= entry.depth;
        *(if deep[0] == key || is_outranked { deep } else { latest }) = [key, packed];
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }
}

fn depth_of(packed: u64) -> i32 {
    ((packed >> 16) as i16).into()
}
