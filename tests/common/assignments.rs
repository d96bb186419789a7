//! The ordinary assignments in `tests/programs/`. Each folder holds a reference in Python, right
//! solutions in other languages, `recording.yaml`, and the faults of `faults.yaml`.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Sandbox, project};

pub const ASSIGNMENTS: [Assignment; 5] = [
    Assignment {
        name: "shop",
        record_options: "--given stock.txt",
        inputs: &["2", "ink", "2", "2", "cap", "2", "pen", "3", "1", "3"],
        added_by_hand: "",
    },
    Assignment {
        name: "calculator",
        record_options: "",
        inputs: &["0.1 + 0.2", "2 / 3", "1.5 - 4", "1 / 0", "hello", "q"],
        added_by_hand: "compare: { tolerance: 0.01 }\n",
    },
    Assignment {
        name: "tally",
        record_options: "",
        inputs: &["the cat saw", "", "The bird"],
        added_by_hand: "",
    },
    Assignment {
        name: "dice",
        record_options: "-- 425",
        inputs: &["r", "r", "r", "r", "h", "r", "r", "h"],
        added_by_hand: "",
    },
    Assignment {
        name: "maze",
        record_options: "",
        inputs: &[r":keys \e[A", ":keys d", ":keys x", r":keys \e[B", r":keys \e[C"],
        added_by_hand: "",
    },
];

/// The interpreter itself, since `python3` may be a version manager's slow script.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(found.expect("python3 is missing").stdout).unwrap().trim().into()
});

pub struct Assignment {
    pub name: &'static str,
    /// What follows `guess --against COMMAND --record FILE`.
    pub record_options: &'static str,
    /// The lines that were typed for `recording.yaml`.
    pub inputs: &'static [&'static str],
    /// What was then put at the top of it.
    pub added_by_hand: &'static str,
}

/// A mistake that a student might make, as one change to the reference.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fault {
    pub name: String,
    /// A text that the reference holds exactly once.
    replace: String,
    with: String,
}

impl Assignment {
    /// A copy of the assignment's folder.
    pub fn sandbox(&self) -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.copy_folder(&self.folder(), ".");
        sandbox
    }

    /// The same, with the fault in the reference.
    pub fn sandbox_with(&self, fault: &Fault) -> Sandbox {
        let sandbox = self.sandbox();
        let source = sandbox.read(&self.reference());
        let places = source.matches(&fault.replace).count();
        assert_eq!(places, 1, "{}: the fault {:?} must fit in one place", self.name, fault.name);
        sandbox.write(&self.reference(), source.replace(&fault.replace, &fault.with));
        sandbox
    }

    pub fn faults(&self) -> Vec<Fault> {
        let yaml = fs::read_to_string(project(&self.folder()).join("faults.yaml")).unwrap();
        serde_yaml::from_str(&yaml).unwrap()
    }

    /// What runs the reference, or its faulty copy, in a sandbox.
    pub fn command(&self) -> String {
        format!("\"{}\" {}", *PYTHON, self.reference())
    }

    fn reference(&self) -> String {
        format!("{}.py", self.name)
    }

    fn folder(&self) -> String {
        format!("tests/programs/{}", self.name)
    }
}
