//! The engine against slow and obvious ways to get the same answers.

use std::sync::atomic::AtomicBool;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::advice::{Reason, advise};
use super::budget::Budget;
use super::cell::Cell;
use super::network::Evaluator;
use super::network::weights::Weights;
use super::pattern::Threat;
use super::position::Position;
use super::solver::{self, Solution};
use super::{score, threats};
use crate::omok::tests::played;
use crate::omok::{Board, Level, Outcome, Point, Rule, Stone, best_move};

const COLOURS: [Stone; 2] = [Stone::Black, Stone::White];

fn board(moves: &str) -> Board {
    played(Rule::Freestyle, moves)
}

/// Stones crowded into a corner or the middle, in a game that is not over.
fn crowded_board(seed: u64) -> Board {
    let mut rng = Rng::seed_from_u64(seed);
    let size = [15, 20, 26][seed as usize % 3];
    let mut board = Board::new(size, Rule::ALL[seed as usize % 4]).unwrap();
    let [left, bottom] = [(); 2].map(|()| rng.random_range(0..=2) * (size - 8) / 2);
    for _ in 0..rng.random_range(8..50) {
        let point = Point::new(left + rng.random_range(0..8), bottom + rng.random_range(0..8));
        if board.play(point.unwrap()).is_ok() && board.outcome().is_some() {
            board.undo();
        }
    }
    board
}

fn wins_at(board: &mut Board, point: Point) -> bool {
    if board.play(point).is_err() {
        return false;
    }
    let wins = matches!(board.outcome(), Some(Outcome::Win { .. }));
    board.undo();
    wins
}

#[test]
fn incremental_state_equals_recomputation() {
    for seed in 0..40 {
        let board = crowded_board(seed);
        let mut rng = Rng::seed_from_u64(seed);
        let mut walked = Position::new(board.size(), board.rule());
        let new_evaluator = || Evaluator::new(Weights::embedded(board.rule()), board.size());
        let mut evaluator = new_evaluator();
        for &point in board.moves() {
            walked.play(walked.cells_near_stones().iter().choose(&mut rng).unwrap_or(point.into()));
            evaluator.view(&walked);
            walked.undo();
            walked.play(point.into());
        }

        let mut stones: Vec<_> = board.stones().collect();
        stones.shuffle(&mut rng);
        let fresh = Position::new(board.size(), board.rule()).with_stones(stones, board.turn());

        assert_eq!(walked.key(), fresh.key());
        assert_eq!(evaluator.view(&walked), new_evaluator().view(&fresh));
        for stone in COLOURS {
            for cell in fresh.empty_cells().iter() {
                assert_eq!(walked.shapes(stone, cell).all(), fresh.lines().shapes(stone, cell));
            }
            for threat in [
                Threat::DoubleThree,
                Threat::Four,
                Threat::FourWithMore,
                Threat::FourThree,
                Threat::Suspect,
                Threat::OpenFour,
                Threat::Five,
            ] {
                let has_it =
                    |cell: &Cell| fresh.pattern(stone, *cell).threat_rank() == threat as usize;
                let cells: Vec<Cell> = fresh.empty_cells().iter().filter(has_it).collect();
                assert_eq!(walked.cells(stone, threat).iter().collect::<Vec<_>>(), cells);
                assert_eq!(usize::from(walked.count(stone, threat)), cells.len());
            }
        }
    }
}

#[test]
fn fives_are_where_the_board_says() {
    let mut fives = 0;
    for seed in 0..100 {
        let mut board = crowded_board(seed);
        let position = Position::from(&board);
        for cell in position.empty_cells().iter() {
            let wins = wins_at(&mut board, cell.point());
            assert_eq!(
                position.cells(board.turn(), Threat::Five).contains(cell),
                wins,
                "seed {seed}"
            );
            fives += usize::from(wins);
        }
    }
    assert!(fives > 10);
}

/// Whether the mover wins within `plies`, whatever the defence. Only fives are taken on trust,
/// and the attacker tries only threats.
fn wins_by_force(position: &mut Position, plies: i32) -> bool {
    let attacker = position.turn();
    if position.has(attacker, Threat::Five) || plies < 3 {
        return position.has(attacker, Threat::Five);
    }
    let mut attacks = threats::fours(position, attacker);
    if plies >= 7 {
        attacks |= position.cells(attacker, Threat::DoubleThree);
    }
    attacks.iter().any(|attack| {
        position.play(attack);
        let wins =
            !position.has(attacker.opponent(), Threat::Five) && loses_to_force(position, plies - 1);
        position.undo();
        wins
    })
}

