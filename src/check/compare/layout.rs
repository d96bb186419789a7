//! What does not count in another program's text, unless the check is exact.

use anstream::adapter::strip_str;

use crate::text::first_word;

const BACKSPACE: char = '\u{8}';
const ERASE_TO_LINE_END: [&str; 2] = ["\x1b[K", "\x1b[0K"];
const ERASE_LINE: &str = "\x1b[2K";

/// The text as a terminal shows it, without colours and without white space at the ends of lines.
pub fn as_shown(text: &str) -> String {
    let show = |line| overwritten(line).trim_end().to_owned();
    text.split('\n').map(show).collect::<Vec<_>>().join("\n")
}

/// The same, without blank lines.
pub fn tidy(text: &str) -> String {
    without_blank_lines(&as_shown(text))
}

/// The same, but with all that was printed, even if it was then overwritten.
pub fn tidy_as_printed(text: &str) -> String {
    without_blank_lines(&strip_str(text).to_string())
}

fn without_blank_lines(text: &str) -> String {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// One line without its colours, where a carriage return or a backspace has moved the cursor.
pub fn overwritten(line: &str) -> String {
    const MOVES: [char; 2] = ['\r', BACKSPACE];
    if !line.contains(char::is_control) {
        return line.into();
    }
    let mut cells: Vec<char> = Vec::new();
    let mut cursor = 0;
    for run in line.split_inclusive(MOVES) {
        // Each piece but the first starts with an escape code.
        let starts: Vec<usize> = run.match_indices("\x1b[").map(|(start, _)| start).collect();
        let ends = starts.iter().copied().chain([run.len()]);
        for (start, end) in std::iter::once(0).chain(starts.iter().copied()).zip(ends) {
            let piece = run[start..end].trim_end_matches(MOVES);
            if piece.starts_with(ERASE_LINE) {
                cells.clear();
            } else if ERASE_TO_LINE_END.iter().any(|code| piece.starts_with(code)) {
                cells.truncate(cursor);
            }
            for character in strip_str(piece).flat_map(str::chars) {
                cells.resize(cells.len().max(cursor + 1), ' ');
                cells[cursor] = character;
                cursor += 1;
            }
        }
        cursor = if run.ends_with('\r') { 0 } else { cursor.saturating_sub(1) };
    }
    cells.into_iter().collect()
}

/// A program may show the whole line that it was sent, or the word that it takes from it.
pub fn without_echo<'a>(answer: &'a str, input: &str) -> &'a str {
    let (first_line, rest) = answer.split_once('\n').unwrap_or((answer, ""));
    let is_echo = [input.trim(), first_word(input.trim()).0].contains(&first_line.trim());
    if is_echo { rest } else { answer }
}

/// The same, but a lone line is the answer, even if it repeats the input.
pub fn after_echo<'a>(answer: &'a str, input: &str) -> &'a str {
    Some(without_echo(answer, input)).filter(|rest| !rest.is_empty()).unwrap_or(answer)
}

/// Where a line answers several prompts, `echoing` shows each later word after its prompt.
/// In `other` the word may be missing, with or without its line end, or on a line of its own.
pub fn is_same_but_for_echoes(echoing: &str, mut other: &str, words: &[&str]) -> bool {
    fn after_line<'a>(text: &'a str, line: &str) -> Option<&'a str> {
        let rest = text.strip_prefix(line)?;
        if rest.is_empty() { Some(rest) } else { rest.strip_prefix('\n') }
    }
    for line in echoing.lines() {
        let unechoed = || {
            let (prompt, word) = line.rsplit_once(' ').filter(|(_, word)| words.contains(word))?;
            match after_line(other, prompt.trim_end()) {
                Some(rest) => Some(after_line(rest, word).unwrap_or(rest)),
                None => other.strip_prefix(prompt)?.strip_prefix(' '),
            }
        };
        let Some(rest) = after_line(other, line).or_else(unechoed) else { return false };
        other = rest;
    }
    other.is_empty()
}
