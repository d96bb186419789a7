mod child;

pub use child::Child;

/// The signals that ask a program to end, other than Ctrl-C's.
pub const TERMINATION_SIGNALS: &[i32] = &[signal_hook::consts::SIGTERM];

/// Here the line editor cannot be woken: a deadline is noticed when the line is entered.
#[derive(Clone, Copy)]
pub struct EditorWaker;

impl EditorWaker {
    pub fn for_this_thread() -> Self {
        Self
    }

    pub fn wake(self) {}
}

/// Here a process whose parent has gone cannot be found.
pub fn kill_orphans() {}
