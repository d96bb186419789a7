//! A stream as lines of bounded length.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_rw::DecodingReader;

const MAX_LINE_BYTES: usize = 1 << 20;

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces.
pub struct Lines<R>(BufReader<Decoded<R>>);

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        let decoder = encoding_rs::UTF_8.new_decoder();
        Self(BufReader::new(Decoded(DecodingReader::new(input, decoder))))
    }

    /// The next line without its line end, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        let limit = MAX_LINE_BYTES + "\r\n".len();
        if self.0.by_ref().take(limit as u64).read_until(b'\n', &mut bytes)? == 0 {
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

/// Gives U+FFFD for bytes that are no text. The better-known encoding_rs_io would not do: it
/// waits for three bytes, and a first input may have two.
struct Decoded<R>(DecodingReader<R>);

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.lossy().read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_may_arrive_a_byte_at_a_time() {
        let utf16: Vec<u8> =
            "\u{feff}é\r\n\n🎲".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [&utf16, "\u{feff}é\r\n\n🎲".as_bytes()] {
            let mut lines = Lines::new(BufReader::with_capacity(1, bytes));
            let read: Vec<_> = std::iter::from_fn(|| lines.next().unwrap()).collect();
            assert_eq!(read, ["é", "", "🎲"]);
        }
    }
}
