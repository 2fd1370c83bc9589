use piperunner::netflow::{
    DOWN, FlowConfig, FlowGrid, LEFT, LooseStub, NetOptions, RIGHT, Tile, TileKind, UP,
};
use piperunner::{Budget, Cell, Direction, ErrorKind};
use proptest::prelude::*;

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

fn cells(grid: &FlowGrid) -> Vec<Cell> {
    let cols = grid.cols() as i32;
    (0..cols * grid.rows() as i32).map(|index| at(index % cols, index / cols)).collect()
}

/// A board from hex rows, with its source at the top left.
fn board(rows: &[&str], wrap: bool) -> FlowGrid {
    let config = FlowConfig { wrap, ..FlowConfig::new(rows[0].len() as u32, rows.len() as u32) };
    let mut grid = FlowGrid::new(config).unwrap();
    for (cell, digit) in cells(&grid).into_iter().zip(rows.concat().chars()) {
        let kind = if cell == at(0, 0) { TileKind::Source } else { TileKind::Normal };
        let mask = digit.to_digit(16).unwrap() as u8;
        grid.set_tile(cell, Tile { mask, kind, locked: false }).unwrap();
    }
    grid
}

fn generated(cols: u32, rows: u32, seed: u32, wrap: bool, branching: f64) -> FlowGrid {
    let mut grid = FlowGrid::new(FlowConfig { cols, rows, seed, wrap }).unwrap();
    grid.generate_net(&NetOptions { branching, ..NetOptions::default() }, &Budget::unlimited())
        .unwrap();
    grid
}

fn turn_all(grid: &mut FlowGrid, turns: &[u8]) {
    for (cell, &turns) in cells(grid).into_iter().zip(turns) {
        grid.rotate(cell, turns.into()).unwrap();
    }
}

fn count(grid: &FlowGrid) -> u32 {
    grid.count_solutions(u32::MAX, &Budget::unlimited()).unwrap()
}

