//! From an SGF tree to a game: its rule, its set-up stones, its main line and its result.

use std::collections::BTreeMap;

use super::tree::{NodeId, Property, ROOT, Tree};
use super::{COMPUTER, CONCESSIONS, colour_letter, colour_named, parse, place};
use crate::omok::record::fault::{BadRecord, Fault, Notice, Quote};
use crate::omok::record::reading::{Reader, empty_board, from_top_left, rule_named, square_size};
use crate::omok::record::{Computer, Concession, Ending, Record};
use crate::omok::{Board, Level, Point, Rule, Stone};

const SET_UP: [(&str, Option<Stone>); 3] =
    [("AB", Some(Stone::Black)), ("AW", Some(Stone::White)), ("AE", None)];
/// Gomoku Quest's opening: the stones that are proposed, and the choice of a colour with its move.
const QUEST_MOVES: [&str; 3] = ["QPR", "QSLB", "QSLW"];
/// Standard properties whose value can look like a point, and is no move.
const NO_MOVES: [&str; 17] = [
    "C", "N", "CR", "DD", "L", "LB", "M", "MA", "SL", "SQ", "TB", "TR", "TW", "VW", "AB", "AW",
    "AE",
];
const GO_SIZES: [usize; 3] = [9, 13, 19];

pub fn read(text: &str, reader: &mut Reader) -> Result<Record, BadRecord> {
    let tree = wanted_game(text, reader)?;
    let game_type = tree.value("GM");
    let rule_name = tree.value("RU");
    let result = tree.value("RE");
    let size = tree.value("SZ").as_deref().map(square_size).transpose()?;
    let computer = tree.value(COMPUTER).as_deref().and_then(computer);

    // Many renju programs write 1, which is Go's number, or 5.
    let other_game_type = game_type.filter(|number| number != "4");
    if let Some(number) = other_game_type.as_ref().filter(|&number| number != "1" && number != "5")
    {
        return Err(Fault::OtherGame.with(format!("this one is GM[{number}]")));
    }
    // Go has Korean rules too.
    let own_rule = rule_name.as_deref().and_then(rule_named).filter(|&rule| rule != Rule::Korean);
    let has_rule = reader.reading.rule.or(own_rule).is_some();
    let may_be_go = !has_rule && resembles_go(&tree, size);

    let rule = reader.rule(rule_name.as_deref())?;
    let record = empty_board(size.unwrap_or(15), rule).and_then(|board| play(tree, &board, text));
    // Only a game of five in a row ends with the first five.
    if may_be_go && !record.as_ref().is_ok_and(|record| record.winner().is_some()) {
        return Err(Fault::OtherGame
            .with("this one looks like a game of Go. If it is not, --rule opens it"));
    }
    let mut record = record?;
    record.computer = computer;
    if let Some(number) = other_game_type {
        reader.notices.push(Notice::MarkedAsOtherGame(number));
        if !has_rule && rule_name.is_none() && rule == Rule::Freestyle {
            reader.notices.push(Notice::NoRule { played: rule });
        }
    }
    if let Some(result) = result {
        apply_result(result, &mut record, reader);
    }
    if !record.is_over() && !record.variations(&record.board).is_empty() {
        reader.notices.push(Notice::VariationsGoOn);
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        reader.notices.push(Notice::LostCharacters);
    }
    Ok(record)
}

/// Go is SGF's default game, but a record that merely lacks `GM` is given the benefit of the doubt.
fn resembles_go(tree: &Tree, size: Option<usize>) -> bool {
    let has_go_terms = ["KM", "HA", "AB"]
        .iter()
        .filter_map(|name| tree.value(name))
        .any(|value| value.parse() != Ok(0.0));
    let is_go_size = size.is_some_and(|size| GO_SIZES.contains(&size));
    match tree.value("GM") {
        Some(number) => number == "1" && (is_go_size || size.is_none()),
        None => is_go_size && has_go_terms,
    }
}

fn wanted_game(text: &str, reader: &mut Reader) -> Result<Tree, BadRecord> {
    let mut wanted = None;
    let mut count = 0;
    for game in parse::games(text) {
        match game {
            Ok(tree) => {
                count += 1;
                wanted = wanted.or((count == reader.reading.game.get()).then_some(tree));
            }
            Err(cause) if wanted.is_none() => return Err(cause),
            Err(cause) => reader.notices.push(Notice::UnreadableRest(cause)),
        }
    }
    reader.pick_game(count)?;
    wanted.ok_or(Fault::Empty.into())
}

