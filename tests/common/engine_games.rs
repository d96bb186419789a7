//! The games between engines in `examples/games.tsv`.

use guess::omok::Point;

pub struct EngineGame {
    pub winner: &'static str,
    pub moves: Vec<Point>,
}

pub fn engine_games() -> impl Iterator<Item = EngineGame> {
    include_str!("../examples/games.tsv").lines().skip(1).map(|line| {
        let (winner, moves) = line.split_once('\t').unwrap();
        let points =
            moves.matches(char::is_alphabetic).zip(moves.split(char::is_alphabetic).skip(1));
        let moves = points.map(|(column, row)| format!("{column}{row}").parse().unwrap()).collect();
        EngineGame { winner, moves }
    })
}
