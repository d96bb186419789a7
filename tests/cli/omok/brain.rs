//! The Gomocup protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::time::Duration;

use crate::common::{self, Sandbox};

#[test]
fn the_brain_speaks_the_protocol() {
    let script = [
        ("INFO timeout_turn 0", ""),
        ("BEGIN", "ERROR START comes first"),
        ("START 99", "ERROR"),
        ("start 20", "OK"),
        ("BEGIN", "10,10"),
        ("TURN 10,10", "ERROR that point is taken"),
        ("TURN 20,0", "ERROR a point is x,y"),
        ("TAKEBACK 10,10", "OK"),
        ("TAKEBACK 10,10", "ERROR"),
        ("HELLO", "UNKNOWN"),
        ("ABOUT", "name=\"guess\""),
        // Freestyle takes the overline. Under the exact rule it must block instead.
        (
            "BOARD\r\n0,0,1\r\n1,0,1\r\n2,0,1\r\n4,0,1\r\n5,0,1\r\n0,5,2\r\n1,5,2\r\n2,5,2\r\n3,5,2\r\nDONE",
            "3,0",
        ),
        ("INFO rule 1", ""),
        (
            "BOARD\r\n0,5,2\r\n1,5,2\r\n2,5,2\r\n3,5,2\r\n0,0,1\r\n1,0,1\r\n2,0,1\r\n4,0,1\r\n5,0,1\r\nDONE",
            "4,5",
        ),
        ("BOARD\r\n0,0,1\r\n0,0,2\r\n1,1,1\r\nDONE", "ERROR that point is taken"),
        ("INFO rule 8", ""),
        ("RESTART", "OK"),
        ("BEGIN", "ERROR rule 8"),
        ("INFO rule 0\r\nINFO time_left -5\r\nINFO max_memory 1", ""),
        ("BEGIN", "10,10"),
        ("END\r\nABOUT", ""),
    ];
    let input: String = script.iter().map(|(command, _)| format!("{command}\r\n")).collect();
    let output = Sandbox::new().output("omok brain", input);
    let replies: Vec<_> =
        script.iter().map(|(_, reply)| reply).filter(|reply| !reply.is_empty()).collect();
    assert_eq!(output.lines().count(), replies.len(), "{output}");
    for (line, reply) in output.lines().zip(replies) {
        assert!(line.starts_with(reply), "{line:?} is not {reply:?} in:\n{output}");
    }
}

#[test]
fn a_copy_named_pbrain_or_engine_is_the_brain() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let input = folder.path().join("input");
    std::fs::write(&input, "START 15\n").unwrap();
    for name in ["pbrain-guess.exe", "engine.exe"] {
        let brain = folder.path().join(name);
        std::fs::hard_link(common::GUESS, &brain).unwrap();
        let input = std::fs::File::open(&input).unwrap();
        let output = std::process::Command::new(brain).stdin(input).output().unwrap();
        assert_eq!(output.stdout, b"OK\n");
    }
}

/// `BOARD` for these moves, with the engine to move.
fn board(moves: &[&str]) -> String {
    let stones = moves.iter().enumerate().map(|(index, point)| {
        format!("{point},{}\n", if (moves.len() - index).is_multiple_of(2) { 1 } else { 2 })
    });
    format!("BOARD\n{}DONE\n", stones.collect::<String>())
}

#[test]
fn under_renju_the_brain_knows_its_colour() {
    let reply = |moves: &[&str]| {
        let input = format!("START 15\nINFO rule 4\nINFO max_node 200\n{}", board(moves));
        Sandbox::new().output("omok brain", input).lines().nth(1).unwrap().to_owned()
    };
    // The gap at 3,0 is an overline: a foul for Black, and a win for White.
    let as_black = ["0,0", "0,9", "1,0", "2,9", "2,0", "4,9", "4,0", "6,9", "5,0", "8,9"];
    assert_ne!(reply(&as_black), "3,0");
    assert_eq!(reply(&[&["14,14"], &as_black[..]].concat()), "3,0");
}

#[test]
fn the_brain_plays_swap2() {
    let reply = |lines: &str| {
        let input =
            format!("START 15\nINFO rule 1\nINFO timeout_turn 3600000\nSWAP2BOARD\n{lines}DONE\n");
        Sandbox::new().output("omok brain", input).strip_prefix("OK\n").unwrap().trim().to_owned()
    };
    let points = |reply: String| reply.split(' ').filter(|point| point.contains(',')).count();
    assert_eq!(points(reply("")), 3);
    assert_eq!(reply("7,7\n0,0\n8,8\n"), "SWAP");
    assert_eq!(points(reply("0,0\r\n7,7\r\n14,14\r\n\r\n8,8\r\n0,14\r\n")), 1);
    assert!(reply("7,7\n").starts_with("ERROR"));
}

