//! The Omok board.

use crate::common::assert_holds;
use crate::common::browser::{Browser, ENTER};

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

#[test]
#[ignore = "needs Chromium"]
fn a_game_goes_on_after_a_restart_and_in_a_duplicated_tab() {
    let idle = ".board[aria-busy=false]";
    let mut browser = Browser::open("omok");
    browser.click(&format!("{idle} [value=h8]"));
    browser.wait_for(&format!("{idle} [data-stone=White]"), "");

    browser.server.restart();
    browser.reload();
    browser.wait_for(&format!("{idle} [value=h8][data-stone=Black]"), "");

    let original = browser.duplicate_tab();
    browser.click(&format!("{idle} [value=a1]"));
    browser.wait_for(&format!("{idle} [value=a1][data-stone=Black]"), "");
    assert_eq!(browser.texts("[data-stone=Black]").len(), 2);

    browser.switch_to(&original);
    browser.reload();
    browser.wait_for(&format!("{idle} [value=h8][data-stone=Black]"), "");
    assert_eq!(browser.texts("[data-stone=Black]").len(), 1);
}
