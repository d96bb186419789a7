//! Plays `games/coin` through every front end. No front end has been told of that game.
//!
//! The game exists only in this test program, so each test starts this program again, and has it
//! behave as `guess`.
#![allow(dead_code, reason = "these tests use a part of the shared helpers")]

#[path = "../../tests/common/browser.rs"]
mod browser;
#[path = "../../tests/common/sandbox.rs"]
mod sandbox;
#[path = "../../tests/common/server.rs"]
mod server;

use std::process::{self, Command};
use std::{env, thread};

use serde_json::{Value, json};

use self::browser::{Browser, ENTER};
use self::sandbox::{Sandbox, assert_holds};
use self::server::{Server, request};

/// Holds the arguments, when this program is started to behave as `guess`.
const ARGS_VARIABLE: &str = "GUESS_TEST_ARGS";

/// How the sandbox starts `guess`: it runs the current test again in a new process.
fn guess(args: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(thread::current().name().expect("a test's thread has the test's name"));
    command.args(["--exact", "--include-ignored", "--nocapture", "--quiet"]);
    command.env(ARGS_VARIABLE, args);
    command
}

/// Every test calls this first. In a process that [`guess`] has started, it does not return.
fn become_guess_if_asked() {
    if let Ok(args) = env::var(ARGS_VARIABLE) {
        let words = shlex::split(&args).unwrap().into_iter().map(Into::into);
        process::exit(super::run(words.collect()).into());
    }
}

#[test]
fn a_new_game_plays_on_a_pipe() {
    become_guess_if_asked();
    let sandbox = Sandbox::new();
    let text = sandbox.output("coin --tosses 1", "edge\nheads\n");
    assert_holds(
        &text,
        "Call the coin.\nYour call: edge\nType heads or tails.\nYour call: heads\nIt is ",
    );
    assert!(text.ends_with(".\nThat was the last toss.\n"), "{text}");
    assert_holds(&sandbox.output("--help", ""), "Call heads or tails");
    assert_holds(&sandbox.run("cion", "").stderr, "Did you mean 'guess coin'?");
}

#[test]
fn a_new_game_is_recorded_and_replayed() {
    become_guess_if_asked();
    let sandbox = Sandbox::new();
    sandbox.output("coin --tosses 20 --record coin.yaml", "heads\n".repeat(20));
    let yaml = sandbox.read("coin.yaml");
    assert_holds(&yaml, "args: coin --tosses 20 --seed ");
    assert_holds(&sandbox.output("replay coin.yaml", ""), "1 passed");

    sandbox.write("coin.yaml", yaml.replace("It is", "It was"));
    assert_eq!(sandbox.run("replay coin.yaml", "").status, Some(1));
}

#[test]
fn a_new_game_is_served() {
    become_guess_if_asked();
    let server = Server::start();
    assert_holds(request("GET", &server.url, &[], "").body(), ">Coin</a>");

    let post = |url: &str, body: Value| -> Value {
        serde_json::from_str(request("POST", url, &[], &body.to_string()).body()).unwrap()
    };
    let games = format!("{}api/games", server.url);
    let started = post(&games, json!({ "args": ["coin"] }));
    let game = format!("{games}/{}", started["id"].as_str().unwrap());
    let state = post(&game, json!({ "line": "tails" }));
    assert_holds(&state["log"].to_string(), "It is ");
    assert_eq!(state["prompt"]["text"], "Your call: ");
    assert_eq!(state["view"], Value::Null);
    server.assert_replays(request("GET", &format!("{game}/transcript"), &[], "").body());
}

#[test]
#[ignore = "needs Chromium"]
fn a_new_game_is_played_on_the_page_as_plain_text() {
    become_guess_if_asked();
    let browser = Browser::open("scores");
    browser.click("nav [href='#coin']");
    browser.wait_for(".answer label", "Your call");
    browser.type_in("#line", &format!("heads{ENTER}"));
    browser.wait_for(".log", "It is ");
    browser.click(".choices [value=tails]");
    browser.wait_for(".log", "That was the last toss.");
    browser.wait_for(".answer[hidden]", "");
    assert_eq!(browser.texts("#trouble"), [""]);
    browser.server.assert_replays(&browser.download(".transcript", "coin.yaml"));
}
