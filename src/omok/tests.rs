//! Forbidden moves, against known answers and against a slow and plain second implementation.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use super::Foul::{DoubleFour, DoubleThree, Overline};
use super::*;

/// Reads `h8 i9` and `h8i9`.
fn points(text: &str) -> Vec<Point> {
    let rows = text.split(char::is_alphabetic).skip(1);
    let names = text.matches(char::is_alphabetic).zip(rows);
    names.map(|(column, row)| format!("{column}{row}").parse().unwrap()).collect()
}

pub fn played(rule: Rule, moves: &str) -> Board {
    let mut board = Board::new(15, rule).unwrap();
    points(moves).into_iter().for_each(|point| board.play(point).unwrap());
    board
}

/// `own` are the stones of the player to move.
fn set_up(rule: Rule, mover: Stone, own: &str, others: &str) -> Board {
    let own = points(own).into_iter().map(|point| (point, mover));
    let others = points(others).into_iter().map(|point| (point, mover.opponent()));
    played(rule, "").set_up(own.chain(others), mover).unwrap()
}

#[derive(Debug, PartialEq)]
enum Ruling {
    Legal,
    Wins,
    Forbidden(Foul),
}
use Ruling::*;

fn ruling(mut board: Board, point: &str) -> Ruling {
    match board.play(point.parse().unwrap()) {
        Ok(()) if board.outcome().is_some() => Wins,
        Ok(()) => Legal,
        Err(IllegalMove::Forbidden(foul)) => Forbidden(foul),
        Err(other) => panic!("{point} is {other}"),
    }
}

