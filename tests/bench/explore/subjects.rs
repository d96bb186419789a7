//! A reference, a program to hold against it, and one recording, in a folder of their own.

use std::process::Command;

use crate::common::assignments::PYTHON;
use crate::common::{GUESS, Sandbox, assert_holds};

/// The shop in Java and C, and the calculator in C, are not among them. They pass their recordings,
/// but `--explore` shows that they read an empty line or a further word unlike the reference.
pub const RIGHT_SOLUTIONS: [(&str, &str); 9] = [
    ("classic", "python"),
    ("classic", "java"),
    ("classic", "c"),
    ("shop", "python"),
    ("calculator", "java"),
    ("tally", "java"),
    ("tally", "c"),
    ("dice", "java"),
    ("maze", "c"),
];

pub struct Pair {
    pub sandbox: Sandbox,
    pub name: String,
    pub program: String,
    /// `None` for the built-in game.
    reference: Option<String>,
}

impl Pair {
    /// `name` is an assignment, `classic`, or one of these followed by `-java`.
    pub fn faulty(name: &str, replace: &str, with: &str) -> Self {
        let (name, language) = name.split_once('-').unwrap_or((name, "python"));
        let mut pair = Self::unbuilt(name);
        let file = source_file(name, language);
        let source = pair.sandbox.read(&file);
        assert_eq!(source.matches(replace).count(), 1, "{replace:?} must fit in one place");
        // The reference keeps its own file.
        let file = if language == "python" { "faulty.py".into() } else { file };
        pair.sandbox.write(&file, source.replace(replace, with));
        pair.build(&file);
        let replay =
            pair.sandbox.run(&format!("replay recording.yaml --against '{}'", pair.program), "");
        assert_holds(&replay.stdout, "1 passed");
        pair
    }

    pub fn right(name: &str, language: &str) -> Self {
        let mut pair = Self::unbuilt(name);
        pair.build(&source_file(name, language));
        pair
    }

    pub fn flags(&self) -> String {
        let reference = self.reference.as_ref().map(|command| format!("--reference '{command}'"));
        format!("--against '{}' {}", self.program, reference.unwrap_or_default())
    }

    pub fn reference_command(&self) -> String {
        self.reference.clone().unwrap_or(format!("\"{GUESS}\""))
    }

    fn unbuilt(name: &str) -> Self {
        let sandbox = Sandbox::new();
        let is_classic = name == "classic";
        let folder = if is_classic {
            "tests/bench/solutions".into()
        } else {
            format!("tests/programs/{name}")
        };
        sandbox.copy_folder(&folder, ".");
        if is_classic {
            sandbox.output("testing --record recording.yaml", "30\n60\nn\n");
        }
        let reference = (!is_classic).then(|| format!("\"{}\" {name}.py", *PYTHON));
        Self { sandbox, name: name.into(), program: String::new(), reference }
    }

    fn build(&mut self, file: &str) {
        let compile = |compiler: &str| {
            let status =
                Command::new(compiler).arg(file).current_dir(self.sandbox.path("")).status();
            assert!(status.unwrap().success());
        };
        self.program = match file.split_once('.').unwrap() {
            (class, "java") => {
                compile("javac");
                format!("java {class}")
            }
            (_, "c") => {
                compile("cc");
                "./a.out".into()
            }
            _ => format!("\"{}\" {file}", *PYTHON),
        };
    }
}

fn source_file(name: &str, language: &str) -> String {
    match (name, language) {
        ("classic", "java") => "GG.java".into(),
        ("classic", _) => source_file("gg", language),
        (_, "java") => format!("{}{}.java", name[..1].to_uppercase(), &name[1..]),
        (_, "c") => format!("{name}.c"),
        _ => format!("{name}.py"),
    }
}
