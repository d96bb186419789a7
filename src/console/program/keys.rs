//! The argument of `:keys`.

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadKeys {
    #[error(r"Name the keys, as in :keys q. The space bar is \x20.")]
    Empty,
    #[error(r"The escapes are \e, \r, \n, \t, \\, and \x with two digits up to 7f, as in \x03.")]
    Escape,
}

pub fn parse(typed: &str) -> Result<String, BadKeys> {
    let mut keys = String::new();
    let mut characters = typed.chars();
    while let Some(character) = characters.next() {
        keys.push(if character == '\\' { escape(&mut characters)? } else { character });
    }
    if keys.is_empty() { Err(BadKeys::Empty) } else { Ok(keys) }
}

fn escape(rest: &mut impl Iterator<Item = char>) -> Result<char, BadKeys> {
    match rest.next() {
        Some('e') => Ok('\x1b'),
        Some('r') => Ok('\r'),
        Some('n') => Ok('\n'),
        Some('t') => Ok('\t'),
        Some('\\') => Ok('\\'),
        Some('x') => {
            let digits: String = rest.take(2).collect();
            let code = u8::from_str_radix(&digits, 16)
                .ok()
                .filter(|code| digits.len() == 2 && code.is_ascii());
            code.map(char::from).ok_or(BadKeys::Escape)
        }
        _ => Err(BadKeys::Escape),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_read_or_refused() {
        assert_eq!(parse(r"é\e[A\x03\\\r"), Ok("é\x1b[A\x03\\\r".into()));
        assert_eq!(parse(""), Err(BadKeys::Empty));
        for typed in [r"\", r"\q", r"\x3", r"\xff"] {
            assert_eq!(parse(typed), Err(BadKeys::Escape), "{typed}");
        }
    }
}
