//! Receives a file that is the body of a request.

use std::future::poll_fn;
use std::pin::Pin;

use axum::body::{Body, HttpBody};

#[derive(Debug, thiserror::Error)]
pub enum BadUpload {
    #[error("The file is larger than the limit of {0} MiB.")]
    TooLarge(usize),
    #[error("The file did not arrive whole: {0}.")]
    BrokenOff(#[from] axum::Error),
}

/// A file over the limit is still read to its end, without being kept. A browser that is cut off
/// while it sends reports a lost server, and never shows the answer.
pub async fn receive(mut body: Body, max_mebibytes: usize) -> Result<Vec<u8>, BadUpload> {
    let max_bytes = max_mebibytes << 20;
    let mut bytes = Vec::new();
    while let Some(frame) = poll_fn(|cx| Pin::new(&mut body).poll_frame(cx)).await {
        if let Some(data) = frame?.data_ref()
            && bytes.len() <= max_bytes
        {
            bytes.extend_from_slice(data);
        }
    }
    if bytes.len() > max_bytes { Err(BadUpload::TooLarge(max_mebibytes)) } else { Ok(bytes) }
}
