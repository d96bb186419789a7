//! The front ends that print one answer and end: `guess scores`, `omok solve` and `omok bench`.

pub mod bench;
mod position;
pub mod review;
pub mod scores;
pub mod solve;
