//! Which descriptors a blocked thread wants to read.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::Path;

use nix::libc;

/// No program that is worth waiting for watches more descriptors.
const MAX_WATCHED: u64 = 64;

/// `call` is the number and the arguments of the system call that the thread is blocked in.
pub fn awaited_descriptors(thread: &Path, call: &str) -> Option<Vec<u64>> {
    let mut words = call.split(' ');
    let number = words.next()?.parse().ok()?;
    let [first, second] = [words.next()?, words.next()?]
        .map(|word| u64::from_str_radix(word.trim_start_matches("0x"), 16).ok());
    let (first, second) = (first?, second?);
    let memory = |address, length: u64| {
        let mut bytes = vec![0; length as usize];
        File::open(thread.join("mem")).ok()?.read_exact_at(&mut bytes, address).ok().map(|()| bytes)
    };
    Some(match modern(number) {
        libc::SYS_read | libc::SYS_readv => vec![first],
        libc::SYS_pselect6 => {
            let set = u64::from_ne_bytes(memory(second, 8)?.try_into().ok()?);
            (0..first.min(MAX_WATCHED)).filter(|descriptor| set >> descriptor & 1 == 1).collect()
        }
        libc::SYS_ppoll => {
            let entries = memory(first, 8 * second.min(MAX_WATCHED))?;
            let wanted = entries.as_chunks().0.iter().filter(|[.., a, b, _, _]: &&[u8; 8]| {
                i16::from_ne_bytes([*a, *b]) & libc::POLLIN != 0
            });
            wanted.map(|&[a, b, c, d, ..]| u32::from_ne_bytes([a, b, c, d]).into()).collect()
        }
        libc::SYS_epoll_pwait => {
            let watched = fs::read_to_string(thread.join(format!("fdinfo/{first}"))).ok()?;
            let descriptor = |line: &str| {
                let [_, descriptor, _, events, ..] =
                    line.split_whitespace().collect::<Vec<_>>()[..]
                else {
                    return None;
                };
                (i32::from_str_radix(events, 16).unwrap_or(!0) & libc::EPOLLIN != 0)
                    .then(|| descriptor.parse().ok())?
            };
            watched.lines().filter(|line| line.starts_with("tfd:")).filter_map(descriptor).collect()
        }
        _ => return None,
    })
}

/// Older processors also have older calls, which begin with the same arguments.
fn modern(number: libc::c_long) -> libc::c_long {
    #[cfg(target_arch = "x86_64")]
    match number {
        libc::SYS_select => return libc::SYS_pselect6,
        libc::SYS_poll => return libc::SYS_ppoll,
        libc::SYS_epoll_wait => return libc::SYS_epoll_pwait,
        _ => {}
    }
    number
}
