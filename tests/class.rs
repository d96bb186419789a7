//! Marking a class: the marks, the download as it comes, and the reports.
// The submissions are shell scripts.
#![cfg(unix)]

mod common;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use common::{Run, Sandbox, assert_holds};
use regex::Regex;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

/// Three rules that are worth 4 points in all.
const SUITE: [(&str, &str); 3] = [
    ("greets", "name: it greets\nsteps:\n  - expect: hello\n"),
    (
        "doubles",
        "name: it doubles\npoints: 2.5\nhint: Multiply by two.\nneeds: greets.yaml\n\
         steps:\n  - input: 3\n    expect: 6\n",
    ),
    (
        "zeroth",
        "name: a large number\npoints: 0.5\nhint: SECRET\nhidden: true\nneeds: [greets]\n\
         steps:\n  - input: 4321\n    expect: 8642\n",
    ),
];

/// 4 points.
const RIGHT: &str = "echo hello; printf '> '; read n; echo $((n * 2))";
/// 1 point.
const ADDS: &str = "echo hello; printf '> '; read n; echo $((n + 2))";
/// No points, and only the first rule is run.
const RUDE: &str = "echo go away; read n";

const RUN: &str = "--against 'sh run.sh'";
const ALL_REPORTS: &str =
    "--output m.csv --output m.html --output m.json --output m.xml --feedback feedback";

/// The suite is in `suite/`, and the download in `download/`.
struct Class(Sandbox);

impl Class {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        for (name, yaml) in SUITE {
            sandbox.write(&format!("suite/{name}.yaml"), yaml);
        }
        std::fs::create_dir(sandbox.path("temporary files")).unwrap();
        Self(sandbox)
    }

    fn with(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        self.0.write(&format!("download/{path}"), content);
        self
    }

    /// As with `--each download/*`.
    fn command(&self, options: &str) -> Command {
        let entries = self.0.path("download").read_dir().unwrap();
        let mut paths: Vec<_> = entries
            .map(|entry| PathBuf::from("download").join(entry.unwrap().file_name()))
            .collect();
        paths.sort();
        let mut command = self.0.command(&format!("replay suite {options} --each"));
        command.args(paths).env("TMPDIR", self.0.path("temporary files"));
        command
    }

    /// Every run must leave the download as it was, and no temporary file.
    #[track_caller]
    fn run(&self, options: &str) -> Run {
        let before = self.files("download");
        let output = self.command(options).output().unwrap();
        assert!(self.files("download") == before, "the download has changed");
        self.assert_no_temporary_files();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// A line for each submission, with its mark and what has stopped it.
    #[track_caller]
    fn marks(&self, options: &str) -> Vec<String> {
        let run = self.run(&format!("{options} --output m.json"));
        assert_ne!(run.status, Some(2), "{}", run.stderr);
        let line = |row: &Value| {
            let name = row["submission"].as_str().unwrap().trim_start_matches("download/");
            let problem = row["problem"].as_str().unwrap_or_default();
            format!("{name} {} {problem}", row["mark"].as_f64().unwrap()).trim_end().into()
        };
        parse(&self.0.read("m.json"))["submissions"].as_array().unwrap().iter().map(line).collect()
    }

    fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let top = self.0.path(folder);
        let entries = walkdir::WalkDir::new(&top).min_depth(1).into_iter().map(Result::unwrap);
        let file = |entry: walkdir::DirEntry| {
            let name = entry.path().strip_prefix(&top).unwrap().to_str().unwrap().into();
            (name, std::fs::read(entry.path()).unwrap_or_default())
        };
        entries.map(file).collect()
    }

    fn feedback_names(&self) -> Vec<String> {
        self.files("feedback").into_keys().collect()
    }

    #[track_caller]
    fn assert_no_temporary_files(&self) {
        assert_eq!(self.files("temporary files").into_keys().collect::<Vec<_>>(), [""; 0]);
    }
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[track_caller]
fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in:\n{text}");
}

fn small_class() -> Class {
    Class::new()
        .with("ann/run.sh", RIGHT)
        .with("bob/run.sh", ADDS)
        .with("cy/run.sh", ADDS)
        .with("dee/run.sh", RUDE)
}

mod marks {
    use super::*;