#[test]
fn renju_rules_on_each_kind_of_case() {
    let cases = [
        ("f8 g8 h6 h7", "", "h8", Forbidden(DoubleThree)),
        ("e8 g8 h5 h6", "", "h8", Forbidden(DoubleThree)),
        ("e8 f8 g8 h6 h7", "d8", "h8", Legal),
        ("e8 f8 g8 h6 h7 i9 j10", "d8", "h8", Forbidden(DoubleThree)),
        // A three that is closed, boxed in, or at the edge.
        ("f8 g8 h6 h7", "e8", "h8", Legal),
        ("f8 g8 h6 h7", "d8 j8", "h8", Legal),
        ("a8 b8 c6 c7", "", "c8", Legal),
        // A three that could grow only towards an overline.
        ("c8 f8 g8 k8 h6 h7", "", "h8", Legal),
        ("c8 e8 f8 h6 h7", "", "h8", Legal),
        // The point of the straight four is a double four, an overline, a five or a double three.
        ("e8 f8 h6 h7 g9 g10 g11", "g12", "h8", Legal),
        ("e8 f8 h6 h7 g6 g7 g9 g10 g11", "", "h8", Legal),
        ("e8 f8 h6 h7 g9 g10 g11 g12", "g13", "h8", Legal),
        ("e8 f8 h10 h11 g5 g6 f7 e6", "", "h8", Legal),
        // That double three is itself false.
        ("e8 f8 h10 h11 g5 g6 f7 e6", "g4", "h8", Forbidden(DoubleThree)),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", "h8", Forbidden(DoubleFour)),
        ("e8 g8 i8 k8", "", "h8", Forbidden(DoubleFour)),
        ("e8 f8 i8 k8 l8", "", "h8", Forbidden(DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", "h8", Forbidden(DoubleFour)),
        ("e8 f8 g8", "", "h8", Legal),
        ("c8 e8 f8 g8 h5 h6 h7", "i8 h4", "h8", Legal),
        ("e8 f8 g8 i8 j8", "", "h8", Forbidden(Overline)),
        ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", "h8", Wins),
        ("d8 e8 f8 g8 h5 h6 h7 i9 j10 k11", "", "h8", Wins),
        ("d8 e8 f8 g8 h6 h7 i9 j10", "", "h8", Wins),
    ];
    for (black, white, point, expected) in cases {
        assert_eq!(
            ruling(set_up(Rule::Renju, Stone::Black, black, white), point),
            expected,
            "{black}"
        );
        let for_white = ruling(set_up(Rule::Renju, Stone::White, black, white), point);
        let wins = matches!(expected, Wins | Forbidden(Overline));
        assert_eq!(for_white, if wins { Wins } else { Legal }, "White with {black}");
    }
}

#[test]
fn the_korean_rule_forbids_both_sides_only_the_double_three() {
    let cases = [
        ("f8 g8 h6 h7", "", Forbidden(DoubleThree)),
        ("e8 f8 g8 h6 h7 i9 j10", "d8", Forbidden(DoubleThree)),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Legal),
        ("e8 f8 g8 i8 j8", "", Legal),
        ("d8 e8 f8 g8 h6 h7 i9 j10", "", Wins),
        // The point of the straight four is a double four, which is allowed, so the three is real.
        ("e8 f8 h6 h7 g9 g10 g11", "g12", Forbidden(DoubleThree)),
    ];
    for (own, others, expected) in cases {
        for mover in [Stone::Black, Stone::White] {
            assert_eq!(ruling(set_up(Rule::Korean, mover, own, others), "h8"), expected, "{own}");
        }
    }
}

#[test]
fn forbidden_points_match_the_reference() {
    let rows: Vec<_> =
        include_str!("../../tests/examples/renju-forbidden.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 300);
    for (moves, forbidden) in rows.iter().map(|row| row.split_once('\t').unwrap()) {
        let board = played(Rule::Renju, moves);
        let with_black_to_move = board.set_up(board.stones(), Stone::Black).unwrap();
        let mut found: Vec<Point> =
            with_black_to_move.fouls().into_iter().map(|(point, _)| point).collect();
        let mut expected =
            if forbidden.contains(char::is_numeric) { points(forbidden) } else { Vec::new() };
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{moves}");
    }
}

#[test]
fn a_side_with_no_legal_move_draws() {
    // Pairs of stones make no five in any direction. Black's last point, c1, is an overline.
    let filling = |point: Point| Stone::White.after_moves(point.column() / 2 + point.row());
    let black_row = points("a1 b1 d1 e1 f1");
    let [gap, wall, last] = points("c1 g1 o15")[..] else { unreachable!() };
    let all = (0..225).filter_map(|index| Point::new(index % 15, index / 15));
    let stones = all.filter(|&point| point != gap && point != last).map(|point| match point {
        _ if black_row.contains(&point) => (point, Stone::Black),
        _ if point == wall => (point, Stone::White),
        _ => (point, filling(point)),
    });
    let mut board = played(Rule::Renju, "").set_up(stones, Stone::White).unwrap();
    board.play(last).unwrap();
    assert_eq!(board.outcome(), Some(&Outcome::Draw));
    assert_eq!(best_move(&board, Level::default(), 0), None);
}

/// The rules, word for word, on a map of stones.
struct PlainReferee {
    /// `true` for the mover's.
    stones: HashMap<Place, bool>,
    rule: Rule,
}

type Place = (i32, i32);
const DIRECTIONS: [Place; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn step((column, row): Place, (right, up): Place, count: i32) -> Place {
    (column + count * right, row + count * up)
}

impl PlainReferee {
    fn foul(&mut self, at: Place) -> Option<Foul> {
        self.with_stone(at, |referee| {
            let lengths = DIRECTIONS.map(|direction| referee.row(at, direction).len());
            let is_renju = referee.rule == Rule::Renju;
            if lengths.contains(&5) {
                None
            } else if is_renju && lengths.iter().any(|&length| length > 5) {
                Some(Overline)
            } else if is_renju
                && DIRECTIONS.map(|direction| referee.fours(at, direction)).iter().sum::<usize>()
                    > 1
            {
                Some(DoubleFour)
            } else {
                let threes =
                    DIRECTIONS.into_iter().filter(|&direction| referee.is_three(at, direction));
                (threes.count() > 1).then_some(DoubleThree)
            }
        })
    }

    fn fours(&mut self, at: Place, direction: Place) -> usize {
        if self.is_straight_four(at, direction) { 1 } else { self.completions(at, direction) }
    }

    fn completions(&mut self, at: Place, direction: Place) -> usize {
        let empty = self.empty_places(at, direction).into_iter();
        empty
            .filter(|&place| {
                self.with_stone(place, |referee| referee.row(at, direction).len() == 5)
            })
            .count()
    }

    fn is_straight_four(&mut self, at: Place, direction: Place) -> bool {
        self.row(at, direction).len() == 4 && self.completions(at, direction) == 2
    }

    fn is_three(&mut self, at: Place, direction: Place) -> bool {
        self.empty_places(at, direction).into_iter().any(|place| {
            let is_only_a_straight_four = self.with_stone(place, |referee| {
                referee.row(at, direction).contains(&place)
                    && referee.is_straight_four(at, direction)
                    && DIRECTIONS.iter().all(|&other| referee.row(place, other).len() != 5)
            });
            is_only_a_straight_four && self.foul(place).is_none()
        })
    }

    /// The mover's unbroken row through a place.
    fn row(&self, at: Place, direction: Place) -> Vec<Place> {
        let is_own = |place: &Place| self.stones.get(place) == Some(&true);
        let side = |sign: i32| {
            (1..).map(move |count| step(at, direction, sign * count)).take_while(is_own)
        };
        side(-1).chain([at]).chain(side(1)).collect()
    }

    fn empty_places(&self, at: Place, direction: Place) -> Vec<Place> {
        let is_on_board = |(column, row): &Place| (0..15).contains(column) && (0..15).contains(row);
        let places = (-4..=4).map(|count| step(at, direction, count)).filter(is_on_board);
        places.filter(|place| !self.stones.contains_key(place)).collect()
    }

    fn with_stone<T>(&mut self, at: Place, look: impl FnOnce(&mut Self) -> T) -> T {
        self.stones.insert(at, true);
        let seen = look(self);
        self.stones.remove(&at);
        seen
    }
}

#[test]
fn random_positions_agree_with_the_plain_referee() {
    let place = |point: Point| (point.column() as i32, point.row() as i32);
    let mut seen: HashMap<Foul, usize> = HashMap::new();
    for seed in 0..150 {
        let mut rng = Rng::seed_from_u64(seed);
        let (rule, mover) =
            [(Rule::Renju, Stone::Black), (Rule::Korean, Stone::White)][seed as usize % 2];
        // Mostly the mover's stones, crowded, so that threes cross and depend on each other.
        let corner = rng.random_range(0..=6);
        let area: Vec<Point> = (0..81)
            .filter_map(|index| Point::new(corner + index % 9, corner + index / 9))
            .collect();
        let stones = area.iter().filter_map(|&point| match rng.random_range(0..100) {
            0..30 => Some((point, mover)),
            30..35 => Some((point, mover.opponent())),
            _ => None,
        });
        let Some(board) = played(rule, "").set_up(stones, mover) else { continue };
        let stones = board.stones().map(|(point, stone)| (place(point), stone == mover)).collect();
        let mut referee = PlainReferee { stones, rule };
        for &point in area.iter().filter(|&&point| board.stone_at(point).is_none()) {
            let foul = referee.foul(place(point));
            assert_eq!(board.foul_at(point), foul, "seed {seed}, {point}");
            foul.inspect(|&foul| *seen.entry(foul).or_default() += 1);
        }
    }
    assert!(seen.len() == 3 && seen.values().all(|&count| count > 10), "{seen:?}");
}
