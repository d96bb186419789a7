//! Omok as a game to sit down to. The board, the rules and the engine are in `crate::omok`.

mod args;
pub mod diagram;
mod dialogue;
pub mod messages;
pub mod review;
mod table;
mod view;

pub use self::args::BoardArgs;
use crate::omok::record;
use crate::play::game::{Listing, PageFile};
use crate::play::world::FileKind;

const NAME: &str = "omok";
pub const RECORD_FILE: FileKind =
    FileKind { max_mebibytes: record::MAX_MEBIBYTES, decode: record::decode };

inventory::submit! {
    Listing {
        tools: &["brain", "solve", "review", "bench", #[cfg(feature = "tuner")] "tune"],
        load_command: Some("load"),
        page: &[
            PageFile { name: "omok.js", text: include_str!("page/omok.js") },
            PageFile { name: "omok.css", text: include_str!("page/omok.css") },
            PageFile { name: "omok.html", text: include_str!("page/omok.html") },
            PageFile { name: "cover.html", text: include_str!("page/cover.html") },
        ],
        ..Listing::new::<args::OmokArgs>(NAME, "Omok", 3)
    }
}