#[test]
fn rule_2_is_renju_only_in_the_dialect_of_yixin_board() {
    let fork = board(&["7,5", "0,0", "7,6", "0,2", "5,7", "0,4", "6,7", "0,6"]);
    let gomocup = Sandbox::new().output("omok brain", format!("START 15\nINFO rule 2\n{fork}"));
    assert!(gomocup.starts_with("OK\nERROR rule 2"), "{gomocup}");

    let input = format!(
        "yxshowinfo\nSTART 15 15\nINFO rule 2\nyxshowforbid\nyx{fork}yxshowforbid\nyxblock\n1,1\ndone\nyxhashclear\n"
    );
    let output = Sandbox::new().output("omok brain", input);
    assert!(
        output.ends_with("HASH_SIZE 20\nOK\nFORBID .\nFORBID 0707.\nUNKNOWN command\n"),
        "{output}"
    );
}

#[test]
fn yixin_board_is_shown_the_best_lines_in_its_own_coordinates() {
    let four = board(&["0,0", "14,14", "0,1", "14,12", "0,2", "14,10", "0,3", "14,8"]);
    let input = format!(
        "start 15 15\nINFO max_depth 2\nINFO timeout_turn 3600000\nyx{}yxnbest 3\n{four}",
        board(&["7,7"])
    );
    let output = Sandbox::new().output("omok brain", input);
    assert!(output.contains("MESSAGE depth 2 (3) ") && !output.contains("depth 3"), "{output}");
    assert!(output.ends_with("MESSAGE depth 1 (1) wins e15\n0,4\n"), "{output}");
}

#[test]
fn yixin_board_gets_the_moves_that_a_tournament_gets() {
    let moves = |greeting: &str| {
        let mut input = format!("{greeting}START 15\nINFO timeout_turn 3600000\n");
        // Each limit cuts a search short at another place.
        for nodes in (200..4000).step_by(300) {
            input += &format!("INFO max_node {nodes}\n{}", board(&["2,2", "3,3", "4,2"]));
        }
        let output = Sandbox::new().output("omok brain", input);
        let points = output.lines().filter(|line| line.contains(',') && !line.contains(' '));
        points.map(str::to_owned).collect::<Vec<_>>()
    };
    let in_a_tournament = moves("");
    assert!(in_a_tournament.iter().any(|point| *point != in_a_tournament[0]));
    assert_eq!(moves("yxshowinfo\n"), in_a_tournament);
}

/// The first search would take an hour, so the test ends only if `yxstop` stops it.
#[test]
fn yxstop_brings_the_move_and_spares_the_next_search() {
    let position = board(&["2,2", "3,3", "4,2"]);
    let input = format!(
        "yxshowinfo\nstart 15 15\nINFO timeout_turn 3600000\n{position}yxstop\nINFO max_depth 3\n{position}"
    );
    let output = Sandbox::new().output("omok brain", input);
    let moves =
        output.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    assert_eq!(moves.count(), 2, "{output}");
    assert!(output.lines().nth_back(1).unwrap().starts_with("MESSAGE depth 3 "), "{output}");
}

#[test]
fn a_limit_of_nodes_repeats_a_game() {
    let game = format!("START 15\n{}TURN 0,0\nTURN 14,0\n", board(&["7,7", "8,8", "9,6"]));
    let output = Sandbox::new().output(
        "omok brain",
        format!(
            "INFO timeout_turn 3600000\nINFO thread_num 2\nINFO max_node 2000\n{game}{game}END\n"
        ),
    );
    let replies: Vec<&str> = output.lines().collect();
    assert_eq!(replies.len(), 8, "{output}");
    assert_eq!(replies[..4], replies[4..]);
}

/// The search would take an hour, so the test ends only if `END` stops it.
#[test]
fn end_stops_a_search_without_a_word() {
    let sandbox = Sandbox::new();
    let mut brain = sandbox.command("omok brain").spawn().unwrap();
    let mut input = brain.stdin.take().unwrap();
    let mut output = BufReader::new(brain.stdout.take().unwrap());
    let commands = format!(
        "START 15\nINFO thread_num 2\nINFO timeout_turn 3600000\n{}",
        board(&["2,2", "3,3", "4,2"])
    );
    input.write_all(commands.as_bytes()).unwrap();
    let mut replies = String::new();
    output.read_line(&mut replies).unwrap();
    std::thread::sleep(Duration::from_secs(1));
    input.write_all(b"INFO time_left 1000\nEND\n").unwrap();
    output.read_to_string(&mut replies).unwrap();
    assert_eq!(replies, "OK\n");
    assert!(brain.wait().unwrap().success());
}
