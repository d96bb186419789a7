//! Plain lines, from a pipe, a file or a terminal that cannot edit them.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use super::{Keyboard, Signals, Stdout, TICK, Typed, check_length, has_passed};
use crate::dialogue::Prompt;

const CHUNK_BYTES: usize = 8 << 10;

/// Reading cannot time out, so a thread does it. It reads only when asked: a program that
/// drives this one takes a blocked read to mean that the answer is complete.
pub struct Pipe {
    requests: Sender<()>,
    lines: Receiver<io::Result<Option<String>>>,
    is_reading: bool,
    signals: Signals,
}

impl Pipe {
    pub fn new(signals: Signals) -> Self {
        let (requests, wanted) = mpsc::channel();
        let (found, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut input = Lines::new(io::stdin().lock());
            wanted.iter().try_for_each(|()| found.send(input.next()))
        });
        Self { requests, lines, is_reading: false, signals }
    }
}

impl Keyboard for Pipe {
    fn read(
        &mut self,
        prompt: &Prompt,
        deadline: Option<Instant>,
        screen: &mut Stdout,
    ) -> io::Result<Typed> {
        screen.open_prompt(&prompt.text)?;
        if !std::mem::replace(&mut self.is_reading, true) {
            self.requests.send(()).map_err(io::Error::other)?;
        }
        while !self.signals.is_raised() {
            match self.lines.recv_timeout(TICK) {
                Ok(line) => {
                    self.is_reading = false;
                    let Some(line) = line? else { break };
                    screen.line_entered();
                    return Ok(Typed::Line(line));
                }
                Err(RecvTimeoutError::Timeout) if has_passed(deadline) => {
                    return Ok(Typed::TimedOut);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(Typed::End)
    }
}

/// Lines of bounded length, from UTF-8 or the UTF-16 that a byte-order mark announces.
pub struct Lines<R> {
    input: R,
    /// `None` once the input has ended.
    decoder: Option<encoding_rs::Decoder>,
    unread: String,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, decoder: Some(encoding_rs::UTF_8.new_decoder()), unread: String::new() }
    }

    pub fn next(&mut self) -> io::Result<Option<String>> {
        loop {
            let end = self.unread.find('\n');
            let line = &self.unread[..end.unwrap_or(self.unread.len())];
            let line = line.strip_suffix('\r').unwrap_or(line);
            check_length(line.len())?;
            let Some(decoder) = self.decoder.as_mut().filter(|_| end.is_none()) else {
                let line = (!self.unread.is_empty()).then(|| line.to_owned());
                self.unread.drain(..end.map_or(self.unread.len(), |end| end + 1));
                return Ok(line);
            };
            let mut chunk = [0; CHUNK_BYTES];
            let length = match self.input.read(&mut chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                length => length?,
            };
            self.unread.reserve(decoder.max_utf8_buffer_length(length).unwrap_or_default());
            let _ = decoder.decode_to_string(&chunk[..length], &mut self.unread, length == 0);
            if length == 0 {
                self.decoder = None;
            }
        }
    }
}
