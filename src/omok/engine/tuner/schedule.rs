//! How much is played and learned, round by round.

use crate::omok::Rule;

/// Rounds under one rule, at one rate.
pub struct Course {
    pub rule: Rule,
    /// The games take these boards in turn.
    pub sizes: &'static [usize],
    /// The learning rate at the start of each round. It falls to nothing by the round's end.
    pub rate: f32,
    pub rounds: &'static [Round],
}

/// A round plays games with the latest weights, and then fits the weights to the recent games.
pub struct Round {
    pub games: u64,
    pub nodes_per_move: u64,
    /// How many rounds' games the fit uses, this one's included.
    pub rounds_used: usize,
    pub epochs: usize,
}

/// The first course starts from random weights, and each of the others from what the first learned.
pub const FOUNDATION: &[Course] = &[
    Course {
        rule: Rule::Freestyle,
        sizes: &[15],
        rate: 0.008,
        rounds: &[
            Round { games: 500, nodes_per_move: 100, rounds_used: 1, epochs: 10 },
            Round { games: 1_000, nodes_per_move: 200, rounds_used: 1, epochs: 6 },
            Round { games: 2_000, nodes_per_move: 300, rounds_used: 1, epochs: 4 },
            Round { games: 4_000, nodes_per_move: 400, rounds_used: 2, epochs: 2 },
            Round { games: 8_000, nodes_per_move: 600, rounds_used: 2, epochs: 2 },
            Round { games: 12_000, nodes_per_move: 800, rounds_used: 2, epochs: 2 },
            Round { games: 16_000, nodes_per_move: 900, rounds_used: 2, epochs: 2 },
            Round { games: 20_000, nodes_per_move: 1_000, rounds_used: 3, epochs: 4 },
        ],
    },
    Course {
        rule: Rule::Renju,
        sizes: &[15],
        rate: 0.004,
        rounds: &[
            Round { games: 3_000, nodes_per_move: 500, rounds_used: 1, epochs: 2 },
            Round { games: 5_000, nodes_per_move: 800, rounds_used: 2, epochs: 2 },
            Round { games: 8_000, nodes_per_move: 900, rounds_used: 3, epochs: 3 },
        ],
    },
    Course {
        rule: Rule::Korean,
        sizes: &[15],
        rate: 0.003,
        rounds: &[
            Round { games: 2_000, nodes_per_move: 400, rounds_used: 1, epochs: 2 },
            Round { games: 3_000, nodes_per_move: 600, rounds_used: 2, epochs: 2 },
        ],
    },
    // Deep searches are too costly to teach everything, but they correct what shallow ones taught.
    Course {
        rule: Rule::Freestyle,
        sizes: &[15],
        rate: 0.002,
        rounds: &[
            Round { games: 2_800, nodes_per_move: 10_000, rounds_used: 1, epochs: 2 },
            Round { games: 4_000, nodes_per_move: 10_000, rounds_used: 2, epochs: 2 },
            Round { games: 5_000, nodes_per_move: 10_000, rounds_used: 3, epochs: 3 },
        ],
    },
];

/// These start from the foundation's finished weights, so they can be changed without repeating it.
pub const REFINEMENTS: &[Course] = &[Course {
    rule: Rule::Freestyle,
    sizes: &[15, 15, 15, 20],
    rate: 0.001,
    rounds: &[Round { games: 4_300, nodes_per_move: 15_000, rounds_used: 1, epochs: 3 }],
}];
