use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::omok::Rule;
use crate::omok::tests::played;

fn load(text: &str) -> Result<Loaded, BadRecord> {
    Reading::like(&played(Rule::Freestyle, "")).read(text)
}

fn read(text: &str) -> Result<Record, BadRecord> {
    load(text).map(|loaded| loaded.record)
}

fn moves(text: &str) -> String {
    Point::list(&read(text).unwrap().moves())
}

fn notices(text: &str) -> String {
    load(text).unwrap().notices.iter().map(Notice::to_string).collect()
}

fn example(name: &str) -> String {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/examples/records");
    decode(&std::fs::read(folder.join(name)).unwrap())
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn every_format_round_trips() {
    let games = include_str!("../../../tests/examples/games.tsv").lines().skip(1);
    for moves in games.map(|row| row.split_once('\t').unwrap().1).chain(["\n"]) {
        let game = read(moves).unwrap();
        for format in [Format::Sgf, Format::Psq, Format::MoveList] {
            assert_eq!(read(&game.write(format).unwrap()).unwrap().board, game.board);
        }
    }
}

#[test]
fn sgf_keeps_size_rule_and_resignation() {
    let mut game = Record::new(&Board::new(26, Rule::Exact).unwrap());
    ["z26", "a1", "t20"].into_iter().for_each(|name| game.play(point(name)).unwrap());
    game.resign();
    assert_eq!(game.to_sgf(), "(;FF[4]GM[4]SZ[26]RU[1]RE[B+R]\n;B[za];W[az];B[tg])\n");
    let again = read(&game.to_sgf()).unwrap();
    assert_eq!((again.board, again.ending), (game.board, game.ending));
    assert_eq!(
        read("(;RE[W+Time];B[hh])").unwrap().ending,
        Some(Ending::Loss(Stone::Black, Concession::Time))
    );
    for rule in Rule::ALL {
        assert_eq!(read(&Record::new(&played(rule, "h8")).to_sgf()).unwrap().board.rule(), rule);
    }
}

#[test]
fn awkward_files_are_read_rightly() {
    for (name, size, rule, expected, notice) in [
        ("renju.psq", 15, Rule::Renju, "f8 a15 g8 c15 h7 e15 h6 o1", "not which colour won"),
        ("standard.psq", 15, Rule::Exact, "a15 a11 b15 c11 c15 e11 e15 g11 f15 i11 d15", ""),
        ("rif.sgf", 15, Rule::Renju, "h8", ""),
        ("gm1.sgf", 15, Rule::Freestyle, "h8 i9", "GM[1]"),
        ("quest.sgf", 15, Rule::Freestyle, "h8 h9 j10 i9 g9", ""),
        ("shift-jis.sgf", 15, Rule::Freestyle, "h8 i9", ""),
        ("long-names.sgf", 19, Rule::Freestyle, "h12 i11", ""),
        ("no-times.psq", 15, Rule::Freestyle, "h8 i7", ""),
        ("numbered.txt", 15, Rule::Freestyle, "h8 i9 g7 j10", ""),
        ("underscores.txt", 15, Rule::Freestyle, "h8 i9 i7", ""),
    ] {
        let text = example(name);
        let game = read(&text).unwrap();
        assert_eq!(
            (game.board.size(), game.board.rule(), game.is_over()),
            (size, rule, false),
            "{name}"
        );
        assert_eq!(moves(&text), expected, "{name}");
        let notices = notices(&text);
        assert!(
            notices.contains(notice) && notices.is_empty() == notice.is_empty(),
            "{name}: {notices}"
        );
    }
    for (name, expected) in [("drawn.sgf", "h8 i7"), ("renjunet.xml", "h8 h9 h7")] {
        assert_eq!(moves(&example(name)), expected);
        assert_eq!(read(&example(name)).unwrap().ending, Some(Ending::Draw));
    }
}

#[test]
fn a_doubtful_file_is_refused_with_what_was_found() {
    for (text, message) in [
        (example("caro.psq"), "Caro"),
        (example("bracket.sgf"), "line 1 has `good)];W[ii];B[jj])`"),
        (example("semicolons.psq"), "line 2 has `10;10;0`"),
        (example("bad-last-move.psq"), "line 4 has `7,x,0`"),
        (example("cut-header.psq"), "line 1 has `Piskvorky 15x15, 8:`"),
        (example("no-brackets.sgf"), "line 1 has `Bhh;Wii)`"),
        (example("note.txt"), "line 1 has `draft) shopping list`"),
        ("(;B[hh]C[a [1])];W[ii])".into(), "line 1 has `];W[ii])`"),
        ("(;B[hh]C[C:\\];W[ii])".into(), "its closing `]`"),
        ("(;B[hh]\r\nC[no end;W[ii];B[jj])".into(), "line 2 has `C[no end"),
        ("(;B[hh];MOVE[ii])".into(), "line 1 has `MOVE[ii])`"),
        ("(;B[hh];AW[aa])".into(), "after the first move"),
        ("(;AB[aa:ea])".into(), "already end the game"),
        ("(;AB[pp])".into(), "points of the board"),
        ("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])".into(), "game of Go"),
        ("(;SZ[19]HA[2]AB[dd][pp];W[dp])".into(), "game of Go"),
        ("1. h8 i9\n4. g7 j10".into(), "line 2 has `4. g7 j10`"),
        ("(;SZ[19]AB[dd][pp]AW[qc];B[rc])".into(), "game of Go"),
        ("(;B[hh]\n;W[pd])".into(), "move 2 is off the 15x15 board: line 2 has `W[pd])`"),
        ("(;GM[1]SZ[19]RU[Korean];B[pd];W[dp])".into(), "game of Go"),
        ("(;B[hh](;W[ii]);B[jj];W[kk])".into(), "line 1 has `;B[jj];W[kk])`"),
        ("(;AB[hh]AW[hh])".into(), "one colour for each point"),
        ("(;B[hh];W[])".into(), "a pass"),
        ("---".into(), "line 1 has `---`"),
        ("<html><body>h8</body></html>".into(), "line 1 has `<html>"),
        ("<game><move>h8 h9".into(), "well-formed XML"),
        ("Piskvorky 15x15, 0:0, 0\nhello\n".into(), "line 2 has `hello`"),
    ] {
        let error = read(&text).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn a_rule_that_is_given_overrides_the_records() {
    let like = played(Rule::Freestyle, "");
    let reading = Reading { rule: Some(Rule::Korean), ..Reading::like(&like) };
    for name in ["renju.psq", "rif.sgf", "renjunet.xml", "numbered.txt"] {
        assert_eq!(reading.read(&example(name)).unwrap().record.board.rule(), Rule::Korean);
    }
}

#[test]
fn what_is_not_understood_gets_a_notice() {
    for (text, notice) in [
        ("(;RU[Pente];B[hh])", "`Pente`, is not known"),
        ("(;RU[non-renju];B[hh])", "is not known"),
        ("(;RE[1-0];B[hh])", "`1-0`, is not understood"),
        (
            "(;RE[W+R];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])",
            "not what its moves lead to",
        ),
        ("(;B[hh](;C[x])(;W[ii]))", "variations go on"),
        ("(;GM[5];B[hh])", "names no rule"),
    ] {
        assert!(notices(text).contains(notice), "{text}: {}", notices(text));
    }
    assert!(read("(;RU[Pente];B[hh])").unwrap().to_sgf().contains("RU[Pente]"));
}

#[test]
fn a_record_that_ends_in_a_foul_is_that_loss() {
    let kept = "(;RU[4];B[fh];W[aa];B[gh];W[ca];B[hj];W[ea];B[hi];W[ga];B[hh])";
    let mut game = read(kept).unwrap();
    for format in [Format::Sgf, Format::Psq, Format::MoveList] {
        let again = Reading::like(&game.board).read(&game.write(format).unwrap()).unwrap().record;
        assert_eq!(
            (again.winner(), again.foul()),
            (Some(Stone::White), Some((point("h8"), Foul::DoubleThree)))
        );
    }
    game.undo();
    assert_eq!(read(&game.to_sgf()).unwrap().moves().len(), 8);
    let error = read(&kept.replace(')', ";W[oo])")).unwrap_err().to_string();
    assert!(error.starts_with("move 9, h8, is forbidden: double three"), "{error}");

    // Match runners drop the stone.
    assert_eq!(read(&kept.replace(";B[hh]", "RE[W+1]")).unwrap().winner(), Some(Stone::White));
    let trapped = Record::new(&played(Rule::Renju, "f8 i9 g8 j10 h6 k11 h7 a1 m13 l12"));
    let judged = trapped.write(Format::Psq).unwrap().replace("-1", "a\nb\n-1\n1,Renju");
    assert_eq!(read(&judged).unwrap().winner(), Some(Stone::White));
}

#[test]
fn set_up_stones_load_play_on_and_save() {
    let mut game = read(&example("set-up.sgf")).unwrap();
    assert_eq!((game.board.stones().count(), game.board.turn()), (4, Stone::Black));
    game.play(point("k8")).unwrap();
    assert_eq!(read(&game.to_sgf()).unwrap().board, game.board);
    assert!(game.write(Format::Psq).is_err() && game.write(Format::MoveList).is_err());
    let mut solved = read("(;AB[hh][ih][jh]AW[aa];B[kh])").unwrap();
    solved.undo();
    assert_eq!(read(&solved.to_sgf()).unwrap().board.turn(), Stone::Black);
    for (text, stones, turn) in [
        ("(;AB[hh:jh]AW[aa])", 4, Stone::White),
        ("(;AB[hh]AW[aa][bb])", 3, Stone::Black),
        ("(;;AB[hh][ii];AE[ii]PL[B])", 1, Stone::Black),
        ("(;AB[hh]AW[aa];W[bb])", 3, Stone::Black),
    ] {
        let board = read(text).unwrap().board;
        assert_eq!((board.stones().count(), board.turn()), (stones, turn), "{text}");
    }
}

#[test]
fn sgf_keeps_names_comments_and_variations() {
    let text = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[RIF]RE[W+Time]PB[김]PW[a\\]b]DT[2020-01-02]\n;B[hh]C[one\ntwo]\n(;W[ig]TR[hh];B[gi])\n(;W[hg]C[also];B[tt]))\n";
    let mut game = read(text).unwrap();
    assert_eq!(game.to_sgf(), text);

    // What is taken back stays as a variation if it has notes, and returns with them.
    (0..3).for_each(|_| game.undo());
    assert_eq!(moves(&game.to_sgf()), "h8");
    assert!(
        game.to_sgf().ends_with("\n(;)\n(;W[ig]TR[hh])\n(;W[hg]C[also];B[tt]))\n"),
        "{}",
        game.to_sgf()
    );
    ["i9", "g7"].into_iter().for_each(|name| game.play(point(name)).unwrap());
    assert_eq!(game.to_sgf(), text.replace("RE[W+Time]", ""));
}

#[test]
fn a_line_that_is_added_never_changes_the_game() {
    let mut rng = Rng::seed_from_u64(0);
    for _ in 0..200 {
        let mut game = Record::new(&played(Rule::Freestyle, ""));
        let mut added = Vec::new();
        for _ in 0..12 {
            let next = Point::new(rng.random_range(0..3), rng.random_range(0..2)).unwrap();
            let mut line = game.board.after(rng.random_range(0..=game.board.moves().len()));
            match rng.random_range(0..4) {
                0 => game.undo(),
                1 if line.play(next).is_ok() => {
                    game.add_comment(line.moves(), "kept");
                    added.push(line);
                }
                _ => drop(game.play(next)),
            }
            let again = read(&game.to_sgf()).unwrap();
            assert_eq!(again.board, game.board, "{}", game.to_sgf());
            assert!(
                added.iter().all(|line| again.comment(line.moves()).is_some()),
                "{}",
                game.to_sgf()
            );
        }
    }
}

#[test]
fn a_game_of_a_collection_is_picked_by_its_number() {
    let like = played(Rule::Freestyle, "");
    let pick = |text, number: usize| {
        Reading { game: number.try_into().unwrap(), ..Reading::like(&like) }.read(text)
    };
    for text in [
        "From a friend:\n(;B[aa])\n---\n(;B[hh])(;B[bb])",
        "<games><game><move>a1</move></game><game><move>h8</move></game><game><move>b2</move></game></games>",
    ] {
        assert_eq!(count_games(text), 3);
        let loaded = pick(text, 2).unwrap();
        assert_eq!(loaded.record.moves(), [point("h8")]);
        assert_eq!(loaded.notices, [Notice::Collection { count: 3, number: 2 }]);
        assert_eq!(pick(text, 4).err().unwrap().to_string(), "it has no game 4: it holds 3 games");
    }
    assert!(notices("(;B[aa])(;B[hh];W[").contains("A later game"));
}

#[test]
fn no_depth_of_variations_overflows_the_stack() {
    let text = format!("(;B[hh]{}{})", "(;C[](;)".repeat(50_000), ")".repeat(50_000));
    assert_eq!(moves(&read(&text).unwrap().to_sgf()), "h8");
}

#[test]
fn damage_never_causes_a_panic() {
    let mut rng = Rng::seed_from_u64(0);
    let originals =
        ["quest.sgf", "set-up.sgf", "shift-jis.sgf", "renju.psq", "renjunet.xml", "numbered.txt"];
    for original in originals.map(example) {
        for _ in 0..300 {
            let mut characters: Vec<char> = original.chars().collect();
            let place = rng.random_range(0..characters.len());
            characters[place] = "()[];:,\\\n<>é0 ".chars().nth(rng.random_range(0..14)).unwrap();
            if let Ok(game) = read(&String::from_iter(characters)) {
                assert_eq!(read(&game.to_sgf()).unwrap().board, game.board);
            }
        }
    }
}

#[test]
fn a_match_runners_record_opens() {
    let game = read(include_str!("../../../tests/examples/c-gomoku-cli.sgf")).unwrap();
    assert_eq!(Point::list(&game.board.moves()[..2]), "n9 g10");
    assert_eq!(game.winner(), Some(Stone::Black));
}

#[test]
fn the_first_games_main_line_is_read() {
    assert_eq!(
        moves("(;GM[4]C[a \\] ) B[aa\\]];B[hh](;W[ii](;B[jj])(;B[aa]))(;W[bb]))(;B[cc])"),
        "h8 i7 j6"
    );
}

#[test]
fn records_as_people_save_them() {
    assert_eq!(moves("1.h8 2 i9 3)g7"), "h8 i9 g7");
    assert_eq!(moves("(;Gm[4]B[hh]W[ig]B[gi])"), "h8 i9 g7");
    assert_eq!(moves("\r\n H8, i9\r\n\r\nG7 "), "h8 i9 g7");
    assert_eq!(moves("\n( ; gm [4] sz[15] ; b [HH]\r\n;w[ig] )"), "h8 i9");
    assert_eq!(moves("Piskvorky 15x15, 7:7, 0\r8,8,0\r1\r"), "h8");
    for trailer in ["", "-1", "0", "a.exe\r\nb.zip\r\n0\r\n1,Renju\r\n", "1\r\n"] {
        assert_eq!(
            moves(&format!("PISKVORKY 20x20, 7:7, 0\r\n1,1,456\r\n\r\n20,20,0\r\n{trailer}")),
            "a20 t1"
        );
    }
}

#[test]
fn a_bad_record_names_its_move() {
    for (text, message) in [
        ("", "it is empty"),
        ("h8i9h8", "move 3, h8, is already taken"),
        ("h8i9p1", "move 3 is off the 15x15 board"),
        ("h8i0", "move 2 is off the 15x15 board"),
        ("h8i9g", "it is cut off at move 3"),
        ("h8 é9", "move 2 is not a point"),
        ("a1b1a2b2a3b3a4b4a5b5", "move 10, b5, is after the end of the game"),
        ("(;B[hh];W[i", "it is cut off at move 2"),
        ("(;B[hh];W[ii]", "it is cut off at move 3"),
        ("(;B[hh];B[ii])", "move 2 is out of turn"),
        ("(;B[hh];W[])", "move 2 is not a point"),
        ("(;B[hh];W[tt])", "move 2 is off the 15x15 board"),
        ("(;SZ[9])", "a board's size is 15 to 26"),
        ("(;GM[1])", "another game"),
        ("(;GM[2];B[hh])", "another game"),
        ("Piskvorky 20x15, 1:1, 0\n", "not square"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\n12,1", "it is cut off at move 2"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\n12", "it is cut off at move 2"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\nx,2,0\n3,3,0\n", "move 2 is not a point"),
        ("Piskvorky 15x15, 1:1, 0\n0,1,0\n", "move 1 is off the 15x15 board"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}
