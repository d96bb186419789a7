//! `guess omok review`.

use serde_json::Value;

use crate::common::engine_games::engine_games;
use crate::common::{Sandbox, assert_holds};

/// White ignores an open three, and Black at first does not notice.
const BLUNDERS: &str = "h8 h9 i8 i9 j8 a1 a15 o1 k8 g8 l8";
const QUICKLY: &str = "--time 0.05";

fn review(args: &str) -> Value {
    let run = Sandbox::new().run(&format!("omok review {args} {QUICKLY} --format json"), "");
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{}", run.report()))
}

fn moves(review: &Value) -> &[Value] {
    review["moves"].as_array().unwrap()
}

fn verdicts(review: &Value) -> Vec<&str> {
    moves(review).iter().map(|judged| judged["verdict"].as_str().unwrap()).collect()
}

#[test]
fn each_verdict_has_its_case() {
    // White is lost once Black has an open four, so no later move of either is at fault.
    let slower = review("h8 a1 i8 a2 j8 a3 k8 o1 l8");
    assert_eq!(verdicts(&slower)[6..], ["ok", "ok", "ok"]);

    let missed = review("h8 g8 i8 h9 j8 i9 k8 a15 o15 l8");
    assert_eq!(verdicts(&missed)[7..9], ["losing", "missed_win"]);
    assert_eq!(moves(&missed)[7]["best"], "l8");
    assert_eq!(moves(&missed)[7]["chance"], 1.0);
    assert_eq!(moves(&missed)[8]["best_line"], serde_json::json!(["l8"]));

    // Missing a five and allowing one is losing.
    let both = review("h8 a1 i8 a2 j8 a3 k8 a4 o15 a5");
    assert_eq!(verdicts(&both)[8..], ["losing", "ok"]);
    assert_eq!(moves(&both)[9]["chance"], 0.0);
}

#[test]
fn a_foul_loses() {
    let judged = review("f8 i9 g8 j10 h6 k12 h7 a1 h8 --rule renju");
    assert_eq!(judged["winner"], "White");
    assert_eq!(verdicts(&judged)[8], "losing");
    assert_eq!(moves(&judged)[8]["chance"], 0.0);
}

#[test]
fn every_proof_is_a_line_to_five_and_the_review_repeats() {
    for game in engine_games().take(3) {
        let names: Vec<String> = game.moves.iter().map(ToString::to_string).collect();
        let judged = review(&names.concat());
        assert_eq!(judged, review(&names.concat()));
        assert_eq!(moves(&judged).len(), names.len());
        let turning_point = judged["turning_point"].as_u64().unwrap() as usize;
        assert_ne!(moves(&judged)[turning_point - 1]["player"], game.winner);
        let number =
            verdicts(&judged).iter().rposition(|&verdict| verdict == "losing").unwrap() + 1;
        let losing = &moves(&judged)[number - 1];
        assert_ne!(losing["player"], game.winner);
        let refutation =
            losing["refutation"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        let line = names[..number].concat() + &refutation.collect::<String>();
        assert_holds(
            &Sandbox::new().output("omok --mode human", line),
            &format!("{} wins", game.winner),
        );
    }
}

#[test]
fn a_person_sees_the_graph_the_key_moves_and_the_board() {
    insta::assert_snapshot!(
        "review",
        Sandbox::new().output(&format!("omok review {BLUNDERS} {QUICKLY}"), "")
    );
}

#[test]
fn the_sgf_keeps_all_that_the_record_held() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.sgf",
        "(;PB[Kim]DT[2020];B[hh]C[mine];W[gh](;B[hi];W[gi];B[hj];W[aa])(;B[gg]C[also]))",
    );
    let reviewed = sandbox.output(&format!("omok review a.sgf {QUICKLY} --format sgf"), "");
    for part in [
        "PB[Kim]DT[2020]",
        "C[mine\n\nReview: ok.",
        "(;B[gg]C[also])",
        ";W[aa]C[Review: losing.",
        "(;W[hk];",
        "(;B[hk];W[hl];B[hg])",
    ] {
        assert_holds(&reviewed, part);
    }
    sandbox.write("b.sgf", &reviewed);
    let again = sandbox.run(&format!("omok review b.sgf {QUICKLY} --format sgf"), "");
    assert_eq!(again.stdout, reviewed);
}

#[test]
fn a_record_with_no_move_has_an_empty_review() {
    assert!(moves(&review("'(;AB[hh]PL[W])'")).is_empty());
    assert_holds(
        &Sandbox::new().output(&format!("omok review '(;GM[4])' {QUICKLY}"), ""),
        "Review of 0 moves",
    );
}
