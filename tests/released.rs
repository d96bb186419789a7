//! Two promises to the users of release 0.1.0, checked on the files in `tests/released/`:
//!
//! 1. A program written against the release keeps working.
//! 2. What users stored with the release opens, whole.
//!
//! A failure here means that a change breaks a promise. Mend the change, never the fixture.

mod common;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::{Command, ExitCode};

use common::server::{Server, request};
use common::{Sandbox, assert_holds, project};
use guess::omok::{
    Board, IllegalMove, Level, Outcome, ParsePointError, Point, Rule, Stone, UnsupportedSize,
    best_move,
};
use serde::Deserialize;
use serde_json::Value;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(project("tests/released").join(name)).unwrap()
}

/// A sandbox with a copy of one folder of fixtures, so that no test can change an original.
fn sandbox_with(folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_folder(&format!("tests/released/{folder}"), folder);
    sandbox
}

/// The release wrote the board's centre where a `.psq` has the players' levels, which are 0 for people.
fn with_corrected_header(record: &str) -> String {
    record.replace("15x15, 8:8,", "15x15, 0:0,").replace("26x26, 14:14,", "26x26, 0:0,")
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

/// An object may have gained keys, and a prompt may offer more help. Nothing else may differ.
fn assert_json_only_grew(released: &Value, today: &Value, place: &str) {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => {
            for (key, released) in released {
                let place = format!("{place}.{key}");
                let today = today.get(key).unwrap_or_else(|| panic!("{place} is gone"));
                assert_json_only_grew(released, today, &place);
            }
        }
        (Value::Null, Value::String(_)) if place.ends_with(".prompt.hint") => {}
        (Value::Array(released), Value::Array(today)) if place.ends_with(".prompt.choices") => {
            for choice in released {
                assert!(today.contains(choice), "{choice} is gone from {place}");
            }
        }
        (Value::Array(released), Value::Array(today)) => {
            assert_eq!(today.len(), released.len(), "the length of {place}");
            for (index, released) in released.iter().enumerate() {
                assert_json_only_grew(released, &today[index], &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(today, released, "{place}"),
    }
}

/// A table may have gained columns at its right end. Nothing else may differ.
fn assert_csv_only_grew(released: &str, today: &str, name: &str) {
    let released = csv_rows(released);
    let mut today = csv_rows(today);
    for row in &mut today {
        row.truncate(released[0].len());
    }
    assert_eq!(today, released, "{name}");
}

fn csv_rows(text: &str) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.into_deserialize().map(Result::unwrap).collect()
}

/// The first promise, for Rust programs. Much of it is kept by compiling.
mod library {
    use super::*;

    const _: fn() -> ExitCode = guess::main;
    const _: fn(&Board, Level, u64) -> Option<Point> = best_move;
    const _: RangeInclusive<usize> = Board::SIZES;
    const _: fn(usize, Rule) -> Result<Board, UnsupportedSize> = Board::new;
    const _: fn(&mut Board, Point) -> Result<(), IllegalMove> = Board::play;
    const _: fn(&mut Board) -> Option<Point> = Board::undo;
    const _: fn(&Board) -> Option<&Outcome> = Board::outcome;
    const _: fn(&Board) -> Stone = Board::turn;
    const _: fn(&Board, Point) -> Option<Stone> = Board::stone_at;
    const _: fn(&Board) -> &[Point] = Board::moves;
    const _: fn(&Board) -> usize = Board::size;
    const _: fn(&Board) -> Rule = Board::rule;
    const _: fn(usize, usize) -> Option<Point> = Point::new;
    const _: fn(Point) -> usize = Point::column;
    const _: fn(Point) -> usize = Point::row;
    const _: fn(u8) -> Option<Level> = Level::new;
    const _: fn(Stone) -> Stone = Stone::opponent;

    const fn is_data<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn is_key<T: Copy + Hash>() {}
    const fn is_ordered<T: Ord>() {}
    const fn is_shown<T: Display>() {}
    const fn is_error<T: Copy + Error + 'static>() {}

    const _: () = {
        is_data::<Board>();
        is_data::<IllegalMove>();
        is_data::<Level>();
        is_data::<Outcome>();
        is_data::<ParsePointError>();
        is_data::<Point>();
        is_data::<Rule>();
        is_data::<Stone>();
        is_data::<UnsupportedSize>();
        is_key::<Level>();
        is_key::<Point>();
        is_key::<Rule>();
        is_key::<Stone>();
        is_ordered::<Level>();
        is_ordered::<Point>();
        is_shown::<Level>();
        is_shown::<Point>();
        is_shown::<Stone>();
        is_error::<IllegalMove>();
        is_error::<ParsePointError>();
        is_error::<UnsupportedSize>();
    };

    fn point(text: &str) -> Point {
        text.parse().unwrap()
    }

    fn board_after(moves: &str, rule: Rule) -> Board {
        let mut board = Board::new(15, rule).unwrap();
        for text in moves.split(' ') {
            board.play(point(text)).unwrap();
        }
        board
    }

    /// With no wildcard, so that a new variant or field fails to compile here as it would for users.
    fn describe(outcome: &Outcome) -> String {
        match outcome {
            Outcome::Win { winner: Stone::Black, row } => format!("Black has {}", row.len()),
            Outcome::Win { winner: Stone::White, row } => format!("White has {}", row.len()),
            Outcome::Draw => "a draw".into(),
        }
    }

    #[test]
    fn a_game_is_played_to_its_end_and_taken_back() {
        let mut board = board_after("h8 a1 i8 a2 j8 a3 k8 g8", Rule::Freestyle);
        assert_eq!(board.size(), 15);
        assert_eq!(board.turn(), Stone::Black);
        assert_eq!(board.moves()[..2], [point("h8"), point("a1")]);
        assert_eq!(board.stone_at(point("a1")), Some(Stone::White));
        assert_eq!(board.play(point("h8")), Err(IllegalMove::Taken));
        assert_eq!(board.play(point("p1")), Err(IllegalMove::OffBoard));

        // The computer's moves may improve, but it will always take a five.
        assert_eq!(best_move(&board, Level::default(), 7), Some(point("l8")));
        board.play(point("l8")).unwrap();
        let row = ["h8", "i8", "j8", "k8", "l8"].map(point).to_vec();
        assert_eq!(board.outcome(), Some(&Outcome::Win { winner: Stone::Black, row }));
        assert_eq!(best_move(&board, Level::default(), 7), None);
        assert_eq!(board.play(point("a4")), Err(IllegalMove::GameOver));

        assert_eq!(board.undo(), Some(point("l8")));
        assert_eq!(board.outcome(), None);
    }

    #[test]
    fn six_in_a_row_win_only_in_freestyle() {
        let six = "a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1";
        let freestyle = board_after(six, Rule::default());
        assert_eq!(freestyle.rule(), Rule::Freestyle);
        assert_eq!(describe(freestyle.outcome().unwrap()), "Black has 6");
        assert_eq!(board_after(six, Rule::Exact).outcome(), None);
    }

    #[test]
    fn values_are_made_read_and_shown() {
        assert_eq!(Point::new(7, 8), Some(point("h9")));
        assert_eq!(Point::new(26, 0), None);
        assert_eq!(point("8,9").column(), 7);
        assert_eq!(point("H 9").row(), 8);
        assert_eq!(point("8 9").to_string(), "h9");
        assert!(point("a9") < point("b1"));
        assert_eq!("h".parse::<Point>(), Err(ParsePointError::Malformed));
        assert_eq!("a0".parse::<Point>(), Err(ParsePointError::OffBoard));

        assert_eq!(Stone::Black.opponent().to_string(), "White");
        assert_eq!(Level::default().to_string(), "3");
        assert!(Level::new(1).unwrap() < Level::new(5).unwrap());
        assert_eq!(Level::new(0), None);
        assert_eq!(Board::SIZES, 15..=26);
        assert!(matches!(Board::new(14, Rule::Exact), Err(UnsupportedSize { .. })));
    }
}

/// The first promise, for scripts. Flags that are not here are used by `reports` and `stored`.
mod command_line {
    use super::*;

    /// Arguments, input, and a text that shows that the arguments took effect.
    const COMMANDS: &[(&str, &str, &str)] = &[
        ("--help", "", "Usage: guess"),
        ("-h", "", "Usage: guess"),
        ("help replay", "", "Usage: guess replay"),
        ("--version", "", "guess "),
        ("-V", "", "guess "),
        ("testing", "-314", "the number is 60"),
        ("--secrets 145,49", "-1 y -314", "the number is 49"),
        ("--seed 7", "-314", "the number is 12"),
        ("arcade --range -9-9 --secrets -5", "1\n-5", "right in 1 attempts"),
        ("arcade --difficulty hard --time-limit 0 --seed 7", "\n", "Difficulty set to Hard."),
        ("scores", "", "High Score Board"),
        ("scores --all --format text", "", "High Score Board"),
        ("omok --mode human --size 26", "z26", "White (O) to move"),
        ("omok --mode human --rule exact", "", "Rule: exact"),
        ("omok --mode human --rule freestyle", "", "Rule: freestyle"),
        ("omok --mode strategy --first human --level 5", "", "Black (X) to move"),
        ("omok --mode strategy --first computer --level 1 --seed 7", "", "White (O) to move"),
        ("omok solve h8a1i8a2j8a3k8g8", "", "win: l8"),
        ("omok solve h8 a1 i8 a2 j8 a3 k8 g8 --fours-only --time 60", "", "win: l8"),
        ("omok solve t16a1t17a3t18a5t19t15 --size 20 --rule exact", "", "win: t20"),
        ("omok brain", "START 15\nEND\n", "OK"),
        ("omok bench --depth 1", "", "nodes"),
        ("completions bash", "", "replay"),
        ("completions elvish", "", "replay"),
        ("completions fish", "", "replay"),
        ("completions powershell", "", "replay"),
        ("completions zsh", "", "replay"),
    ];

    #[test]
    fn every_command_and_flag_is_understood() {
        for (args, input, expected) in COMMANDS {
            let run = Sandbox::new().run(args, input);
            assert_eq!(run.status, Some(0), "guess {args}\n{}", run.report());
            assert!(run.stdout.contains(expected), "guess {args}\n{}", run.report());
        }
    }

    #[test]
    fn every_game_takes_the_flags_that_games_share() {
        for game in ["testing", "arcade", "omok"] {
            for theme in ["auto", "light", "dark"] {
                let sandbox = Sandbox::new();
                let look = format!("--theme {theme} --sound off --animation on");
                sandbox.output(&format!("{game} --seed 7 --record game.yaml {look}"), "1");
                assert_holds(&sandbox.output("replay game.yaml --format text", ""), "1 passed");
            }
        }
    }

    #[test]
    fn a_copy_that_is_named_for_piskvork_is_a_brain() {
        let sandbox = Sandbox::new();
        sandbox.write("input", "START 15\nEND\n");
        // Beside the binary, because a hard link cannot leave its file system.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let brain = folder.path().join("pbrain-guess.exe");
        std::fs::hard_link(common::GUESS, &brain).unwrap();
        let input = std::fs::File::open(sandbox.path("input")).unwrap();
        let output = Command::new(brain).stdin(input).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().trim(), "OK");
    }

    #[test]
    fn an_update_writes_the_same_file() {
        let sandbox = sandbox_with("reports");
        sandbox.output("replay reports/stale.yaml --update", "");
        assert_eq!(sandbox.read("reports/stale.yaml"), fixture("reports/updated.yaml"));
    }
}

/// The first promise, for programs that read reports.
mod reports {
    use super::*;

    /// Compares today's reports with `reports/NAME.json` and `reports/NAME.csv`.
    fn check(name: &str, args: &str, status: i32) {
        let sandbox = Sandbox::new();
        sandbox.copy_folder("tests/released/reports", ".");
        let report = |format| {
            let run = sandbox.run(&format!("replay {args} --format {format}"), "");
            assert_eq!(run.status, Some(status), "{}", run.report());
            run.stdout
        };
        let released_json = json(&fixture(&format!("reports/{name}.json")));
        assert_json_only_grew(&released_json, &json(&report("json")), name);
        assert_csv_only_grew(&fixture(&format!("reports/{name}.csv")), &report("csv"), name);
        let results = released_json["results"].as_array().unwrap();
        assert_eq!(report("junit").matches("<testcase ").count(), results.len());
    }

    #[test]
    fn of_a_plain_replay() {
        check("plain", "passes.yaml fails.yaml unusable.yaml", 2);
    }

    #[test]
    #[cfg(unix)]
    fn of_another_program() {
        let replay = "asks.yaml greets.yaml --timeout 60";
        check("against", &format!("{replay} --against 'sh class/wrong/run.sh'"), 1);
        check("exact", &format!("{replay} --against 'sh class/loose/run.sh' --exact"), 1);
    }

    #[test]
    #[cfg(unix)]
    fn of_a_class() {
        let replay = "asks.yaml greets.yaml --timeout 60 --against 'sh run.sh'";
        let class = "class/crashes class/loose class/right class/wrong";
        check("each", &format!("{replay} --each {class}"), 1);
    }
}

/// The first promise, for programs that talk to `guess serve`.
mod routes {
    use super::*;

    const PAGE_FILES: [(&str, &str); 12] = [
        ("", "text/html"),
        ("icon.svg", "image/svg+xml"),
        ("page.css", "text/css"),
        ("games.css", "text/css"),
        ("main.js", "text/javascript"),
        ("dom.js", "text/javascript"),
        ("server.js", "text/javascript"),
        ("sound.js", "text/javascript"),
        ("numbers.js", "text/javascript"),
        ("omok.js", "text/javascript"),
        ("scores.js", "text/javascript"),
        ("settings.js", "text/javascript"),
    ];

    /// A line of `requests.jsonl`.
    #[derive(Deserialize)]
    struct Exchange {
        method: String,
        /// `{id}` stands for the game that was started last.
        path: String,
        #[serde(default)]
        body: String,
        status: u16,
        /// A string stands for an answer in plain text.
        answer: Option<Value>,
    }

    #[test]
    fn every_file_of_the_page_is_served() {
        let server = Server::start();
        for (name, content_type) in PAGE_FILES {
            let response = request("GET", &format!("{}{name}", server.url), &[], "");
            assert_eq!(response.status(), 200, "/{name}");
            assert_holds(response.headers()["content-type"].to_str().unwrap(), content_type);
            assert!(!response.body().is_empty(), "/{name}");
        }
    }

    /// This also opens the stored scores and settings, as the page does.
    #[test]
    fn every_request_gets_its_answer() {
        let server = Server::start();
        server.sandbox.copy_folder("tests/released/home", "home");
        let origin = server.url.trim_end_matches('/');
        let mut game_id = String::new();
        for (index, line) in fixture("requests.jsonl").lines().enumerate() {
            let place = format!("requests.jsonl:{}: answer", index + 1);
            let exchange: Exchange = serde_json::from_str(line).unwrap();
            let url = format!("{origin}{}", exchange.path.replace("{id}", &game_id));
            let response = request(&exchange.method, &url, &[], &exchange.body);
            let body = response.body();
            assert_eq!(response.status(), exchange.status, "{place}: {body}");
            match exchange.answer {
                Some(Value::String(text)) => {
                    assert_eq!(body, &with_corrected_header(&text), "{place}")
                }
                Some(answer) => assert_json_only_grew(&answer, &json(body), &place),
                None => {}
            }
            if exchange.path == "/api/games" && response.status().is_success() {
                game_id = json(body)["id"].as_str().unwrap().into();
            }
            if exchange.path.ends_with("/transcript") && response.status().is_success() {
                server.assert_replays(body);
            }
        }
    }
}

/// The second promise.
mod stored {
    use super::*;

    #[test]
    fn every_transcript_passes() {
        for (folder, count) in [("recordings", 15), ("examples", 14), ("csc205", 63)] {
            let report = sandbox_with(folder).output(&format!("replay {folder} --format json"), "");
            assert_eq!(json(&report)["passed"], count, "{folder}");
        }
    }

    #[test]
    fn a_copy_of_the_suite_gives_each_solution_the_same_verdicts() {
        let sandbox = sandbox_with("csc205");
        let mut rustc = Command::new("rustc");
        rustc.arg("--edition=2024").arg(project("tests/released/solution.rs"));
        rustc.arg("--out-dir").arg(sandbox.path(""));
        assert!(rustc.status().unwrap().success());

        let verdicts: BTreeMap<String, Vec<String>> =
            serde_json::from_str(&fixture("verdicts.json")).unwrap();
        for (fault, released_failures) in verdicts {
            let args =
                format!("replay csc205 --against './solution {fault}' --timeout 60 --format json");
            let report = json(&sandbox.run(&args, "").stdout);
            let results = report["results"].as_array().unwrap();
            let failures: Vec<_> = results
                .iter()
                .filter(|result| result["status"] != "passed")
                .map(|result| file_stem(result["transcript"].as_str().unwrap()))
                .collect();
            assert_eq!(failures, released_failures, "{fault}");
            assert_eq!(report["unusable"], 0, "{fault}");
        }
    }

    fn file_stem(path: &str) -> &str {
        std::path::Path::new(path).file_stem().unwrap().to_str().unwrap()
    }

    #[test]
    fn the_scores_are_all_there() {
        let sandbox = sandbox_with("home");
        for (args, name) in [("scores", "scores.json"), ("scores --all", "scores-all.json")] {
            let released = json(&fixture(&format!("reports/{name}")));
            let today = json(&sandbox.output(&format!("{args} --format json"), ""));
            assert_json_only_grew(&released, &today, name);
        }
    }

    #[test]
    fn the_scores_take_a_new_round_and_lose_no_old_one() {
        let sandbox = sandbox_with("home");
        sandbox.output("arcade --time-limit 0", "easy\n1\nquit\nno\n");
        let released = json(&fixture("reports/scores-all.json"));
        let today = json(&sandbox.output("scores --all --format json", ""));
        assert_json_only_grew(&released["board"], &today["board"], "board");
        let released_rounds = released["everyone"]["rounds"].as_u64().unwrap();
        assert_eq!(today["everyone"]["rounds"], released_rounds + 1);
    }

    #[test]
    #[cfg(unix)]
    fn the_settings_apply_on_a_terminal() {
        let sandbox = sandbox_with("home");
        let mut terminal = common::terminal::Terminal::start(sandbox.command("arcade"));
        terminal.wait_for("Enter difficulty level").press("\r").wait_for("Enter mode");
        assert_holds(&terminal.screen(), "Difficulty set to Hard.");
    }

    #[test]
    fn every_record_loads_whole_and_is_saved_the_same() {
        let sandbox = sandbox_with("records");
        let records =
            ["won.sgf", "resigned.sgf", "exact.sgf", "won.psq", "large.psq", "won.txt", "open.txt"];
        for name in records {
            let load = format!("omok --mode human --load records/{name}");
            assert_eq!(sandbox.output(&load, ""), fixture(&format!("records/{name}.loaded")));
            sandbox.output(&load, format!("save {name}"));
            let expected = with_corrected_header(&fixture(&format!("records/{name}")));
            assert_eq!(sandbox.read(name), expected, "{name}");
        }
    }
}
