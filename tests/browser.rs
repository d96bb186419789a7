//! Each game, played to its end in a real browser. These tests need Chromium and
//! `chromedriver`: `cargo test --test browser -- --ignored`.

mod common;

use common::assert_holds;
use common::browser::{Browser, ENTER};
use serde_json::json;

fn answer(browser: &Browser, prompt: &str, line: &str) {
    browser.wait_for(".answer label", prompt);
    browser.type_in("#line", &format!("{line}{ENTER}"));
}

#[test]
#[ignore = "needs Chromium"]
fn classic_survives_a_reload_and_downloads_its_finished_games() {
    let browser = Browser::open("classic");
    answer(&browser, "enter a guess", "-314");
    let secret = browser.wait_for(".guesses .revealed", "");
    browser.click(".transcript");
    browser.wait_for("#trouble", "Finish one first");

    browser.post("/refresh", json!({}));
    answer(&browser, "enter a guess", &secret);
    browser.wait_for(".log .win", "# of guesses: 1");
    browser.click(".choices [value=no]");
    browser.wait_for(".log", "games played: 1; won: 1");
    browser.server.assert_replays(&browser.download(".transcript", "classic.yaml"));

    let tab = browser.post("/window/new", json!({ "type": "tab" }));
    browser.post("/window", json!({ "handle": tab["handle"] }));
    browser.go("classic");
    assert!(!browser.wait_for(".log", "Hello").contains("winner"));
}

#[test]
#[ignore = "needs Chromium"]
fn arcade_follows_the_settings_and_shares_the_consoles_board() {
    let browser = Browser::open("settings");
    browser.click("[name=difficulty] [value=medium]");
    browser.wait_for(".saved", "Saved");
    assert_eq!(browser.server.sandbox.read("home/settings.yaml"), "difficulty: medium\n");

    browser.click("[href='#arcade']");
    answer(&browser, "difficulty", "");
    browser.click(".choices [value=single]");
    browser.wait_for(".clock", " s");
    let (mut low, mut high) = (1, 50);
    while browser.texts(".guesses .right").is_empty() {
        let guess = (low + high) / 2;
        answer(&browser, "Enter your guess", &guess.to_string());
        browser.wait_for(&format!(".guesses [aria-label^='{guess},']"), "");
        if browser.texts(".guesses .too-low:last-child").is_empty() {
            high = guess - 1
        } else {
            low = guess + 1
        }
    }
    answer(&browser, "your name", "<b>x</b>");
    browser.wait_for(".ranking bdi", "<b>x</b>");
    browser.wait_for(".histogram b", "1");
    browser.click(".choices [value=no]");
    browser.wait_for(".answer[hidden]", "");
    assert_holds(&browser.server.sandbox.output("scores", ""), "1. <b>x</b> - ");
    browser.server.assert_replays(&browser.download(".transcript", "arcade.yaml"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_countdown_ends_a_round_with_no_key_pressed() {
    let browser = Browser::open("scores");
    let args = json!({ "args": ["arcade", "--range=1-9", "--time-limit=0.3"] }).to_string();
    let started =
        common::server::request("POST", &format!("{}api/games", browser.server.url), &[], &args);
    browser.evaluate(&format!("sessionStorage.setItem('arcade', {}.id)", started.body()));
    browser.click("[href='#arcade']");
    browser.click(".choices [value=single]");
    browser.wait_for(".log .loss", "The round is lost");
    browser.server.assert_replays(&browser.download(".transcript", "arcade.yaml"));
}

#[test]
#[ignore = "needs Chromium"]
fn omok_by_click_and_keyboard_from_a_record() {
    const LEFT: &str = "\u{e012}";
    let browser = Browser::open("omok");
    let idle = ".board[aria-busy=false]";
    browser.click(&format!("{idle} [value=h8]"));
    browser.wait_for(&format!("{idle} [data-stone=White].is_last"), "");
    browser.click("[value=undo]");
    browser.wait_for(&format!("{idle} [aria-label='h8, empty']"), "");

    browser.server.sandbox.write("three.txt", "h8 a1 i8 o1 j8 a15");
    browser.type_in("[type=file]", browser.server.sandbox.path("three.txt").to_str().unwrap());
    browser.wait_for(".log", "Loaded 6 moves");
    browser.type_in("[value=h8]", &format!("{LEFT}{ENTER}"));
    browser.wait_for(".log", "Black plays g8");
    browser.click("[value=hint]");
    browser.wait_for(".log", "makes five");
    browser.click(".is_suggested");
    browser.wait_for(".log .win", "Black wins");
    assert_eq!(browser.texts("[aria-label*='winning row']").len(), 5);
    assert_holds(&browser.download(".save", "omok.sgf"), "RE[B+]");
    browser.server.assert_replays(&browser.download(".transcript", "omok.yaml"));
}
