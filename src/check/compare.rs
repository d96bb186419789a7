//! When a program's text counts as the expected one.

use anstream::adapter::strip_str;

use crate::transcript::without_final_line_end;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// To the byte, but for the final line end.
    Exact,
    /// Without blank lines, white space at line ends, colour codes and echoes of the input.
    Tolerant,
}

#[derive(Clone, Copy)]
pub struct Comparison {
    layout: Layout,
}

impl Comparison {
    pub const fn new(layout: Layout) -> Self {
        Self { layout }
    }

    /// `input` is the line that the answer is to.
    pub fn is_same_answer(self, expected: &str, actual: &str, input: &str) -> bool {
        if self.layout == Layout::Exact {
            return without_final_line_end(expected) == without_final_line_end(actual);
        }
        let (expected, actual) = (tidy(expected), tidy(actual));
        let words: Vec<_> = input.split_whitespace().skip(1).collect();
        [&actual, without_echo(&actual, input)].into_iter().any(|actual| {
            matches_but_for_echoes(&expected, actual, &words)
                || matches_but_for_echoes(actual, &expected, &words)
        })
    }

    pub fn holds(self, answer: &str, text: &str, input: &str) -> bool {
        if self.layout == Layout::Exact {
            return answer.contains(without_final_line_end(text));
        }
        let (answer, text) = (tidy(answer), tidy(text));
        // A lone line is the answer, even if it repeats the input.
        Some(without_echo(&answer, input))
            .filter(|rest| !rest.is_empty())
            .unwrap_or(&answer)
            .contains(&text)
    }

    pub fn is_same_prompt(self, expected: &str, actual: &str) -> bool {
        self.shown(expected, "") == self.shown(actual, "")
    }

    /// The text as it is compared, for a diff.
    pub fn shown(self, text: &str, input: &str) -> String {
        if self.layout == Layout::Exact {
            text.into()
        } else {
            without_echo(&tidy(text), input).into()
        }
    }

    /// Divides what a waiting program has printed into its answer and its prompt. The prompt is
    /// the unfinished last line or, where one is expected, a line of its own.
    pub fn split<'a>(self, text: &'a str, expected: Option<&str>) -> (&'a str, &'a str) {
        let last_line = |text: &str| text.rfind('\n').map_or(0, |end| end + 1);
        let mut start = last_line(text);
        if self.layout == Layout::Tolerant
            && expected.is_some_and(|expected| !expected.trim().is_empty())
        {
            while start > 0 && tidy(&text[start..]).is_empty() {
                start = last_line(&text[..start - 1]);
            }
        }
        text.split_at(start)
    }
}

fn tidy(text: &str) -> String {
    let plain = strip_str(text).to_string();
    plain.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// A program may show the whole line, or the word that it takes from it.
fn without_echo<'a>(answer: &'a str, input: &str) -> &'a str {
    let (first_line, rest) = answer.split_once('\n').unwrap_or((answer, ""));
    let is_echo =
        [input.trim(), crate::text::first_word(input.trim()).0].contains(&first_line.trim());
    if is_echo { rest } else { answer }
}

/// Where a line answers several prompts, `echoing` shows each later word after its prompt.
/// In `other` the word may be missing, with or without its line end, or on a line of its own.
fn matches_but_for_echoes(echoing: &str, mut other: &str, words: &[&str]) -> bool {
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

#[cfg(test)]
mod tests {
    use super::*;

    const EXACT: Comparison = Comparison::new(Layout::Exact);
    const TOLERANT: Comparison = Comparison::new(Layout::Tolerant);

    #[test]
    fn layout_and_echoes_are_ignored_unless_exact() {
        let expected = "nope...\nguess: 2\nwon in 2\n";
        for actual in [
            "1\nnope...\nguess: 2\nwon in 2",
            "1 2\r\n\r\nnope...  \r\nguess: 2\r\n\x1b[32mwon in 2\x1b[0m\r\n",
            "nope...\nguess: won in 2\n",
            "nope...\nguess: \nwon in 2\n",
            "nope...\nguess:\n2\nwon in 2\n",
        ] {
            assert!(TOLERANT.is_same_answer(expected, actual, "1 2"), "{actual:?}");
            assert!(!EXACT.is_same_answer(expected, actual, "1 2"), "{actual:?}");
        }
        for actual in [
            "nope...\nguess: won in 1\n",
            "nope...\nwon in 2\n",
            "nope...\nguess: 2\nwon in 2\nbye",
            " nope...\nguess: 2\nwon in 2",
        ] {
            assert!(!TOLERANT.is_same_answer(expected, actual, "1 2"), "{actual:?}");
        }
    }

    #[test]
    fn an_echo_is_not_taken_for_the_answer() {
        assert!(!TOLERANT.holds("60\nyou win\n", "60", "60"));
        assert!(TOLERANT.holds("60\n", "60", "60"));
        assert!(TOLERANT.is_same_answer("60", "60\n", "60"));
    }

    #[test]
    fn a_prompt_may_have_a_line_of_its_own() {
        assert_eq!(TOLERANT.split("nope\nguess: ", None), ("nope\n", "guess: "));
        assert_eq!(TOLERANT.split("nope\nguess:\n\n", Some("guess: ")), ("nope\n", "guess:\n\n"));
        assert_eq!(TOLERANT.split("nope\n", None), ("nope\n", ""));
        assert_eq!(EXACT.split("nope\nguess:\n", Some("guess: ")), ("nope\nguess:\n", ""));
    }
}
