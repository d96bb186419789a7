//! Runs `guess` in a folder of its own. The module above this one says how `guess` is started.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A working folder, with `GUESS_HOME` inside it.
pub struct Sandbox(tempfile::TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Copies a folder of the checkout, with all that it holds, to `destination` in here.
    pub fn copy_folder(&self, folder: &str, destination: &str) {
        for entry in fs::read_dir(project(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let original = format!("{folder}/{name}");
            let copy = format!("{destination}/{name}");
            if project(&original).is_dir() {
                self.copy_folder(&original, &copy);
            } else {
                self.write(&copy, fs::read(project(&original)).unwrap());
            }
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `args` are split as a shell would.
    pub fn command(&self, args: &str) -> Command {
        let mut command = super::guess(args);
        command.current_dir(self.path(""));
        command
            .env("GUESS_HOME", self.path("home"))
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_owned());
        // The program may end before it has read everything.
        std::thread::spawn(move || stdin.write_all(&input));
        Run::from(child.wait_with_output().unwrap())
    }

    /// The output of a run that must succeed without a diagnostic.
    #[track_caller]
    pub fn output(&self, args: &str, input: impl AsRef<[u8]>) -> String {
        let run = self.run(args, input);
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{}", run.stdout);
        run.stdout
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    /// Everything about the run, for a snapshot.
    pub fn report(&self) -> String {
        format!("{}--- stderr\n{}--- status {}", self.stdout, self.stderr, self.status.unwrap())
    }
}

#[track_caller]
pub fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
