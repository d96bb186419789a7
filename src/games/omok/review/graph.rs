//! The chances through a game, as a bar chart in ASCII. Black's bars rise, and White's hang.

use crate::games::omok::diagram::{symbol, tone_of};
use crate::omok::Stone;
use crate::omok::engine::review::{ReviewedMove, Verdict};
use crate::play::screen::{Screen, Tone};

/// On each side of the even line.
const ROWS: usize = 4;
/// A longer game has several moves in a column, which shows the last of them.
const MAX_COLUMNS: usize = 64;
const COLUMNS_PER_LABEL: usize = 10;

pub fn draw(moves: &[ReviewedMove], screen: &mut dyn Screen) {
    let moves_per_column = moves.len().div_ceil(MAX_COLUMNS).max(1);
    let columns: Vec<&[ReviewedMove]> = moves.chunks(moves_per_column).collect();
    let draw_bars = |stone: Stone, row: usize, screen: &mut dyn Screen| {
        let label = if row == ROWS { stone.to_string() } else { String::new() };
        let bars: String = columns
            .iter()
            .filter_map(|moves| moves.last())
            .map(|last| cell(last, stone, row))
            .collect();
        screen.show(Tone::Coordinates, &format!("{label:>5} |"));
        screen.show(tone_of(stone), bars.trim_end());
        screen.show(Tone::Coordinates, "\n");
    };
    (1..=ROWS).rev().for_each(|row| draw_bars(Stone::Black, row, screen));
    screen.show(Tone::Coordinates, " even +");
    for moves in &columns {
        let has_key_move = moves.iter().any(|judged| judged.verdict != Verdict::Ok);
        if has_key_move { screen.show(Tone::Marker, "?") } else { screen.show(Tone::Grid, "-") }
    }
    screen.show(Tone::Coordinates, "\n");
    (1..=ROWS).for_each(|row| draw_bars(Stone::White, row, screen));

    let labels: String = columns
        .chunks_exact(COLUMNS_PER_LABEL)
        .filter_map(|group| group.last()?.last())
        .map(|last| format!("{:>COLUMNS_PER_LABEL$}", last.number))
        .collect();
    screen.show(Tone::Coordinates, &format!(" move  1{}\n", labels.get(1..).unwrap_or_default()));
}

/// A capital letter is a proof. Only a proof reaches the outermost row.
fn cell(judged: &ReviewedMove, stone: Stone, row: usize) -> String {
    let lead = 2.0 * judged.after.chance_of(stone) - 1.0;
    let height = ((lead * ROWS as f64) as usize).min(ROWS - 1);
    match judged.after.proved_winner() {
        Some(winner) if winner == stone => symbol(stone).into(),
        None if row <= height => symbol(stone).to_lowercase(),
        _ => " ".into(),
    }
}