    #[test]
    fn the_table_has_each_mark_and_the_rules_that_most_broke() {
        insta::assert_snapshot!("table", small_class().run(RUN).report());
    }

    #[test]
    fn a_student_sees_the_hint_and_the_mark() {
        let class = Class::new();
        class.0.write("run.sh", ADDS);
        let report = class.0.run(&format!("replay suite {RUN}"), "").stdout;
        assert_holds(&report, "  Hint: Multiply by two.\n");
        assert_holds(&report, "Mark: 1 of 4\n");
        class.0.write("run.sh", RIGHT);
        assert_lacks(&class.0.output(&format!("replay suite {RUN}"), ""), "Hint");
    }

    #[test]
    fn a_transcript_whose_need_has_failed_is_not_run_and_names_the_first_cause() {
        let class = Class::new();
        class.0.write("suite/last.yaml", "needs: doubles\nsteps:\n  - expect: go away\n");
        class.0.write("run.sh", format!("echo started >> log; {RUDE}"));
        let report = class.0.run(&format!("replay suite {RUN}"), "").stdout;
        assert_holds(&report, "skip suite/last.yaml: it needs greets.yaml, which failed\n");
        assert_holds(&report, "Mark: 0 of 5\n");
        assert_eq!(class.0.read("log"), "started\n");
    }

    #[test]
    fn a_need_that_is_unknown_or_circular_is_an_error_and_costs_nobody() {
        let class = Class::new().with("ann/run.sh", RIGHT);
        for (name, need) in [("a", "b"), ("b", "a"), ("c", "nothing")] {
            let yaml = format!("needs: {need}\nsteps:\n  - expect: hello\n");
            class.0.write(&format!("suite/{name}.yaml"), yaml);
        }
        let run = class.run(RUN);
        assert_eq!(run.status, Some(2));
        assert_holds(
            &run.stderr,
            "a.yaml:1: `needs` is circular: a.yaml needs b.yaml needs a.yaml",
        );
        assert_holds(&run.stderr, "c.yaml:1: `needs` names nothing, but there is no such");
        assert_holds(&run.stdout, "4 of 4");
    }

    #[test]
    fn points_are_never_negative() {
        let class = Class::new().with("ann/run.sh", RIGHT);
        class.0.write("suite/a.yaml", "points: -1\nsteps:\n  - expect: hello\n");
        assert_holds(&class.run(RUN).stderr, "a.yaml:1: `points` is a number from 0");
    }
}

mod download {
    use super::*;

    #[test]
    fn canvas_files_are_grouped_by_student_and_get_their_names_back() {
        let class = Class::new()
            .with("ann_1_10_run.sh", ". ./part-2.txt")
            .with("ann_1_11_part-2.txt", RIGHT)
            .with("de_la_cruz_LATE_2_20_run-3.sh", RIGHT)
            .with("eve_3_30_run (1).sh", RIGHT)
            .with("lee_4_40_run.sh", RIGHT)
            .with("lee_5_50_run.sh", ADDS)
            .with("김민수_6_60_과제 1.zip", zip(&[("과제/run.sh", RIGHT)]));
        let marks = ["ann 4", "de_la_cruz 4", "eve 4", "lee_4 4", "lee_5 1", "김민수 4"];
        assert_eq!(class.marks(RUN), marks);
    }

    #[test]
    fn the_latest_upload_counts() {
        let class = Class::new()
            .with("files_1_9_run.sh", ADDS)
            .with("files_1_10_run-1.sh", RIGHT)
            .with("mended_2_1_a.zip", "damaged")
            .with("mended_2_2_b.zip", zip(&[("run.sh", RIGHT)]))
            .with("renamed_3_1_draft.zip", zip(&[("run.sh", ADDS)]))
            .with("renamed_3_2_final.zip", zip(&[("final/run.sh", RIGHT)]))
            .with("unzipped_4_1_lab.zip", zip(&[("lab/run.sh", ADDS), ("lab/part", RIGHT)]))
            .with("unzipped_4_2_run.sh", ". ./part")
            .with("zipped_5_1_run.sh", ADDS)
            .with("zipped_5_2_lab.zip", zip(&[("lab/run.sh", RIGHT)]));
        assert_eq!(
            class.marks(RUN),
            ["files 4", "mended 4", "renamed 4", "unzipped 4", "zipped 4"]
        );
        assert_holds(&class.run(RUN).stderr, "notice: files has uploaded run.sh more than once");
    }

