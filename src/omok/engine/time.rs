//! How long to think about one move.

use std::time::Duration;

/// A move takes at most this part of the game's remaining time.
const MOVES_TO_PLAN_FOR: u32 = 15;
/// Held back for the answer to arrive: this much, and one part in [`MARGIN_PARTS`].
const MARGIN: Duration = Duration::from_millis(8);
const MARGIN_PARTS: u32 = 50;

#[derive(Clone, Copy)]
pub struct Clock {
    pub per_move: Duration,
    /// `None` if the game has no limit.
    pub left_in_game: Option<Duration>,
}

impl Clock {
    pub fn thinking_time(self) -> Duration {
        let limit = self
            .left_in_game
            .map_or(self.per_move, |left| self.per_move.min(left / MOVES_TO_PLAN_FOR));
        limit.saturating_sub(MARGIN + limit / MARGIN_PARTS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tighter_limit_counts() {
        let time = |per_move, left: Option<u64>| {
            let clock = Clock {
                per_move: Duration::from_millis(per_move),
                left_in_game: left.map(Duration::from_millis),
            };
            clock.thinking_time().as_millis()
        };
        assert_eq!(time(100, None), 90);
        assert_eq!(time(100, Some(60_000)), 90);
        assert_eq!(time(30_000, Some(1_500)), 90);
        assert_eq!(time(0, None), 0);
        assert_eq!(time(100, Some(0)), 0);
    }
}
