//! Canvas downloads one flat folder of `name_[LATE_]USER_FILE_original`, where both ids are numbers.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::Landmarks;
use crate::program::usable::is_code;
use crate::replay::outcome::Student;

static FILE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)^(.*?)_(?:LATE_|late_)?([0-9]+)_([0-9]+)_(.*[^.].*)$")
        .expect("the expression is valid")
});
/// A second upload turns `GG.java` into `GG-1.java`, and a third may make that `GG-1-1.java`.
static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+?)(?:-[0-9]{1,2})+(\.[^.]*)?$").expect("the expression is valid")
});

pub struct Upload {
    pub path: PathBuf,
    /// A later upload has a higher one.
    pub id: u128,
    /// As the student named the file.
    pub name: String,
    /// The name with its number, where that may be the student's own, as in `level-2.txt`.
    pub other_name: Option<String>,
}

pub fn recognize(path: &Path, landmarks: &Landmarks) -> Option<(Student, Upload)> {
    let file_name = path.file_name()?.to_string_lossy();
    let (_, [student, user, id, uploaded]) = FILE_NAME.captures(&file_name)?.extract();
    let student = if student.is_empty() { user } else { student };
    let name = if landmarks.names(uploaded) {
        uploaded.into()
    } else {
        NUMBERED.replace(uploaded, "$1$2")
    };
    let other_name = (name != uploaded && !is_code(uploaded)).then(|| uploaded.into());
    Some((
        Student { label: student.into(), name: student.into(), canvas_id: Some(user.into()) },
        Upload { path: path.to_owned(), id: id.parse().ok()?, name: name.into(), other_name },
    ))
}
