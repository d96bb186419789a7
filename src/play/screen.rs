//! Text tagged by meaning. Each front end decides what a meaning looks like.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Plain,
    Heading,
    /// A wrong guess.
    Miss,
    Hint,
    /// Input that the game could not use.
    Error,
    Win,
    Loss,
    /// The announcement of a stone.
    Move,
    /// The rule in force and whose turn it is.
    Status,
    /// The board's empty points, and the gaps between points.
    Grid,
    Coordinates,
    /// What points out a move on the board.
    Marker,
    BlackStone,
    WhiteStone,
    WinningRow,
    /// A prompt that is answered from the rest of a line that was already typed.
    Prompt,
    /// What completes the waiting prompt's line. A terminal shows it already.
    Typed,
    /// Says that the player has cut the thinking short. A replay will not, so a transcript expects
    /// nothing of this answer.
    Stopped,
    /// A line about the session. It is no part of the game's text, nor of a transcript.
    Notice,
}

impl Tone {
    /// Whether text in this tone is part of a drawing of the board.
    pub fn is_diagram(self) -> bool {
        use Tone::*;
        matches!(self, Grid | Coordinates | Marker | BlackStone | WhiteStone | WinningRow)
    }

    /// Whether text in this tone belongs to what a transcript expects.
    pub fn is_answer(self) -> bool {
        !matches!(self, Self::Typed | Self::Notice)
    }
}

/// Where a game's text goes, as soon as it is said.
pub trait Screen {
    fn show(&mut self, tone: Tone, text: &str);

    /// Tells of thinking that the player may stop. `None` says that it is over.
    fn progress(&mut self, _progress: Option<Progress>) {}
}

#[derive(Clone, serde::Serialize)]
pub struct Progress {
    /// From 0 to 1, where that can be known.
    pub part_done: Option<f64>,
    /// The game's view, with what has been found so far.
    pub view: Option<serde_json::Value>,
}

/// Collects the answer, without its tones.
impl Screen for String {
    fn show(&mut self, tone: Tone, text: &str) {
        if tone.is_answer() {
            self.push_str(text);
        }
    }
}
