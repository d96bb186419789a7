//! A game on the table: its record, the position that is shown, and a side line that is being tried.

use crate::omok::record::{Computer, Record};
use crate::omok::{Board, IllegalMove, Point, Stone};

pub struct Table {
    record: Record,
    /// It joins the record, as a variation, when it is left.
    side_line: Option<SideLine>,
    /// A position of the side line if there is one, and else of the game.
    shown: Board,
}

pub struct SideLine {
    pub end: Board,
    /// How many of the game's moves it starts after.
    pub from: usize,
    /// The computer's colour, if the line was begun in order to play against it.
    pub computer: Option<Stone>,
}

impl Table {
    pub fn new(record: Record) -> Self {
        Self { shown: record.board().clone(), record, side_line: None }
    }

    /// The game itself, which no side line changes.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game with its side lines, to be saved.
    pub fn whole_record(&self, computer: Option<Computer>) -> Record {
        let mut record = self.record.clone();
        record.add_line(self.line_end().moves());
        record.computer = computer;
        record
    }

    pub fn board(&self) -> &Board {
        &self.shown
    }

    pub fn side_line(&self) -> Option<&SideLine> {
        self.side_line.as_ref()
    }

    pub fn is_at_line_end(&self) -> bool {
        self.next_move().is_none()
    }

    pub fn is_at_game_end(&self) -> bool {
        self.side_line.is_none() && self.is_at_line_end()
    }

    /// Whether no move can follow the position that is shown.
    pub fn is_over(&self) -> bool {
        if self.is_at_game_end() { self.record.is_over() } else { self.shown.outcome().is_some() }
    }

    /// Whether another game in its place would cost the player something.
    pub fn is_in_progress(&self) -> bool {
        !self.record.is_over() && self.record.board().stones().next().is_some()
    }

    pub fn next_move(&self) -> Option<Point> {
        self.line_end().moves().get(self.shown.moves().len()).copied()
    }

    /// The first moves of the record's other lines from the position that is shown.
    pub fn other_lines(&self) -> Vec<Point> {
        let foul = self.record.foul().filter(|_| self.is_at_game_end()).map(|(point, _)| point);
        let own_move = self.next_move().or(foul);
        let mut others = self.record.variations(&self.shown);
        others.retain(|&point| Some(point) != own_move);
        others
    }

    /// At the game's end the move joins the game. Elsewhere it follows the line, or starts a side line.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        let is_at_game_end = self.is_at_game_end();
        let follows_line = self.next_move() == Some(point);
        let count = self.shown.moves().len();
        self.shown.play(point)?;
        if is_at_game_end {
            self.record.play(point)?;
        } else if !follows_line {
            let old = self.side_line.take();
            if let Some(old) = old.as_ref().filter(|old| old.end.moves().len() > count) {
                self.record.add_line(old.end.moves());
            }
            let (from, computer) = old.map_or((count, None), |old| (old.from, old.computer));
            // A variation that the record has is followed, unless the computer is to think afresh.
            let end = match computer {
                Some(_) => self.shown.clone(),
                None => self.record.continued(self.shown.clone()),
            };
            self.side_line = Some(SideLine { end, from, computer });
        }
        Ok(())
    }

    /// Starts a side line here, in which the computer answers the player to move.
    pub fn retry(&mut self) {
        let from = self.side_line.as_ref().map_or(self.shown.moves().len(), |side| side.from);
        self.leave_side_line();
        let computer = Some(self.shown.turn().opponent());
        self.side_line = Some(SideLine { end: self.shown.clone(), from, computer });
    }

    /// Shows the position after so many moves of the present line. A side line is left at its start.
    pub fn step_to(&mut self, moves: usize) {
        if self.side_line.as_ref().is_some_and(|side| moves <= side.from) {
            self.leave_side_line();
        }
        self.shown = self.line_end().after(moves);
    }

    /// Shows the position after so many moves of the game itself.
    pub fn go_to(&mut self, moves: usize) {
        self.leave_side_line();
        self.step_to(moves);
    }

    /// Cuts the present line back to so many moves, and takes the game's ending back.
    pub fn take_back_to(&mut self, moves: usize) {
        match &mut self.side_line {
            Some(side) => side.end = side.end.after(moves),
            None => {
                while self.record.ending().is_some() || self.record.board().moves().len() > moves {
                    self.record.undo();
                }
            }
        }
        self.shown = self.line_end().clone();
        // A side line of no moves is kept only for the computer to play in.
        self.side_line.take_if(|side| side.computer.is_none() && moves <= side.from);
    }

    pub fn resign(&mut self) {
        self.record.resign();
    }

    pub fn line_end(&self) -> &Board {
        self.side_line.as_ref().map_or(self.record.board(), |side| &side.end)
    }

    fn leave_side_line(&mut self) {
        if let Some(side) = self.side_line.take() {
            self.record.add_line(side.end.moves());
        }
    }
}
