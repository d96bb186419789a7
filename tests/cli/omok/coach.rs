//! Analysis misses nothing plain, and says what it finds in a player's words.

use serde_json::Value;

use crate::common::{Sandbox, assert_holds};

fn with_records() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_folder("tests/examples/records", ".");
    sandbox
}

fn review(args: &str) -> Value {
    let run = with_records().run(&format!("omok review {args} --format json"), "");
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{}", run.report()))
}

#[test]
fn every_tool_finds_a_long_win_by_fours() {
    let sandbox = with_records();
    for (file, side, first) in
        [("fours-black.sgf", "Black", "computer"), ("fours-white.sgf", "White", "human")]
    {
        assert_holds(&sandbox.run(&format!("omok solve {file} --time 0.01"), "").stdout, "win: ");
        let studied =
            sandbox.output(&format!("omok --mode human --load {file}"), "hint\nanalyse 0.001\n");
        assert_holds(&studied, &format!("starts a forced win. {side} wins in "));
        assert_holds(&studied, "proved win   in ");

        // Level 5 starts one: after its move and the forced block, the fours go on.
        let args = format!("omok --mode strategy --level 5 --first {first} --load {file}");
        let played = sandbox.output(&args, "analyse 0.001\n");
        assert_holds(&played, &format!("{side} plays"));
        assert_holds(&played, "proved loss");
    }
    let missed = review("fours-missed.sgf --time 0.001");
    assert_eq!(missed["moves"][0]["verdict"], "missed_win");
    assert_eq!(missed["lessons"][0]["words"], "missed a win in 7 moves");
}

#[test]
fn a_five_that_is_passed_over_is_pointed_out_even_if_the_move_wins_too() {
    for game in ["h8g8i8a1j8a3k8a5o15l8", "h8a1i8a3j8a5k8a7o15o1l8"] {
        let judged = &review(&format!("{game} --time 0.01"))["moves"][8];
        assert_eq!(judged["verdict"], "missed_win");
        assert_holds(judged["explanation"].as_str().unwrap(), "It passes over a five at ");
    }
}

#[test]
fn a_three_that_is_left_unblocked_leads_the_review_even_in_a_lost_game() {
    // Black has a long forced win from move 8 on.
    let game = "h8 a1 i8 a15 j10 o1 j11 o15 g8 a8 f8 e8 j8";
    let lesson = &review(&format!("{game} --time 0.2"))["lessons"][0];
    assert_eq!(lesson["number"], 10);
    assert_holds(
        lesson["explanation"].as_str().unwrap(),
        "It leaves Black's open three g8 h8 i8 unblocked.",
    );
}

#[test]
fn a_player_who_never_had_a_fair_chance_is_shown_the_move_that_lost() {
    let judged = review("h8a1i8a3j8a5k8a7l8 --time 0.1");
    assert_eq!(judged["turning_point"], 6);
    assert_eq!(judged["moves"][5]["verdict"], "losing");
    assert_eq!(judged["moves"][1]["verdict"], "ok");
}

#[test]
fn the_turning_point_is_not_a_move_in_a_game_already_lost() {
    let game = "h8h9h6i10i6i9g9g8j11i7i8k7g6j6f8e6f7h10j8k10j10j9k8l8i5g7h7f5d9l9k9e8f10f9d10d8h12i11d7l10l7i13";
    let judged = review(&format!("{game} --rule renju"));
    let blacks_chance_before =
        |number: u64| judged["moves"][number as usize - 2]["chance"].as_f64().unwrap();
    assert_eq!(judged["moves"][38]["verdict"], "losing");
    assert!(blacks_chance_before(39) < 0.2);
    assert_eq!(judged["turning_point"], 13);
    assert!(blacks_chance_before(13) >= 0.3);
}

#[test]
fn analyse_shows_ten_moves_and_a_hint_names_the_threat() {
    let output =
        Sandbox::new().output("omok --mode human", "h8 h9\nanalyse 0.01\ni8\no1\nj8\nhint\n");
    assert_eq!(output.matches(" about ").count(), 10, "{output}");
    assert_holds(&output, "stops an open three. Black has the open three h8 i8 j8.");
}

#[test]
fn moves_that_an_opening_rule_imposed_get_no_verdict() {
    let imposed = |args: &str| {
        let review = review(&format!("{args} --time 0.05"));
        let moves = review["moves"].as_array().unwrap();
        let imposed: Vec<_> = moves.iter().filter(|judged| judged["is_imposed"] == true).collect();
        assert!(imposed.iter().all(|judged| judged["verdict"] == "ok"));
        (imposed.len(), review["rule"].as_str().unwrap().to_owned())
    };
    assert_eq!(imposed("c2d2f1 --opening swap2"), (3, "exact".into()));
    for rule in ["rif", "taraguchi", "soosyrv"] {
        assert_eq!(imposed(&format!("h8h9h6i10i6i9 --opening {rule}")), (5, "renju".into()));
    }
    assert_eq!(imposed("'(;GM[4]RU[Soosyrv-8];B[hh];W[hg];B[hj];W[if];B[ij];W[ig])'").0, 5);
    assert_eq!(imposed("playok.txt"), (3, "exact".into()));
    assert_eq!(imposed("c2d2f1").0, 0);
}

#[test]
fn a_record_of_playok_gives_each_player_the_colour_that_they_took() {
    let sandbox = with_records();
    let whole = sandbox.read("playok.txt");
    sandbox.write("resigned.txt", whole.replace("9. f8 k13 ", ""));
    sandbox.write("cut.txt", &whole[..whole.find("9. f8").unwrap()]);
    sandbox.write("two.txt", whole.repeat(2));
    let output = sandbox
        .run(
            "omok --mode human --load resigned.txt",
            "save a.sgf\nload cut.txt\nload two.txt --game 2\n",
        )
        .stdout;
    for part in ["RE[B+]", "PB[second]", "PW[first]", "IMPOSED[3]"] {
        assert_holds(&sandbox.read("a.sgf"), part);
    }
    assert_holds(&output, "Cannot load cut.txt: it is cut off at move 16.");
    assert_holds(&output, "Loaded 17 moves from two.txt");
}

#[test]
fn a_record_in_which_white_moves_first_loads() {
    assert_eq!(
        review("'(;GM[4]SZ[15];W[hh];B[ii];W[hi])' --time 0.01")["moves"][0]["player"],
        "White"
    );
}

#[test]
fn a_losing_move_is_refuted_by_the_short_win_and_not_by_the_game() {
    let judged = review("f8i7g8j6h10k5h9o15 --rule renju --time 0.2");
    assert_holds(judged["moves"][6]["explanation"].as_str().unwrap(), "White wins in 2 moves");
}

#[test]
fn a_hint_does_not_take_a_coming_double_four_for_an_open_three() {
    let output = Sandbox::new().output("omok --mode human", "h8a1o13a3o11a5l2a7\nhint\n");
    assert_holds(&output, "stops a double threat. White has a double four coming at a4.");
}