    #[test]
    fn zips_that_only_look_like_canvas_files_stay_apart() {
        let right = zip(&[("run.sh", RIGHT)]);
        let adds = zip(&[("run.sh", ADDS)]);
        let class = Class::new()
            .with("cy_2025_01_lab.zip", &right)
            .with("dee_2025_02_lab.zip", &adds)
            .with("lab_2_1_ann.zip", &right)
            .with("lab_2_1_bob.zip", &adds);
        assert_eq!(class.marks(RUN), ["cy 4", "dee 1", "lab_2_1_ann.zip 4", "lab_2_1_bob.zip 1"]);
    }

    #[test]
    fn a_student_who_hands_in_a_link_still_has_a_row() {
        let class = Class::new().with("ann_LATE_1_link.html", "").with("bob_2_20_run.sh", RIGHT);
        let no_file =
            "the submission could not be opened: a link or a text was handed in, and no file";
        assert_eq!(class.marks(RUN), [&format!("ann 0 {no_file}"), "bob 4"]);
    }

    #[test]
    fn the_work_is_found_inside_wrappers() {
        let from_macos = [("__MACOSX/run.sh", RUDE), ("lab/.DS_Store", ""), ("lab/run.sh", RIGHT)];
        let class = Class::new()
            .with("Ann Lee_7_assignsubmission_file_/lab.zip", zip(&[("lab/run.sh", RIGHT)]))
            .with("backup/old/run.sh", ADDS)
            .with("backup/run.sh", RIGHT)
            .with("deep/README", "")
            .with("deep/lab/src/run.sh", RIGHT)
            .with("macos.zip", zip(&from_macos))
            .with("windows.ZIP", zip(&[("lab\\", ""), ("lab\\run.sh", RIGHT)]));
        let marks = class.marks(&format!("{RUN} --feedback feedback"));
        assert_eq!(marks[0], "Ann Lee_7_assignsubmission_file_ 4");
        assert_eq!(marks[1..], ["backup 4", "deep 4", "macos.zip 4", "windows.ZIP 4"]);
        assert_eq!(class.feedback_names()[0], "Ann Lee_7.txt");
    }

    #[test]
    fn what_a_build_makes_does_not_tell_where_the_work_is() {
        let class = Class::new()
            .with("named/game/game.sh", RIGHT)
            .with("stale/game", ADDS)
            .with("stale/src/game.sh", RIGHT);
        let marks = class.marks("--build 'sort -o game game.sh' --against 'sh game'");
        assert_eq!(marks, ["named 4", "stale 4"]);
    }

    #[test]
    fn a_class_path_is_followed() {
        let class = Class::new()
            .with("ann/Main/bin/Main.class", RIGHT)
            .with("bob/bin/Main.class", RIGHT)
            .with("bob/src/Main.java", "");
        class.0.write("java.sh", "exec sh $2/$3.class");
        let command = format!("--against 'sh {} -cp bin Main'", class.0.path("java.sh").display());
        assert_eq!(class.marks(&command), ["ann 4", "bob 4"]);
    }

    #[test]
    fn work_in_two_folders_is_not_guessed_at() {
        let class = Class::new().with("ann/new/run.sh", RIGHT).with("ann/old/run.sh", ADDS);
        assert_holds(&class.marks(RUN)[0], "it is not clear which counts: new, old");
    }

    #[test]
    fn a_stray_file_gets_a_notice_and_no_row() {
        let class = Class::new()
            .with("__MACOSX/._ann", "")
            .with("ann/run.sh", RIGHT)
            .with("index.html", "");
        assert_eq!(class.marks(RUN), ["ann 4"]);
        let run = class.run(RUN);
        assert_eq!(run.status, Some(0));
        assert_holds(&run.stderr, "notice: download/index.html is no submission");
    }

    #[test]
    fn a_whole_download_given_as_one_submission_gets_a_notice() {
        let files = [("ann_1_10_run.sh", RIGHT), ("bob_2_20_run.sh", RIGHT)];
        let class = Class::new().with(files[0].0, RIGHT).with(files[1].0, RIGHT);
        class.0.write("download.zip", zip(&files));
        for path in ["download", "download.zip"] {
            let run = class.0.run(&format!("replay suite {RUN} --each {path}"), "");
            assert_holds(&run.stderr, "seems to hold a class");
        }
    }

