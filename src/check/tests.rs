//! Properties of whole sessions, for every game.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Builtin, Until, check};
use crate::games::start_sealed;
use crate::play::session::Session;
use crate::play::world::World;
use crate::text::is_control;
use crate::transcript::{Action, Transcript};

fn games() -> impl Strategy<Value = Vec<String>> {
    let games = &[
        "",
        "testing",
        "--secrets 3,1",
        "arcade",
        "arcade --range -3-3 --secrets -1 --time-limit 1.5",
        "omok --level 1",
        "omok --mode human --rule exact --size 26",
        "omok --mode strategy --level 1 --first computer",
    ][..];
    prop::sample::select(games).prop_map(|args| args.split_whitespace().map(String::from).collect())
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let word = prop_oneof![
        6 => "[0-9]{1,2}",
        6 => "[12]",
        3 => "y|n|YES|-1|-314|60|:help|:record x|null|~",
        3 => "[f-j][6-9]|undo|resign|help|(save|load) (a|a\\.sgf|b\\.psq)",
        1 => "[^\n]{0,6}",
        1 => "[ \t\r#:*&|'\"\u{1b}\u{85}\u{2028}\u{feff}]{0,4}",
    ];
    let action = prop_oneof![
        30 => prop::collection::vec(word, 1..3).prop_map(|words| Action::Line(words.join(" "))),
        3 => (0..40_000u64).prop_map(|milliseconds| Action::Wait(std::time::Duration::from_millis(milliseconds))),
    ];
    prop::collection::vec(action, 0..40)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_session_ends_cleanly_and_its_recording_replays(args in games(), seed: u64, actions in actions()) {
        let mut screen = String::new();
        let mut session = Session::start(start_sealed(&args, &mut World::default(), || seed).unwrap(), World::default(), &mut screen);
        for action in actions.iter().chain([&Action::End]) {
            session.act(action, &mut screen);
        }
        prop_assert!(session.prompt().is_none());
        prop_assert!(!screen.replace(['\n', '\t'], "").contains(is_control));

        let yaml = session.transcript().to_yaml();
        let transcript = Transcript::parse(&yaml).unwrap();
        let checked = check(&transcript, &Builtin, Until::LastStep).unwrap();
        prop_assert!(checked.mismatches.is_empty(), "{yaml}");
    }
}
