use super::*;

fn read(text: &str) -> Result<Record, BadRecord> {
    Record::read(text, &Board::new(15, Rule::Freestyle).unwrap())
}

fn moves(text: &str) -> String {
    Point::list(read(text).unwrap().board.moves())
}

#[test]
fn every_format_round_trips() {
    let games = include_str!("../../../tests/examples/games.tsv").lines().skip(1);
    for moves in games.map(|row| row.split_once('\t').unwrap().1).chain(["\n"]) {
        let game = read(moves).unwrap();
        for format in [Format::Sgf, Format::Psq, Format::MoveList] {
            assert_eq!(read(&game.write(format)).as_ref(), Ok(&game));
        }
    }
}

#[test]
fn sgf_keeps_size_rule_and_resignation() {
    let mut game = Record::read("z26 a1 t20", &Board::new(26, Rule::Exact).unwrap()).unwrap();
    game.conceded = Some((Stone::White, Concession::Resignation));
    assert_eq!(game.write(Format::Sgf), "(;FF[4]GM[4]SZ[26]RU[1]RE[B+R]\n;B[za];W[az];B[tg])\n");
    assert_eq!(read(&game.write(Format::Sgf)), Ok(game));
    assert_eq!(
        read("(;RE[W+Time];B[hh])").unwrap().conceded,
        Some((Stone::Black, Concession::Time))
    );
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
        ("(;RU[4])", "its rule is neither"),
        ("(;AB[aa])", "sets stones up"),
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