    #[test]
    fn a_bad_zip_stops_nobody_else() {
        let right = zip(&[("run.sh", RIGHT)]);
        // The size is in the entry's header in the zip's directory.
        let mut large = right.clone();
        let header = large.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
        large[header + 24..][..4].copy_from_slice(&(65_u32 << 20).to_le_bytes());
        let class = Class::new()
            .with("absolute.zip", zip(&[("/run.sh", RIGHT)]))
            .with("climbs.zip", zip(&[("run.sh", RIGHT), ("a/../../escaped", "")]))
            .with("damaged.zip", &right[..40])
            .with("large.zip", large)
            .with("right.zip", right);
        insta::assert_snapshot!("bad-zips", class.marks(RUN).join("\n"));
    }

    #[test]
    fn the_build_runs_once_for_each_submission_in_a_copy() {
        let class = Class::new();
        let log = class.0.path("log");
        let build = format!("echo built >> {}; mv source run.sh", log.display());
        let class = class
            .with("ann/build.sh", &build)
            .with("ann/source", RIGHT)
            .with("bob.zip", zip(&[("build.sh", &build), ("source", ADDS)]));
        assert_eq!(class.marks(&format!("--build 'sh build.sh' {RUN}")), ["ann 4", "bob.zip 1"]);
        assert_eq!(class.0.read("log"), "built\nbuilt\n");
    }

    #[test]
    fn a_program_that_writes_files_leaves_the_download_as_it_was() {
        let class = Class::new().with("ann/run.sh", format!("echo >> log; {RIGHT}"));
        assert_eq!(class.marks(RUN), ["ann 4"]);
    }

    #[test]
    fn without_the_flags_for_marking_a_program_runs_in_its_own_folder() {
        let class = Class::new().with("ann/run.sh", format!("echo >> log; {RIGHT}"));
        class.0.output(&format!("replay suite {RUN} --each download/ann"), "");
        assert_eq!(class.0.read("download/ann/log"), "\n\n\n");
    }

    #[test]
    fn a_build_has_a_time_limit_of_its_own() {
        let class = Class::new().with("ann/build.sh", "sleep 600");
        let marks = class.marks(&format!("--build 'sh build.sh' --build-timeout 0.2 {RUN}"));
        assert_eq!(marks, ["ann 0 the build failed: it did not end within 0.2 s"]);
    }

    #[test]
    fn the_compilers_first_error_is_in_every_report() {
        let messages = "gg.c:3: warning: too few arguments\n    3 | printf(\"error: %d\");\n\
                        gg.c:4: error: y is undeclared\ngg.c:5: error: so is z\n";
        let class = Class::new()
            .with("ann/build.sh", "cat messages >&2; exit 1")
            .with("ann/messages", messages);
        let options = format!("--build 'sh build.sh' {RUN}");
        let table = class.run(&format!("{options} {ALL_REPORTS}")).stdout;
        let gradescope = class.run(&format!("{options} --format gradescope")).stdout;
        let files = ["m.csv", "m.html", "m.json", "m.xml"].map(|name| class.0.read(name));
        for report in files.iter().chain([&gradescope]) {
            assert_holds(report, "the build failed: gg.c:4: error: y is undeclared");
        }
        assert_holds(&table, "the build failed: gg.c:4: error: y is undeclared");
        assert_holds(
            &class.0.read("feedback/ann.txt"),
            "failed.\n  gg.c:4: error: y is undeclared",
        );
    }

    #[test]
    fn a_missing_compiler_is_no_students_fault() {
        let run = small_class().run(&format!("--build 'no-such-compiler run.sh' {RUN}"));
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
        assert_holds(&run.stderr, "cannot start no-such-compiler");
    }

    #[test]
    fn an_interrupted_run_leaves_nothing_behind() {
        let class = Class::new().with("ann/build.sh", "kill -INT $PPID; sleep 600");
        let run = class.run(&format!("--build 'sh build.sh' {RUN} --output m.csv"));
        assert_eq!(run.status, Some(130));
        assert!(!class.0.path("m.csv").exists());
    }
}

