//! Letter grids, as people really write them.

use piperunner::routing::Level;

/// The terrain, and each system's id and endpoints.
type Facts = (Vec<String>, Vec<(String, [i32; 4])>);

fn facts(level: &Level) -> Facts {
    let ends = level
        .systems()
        .iter()
        .map(|it| (it.id.clone(), [it.start.x, it.start.y, it.end.x, it.end.y]));
    (level.spec().grid.clone(), ends.collect())
}

fn read(text: &str) -> Facts {
    facts(&Level::from_letters(text, "puzzle").unwrap_or_else(|error| panic!("{text:?}: {error}")))
}

fn expect(grid: &[&str], systems: &[(&str, [i32; 4])]) -> Facts {
    let systems = systems.iter().map(|&(id, ends)| (id.to_owned(), ends));
    (grid.iter().map(|&row| row.to_owned()).collect(), systems.collect())
}

#[test]
fn comments_a_size_line_and_other_marks_for_empty_change_nothing() {
    let expected = expect(&["....", "#..#", "...."], &[("R", [0, 0, 0, 2]), ("G", [3, 0, 3, 2])]);
    for text in [
        "R..G\n#..#\nR..G",
        "# a comment\nR..G\n#..#\n# Another one, by R and G.\nR..G\n",
        "4 3\nR..G\n#..#\nR..G",
        "3 4\r\nR..G\r\n#..#\r\nR..G\r\n",
        "# Easy\n\n4 3\nR . . G\n# . . #\nR . . G\n\n",
        "# ---\nR..G\n#..#\nR..G",
        "4 3\n# 707\nR..G\n#..#\nR..G",
        "4 x 3\nR..G\n#..#\nR..G",
        "4\t3\nR\t\t\tG\n#\t\t\t#\nR\t\t\tG",
        "R,0,0,G,\n#,0,0,#,\nR,0,0,G,",
        "4,3,,\nR,,,G\n#,,,#\nR,,,G",
        "R--G\n#--#\nR--G",
        "R00G\n#00#\nR00G",
        "R\t\t\tG\n#\t\t\t#\nR\t\t\tG\n",
        "R,,,G\n#,,,#\nR,,,G",
        "sep=;\n\"R\";\"\";\"\";\"G\"\n#;;;#\nR;;;G",
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn punctuation_makes_pairs_and_so_does_a_zero_that_stands_twice() {
    let pairs =
        [("[", [0, 0, 0, 2]), ("^", [1, 0, 1, 2]), ("_", [2, 0, 2, 2]), ("0", [3, 0, 3, 2])];
    assert_eq!(read("[^_0\n....\n[^_0"), expect(&["...."; 3], &pairs));
}

#[test]
fn a_spreadsheets_empty_cells_count() {
    let expected = expect(&["..."; 3], &[("R", [0, 0, 0, 2]), ("G", [2, 0, 2, 2])]);
    assert_eq!(read("R\t\tG\n\t\t\nR\t\tG"), expected);
}

#[test]
fn a_number_between_spaces_is_one_cell() {
    let expected = expect(&["...."; 2], &[("12", [0, 0, 0, 1]), ("34", [3, 0, 3, 1])]);
    assert_eq!(read("12 . . 34\n12 . . 34"), expected);
}

#[test]
fn a_file_of_several_puzzles_says_so_and_gives_any_of_them() {
    for text in ["A.A\nB.B\n\nC..C\n....\n", "# 1\n3 2\nA.A\nB.B\n# 2\n4 2\nC..C\n....\n"] {
        let pick = |puzzle| Level::pick_from_letters(text, "puzzle", puzzle);
        let error = pick(None).unwrap_err();
        assert_eq!(error.faults[0].code, "several-puzzles");
        assert!(error.to_string().contains("holds 2 puzzles"), "{error}");
        assert_eq!(facts(&pick(Some(1)).unwrap()), read("A.A\nB.B"));
        assert_eq!(facts(&pick(Some(2)).unwrap()), read("C..C\n...."));
        assert!(pick(Some(3)).is_err());
    }
}

#[test]
fn parts_that_are_each_a_puzzle_are_one_only_if_nothing_but_a_blank_line_parts_them() {
    assert_eq!(read("A.A\nB.B\n\nC.C\nD.D"), read("A.A\nB.B\nC.C\nD.D"));
    let error =
        Level::from_letters("# Level 1\nA.A\nB.B\n\n# Level 2\nC.C\nD.D", "puzzle").unwrap_err();
    assert_eq!(error.faults[0].code, "several-puzzles");
}

#[test]
fn a_spaced_row_that_begins_with_a_wall_is_no_comment() {
    assert_eq!(read("# # # #\n# A A #\n# B B #"), read("####\n#AA#\n#BB#"));
    assert_eq!(read("# A A\n# B B"), read("# walled\n#AA\n#BB"));
}

#[test]
fn a_size_as_wide_as_a_row_is_still_a_size() {
    assert_eq!(read("3x3\nR.R\n...\nG.G"), read("R.R\n...\nG.G"));
}

#[test]
fn a_size_line_that_does_not_fit_is_named() {
    let error = Level::from_letters("7 6\nA..A\nB..B", "puzzle").unwrap_err();
    assert_eq!(error.faults[0].code, "wrong-size");
}
