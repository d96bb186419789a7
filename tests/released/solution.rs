//! A solution to the assignment that shares no code with `guess`, and shows no input.
//! Its first argument names a fault to commit, of the kinds that students make.

use std::collections::VecDeque;
use std::io::{self, Write};

const NUMBER: i32 = 60;

#[derive(Default)]
struct Game {
    outcome: &'static str,
    wrong: Vec<i32>,
    guesses: i32,
    backdoored: bool,
}

fn has(fault: &str) -> bool {
    std::env::args().nth(1).as_deref() == Some(fault)
}

/// `right`, unless the program has this fault.
fn unless<T>(right: T, fault: &str, wrong: T) -> T {
    if has(fault) { wrong } else { right }
}

fn ask(prompt: &str, words: &mut VecDeque<String>) -> String {
    print!("{prompt}{}", unless("", "prompts-on-own-lines", "\n"));
    io::stdout().flush().unwrap();
    if has("rest-of-line-dropped") {
        words.clear();
    }
    while words.is_empty() {
        let line = io::stdin().lines().next().unwrap().unwrap();
        words.extend(line.split_whitespace().map(String::from));
    }
    words.pop_front().unwrap()
}

fn play(earlier: Option<&Game>, words: &mut VecDeque<String>) -> Game {
    let mut game = Game::default();
    if let Some(earlier) = earlier {
        game.wrong = unless(Vec::new(), "guesses-kept", earlier.wrong.clone());
        game.guesses = unless(0, "count-kept", earlier.guesses);
        game.backdoored = has("backdoor-kept") && earlier.backdoored;
    }
    let (mut tries, head_start) =
        (0, unless(0, "hint-count-kept", earlier.map_or(0, |game| game.guesses)));
    let limit = unless(unless(10, "nine-guesses", 9), "eleven-guesses", 11);
    while game.outcome.is_empty() {
        let prompt =
            unless("enter a guess between 1 and 205 (-1 to quit): ", "prompt-typo", "Guess: ");
        let guess =
            ask(unless(prompt, "prompts-once", if tries == 0 { prompt } else { "" }), words)
                .parse();
        tries += 1;
        let (is_counted, message) = match guess {
            Err(_) if has("word-crashes") => panic!("InputMismatchException"),
            Err(_) => (has("word-counts"), "*** invalid input -- must be an whole number".into()),
            Ok(-1) => {
                game.outcome = "Quit";
                (has("quit-counts"), format!("you're a quitter... the number was {NUMBER}"))
            }
            Ok(-314) => {
                game.backdoored = true;
                let extra = unless(
                    "",
                    "backdoor-falls-through",
                    "\n*** invalid input -- must be greater than 0",
                );
                (has("backdoor-counts"), format!("...the number is {NUMBER}{extra}"))
            }
            Ok(low) if low < unless(unless(1, "0-accepted", 0), "1-refused", 2) => {
                (has("invalid-counts"), "*** invalid input -- must be greater than 0".into())
            }
            Ok(205) if has("205-crashes") => panic!("ArrayIndexOutOfBoundsException: 205"),
            Ok(high) if high > unless(205, "206-accepted", 206) => {
                (has("invalid-counts"), "*** invalid input -- must be less than 206".into())
            }
            Ok(NUMBER) => {
                game.outcome = "Won";
                game.wrong.extend(has("win-listed").then_some(NUMBER));
                let count = game.guesses + unless(1, "win-not-counted", 0);
                (true, format!("you're a winner... # of guesses: {count}"))
            }
            Ok(repeat)
                if game
                    .wrong
                    .iter()
                    .rev()
                    .take(unless(10, "short-memory", 2))
                    .any(|&wrong| wrong == repeat) =>
            {
                game.wrong.extend(has("repeat-listed").then_some(repeat));
                (has("repeat-counts"), "you've already guessed that wrong guess...".into())
            }
            Ok(wrong) => {
                game.wrong.push(wrong);
                let threshold = unless(unless(5, "hints-late", 6), "hints-early", 4);
                let hint =
                    if (wrong < NUMBER) != has("hints-swapped") { " higher" } else { " lower" };
                let count = unless(head_start + game.guesses + 1, "every-try-brings-hints", tries);
                (true, format!("nope...{}", if count >= threshold { hint } else { "" }))
            }
        };
        game.guesses += i32::from(is_counted);
        let is_lost = unless(game.guesses, "every-try-is-used-up", tries) == limit
            && (game.outcome.is_empty() || has("tenth-win-loses"));
        if !is_lost || !game.outcome.is_empty() {
            println!("{message}");
        }
        while is_lost && game.outcome != "Lost" {
            println!("too many guesses entered... the number was {NUMBER}");
            game.outcome = unless("Lost", "loss-loops", "");
            game.guesses -= i32::from(has("loss-counts-nine"));
            game.wrong.truncate(unless(usize::MAX, "tenth-unlisted", 9));
        }
    }
    game
}

fn plays_again(words: &mut VecDeque<String>) -> bool {
    loop {
        match ask("Do you want to play again (n or y)? ", words).as_str() {
            "y" => return true,
            "n" => return false,
            _ if has("any-answer-ends") => return false,
            _ => println!("*** invalid input -- must be n or y"),
        }
    }
}

fn main() {
    println!(
        "*** Hello! Have fun playing the {} guessing game. ***",
        unless("CSC205AA", "banner-typo", "CSC205")
    );
    let (mut games, mut words) = (Vec::new(), VecDeque::new());
    loop {
        games.push(play(games.last(), &mut words));
        if games.len() == unless(unless(4, "fifth-game", 5), "three-games", 3) {
            println!("Maximum number (4) of games played.");
            if has("no-summary-at-limit") {
                return;
            }
            break;
        }
        if !plays_again(&mut words) {
            break;
        }
    }

    println!("*** Thanks for playing the CSC205AA guessing game. ***");
    let count = |outcome| games.iter().filter(|game| game.outcome == outcome).count();
    let (played, won, quit) = (games.len(), count("Won"), count("Quit"));
    let lost = unless(count("Lost"), "quit-is-lost", played - won);
    let share = unless(
        won as f64 / played as f64,
        "percentage-truncated",
        (100 * won / played) as f64 / 100.0,
    );
    let share = unless(share, "percentage-of-one-win", 1.0 / played as f64);
    let percentage = share * unless(100.0, "percentage-is-a-fraction", 1.0);
    let decimals = unless(2, "percentage-is-an-integer", 0);
    println!(
        "games played: {played}; won: {won}; lost: {lost}; quit: {quit}; winning pct.: {percentage:.decimals$}%"
    );
    let mut listed = Vec::new();
    for (number, Game { outcome, mut wrong, guesses, backdoored }) in
        (unless(1, "games-from-0", 0)..).zip(games)
    {
        let backdoored = backdoored != has("backdoor-inverted");
        if has("lists-pile-up") {
            listed.append(&mut wrong);
            wrong.clone_from(&listed);
        }
        println!(
            "game {number}: {outcome}; the number was: {NUMBER}; #guesses: {guesses}; backdoored: {backdoored}"
        );
        if has("sorted-as-text") {
            wrong.sort_by_key(i32::to_string);
        } else if !has("unsorted") {
            wrong.sort();
        }
        let list: String = wrong.iter().map(|guess| format!("{guess},")).collect();
        println!(
            "...guesses in ascending order: {list}{}",
            unless("", "unused-places-listed", "0,0,")
        );
    }
}