mod reports {
    use super::*;

    #[test]
    fn the_csv_file_has_a_byte_order_mark_and_the_marks() {
        let class = Class::new().with("ann_1_10_run.sh", RIGHT).with("bob_2_20_run.sh", ADDS);
        class.run(&format!("{RUN} --output marks.CSV"));
        let expected = "\u{feff}\
            submission,passed,total,problem,doubles,greets,zeroth,mark,maximum,canvas_id\n\
            ann,3,3,,passed,passed,passed,4,4,1\n\
            bob,1,3,,failed,passed,failed,1,4,2\n";
        assert_eq!(class.0.read("marks.CSV"), expected);
    }

    #[test]
    fn the_page_stands_alone_and_links_each_failure_to_its_dialogue() {
        let class = small_class();
        class.run(&format!("{RUN} --output m.html"));
        let page = class.0.read("m.html");
        let links = Regex::new(r#"(?:href|src)="([^"]*)""#).unwrap();
        let mut targets: Vec<_> =
            links.captures_iter(&page).map(|link| link[1].to_owned()).collect();
        targets.retain(|target| target != "#closed");
        assert_eq!(targets, ["#1-0", "#1-2", "#2-0", "#2-2", "#3-1"]);
        for target in targets {
            assert_holds(&page, &format!("id=\"{}\"", &target[1..]));
        }
        let body = &page[page.find("<body>").unwrap()..];
        let starts = Regex::new("<(section|li|tr|div class=\"dialog)").unwrap();
        insta::assert_snapshot!("page", starts.replace_all(body, "\n$0"));
    }

    #[test]
    fn junit_tells_namesakes_apart_and_explains_an_error() {
        let class = Class::new().with("अनिल/run.sh", RIGHT);
        std::fs::remove_dir_all(class.0.path("suite")).unwrap();
        class.0.write("suite/a/win.yaml", "steps:\n  - expect: hello\n");
        class.0.write("suite/b/win.yaml", "steps:\n  - expect: bye\n");
        class.0.write("suite/c.yaml", "steps: []\n");
        class.0.write("suite/d.yaml", "name: नमस्ते\nsteps:\n  - expect: hello\n");
        class.run(&format!("{RUN} --output m.xml"));
        let time = Regex::new(r#"time="[0-9]+\.[0-9]{3}""#).unwrap();
        insta::assert_snapshot!("junit", time.replace_all(&class.0.read("m.xml"), r#"time="…""#));
    }

    #[test]
    fn feedback_is_fit_to_send() {
        let class = small_class();
        class.run(&format!("{RUN} --feedback feedback"));
        assert_eq!(class.feedback_names(), ["ann.txt", "bob.txt", "cy.txt", "dee.txt"]);
        let letters =
            ["ann", "bob", "dee"].map(|name| class.0.read(&format!("feedback/{name}.txt")));
        insta::assert_snapshot!("feedback", letters.join("--------\n"));
    }

    #[test]
    fn a_student_is_shown_nothing_hidden_and_no_path_of_the_teachers() {
        let crashes = "echo hello; printf '> '; read n; echo \"$PWD/run.sh: $n in $0\" >&2; exit 1";
        let class = Class::new().with("ann/run.sh", crashes);
        class.0.write("tools/start.sh", ". ./run.sh");
        let command = format!("--against 'sh {}'", class.0.path("tools/start.sh").display());
        class.run(&format!("{command} --feedback feedback"));
        let gradescope = class.run(&format!("{command} --format gradescope")).stdout;
        let letter = class.0.read("feedback/ann.txt");
        assert_holds(&letter, "! ./run.sh: 3 in start.sh\n");
        for text in [letter, gradescope] {
            assert_holds(&text, "run.sh: 3 in start.sh");
            assert_holds(&text, "a large number");
            for private in ["4321", "8642", "SECRET", "download", "suite", "temporary", "tools"] {
                assert_lacks(&text, private);
            }
            assert_lacks(&text, class.0.path("").file_name().unwrap().to_str().unwrap());
        }
    }

    #[test]
    fn folders_of_one_name_get_feedback_that_says_whose_it_is() {
        let class = Class::new().with("ann/lab/run.sh", RIGHT).with("bob/lab/run.sh", ADDS);
        let each = "--each download/ann/lab download/bob/lab";
        class.0.run(&format!("replay suite {RUN} --feedback feedback {each}"), "");
        assert_eq!(class.feedback_names(), ["ann_lab.txt", "bob_lab.txt"]);
        assert_holds(&class.0.read("feedback/bob_lab.txt"), "Mark: 1 of 4");
    }

    #[test]
    fn gradescope_gets_a_test_for_each_rule() {
        let class = Class::new().with("submission/run.sh", ADDS);
        let results = parse(&class.run(&format!("{RUN} --format gradescope")).stdout);
        let tests = results["tests"].as_array().unwrap();
        let brief = |test: &Value| {
            json!([test["name"], test["score"], test["max_score"], test["visibility"]])
        };
        let expected = [
            json!(["it doubles", 0.0, 2.5, "visible"]),
            json!(["it greets", 1.0, 1.0, "visible"]),
            json!(["a large number", 0.0, 0.5, "after_published"]),
        ];
        assert_eq!(tests.iter().map(brief).collect::<Vec<_>>(), expected);
        assert_holds(tests[0]["output"].as_str().unwrap(), "Hint: Multiply by two.");
        assert_eq!(tests[2]["output"], "");
    }

    #[test]
    fn gradescope_is_refused_for_a_class() {
        let run = small_class().run(&format!("{RUN} --format gradescope"));
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
        assert_holds(&run.stderr, "for one submission, and here are 4");
    }

    #[test]
    fn names_in_any_script_reach_every_report() {
        let names = ["محمد علي", "अनिल शर्मा", "김민수"];
        let class = names
            .iter()
            .fold(Class::new(), |class, name| class.with(&format!("{name}/run.sh"), RIGHT));
        let table = class.run(&format!("{RUN} {ALL_REPORTS}")).stdout;
        for name in names {
            assert_holds(&table, name);
            for file in ["m.csv", "m.html", "m.json", "m.xml", &format!("feedback/{name}.txt")] {
                assert_holds(&class.0.read(file), name);
            }
        }
    }

    #[test]
    fn what_a_student_names_or_prints_stays_text() {
        let prints = r#"printf '<script>"]]>\033[2J\001\n'"#;
        let class = Class::new()
            .with("<script>\"_1_10_run.sh", prints)
            .with("=1+1_2_20_run.sh", RIGHT)
            .with("a\u{1b}b_3_30_run.sh", RIGHT);
        let table = class.run(&format!("{RUN} {ALL_REPORTS}")).stdout;
        assert_eq!(class.feedback_names(), ["=1+1.txt", "_script__.txt", "a_b.txt"]);
        let files = ["m.csv", "m.html", "m.json", "m.xml", "feedback/_script__.txt"];
        for report in files.map(|name| class.0.read(name)).iter().chain([&table]) {
            assert_lacks(report, "\u{1b}");
            assert_lacks(report, "\u{1}");
        }
        for markup in ["m.html", "m.xml"].map(|name| class.0.read(name)) {
            assert_lacks(&markup, "<script");
            assert_holds(&markup, "| &lt;script&gt;&quot;]]&gt;");
        }
        assert_holds(&class.0.read("m.csv"), "\n\"<script>\"\"\",0,");
        assert_holds(&class.0.read("m.csv"), "\n'=1+1,3,");
        assert_eq!(parse(&class.0.read("m.json"))["submissions"][0]["submission"], "<script>\"");
    }

    #[test]
    fn an_output_that_cannot_be_written_is_refused_before_the_run() {
        let class = Class::new();
        let log = class.0.path("log");
        let class = class.with("ann/run.sh", format!("echo > {}", log.display()));
        class.0.write("folder.csv/file", "");
        for (option, path) in [
            ("--output", "missing/m.csv"),
            ("--output", "folder.csv"),
            ("--output", "m.pdf"),
            ("--feedback", "folder.csv/file"),
        ] {
            let run = class.run(&format!("{RUN} --output m.json {option} {path}"));
            assert_eq!(run.status, Some(2));
            assert_holds(&run.stderr, &format!("error: {path}: "));
            assert!(!log.exists(), "a program was run");
        }
    }
}