fn loses_to_force(position: &mut Position, plies: i32) -> bool {
    let defences = position.allowed(position.cells_near_stones());
    let must_block = threats::five(position, position.turn().opponent())
        .filter(|&block| defences.contains(block));
    defences.iter().filter(|&cell| must_block.is_none_or(|block| block == cell)).all(|defence| {
        position.play(defence);
        let loses = wins_by_force(position, plies - 1);
        position.undo();
        loses
    })
}

#[test]
fn static_wins_and_forced_defences_are_true() {
    let mut wins = 0;
    let mut dropped_moves = 0;
    for seed in 0..500 {
        let mut position = Position::from(&crowded_board(seed));
        let candidates = threats::candidates(&position);
        match threats::verdict(&position, 0) {
            Some(score) if score::is_win(score) => {
                assert!(wins_by_force(&mut position, score::win_in(0) - score), "seed {seed}");
                wins += 1;
            }
            None if candidates.are_forced => {
                let near = position.allowed(position.cells_near_stones());
                for dropped in near.without(&candidates.cells).iter() {
                    position.play(dropped);
                    assert!(wins_by_force(&mut position, 5), "seed {seed}: {}", dropped.point());
                    position.undo();
                    dropped_moves += 1;
                }
            }
            _ => {}
        }
    }
    assert!(wins > 50 && dropped_moves > 1000, "{wins} {dropped_moves}");
}

#[track_caller]
fn assert_ends_in_five(mut board: Board, line: &[Point]) {
    let attacker = board.turn();
    line.iter().for_each(|&point| board.play(point).unwrap());
    assert!(matches!(board.outcome(), Some(Outcome::Win { winner, .. }) if *winner == attacker));
}

