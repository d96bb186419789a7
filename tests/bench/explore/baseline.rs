//! Blind random inputs: numbers, letters, words and empty lines, piped to both programs.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use crate::common::{Sandbox, project};
use crate::subjects::Pair;

const THREADS: u64 = 2;
const MAX_INPUTS: usize = 100;

/// `None` for a program that needs a terminal.
pub fn finds_difference(pair: &Pair, limit: Duration) -> Option<bool> {
    let start = Instant::now();
    let is_found = AtomicBool::new(false);
    let search = |seed| {
        let mut rng = Rng::seed_from_u64(seed);
        while start.elapsed() < limit && !is_found.load(Ordering::Relaxed) {
            is_found.fetch_or(differs(pair, &inputs(&mut rng)), Ordering::Relaxed);
        }
    };
    if pair.name == "maze" {
        return None;
    }
    std::thread::scope(|scope| {
        (0..THREADS).for_each(|seed| drop(scope.spawn(move || search(seed))))
    });
    Some(is_found.into_inner())
}

fn inputs(rng: &mut Rng) -> String {
    let letter = |rng: &mut Rng| char::from(rng.random_range(b'a'..=b'z'));
    let line = |rng: &mut Rng| match rng.random_range(0..10) {
        0..3 => rng.random_range(-10..300).to_string(),
        3..5 => rng.random_range(-1..10).to_string(),
        5..8 => letter(rng).into(),
        8 => (0..rng.random_range(2..6)).map(|_| letter(rng)).collect(),
        _ => String::new(),
    };
    (0..rng.random_range(1..=MAX_INPUTS)).map(|_| line(rng) + "\n").collect()
}

/// Where the input runs out, right programs part ways, so only what both have printed counts.
fn differs(pair: &Pair, input: &str) -> bool {
    let expected = output(pair, &pair.reference_command(), input);
    let actual = output(pair, &pair.program, input);
    if pair.name == "classic" {
        // The game shows each input after its prompt, and the solutions do not.
        let prompt_and_input = regex::Regex::new(r"(quit\): |y\)\? )\S*\n").unwrap();
        return !prompt_and_input.replace_all(&expected, "$1").starts_with(&actual);
    }
    !expected.starts_with(&actual) && !actual.starts_with(&expected)
}

fn output(pair: &Pair, command: &str, input: &str) -> String {
    let scratch = Sandbox::new();
    let stock = project("tests/programs/shop/stock.txt");
    std::fs::copy(stock, scratch.path("stock.txt")).unwrap();
    let words = shlex::split(command).unwrap();
    let locate =
        |word: &String| if word.ends_with(".py") { pair.sandbox.path(word) } else { word.into() };
    let args: &[&str] = match &*pair.name {
        "classic" => &["testing"],
        "dice" => &["425"],
        _ => &[],
    };
    let mut program = Command::new(&words[0]);
    program.args(words[1..].iter().map(locate)).args(args).current_dir(scratch.path(""));
    program.env("CLASSPATH", pair.sandbox.path(""));
    let mut child =
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // It may end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    String::from_utf8_lossy(&child.wait_with_output().unwrap().stdout).into()
}
