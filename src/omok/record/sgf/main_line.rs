//! The moves of an SGF's main line.

use super::tree::{NodeId, Property, ROOT, Tree};
use super::{colour_letter, place, set_up};
use crate::omok::record::Record;
use crate::omok::record::fault::{BadRecord, Fault, Quote};
use crate::omok::record::reading::from_top_left;
use crate::omok::{Board, Stone};

/// Gomoku Quest's opening: the stones that are proposed, and the choice of a colour with its move.
const QUEST_MOVES: [&str; 3] = ["QPR", "QSLB", "QSLW"];
/// Standard properties whose value can look like a point, and is no move.
const NO_MOVES: [&str; 17] = [
    "C", "N", "CR", "DD", "L", "LB", "M", "MA", "SL", "SQ", "TB", "TR", "TW", "VW", "AB", "AW",
    "AE",
];

/// Plays the main line on a board like `empty`.
pub fn play(mut tree: Tree, empty: &Board, text: &str) -> Result<Record, BadRecord> {
    let board = set_up::board(&tree, empty, text)?;
    if board.is_set_up() {
        set_up::note_first_mover(&mut tree, board.turn());
    }
    let mut record = Record { board, ending: None, tree, computer: None };
    let mut next = Some(ROOT);
    while let Some(id) = next {
        give_each_move_a_node(&mut record.tree, id, record.board.turn());
        let node = record.tree[id].clone();
        let quote = |property: &Property| Quote::at(text, property.offset);
        let has_begun = record.next_number() > 1;
        if let Some(late) = set_up::property_in(&node).filter(|_| has_begun) {
            return Err(Fault::LateSetUp(quote(late)).into());
        }
        if let Some(played) = node.played() {
            follow(played, &mut record, text)?;
        } else if let Some(unknown) =
            node.properties.iter().find(|property| may_hide_a_move(property))
            && id != ROOT
        {
            return Err(BadRecord::unexpected(quote(unknown), "a move such as `B[hh]`"));
        }
        next = node.children.first().copied();
    }
    Ok(record)
}

fn follow(played: &Property, record: &mut Record, text: &str) -> Result<(), BadRecord> {
    let number = record.next_number();
    let value = played.value();
    let is_pass = ["", "pass"].contains(&value) || value == "tt" && record.board.size() < 20;
    let remark = if is_pass { ", a pass, which is not played here" } else { "" };
    let found = || format!("{}{remark}", Quote::at(text, played.offset));

    let (column, row) = place(value).ok_or_else(|| Fault::Unreadable(number).with(found()))?;
    if played.name != colour_letter(record.board.turn()) && record.foul().is_none() {
        return Err(Fault::OutOfTurn(number).with(found()));
    }
    record.follow(from_top_left(column, row, &record.board)).map_err(|bad| bad.at(found()))?;
    Ok(())
}

/// Moves the root's move, a node's second move and Gomoku Quest's moves into nodes that follow.
fn give_each_move_a_node(tree: &mut Tree, id: NodeId, turn: Stone) {
    let holds_moves =
        |property: &Property| property.is_move() || QUEST_MOVES.contains(&&*property.name);
    let holders: Vec<&Property> =
        tree[id].properties.iter().filter(|property| holds_moves(property)).collect();
    if matches!(holders[..], [only] if only.is_move() && only.values.len() == 1 && id != ROOT) {
        return;
    }
    let holders: Vec<Property> =
        tree[id].properties.extract_if(.., |property| holds_moves(property)).collect();
    let mut moves = Vec::new();
    for holder in &holders {
        let values = holder.values.iter().flat_map(|value| value.split(','));
        for value in values.filter(|value| holder.is_move() || !value.is_empty()) {
            let name = if holder.is_move() {
                &holder.name
            } else {
                colour_letter(turn.after_moves(moves.len()))
            };
            moves.push(Property {
                offset: holder.offset,
                ..Property::new(name, vec![value.into()])
            });
        }
    }
    moves.into_iter().fold(id, |last, played| tree.insert_after(last, played));
}

fn may_hide_a_move(property: &Property) -> bool {
    !NO_MOVES.contains(&&*property.name)
        && property.value().split(',').all(|value| place(value).is_some())
}