/// Tries every turn of every tile in reading order. It knows nothing of the solver.
fn brute_force(grid: &FlowGrid) -> u32 {
    fn beside(grid: &FlowGrid, index: usize, side: usize) -> Option<usize> {
        let (cols, rows) = (grid.cols() as i32, grid.rows() as i32);
        let cell = at(index as i32 % cols, index as i32 / cols);
        let Cell { x, y } = cell.step(Direction::ALL[side]);
        let is_on = grid.wrap() || ((0..cols).contains(&x) && (0..rows).contains(&y));
        let is_open = grid.barriers(cell).unwrap() >> side & 1 == 0;
        (is_on && is_open).then_some((y.rem_euclid(rows) * cols + x.rem_euclid(cols)) as usize)
    }
    fn is_connected(grid: &FlowGrid, masks: &[u8]) -> bool {
        let mut reached =
            vec![grid.tiles().position(|tile| tile.kind == TileKind::Source).unwrap()];
        let mut done = 0;
        while let Some(&index) = reached.get(done) {
            done += 1;
            for side in (0..4).filter(|side| masks[index] >> side & 1 == 1) {
                let next = beside(grid, index, side).unwrap();
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        (0..masks.len()).all(|index| masks[index] == 0 || reached.contains(&index))
    }
    fn extend(grid: &FlowGrid, tiles: &[Tile], masks: &mut Vec<u8>) -> u32 {
        let index = masks.len();
        let Some(tile) = tiles.get(index) else { return is_connected(grid, masks).into() };
        let (mut total, mut mask) = (0, tile.mask);
        loop {
            masks.push(mask);
            let agrees = |side: usize| match beside(grid, index, side) {
                None => mask >> side & 1 == 0,
                Some(next) => {
                    next > index || masks[next] >> ((side + 2) % 4) & 1 == mask >> side & 1
                }
            };
            if (0..4).all(agrees) {
                total += extend(grid, tiles, masks);
            }
            masks.pop();
            mask = (mask << 1 | mask >> 3) & 15;
            if mask == tile.mask || tile.locked {
                return total;
            }
        }
    }
    extend(grid, &grid.tiles().collect::<Vec<_>>(), &mut Vec::new())
}

#[test]
fn a_grid_starts_empty_and_checks_its_size() {
    let grid = FlowGrid::new(FlowConfig::new(3, 2)).unwrap();
    assert_eq!(grid.debug_masks(), "000\n000");
    assert_eq!((grid.server_pos(), grid.solve_net(), grid.is_solved()), (None, None, false));
    assert_eq!(grid.connectivity().lit_count, 0);
    assert!(grid.problems().no_source);
    for (cols, rows) in [(0, 3), (3, 0), (1025, 1)] {
        assert_eq!(FlowGrid::new(FlowConfig::new(cols, rows)).unwrap_err().kind, ErrorKind::Input);
    }
}

#[test]
fn tiles_turn_clockwise_and_back_unless_locked() {
    let mut grid = board(&["3"], false);
    for (steps, mask) in [(1, RIGHT | DOWN), (-1, UP | RIGHT), (-1, LEFT | UP), (6, RIGHT | DOWN)] {
        grid.rotate(at(0, 0), steps).unwrap();
        assert_eq!(grid.tile(at(0, 0)).unwrap().mask, mask);
    }
    grid.lock(at(0, 0), true).unwrap();
    grid.rotate(at(0, 0), 1).unwrap();
    assert_eq!(grid.debug_masks(), "6");
    assert!(grid.rotate(at(1, 0), 1).is_err() && grid.set_tile(at(0, 0), Tile::pipe(16)).is_err());
}

#[test]
fn the_latest_source_is_the_only_one() {
    let mut grid = board(&["28"], false);
    grid.set_tile(at(1, 0), Tile { mask: LEFT, kind: TileKind::Source, locked: false }).unwrap();
    assert_eq!(grid.server_pos(), Some(at(1, 0)));
    assert_eq!(grid.tile(at(0, 0)).unwrap().kind, TileKind::Normal);
    grid.set_tile(at(1, 0), Tile::pipe(LEFT)).unwrap();
    assert_eq!(grid.server_pos(), None);
}

#[test]
fn solved_needs_everything_lit_and_nothing_loose() {
    assert!(board(&["2c0", "010"], false).is_solved());
    assert!(board(&["82"], true).is_solved() && !board(&["82"], false).is_solved());

    let all_lit = board(&["2a"], false);
    assert_eq!((all_lit.connectivity().lit, all_lit.is_solved()), (vec![true, true], false));
    assert_eq!(all_lit.problems().loose_stubs, [LooseStub { at: at(1, 0), edge: RIGHT }]);

    let apart = board(&["28", "28"], false);
    assert_eq!((apart.connectivity().lit_count, apart.is_solved()), (2, false));
    assert_eq!(apart.problems().islands, [[at(0, 1), at(1, 1)]]);
    assert_eq!(apart.problems().loose_stubs, []);
}

#[test]
fn generated_boards_have_one_solution_by_brute_force() {
    let sizes = [(1, 1), (1, 5), (6, 1), (2, 2), (2, 5), (3, 3), (4, 3), (4, 4), (5, 5), (7, 6)];
    for (cols, rows) in sizes {
        for seed in 0..120 {
            let (wrap, branching) = (seed % 2 == 1, f64::from(seed % 3) / 2.0);
            let mut grid = generated(cols, rows, seed, wrap, branching);
            let solutions = brute_force(&grid);
            let is_tiny_torus = wrap && (cols == 2 || rows == 2);
            assert!(solutions == 1 || (is_tiny_torus && solutions > 1), "{}", grid.to_net_id());
            assert_eq!(grid.is_solved(), cols * rows == 1);
            let stubs: u32 = grid.tiles().map(|tile| tile.mask.count_ones()).sum();
            assert_eq!(stubs, 2 * (cols * rows - 1));
            let turns = grid.solve_net().unwrap();
            turn_all(&mut grid, &turns);
            assert!(grid.is_solved());
            assert!(grid.solve_net().unwrap().iter().all(|&turns| turns == 0));
        }
    }
}

#[test]
fn boards_large_enough_for_windowed_repair_have_one_solution_too() {
    for seed in 0..60 {
        let grid = generated(5, 90, seed, seed % 2 == 1, 0.25 * f64::from(1 + seed % 4));
        assert_eq!(brute_force(&grid), 1, "{}", grid.to_net_id());
    }
    let grid = generated(300, 300, 1, true, 0.5);
    assert_eq!(grid.solve(&Budget::unlimited()).unwrap(), grid.solve_net());
}

#[test]
fn more_branching_makes_more_dead_ends() {
    for wrap in [false, true] {
        let [none, half, full] = [0.0, 0.5, 1.0].map(|branching| {
            let grid = generated(60, 60, 1, wrap, branching);
            grid.tiles().filter(|tile| tile.mask.is_power_of_two()).count() as f64 / 3600.0
        });
        // A depth-first maze is known to have about 10% dead ends.
        assert!((0.08..0.12).contains(&none) && none + 0.05 < half && half + 0.04 < full);
    }
}

#[test]
fn the_generator_checks_its_options_and_changes_nothing_if_it_fails() {
    let mut grid = generated(5, 5, 1, false, 0.0);
    let before = grid.clone();
    let bad = [(1.5, None), (f64::NAN, None), (0.0, Some(at(5, 0)))];
    for (branching, source) in bad {
        let options = NetOptions { branching, source, version: None };
        assert_eq!(
            grid.generate_net(&options, &Budget::unlimited()).unwrap_err().kind,
            ErrorKind::Input
        );
    }
    let stopped = grid.generate_net(&NetOptions::default(), &Budget::work(1));
    assert_eq!((stopped.unwrap_err().kind, &grid), (ErrorKind::GaveUp, &before));
    let options = NetOptions { source: Some(at(4, 1)), ..NetOptions::default() };
    grid.generate_net(&options, &Budget::unlimited()).unwrap();
    assert_eq!(grid.server_pos(), Some(at(4, 1)));
}

#[test]
fn the_known_ambiguous_board_has_two_solutions() {
    let grid = board(&["468", "3fc", "291"], false);
    assert_eq!((count(&grid), brute_force(&grid)), (2, 2));
    assert_eq!(grid.count_solutions(1, &Budget::unlimited()).unwrap(), 1);
    assert_eq!(grid.solve_net(), None);
}

#[test]
fn no_solution_and_giving_up_are_different_answers() {
    assert_eq!(board(&["11", "11"], false).solve(&Budget::unlimited()).unwrap(), None);
    let grid = generated(20, 20, 1, true, 0.0);
    assert_eq!(grid.solve(&Budget::work(10)).unwrap_err().kind, ErrorKind::GaveUp);
}

#[test]
fn hints_solve_a_board_by_deduction_and_point_at_a_wrong_lock() {
    for seed in 0..20 {
        let mut grid = generated(8, 6, seed, seed % 2 == 0, 0.5);
        let wrong = grid.solve_net().unwrap().iter().filter(|&&turns| turns != 0).count();
        for _ in 0..wrong {
            let hint = grid.hint(&Budget::unlimited()).unwrap().unwrap();
            assert!(hint.deduced && !hint.unlock);
            grid.rotate(hint.at, hint.turns.into()).unwrap();
            assert_eq!(grid.tile(hint.at).unwrap().mask, hint.mask);
        }
        assert_eq!((grid.is_solved(), grid.hint(&Budget::unlimited()).unwrap()), (true, None));
    }
    let mut grid = board(&["21"], false);
    grid.lock(at(1, 0), true).unwrap();
    assert_eq!(grid.solve(&Budget::unlimited()).unwrap(), None);
    let hint = grid.hint(&Budget::unlimited()).unwrap().unwrap();
    assert_eq!((hint.at, hint.turns, hint.unlock), (at(1, 0), 3, true));
}

#[test]
fn net_ids_have_their_own_bit_order_and_barriers() {
    // Right, up, left and down are 1, 2, 4 and 8 there.
    let grid = FlowGrid::from_net_id(" 2x2wb0.25a:1V2\n4h8\n").unwrap();
    assert_eq!((grid.debug_masks().as_str(), grid.wrap()), ("21\n84", true));
    assert_eq!(grid.server_pos(), Some(at(1, 1)));
    let barriers = cells(&grid).into_iter().map(|cell| grid.barriers(cell).unwrap());
    assert_eq!(barriers.collect::<Vec<_>>(), [RIGHT | UP, LEFT, DOWN, 0]);
    assert_eq!(grid.to_net_id(), "2x2w:1v24h8");
    assert_eq!(FlowGrid::from_net_id("2:1111").unwrap().rows(), 2);
    assert!(FlowGrid::from_net_id("2x1:14").unwrap().is_solved());
    assert_eq!(count(&FlowGrid::from_net_id("2x1:1v4").unwrap()), 0);
}

#[test]
fn a_bad_net_id_says_what_is_wrong() {
    for (id, cause) in [
        ("5x5#12345", "Specific"),
        ("2x2:111", "3 of the 4"),
        ("2x2:11111", "more than"),
        ("2x2:v1111", "\"v\" after 0"),
        ("2x2:11g1", "\"g\" after 2"),
        ("99999999999x2:1", "1024"),
        ("2x2é:1111", "size"),
        ("", "colon"),
    ] {
        let message = FlowGrid::from_net_id(id).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

/// A board with random links, so with loops, blanks and islands, then scrambled, locked and walled.
fn arbitrary_board() -> impl Strategy<Value = FlowGrid> {
    let cell = (0..10, 0..10, 0..4, 0..12, 0..40_usize);
    (1..5_usize, 1..5_usize, any::<bool>(), prop::collection::vec(cell, 16)).prop_map(
        |(cols, rows, wrap, draws)| {
            let mut masks = vec![0; cols * rows];
            for (index, &(right, down, ..)) in draws[..cols * rows].iter().enumerate() {
                let (x, y) = (index % cols, index / cols);
                if right < 6 && (wrap || x + 1 < cols) {
                    masks[index] |= 1;
                    masks[y * cols + (x + 1) % cols] |= 4;
                }
                if down < 6 && (wrap || y + 1 < rows) {
                    masks[index] |= 8;
                    masks[(y + 1) % rows * cols + x] |= 2;
                }
            }
            let tile = |(mask, draw): (&i32, &(i32, i32, i32, i32, usize))| {
                format!("{mask:x}{}", ["v", "h"].get(draw.4).unwrap_or(&""))
            };
            let tiles: String = masks.iter().zip(&draws).map(tile).collect();
            let id = format!("{cols}x{rows}{}:{tiles}", if wrap { "w" } else { "" });
            let mut grid = FlowGrid::from_net_id(&id).unwrap();
            for (cell, &(_, _, turns, lock, _)) in cells(&grid).into_iter().zip(&draws) {
                grid.lock(cell, lock == 0).unwrap();
                grid.rotate(cell, turns).unwrap();
            }
            grid
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_solver_agrees_with_brute_force_on_any_board(mut grid in arbitrary_board()) {
        let solutions = brute_force(&grid);
        prop_assert_eq!(count(&grid), solutions);
        prop_assert_eq!(&FlowGrid::restore(&grid.snapshot()).unwrap(), &grid);
        let turns = grid.solve(&Budget::unlimited()).unwrap();
        prop_assert_eq!(turns.is_some(), solutions > 0);
        let mut hinted = grid.clone();
        turn_all(&mut grid, &turns.unwrap_or_default());
        prop_assert_eq!(grid.is_solved(), solutions > 0);
        for _ in 0..if solutions > 0 { 16 } else { 0 } {
            if let Some(hint) = hinted.hint(&Budget::unlimited()).unwrap() {
                hinted.rotate(hint.at, hint.turns.into()).unwrap();
            }
        }
        prop_assert_eq!(hinted.is_solved(), solutions > 0);
    }
}
