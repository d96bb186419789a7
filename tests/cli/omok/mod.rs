//! `guess omok` and its tools, through the real binary.

mod brain;
mod coach;
mod levels;
mod puzzles;
mod records;
mod review;
mod rules;
mod study;

use crate::common::{Sandbox, assert_holds, utf16};

const BLACK_WINS: &str = "h8\nh9\ni8\ni9\nj8\nj9\nk8\nk9\nl8\n";

#[test]
fn two_people_play_to_a_win() {
    let sandbox = Sandbox::new();
    sandbox.write("start.txt", "d4 a1 e5 a2 f6 a3 g7 a4");
    insta::assert_snapshot!(
        "human",
        sandbox.output("omok --load start.txt", "3\nhuman\nd4\nz9\nwhat\n8,8\nno\n")
    );
}

#[test]
fn a_game_against_the_computer() {
    let output =
        Sandbox::new().output("omok --level 1 --first computer --seed 1", "2\ng 7\nundo\nquit\n");
    insta::assert_snapshot!("strategy", output);
}

#[test]
fn cheat_mode_suggests_before_each_turn() {
    let sandbox = Sandbox::new();
    sandbox.write("start.txt", "h8 g8 i8 a1 j8 a2 k8");
    insta::assert_snapshot!(
        "cheat",
        sandbox.output("omok --mode human --load start.txt", "cheat\na3\ncheat\nl8\n")
    );
}

#[test]
fn games_are_saved_and_loaded_in_every_format() {
    let sandbox = Sandbox::new();
    sandbox
        .output("omok --mode human", format!("{BLACK_WINS}save a.SGF\nsave b.psq\nsave \"c d\"\n"));
    assert_eq!(sandbox.read("c d"), BLACK_WINS.replace('\n', "") + "\n");
    assert_holds(&sandbox.read("b.psq"), "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,7,0\n");
    sandbox.write("wide.sgf", utf16(&sandbox.read("a.SGF")));
    for name in ["a.SGF", "b.psq", "'c d'", "wide.sgf"] {
        assert_holds(
            &sandbox.output(&format!("omok --load {name}"), ""),
            "Black wins: h8 i8 j8 k8 l8",
        );
    }
}

#[test]
fn saving_asks_before_it_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.write("notes", "mine");
    for refusal in ["no\n", "maybe\n", ""] {
        sandbox.output("omok --mode human", format!("h8\nsave notes\n{refusal}"));
        assert_eq!(sandbox.read("notes"), "mine");
    }
    sandbox.output("omok --mode human", "h8\nsave notes\nyes\n");
    assert_eq!(sandbox.read("notes"), "h8\n");
}

#[test]
fn wrong_usage_is_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.txt", "h8h8");
    for (args, reason) in [
        ("--size 14", "at least 15"),
        ("--size 27", "26 columns"),
        ("--level 6", "1 to 5"),
        ("--load bad.txt", "move 2, h8, is already taken"),
        ("--load none.sgf", "no such file"),
        ("solve h8h8", "move 2"),
        ("solve none.sgf", "none.sgf"),
    ] {
        let run = sandbox.run(&format!("omok {args}"), "");
        assert_eq!(run.status, Some(2));
        assert_holds(&run.stderr, reason);
    }
}

#[test]
fn a_recording_carries_its_files_and_replays_without_touching_any() {
    let sandbox = Sandbox::new();
    sandbox.write("start.txt", "h8\r\nh9");
    sandbox.write("secret", "my diary");
    let input = "i8\nsave secret\nyes\nsave new.sgf\nsave no/folder\nload ./new.sgf\nload none\nload secret\nsave ./secret\ny\nload secret\n";
    let run = sandbox.run("omok --mode strategy --level 2 --load start.txt --record t.yaml", input);
    assert_holds(&run.stderr, "does not keep the computer's side and level");
    assert!(!sandbox.read("t.yaml").contains("my diary"));

    let elsewhere = Sandbox::new();
    elsewhere.write("t.yaml", sandbox.read("t.yaml"));
    elsewhere.write("none", "a1");
    assert_holds(&elsewhere.output("replay t.yaml", ""), "1 passed");
    assert!(!elsewhere.path("new.sgf").exists());
}

#[test]
fn a_saved_game_does_not_take_the_place_of_the_recording() {
    let sandbox = Sandbox::new();
    let output = sandbox.output("omok --mode human --record game", "h8\nsave ./game\n");
    assert_holds(&output, "Cannot save ./game: the session is being recorded there.");
    assert_holds(&sandbox.output("replay game", ""), "1 passed");
}

#[test]
fn the_solver_shows_its_line() {
    let sandbox = Sandbox::new();
    let position = "a6a8b1b5d5b6e4d7f5b7b8c7d3c2e7d8e9e8c6d9d10c10f7f8";
    insta::assert_snapshot!(
        "solve",
        sandbox.output(&format!("omok solve {position} --fours-only"), "")
    );
    assert_holds(
        &sandbox.output("omok solve h8 i9 --fours-only", ""),
        "no win by fours for Black: there is none\n",
    );
    assert_holds(
        &sandbox.output("omok solve h8i9 --time 0", ""),
        "no forced win found for Black in the time given",
    );
}

/// A change that is meant to alter the search renews this number, and gives its match result.
#[test]
fn the_search_has_its_fingerprint() {
    assert_holds(&Sandbox::new().output("omok bench --depth 8", ""), "\nnodes: 26628\n");
}
