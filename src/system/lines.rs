//! A stream as lines of bounded length.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;

const MAX_LINE_BYTES: usize = 1 << 20;

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces.
pub struct Lines {
    input: Box<dyn BufRead>,
    is_at_start: bool,
}

impl Lines {
    pub fn new(input: impl BufRead + 'static) -> Self {
        Self { input: Box::new(input), is_at_start: true }
    }

    /// The next line without its line end, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        // The decoder waits for three bytes, so it must not see a first line of two, as in `1⏎`.
        if mem::take(&mut self.is_at_start) && Encoding::for_bom(self.input.fill_buf()?).is_some() {
            let encoded = mem::replace(&mut self.input, Box::new(io::empty()));
            self.input = Box::new(BufReader::new(DecodeReaderBytes::new(encoded)));
        }
        let mut bytes = Vec::new();
        let limit = MAX_LINE_BYTES + "\r\n".len();
        if self.input.by_ref().take(limit as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        check_line_length(line.len())?;
        Ok(Some(String::from_utf8_lossy(line).into()))
    }
}

pub fn check_line_length(bytes: usize) -> io::Result<()> {
    if bytes > MAX_LINE_BYTES {
        return Err(io::Error::other("a line of input is longer than the limit of 1 MiB"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_may_arrive_in_pieces() {
        let text = "\u{feff}é\r\n\n🎲";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [utf16, text.into()] {
            let mut lines = Lines::new(BufReader::with_capacity(3, io::Cursor::new(bytes)));
            let read: Vec<_> = std::iter::from_fn(|| lines.next().unwrap()).collect();
            assert_eq!(read, ["é", "", "🎲"]);
        }
    }
}
