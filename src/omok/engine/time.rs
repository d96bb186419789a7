//! How long to think about one move.

use std::time::{Duration, Instant};

/// A usual move takes this part of the game's remaining time, and none takes more than the second.
const USUAL_PART: u32 = 15;
const LARGEST_PART: u32 = 5;
/// After what share of the usual time no further iteration starts, by how many in a row have
/// confirmed the best move.
const SHARES: [f32; 6] = [1.5, 1.2, 0.95, 0.75, 0.6, 0.5];
/// Held back for the answer to arrive: this much, and one part in [`MARGIN_PARTS`].
const MARGIN: Duration = Duration::from_millis(8);
const MARGIN_PARTS: u32 = 50;

/// The time that there is for a move.
#[derive(Clone, Copy)]
pub struct Clock {
    pub start: Instant,
    pub per_move: Duration,
    /// `None` if the game has no limit.
    pub left_in_game: Option<Duration>,
}

impl Clock {
    pub fn deadline(self) -> Instant {
        let limit =
            self.left_in_game.map_or(self.per_move, |left| self.per_move.min(left / LARGEST_PART));
        self.start + limit.saturating_sub(MARGIN + limit / MARGIN_PARTS)
    }

    /// When the rest of the time is better kept for later moves. `None` if it cannot be kept.
    pub fn enough(self, confirmations: usize) -> Option<Instant> {
        let share = SHARES[confirmations.min(SHARES.len() - 1)];
        let time = (self.left_in_game? / USUAL_PART).mul_f32(share);
        Some(self.start + time.saturating_sub(MARGIN).min(self.per_move))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(per_move: u64, left: Option<u64>) -> Clock {
        let (per_move, left_in_game) =
            (Duration::from_millis(per_move), left.map(Duration::from_millis));
        Clock { start: Instant::now(), per_move, left_in_game }
    }

    #[test]
    fn the_tighter_limit_counts() {
        let time = |per_move, left| {
            let clock = clock(per_move, left);
            (clock.deadline() - clock.start).as_millis()
        };
        assert_eq!(time(100, None), 90);
        assert_eq!(time(100, Some(60_000)), 90);
        assert_eq!(time(30_000, Some(500)), 90);
        assert_eq!(time(0, None), 0);
        assert_eq!(time(100, Some(0)), 0);
    }

    #[test]
    fn only_a_game_clock_makes_an_obvious_move_quick() {
        let timed = clock(30_000, Some(15_120));
        let time = |confirmations| (timed.enough(confirmations).unwrap() - timed.start).as_millis();
        assert!(time(0) > 1_000 && time(9) < 500);
        assert_eq!(clock(30_000, None).enough(9), None);
        let ample = clock(100, Some(60_000));
        assert!(ample.enough(9).unwrap() >= ample.deadline());
    }
}
