//! Starts a program in a session of its own. `Command` can do that only after a `fork`, whose
//! copy of this process takes about as long as a small program's whole run.

use std::collections::BTreeMap;
use std::ffi::{CString, OsStr, c_char};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Command;
use std::{env, io, iter, ptr};

use nix::errno::Errno;
use nix::libc;
use nix::sched::{CloneFlags, clone};
use nix::sys::signal::{SigHandler, Signal, signal};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, chdir, dup2_stderr, dup2_stdin, dup2_stdout};

use crate::system::unix::child::start_session;

const STACK_BYTES: usize = 64 << 10;

/// Of `command`, the program, the arguments, the folder and the added variables count.
pub fn spawn(command: Command, terminal: &OwnedFd, errors: OwnedFd) -> io::Result<Pid> {
    let words = iter::once(command.get_program()).chain(command.get_args());
    let words = words.map(|word| CString::new(word.as_bytes())).collect::<Result<Vec<_>, _>>()?;
    let variables = variables(&command)?;
    let folder = command.get_current_dir().unwrap_or(Path::new("."));
    let folder = CString::new(folder.as_os_str().as_bytes())?;
    let (word_list, variable_list) = (null_terminated(&words), null_terminated(&variables));
    // For a script without a `#!` line, `execvpe` copies the arguments to the stack.
    let mut stack = vec![0; STACK_BYTES + size_of_val(&*word_list)];

    let become_program = || -> nix::Result<()> {
        dup2_stdin(terminal)?;
        dup2_stdout(terminal)?;
        dup2_stderr(&errors)?;
        chdir(&*folder)?;
        start_session()?;
        // SAFETY: the default is no handler, and both lists end in a null pointer.
        unsafe {
            signal(Signal::SIGPIPE, SigHandler::SigDfl)?;
            libc::execvpe(word_list[0], word_list.as_ptr(), variable_list.as_ptr());
        }
        Err(Errno::last())
    };
    let mut started = Ok(());
    let run = Box::new(|| {
        started = become_program();
        1
    });
    let flags = CloneFlags::CLONE_VM | CloneFlags::CLONE_VFORK;
    // SAFETY: the child borrows this thread's memory, and the thread stands still until the child
    // has become the program or ended. Until then the child neither allocates nor locks, and the
    // signal handlers that it inherits only set flags.
    let process = unsafe { clone(run, &mut stack, flags, Some(libc::SIGCHLD)) }?;
    if started.is_err() {
        waitpid(process, None)?;
    }
    Ok(started.map(|()| process)?)
}

fn variables(command: &Command) -> io::Result<Vec<CString>> {
    let added = command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
    let all: BTreeMap<_, _> = env::vars_os().chain(added).collect();
    let assignment =
        |(name, value)| Ok(CString::new([name, value].join(OsStr::new("=")).into_encoded_bytes())?);
    all.into_iter().map(assignment).collect()
}

fn null_terminated(strings: &[CString]) -> Vec<*const c_char> {
    strings.iter().map(|string| string.as_ptr()).chain([ptr::null()]).collect()
}