/// Plays the main line on a board like `empty`.
fn play(mut tree: Tree, empty: &Board, text: &str) -> Result<Record, BadRecord> {
    let board = set_up(&tree, empty, text)?;
    if board.is_set_up() {
        // The first move may be all that tells whose turn it is, and it may be taken back.
        let opening: Vec<NodeId> =
            tree.line_from(ROOT).take_while(|&node| tree[node].played().is_none()).collect();
        opening.into_iter().for_each(|node| tree[node].remove("PL"));
        tree[ROOT].set_text("PL", colour_letter(board.turn()));
    }
    let mut record = Record { board, ending: None, tree, computer: None };
    let mut next = Some(ROOT);
    while let Some(id) = next {
        give_each_move_a_node(&mut record.tree, id, record.board.turn());
        let node = record.tree[id].clone();
        let quote = |property: &Property| Quote::at(text, property.offset);
        let has_begun = record.next_number() > 1;
        if let Some(late) = SET_UP.iter().find_map(|(name, _)| node.get(name)).filter(|_| has_begun)
        {
            return Err(Fault::LateSetUp(quote(late)).into());
        }
        if let Some(played) = node.played() {
            let number = record.next_number();
            let is_pass = ["", "pass"].contains(&played.value())
                || played.value() == "tt" && empty.size() < 20;
            let found = || {
                if is_pass {
                    format!("{}, a pass, which is not played here", quote(played))
                } else {
                    quote(played).to_string()
                }
            };
            let (column, row) =
                place(played.value()).ok_or_else(|| Fault::Unreadable(number).with(found()))?;
            if played.name != colour_letter(record.board.turn()) && record.foul().is_none() {
                return Err(Fault::OutOfTurn(number).with(quote(played)));
            }
            record
                .follow(from_top_left(column, row, &record.board))
                .map_err(|bad| bad.at(found()))?;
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

/// The board before the first move.
fn set_up(tree: &Tree, empty: &Board, text: &str) -> Result<Board, BadRecord> {
    let nodes: Vec<NodeId> = tree.line_from(ROOT).collect();
    let first_move = nodes.iter().position(|&node| tree[node].played().is_some());
    let opening = &nodes[..first_move.map_or(nodes.len(), |index| index + 1)];
    let mut stones = BTreeMap::new();
    let mut player = None;
    for property in opening.iter().flat_map(|&node| &tree[node].properties) {
        if property.name == "PL" {
            player = colour_named(property.value());
        }
        let Some(&(_, stone)) = SET_UP.iter().find(|(name, _)| *name == property.name) else {
            continue;
        };
        for value in property.values.iter().filter(|value| !value.trim().is_empty()) {
            let points = rectangle(value, empty).ok_or_else(|| {
                BadRecord::unexpected(Quote::at(text, property.offset), "points of the board")
            })?;
            for point in points {
                let replaced = stones.insert(point, stone).flatten();
                if stone.is_some_and(|stone| replaced == Some(stone.opponent())) {
                    return Err(BadRecord::unexpected(
                        Quote::at(text, property.offset),
                        "one colour for each point",
                    ));
                }
            }
        }
    }
    let stones: Vec<_> =
        stones.into_iter().filter_map(|(point, stone)| Some((point, stone?))).collect();
    if stones.is_empty() && player.is_none() {
        return Ok(empty.clone());
    }
    let black_stones = stones.iter().filter(|(_, stone)| *stone == Stone::Black).count();
    let by_count = if 2 * black_stones > stones.len() { Stone::White } else { Stone::Black };
    let mover = first_move.and_then(|index| colour_named(&tree[nodes[index]].played()?.name));
    empty.set_up(stones, mover.or(player).unwrap_or(by_count)).ok_or(Fault::FinishedSetUp.into())
}

/// Reads `hh`, or two corners as in `hh:jh`.
fn rectangle(value: &str, board: &Board) -> Option<Vec<Point>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let ((left, top), (right, bottom)) = (place(first)?, place(last)?);
    let places = (left..=right).flat_map(|column| (top..=bottom).map(move |row| (column, row)));
    let points: Option<Vec<Point>> =
        places.map(|(column, row)| from_top_left(column, row, board)).collect();
    points.filter(|points| !points.is_empty() && right < board.size())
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

/// The board decides a game that it shows the end of. Otherwise the record's word counts.
fn apply_result(result: String, record: &mut Record, reader: &mut Reader) {
    let Some(ending) = ending(&result) else {
        if !record.is_over() && !["", "?", "*", "void"].contains(&&*result.to_lowercase()) {
            reader.notices.push(Notice::UnknownResult(result));
        }
        return;
    };
    let stated_winner = match ending {
        Ending::Loss(loser, _) => Some(loser.opponent()),
        Ending::Draw => None,
    };
    if !record.is_over() {
        record.ending = Some(ending);
    } else if record.winner() != stated_winner {
        reader.notices.push(Notice::OtherResult(result));
    }
}

/// Reads a result such as `B+R`, `W+Time`, `B+1` or `0`.
fn ending(result: &str) -> Option<Ending> {
    let result = result.to_ascii_uppercase();
    if ["0", "D", "DRAW", "JIGO"].contains(&&*result) {
        return Some(Ending::Draw);
    }
    let (winner, how) = result.split_once('+').unwrap_or((&result, ""));
    let stated = CONCESSIONS.into_iter().find(|(letter, _)| how.starts_with(letter));
    let loser = colour_named(winner).filter(|_| winner.starts_with(['B', 'W']))?.opponent();
    Some(Ending::Loss(loser, stated.map_or(Concession::Unstated, |(_, how)| how)))
}

fn computer(value: &str) -> Option<Computer> {
    let (stone, level) = value.split_once(':')?;
    Some(Computer { stone: colour_named(stone)?, level: Level::new(level.parse().ok()?)? })
}
