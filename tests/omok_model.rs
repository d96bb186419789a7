//! The exported model, against a naive referee.

#[path = "common/engine_games.rs"]
mod engine_games;

use engine_games::{EngineGame, engine_games};
use guess::omok::{Board, IllegalMove, Level, Outcome, Point, Rule, Stone, best_move};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

/// Looks at every five points in a line, anywhere.
fn referee(board: &Board) -> Option<Stone> {
    let size = board.size() as isize;
    let at = |column: isize, row: isize| board.stone_at(Point::new(column as usize, row as usize)?);
    let starts = (0..size).flat_map(|column| (0..size).map(move |row| (column, row)));
    starts.filter_map(|(column, row)| Some((column, row, at(column, row)?))).find_map(
        |(column, row, stone)| {
            let is_row = |(right, up): (isize, isize)| {
                let holds = |step: isize| at(column + step * right, row + step * up) == Some(stone);
                (0..5).all(holds) && (board.rule() == Rule::Freestyle || !holds(-1) && !holds(5))
            };
            [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(is_row).then_some(stone)
        },
    )
}

fn winner(board: &Board) -> Option<Stone> {
    match board.outcome()? {
        Outcome::Win { winner, .. } => Some(*winner),
        Outcome::Draw => None,
    }
}

/// Black plays `points`, and White far from them and from itself.
fn black_plays(points: &str, rule: Rule) -> Board {
    let mut board = Board::new(15, rule).unwrap();
    let mut elsewhere = ["c7", "e7", "g7", "i7", "k7", "m7", "c9", "e9"].into_iter();
    for (index, black) in points.split(' ').enumerate() {
        if index > 0 {
            board.play(point(elsewhere.next().unwrap())).unwrap();
        }
        board.play(point(black)).unwrap();
    }
    board
}

#[test]
fn random_games_end_when_the_referee_says() {
    for seed in 0..30 {
        let size = [15, 16, 26][seed % 3];
        let mut board = Board::new(size, [Rule::Freestyle, Rule::Exact][seed % 2]).unwrap();
        let mut points: Vec<_> =
            (0..size * size).map(|index| Point::new(index % size, index / size).unwrap()).collect();
        points.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed as u64));
        while board.outcome().is_none() {
            board.play(points.pop().unwrap()).unwrap();
            assert_eq!(winner(&board), referee(&board), "seed {seed}");
        }
    }
}

#[test]
fn games_between_engines_end_with_their_winner() {
    assert_eq!(engine_games().count(), 100);
    for EngineGame { winner: expected, moves } in engine_games() {
        let mut board = Board::new(15, Rule::Freestyle).unwrap();
        for point in moves {
            board.play(point).unwrap();
        }
        assert_eq!(winner(&board).unwrap().to_string(), expected);
        assert_eq!(winner(&board), referee(&board));
    }
}

#[test]
fn edges_corners_and_overlines() {
    for (points, freestyle, exact) in [
        ("a1 a2 a3 a4 a5", 5, 5),
        ("k15 l15 m15 n15 o15", 5, 5),
        ("o1 n2 m3 l4 k5", 5, 5),
        ("o15 n14 m13 l12 k11", 5, 5),
        ("m1 n1 o1 a2 b2", 0, 0),
        ("a1 b1 c1 e1 f1 d1", 6, 0),
        ("b1 c1 d1 e1 a2 a3 a4 a5 a1", 9, 9),
    ] {
        for (rule, length) in [(Rule::Freestyle, freestyle), (Rule::Exact, exact)] {
            let row = match black_plays(points, rule).outcome() {
                Some(Outcome::Win { row, .. }) => row.len(),
                _ => 0,
            };
            assert_eq!(row, length, "{points} {rule:?}");
        }
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let points = (0..225).map(|index| Point::new(index % 15, index / 15).unwrap());
    let (black, white): (Vec<_>, Vec<_>) =
        points.partition(|point| (point.column() + 2 * point.row()) % 4 < 2);
    let mut board = Board::new(15, Rule::Freestyle).unwrap();
    for (&black, &white) in black.iter().zip(&white) {
        board.play(black).and_then(|()| board.play(white)).unwrap();
    }
    for level in (1..=5).filter_map(Level::new) {
        assert_eq!(best_move(&board, level, 0).as_ref(), black.last());
    }
    board.play(black[112]).unwrap();
    assert_eq!(board.outcome(), Some(&Outcome::Draw));
    assert_eq!(best_move(&board, Level::default(), 0), None);
}

#[test]
fn illegal_moves_change_nothing() {
    let mut board = black_plays("a1 a2 a3 a4 a5", Rule::Freestyle);
    assert_eq!(board.play(point("h8")), Err(IllegalMove::GameOver));
    assert_eq!(board.undo(), Some(point("a5")));
    let before = board.clone();
    assert_eq!(board.play(point("a1")), Err(IllegalMove::Taken));
    assert_eq!(board.play(point("p1")), Err(IllegalMove::OffBoard));
    assert_eq!(board, before);
    assert!(Board::new(14, Rule::Exact).is_err() && Board::new(27, Rule::Exact).is_err());
}