#[test]
fn shortest_wins_by_fours_match_the_reference() {
    let rows: Vec<_> =
        include_str!("../../../tests/examples/wins-by-fours.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 204);
    for (moves, shortest) in rows.iter().filter_map(|row| row.split_once('\t')) {
        match solver::solve_by_fours(&board(moves), Budget::nodes(u64::MAX)) {
            Solution::Win(line) => {
                assert_eq!(line.len(), shortest.matches(char::is_alphabetic).count(), "{moves}");
                assert_ends_in_five(board(moves), &line);
            }
            other => assert_eq!((other, shortest), (Solution::None, "none"), "{moves}"),
        }
    }
}

#[test]
fn wins_by_fours_under_renju_match_the_reference() {
    let rows: Vec<_> =
        include_str!("../../../tests/examples/renju-wins-by-fours.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 203);
    for (moves, answer) in rows.iter().filter_map(|row| row.split_once('\t')) {
        let board = played(Rule::Renju, moves);
        match solver::solve_by_fours(&board, Budget::nodes(u64::MAX)) {
            Solution::Win(line) => {
                assert_eq!(answer, "win", "{moves}");
                assert_ends_in_five(board, &line);
            }
            other => assert_eq!((other, answer), (Solution::None, "none"), "{moves}"),
        }
    }
}

#[test]
fn a_proved_win_holds_only_allowed_moves() {
    let mut wins = 0;
    for board in (0..120)
        .map(crowded_board)
        .filter(|board| [Rule::Renju, Rule::Korean].contains(&board.rule()))
    {
        if let Solution::Win(line) = solver::solve(&board, Budget::nodes(500)) {
            assert_ends_in_five(board, &line);
            wins += 1;
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn threads_that_share_a_table_prove_only_what_is_true() {
    let mut wins = 0;
    for board in (0..40).map(crowded_board) {
        let alone = solver::solve(&board, Budget::nodes(2_000));
        match solver::solve_on_all_cores(&board, Budget::nodes(2_000)) {
            Solution::Win(line) => {
                assert_ne!(alone, Solution::None);
                assert_ends_in_five(board, &line);
                wins += 1;
            }
            Solution::None => assert!(!matches!(alone, Solution::Win(_))),
            Solution::Unknown => {}
        }
    }
    assert!(wins > 10, "{wins}");
}

#[test]
fn weights_of_another_layout_are_refused() {
    let bytes = include_bytes!("network/freestyle.bin");
    assert!(Weights::from_bytes(&bytes[..bytes.len() - 2]).is_err());
    assert!(Weights::from_bytes(&[b"other", &bytes[5..]].concat()).is_err());
}

#[test]
fn a_search_that_is_cut_short_proves_no_loss() {
    // White's h9 holds. Of the other answers to the double threat, some lose at once.
    let board = board("h8 h9 i8 i9 g10 g9 j8");
    for nodes in 0..200 {
        let early = solver::solve(&board, Budget::nodes(nodes));
        assert!(early != Solution::None, "after {nodes} nodes");
    }
}

#[test]
fn no_level_plays_a_forbidden_move() {
    let mut temptations = 0;
    for board in (0..240).map(crowded_board).filter(|board| !board.fouls().is_empty()) {
        for level in 1..=3 {
            let point = best_move(&board, Level::new(level).unwrap(), 0).unwrap();
            assert_eq!(board.clone().play(point), Ok(()), "level {level}");
        }
        temptations += 1;
    }
    assert!(temptations > 10, "{temptations}");
}

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    // h8 is a double three for Black, and White's diagonal leads to it.
    for level in 1..=5 {
        let mut game = played(Rule::Renju, "f8 i9 g8 j10 h6 k11 h7 a1 m13");
        game.play(best_move(&game, Level::new(level).unwrap(), 0).unwrap()).unwrap();
        assert_eq!(game.forbidden_block().map(|(block, _)| block.to_string()), Some("h8".into()));
        assert_eq!(advise(&game, &AtomicBool::new(false)).reason, Reason::BlockIsForbidden);
    }
}

#[test]
fn a_false_three_needs_no_answer() {
    // Black's e8 f8 h8 becomes a straight four only at g8, where it would be a double four.
    let moves = "e8 g12 f8 a1 g9 a3 g10 a5 g11 o1 h8";
    let is_forced = |rule| threats::candidates(&Position::from(&played(rule, moves))).are_forced;
    assert!(is_forced(Rule::Freestyle));
    assert!(!is_forced(Rule::Renju));
}

#[test]
fn the_solver_tells_a_win_from_none_and_from_not_found() {
    let solve = |moves| solver::solve(&board(moves), Budget::nodes(5_000));
    let needs_threes = "h8 a1 i8 o1 j10 a15 j11 o15";
    let Solution::Win(line) = solve(needs_threes) else { panic!("Black has a double three") };
    assert_ends_in_five(board(needs_threes), &line);
    assert_eq!(solver::solve_by_fours(&board(needs_threes), Budget::nodes(5_000)), Solution::None);
    assert_eq!(solve("h8 a1 i8 o1 j8 a15 k8"), Solution::None);
    assert_eq!(solve("h8 i9"), Solution::Unknown);
}

#[test]
fn every_level_takes_five_blocks_four_and_answers_three() {
    let cases = [
        ("h8 h9 i8 i9 j8 j9 k8 k9", "g8 l8"),
        ("h8 g8 i8 a1 j8 a2 k8", "l8"),
        ("h8 a1 i8 o1 j8", "f8 g8 k8 l8"),
        ("h8 a1 i8 o1 k8", "g8 j8 l8"),
        // White could put the answer off with a four.
        ("a5 a1 o15 a2 h8 a3 i8 o1 j8", "f8 g8 k8 l8"),
        ("a6 a1 o15 a2 h8 a3 i8 o1 j8", "f8 g8 k8 l8"),
    ];
    for (moves, answers) in cases {
        for level in 1..=3 {
            for seed in 0..3 {
                let answer =
                    best_move(&board(moves), Level::new(level).unwrap(), seed).unwrap().to_string();
                assert!(
                    answers.split(' ').any(|good| good == answer),
                    "{moves}: level {level} plays {answer}"
                );
            }
        }
    }
}

#[test]
fn level_one_falls_for_a_double_threat() {
    let falls = |&seed: &u64| {
        let mut game = board("h8 a1 i8 o1 j10 a15 j11");
        game.play(best_move(&game, Level::new(1).unwrap(), seed).unwrap()).unwrap();
        threats::verdict(&Position::from(&game), 0).is_some_and(score::is_win)
    };
    assert!((0..20).filter(falls).count() >= 15);
}

#[test]
fn the_seed_varies_the_play() {
    let mut replies: Vec<_> =
        (0..10).map(|seed| best_move(&board("h8"), Level::default(), seed)).collect();
    replies.sort();
    replies.dedup();
    assert!(replies.len() >= 3);
}

#[test]
fn advice_gives_its_reason() {
    for (moves, reason) in [
        ("h8 h9 i8 i9 j8 j9 k8 k9", Reason::MakesFive),
        ("h8 g8 i8 a1 j8 a2 k8", Reason::BlocksFour),
        ("h8 a1 i8 o1 j10 a15 j11 o15", Reason::StartsForcedWin),
        ("h8 h9 i8 o1 j8", Reason::StopsOpenThree),
    ] {
        assert_eq!(advise(&board(moves), &AtomicBool::new(false)).reason, reason, "{moves}");
    }
}
