//! From SGF's text to trees. Whatever is out of place is refused, because a bracket that a comment
//! failed to escape would otherwise cut the game short.

use super::tree::{NodeId, Property, ROOT, Tree};
use crate::omok::record::fault::{BadRecord, Fault, Quote};

/// Where the first `(;` is.
pub fn game_start(text: &str) -> Option<usize> {
    let mut openings = text.match_indices('(').map(|(offset, _)| offset);
    openings.find(|offset| text[offset + 1..].trim_start().starts_with(';'))
}

/// The games of a file, up to and including the first that cannot be read.
pub fn games(text: &str) -> impl Iterator<Item = Result<Tree, BadRecord>> {
    let start = text.trim_start();
    let first =
        if start.starts_with('(') { Some(text.len() - start.len()) } else { game_start(text) };
    let mut next = first;
    std::iter::from_fn(move || {
        let mut parser = Parser { text, offset: next.take()? };
        Some(parser.game().and_then(|tree| {
            next = parser.next_game()?;
            Ok(tree)
        }))
    })
}

struct Parser<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Parser<'a> {
    fn game(&mut self) -> Result<Tree, BadRecord> {
        let mut tree = Tree::default();
        // For each open parenthesis, the node that it branches from.
        let mut forks: Vec<Option<NodeId>> = Vec::new();
        let mut last: Option<NodeId> = None;
        // A property needs a node, and after a variation only variations may follow.
        let mut previous = '(';
        loop {
            self.skip_space();
            let character = self.rest().chars().next().ok_or_else(|| cut_off(&tree))?;
            match character {
                '(' => forks.push(last),
                ')' if last.is_some() => last = forks.pop().flatten(),
                ';' if previous != ')' => {
                    last = Some(last.map_or(ROOT, |parent| tree.add_node(parent, Vec::new())))
                }
                _ if character.is_ascii_alphanumeric() && (previous == ';' || last.is_none()) => {
                    let property = self.property()?.ok_or_else(|| cut_off(&tree))?;
                    tree[*last.get_or_insert(ROOT)].properties.push(property);
                    previous = ';';
                    continue;
                }
                _ if previous == ')' => return Err(self.unexpected(self.offset, "`(` or `)`")),
                _ => return Err(self.unexpected(self.offset, "a node such as `;B[hh]`")),
            }
            self.offset += 1;
            previous = character;
            // The root's own parenthesis has closed.
            if character == ')' && last.is_none() {
                return Ok(tree);
            }
        }
    }

    /// `None` if the text ends in it.
    fn property(&mut self) -> Result<Option<Property>, BadRecord> {
        let offset = self.offset;
        let name = self.take_while(|character| character.is_ascii_alphanumeric());
        let mut values = Vec::new();
        self.skip_space();
        while self.rest().starts_with('[') {
            let Some(value) = self.value() else { return Ok(None) };
            if has_swallowed_a_stone(value) {
                return Err(self.unexpected(offset, "a value with its closing `]`"));
            }
            values.push(value.to_owned());
            self.skip_space();
        }
        if values.is_empty() && self.rest().is_empty() {
            return Ok(None);
        }
        if values.is_empty() {
            return Err(self.unexpected(offset, "a property such as `B[hh]`"));
        }
        Ok(Some(Property { name: short_name(name), values, offset }))
    }

    fn value(&mut self) -> Option<&'a str> {
        self.offset += "[".len();
        let mut is_escaped = false;
        let value = self.take_while(|character| {
            let closes = character == ']' && !is_escaped;
            is_escaped = character == '\\' && !is_escaped;
            !closes
        });
        self.offset += self.rest().chars().next()?.len_utf8();
        Some(value)
    }

    /// Text may stand between games, unless it has brackets: then it is the rest of a game.
    fn next_game(&self) -> Result<Option<usize>, BadRecord> {
        let next = game_start(self.rest());
        let between = &self.rest()[..next.unwrap_or(self.rest().len())];
        if between.contains(['[', ']']) {
            let start = self.offset + between.len() - between.trim_start().len();
            return Err(self.unexpected(start, "nothing but the next game"));
        }
        Ok(next.map(|next| self.offset + next))
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn take_while(&mut self, mut is_wanted: impl FnMut(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|character| !is_wanted(character)).unwrap_or(rest.len())];
        self.offset += taken.len();
        taken
    }

    fn skip_space(&mut self) {
        self.take_while(char::is_whitespace);
    }

    fn unexpected(&self, offset: usize, expected: &'static str) -> BadRecord {
        BadRecord::unexpected(Quote::at(self.text, offset), expected)
    }
}

fn cut_off(tree: &Tree) -> BadRecord {
    let moves = tree.line_from(ROOT).filter(|&node| tree[node].played().is_some());
    Fault::CutOff(moves.count() + 1).into()
}

/// Before FF[4], lower-case letters were no part of a name: `SiZe` is `SZ`. But `sz` is `SZ` too.
fn short_name(name: &str) -> String {
    if name.len() > 2 && name.contains(char::is_uppercase) {
        name.replace(char::is_lowercase, "")
    } else {
        name.to_ascii_uppercase()
    }
}

/// A value whose `]` is missing, or hidden by a backslash, runs on to the end of the next value.
fn has_swallowed_a_stone(value: &str) -> bool {
    value.rsplit_once('[').is_some_and(|(before, after)| {
        before.trim_end().ends_with(['B', 'W', 'b', 'w']) && super::place(after).is_some()
    })
}
