//! A limit on how many games search at once.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

/// A number of processors, which are handed out first come, first served.
pub struct Processors {
    queue: Mutex<Queue>,
    one_is_free: Condvar,
}

/// Everyone who asks draws a numbered ticket, and waits until that number is admitted.
struct Queue {
    next_ticket: u64,
    /// Every ticket below this has been admitted.
    admitted: u64,
}

/// The right to keep one processor busy, until this is dropped.
pub struct Turn(Arc<Processors>);

impl Processors {
    pub fn new(count: u64) -> Arc<Self> {
        let queue = Mutex::new(Queue { next_ticket: 0, admitted: count });
        Arc::new(Self { queue, one_is_free: Condvar::new() })
    }

    pub fn wait_for_turn(self: &Arc<Self>) -> Turn {
        let mut queue = self.queue();
        let ticket = queue.next_ticket;
        queue.next_ticket += 1;
        drop(self.one_is_free.wait_while(queue, |queue| ticket >= queue.admitted));
        Turn(Arc::clone(self))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.0.queue().admitted += 1;
        self.0.one_is_free.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn those_over_the_limit_wait_and_are_served_in_order() {
        let processors = Processors::new(2);
        let _long_search = processors.wait_for_turn();
        let short_search = processors.wait_for_turn();
        let served = Mutex::new(Vec::new());
        thread::scope(|scope| {
            for ticket in 2..6 {
                let processors = &processors;
                let served = &served;
                scope.spawn(move || {
                    let _turn = processors.wait_for_turn();
                    served.lock().unwrap().push(ticket);
                });
                while processors.queue().next_ticket == ticket {
                    thread::yield_now();
                }
            }
            assert!(served.lock().unwrap().is_empty());
            drop(short_search);
        });
        assert_eq!(*served.lock().unwrap(), [2, 3, 4, 5]);
    }
}
