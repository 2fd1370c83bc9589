//! The path searches against plain textbook ones.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};

use piperunner::Cell;
use piperunner::routing::*;
use proptest::prelude::*;

use crate::support::*;

fn breadth_first(level: &Level, system: usize) -> Vec<Cell> {
    let System { start, end, .. } = level.systems()[system];
    let mut parents = BTreeMap::from([(start, None)]);
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for next in open_neighbours(level, system, cell) {
            parents.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(cell)
            });
        }
    }
    let mut path: Vec<Cell> = std::iter::successors(Some(end), |cell| parents[cell]).collect();
    path.reverse();
    path
}

/// The least (cost, crossings).
fn dijkstra(
    level: &Level,
    system: usize,
    taken: &[Cell],
    crossing_cost: u32,
) -> Option<(u32, u32)> {
    let System { start, end, .. } = level.systems()[system];
    let mut settled = BTreeMap::new();
    let mut heap = BinaryHeap::from([Reverse((0, 0, start))]);
    while let Some(Reverse((cost, crossings, cell))) = heap.pop() {
        if settled.contains_key(&cell) {
            continue;
        }
        settled.insert(cell, (cost, crossings));
        for next in open_neighbours(level, system, cell) {
            let crosses = u32::from(taken.contains(&next));
            if crosses == 0 || level.spec().allow_crossings {
                heap.push(Reverse((cost + 1 + crosses * crossing_cost, crossings + crosses, next)));
            }
        }
    }
    settled.get(&end).copied()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_optimal_path_is_the_breadth_first_one(level in any_level(12, 5)) {
        for system in 0..level.systems().len() {
            let expected = breadth_first(&level, system);
            prop_assert_eq!(level.shortest_length(system) as usize, expected.len());
            prop_assert_eq!(find_optimal_path(&level, system), expected);
        }
    }

    #[test]
    fn the_smart_path_is_as_cheap_as_dijkstras(level in any_level(14, 7), crossing in 0..90u32, over in 0..40u32) {
        let scoring = Scoring { crossing_penalty: crossing.into(), over_budget_penalty_per_cell: over.into(), ..SCORING_CONFIG };
        let mut board = Board::new(&level);
        for system in 0..level.systems().len() {
            // A route that is refused must leave the board as it was.
            let before = board.clone();
            prop_assert!(board.lay(system, &breadth_first(&level, system)).is_ok() || board == before);
        }
        for (system, definition) in level.systems().iter().enumerate() {
            let others = (0..level.systems().len()).filter(|&other| other != system);
            let taken: Vec<Cell> = others.flat_map(|other| board.route(other).to_vec()).collect();
            let slack = definition.budget.map(|budget| budget.saturating_sub(level.shortest_length(system)));
            let cost = slack.zip(crossing.checked_div(over)).map_or(10, |(slack, cells)| (slack + cells).min(10));
            let found = find_smart_path(&board, system, &scoring).map(|path| {
                assert!(path[0] == definition.start && is_path_complete(&level, system, &path));
                let crossings = path.iter().filter(|cell| taken.contains(cell)).count() as u32;
                (path.len() as u32 - 1 + crossings * cost, crossings)
            });
            prop_assert_eq!(found, dijkstra(&level, system, &taken, cost));
        }
    }
}

#[test]
fn the_crossing_cost_follows_the_slack() {
    let open = easy(&["a..A"]);
    for (budget, expected) in
        [(None, 10), (Some(10), 8), (Some(7), 5), (Some(5), 3), (Some(2), 2), (Some(99), 10)]
    {
        let level = edited(&open, |spec| spec.systems[0].budget = budget);
        assert_eq!(effective_crossing_cost(&level, 0, &SCORING_CONFIG), expected);
    }
}

#[test]
fn a_length_counts_both_endpoints_and_other_endpoints_block() {
    assert_eq!(
        easy(&["a.....", "......", "......", "......", "......", ".....A"]).shortest_length(0),
        11
    );
    assert_eq!(find_optimal_path(&easy(&["abA", "...", ".B."]), 0), walk(0, 0, "DRRU"));
}

#[test]
fn crossings_count_every_pipe_beyond_the_first_in_every_cell() {
    let corridor = easy(&["#a#A#", "b...B", "#c#C#"]);
    let naive = solve_level(&corridor);
    assert_eq!((naive.crossings, naive.optimal_length, naive.min_slack), (6, 15, None));
}

#[test]
fn cells_are_described_for_hosts() {
    let level = edited(&easy(&["a#..", "...A", "b..B"]), |spec| spec.grid[0] = ".#J.".into());
    let grid = create_grid(&level);
    let row: Vec<_> = grid[0].iter().map(|cell| (cell.kind, cell.label, cell.system)).collect();
    assert_eq!(
        row,
        [
            (CellType::Endpoint, None, Some("a")),
            (CellType::Wall, None, None),
            (CellType::Structural, Some("Bar Joist"), None),
            (CellType::Empty, None, None)
        ]
    );
}

#[test]
fn availability_adjacency_and_connections() {
    let level = easy(&["a.#", "..A", "b.B"]);
    let board = board_with(&level, &[walk(0, 0, "R")]);
    let available = |x, y, system| board.is_cell_available(Cell::new(x, y), system);
    assert_eq!(
        [
            available(1, 0, Some(0)),
            available(1, 0, Some(1)),
            available(2, 1, Some(0)),
            available(2, 1, Some(1))
        ],
        [false, true, true, false]
    );
    assert_eq!(
        [
            available(1, 1, None),
            available(2, 1, None),
            available(2, 0, None),
            available(-1, 0, None)
        ],
        [true, false, false, false]
    );
    let adjacent = |x, y| Cell::new(0, 0).is_adjacent(Cell::new(x, y));
    assert_eq!(
        [
            adjacent(0, 1),
            adjacent(-1, 0),
            adjacent(1, 1),
            adjacent(0, 0),
            adjacent(i32::MIN, i32::MAX)
        ],
        [true, true, false, false, false]
    );
    let path = walk(0, 0, "RDR");
    assert_eq!(
        path_connections(&path, Cell::new(1, 0)),
        Connections { left: true, down: true, ..Default::default() }
    );
    assert_eq!(path_connections(&path, Cell::new(0, 1)), Connections::default());
    assert!(
        is_path_complete(&level, 0, &walk(2, 1, "LLU")) && !is_path_complete(&level, 0, &path[..3])
    );
    assert!(!is_path_complete(&level, 0, &[path[0], path[3]]));
}

#[test]
fn a_broken_route_names_the_cell_and_the_cause() {
    let level = easy(&["a.#.", "..A.", "b..B"]);
    for (cells, expected) in [
        (walk(1, 0, "D"), "a[0]: (1, 0) is not an endpoint"),
        (walk(0, 0, "RR"), "a[2]: (2, 0) is inside a wall"),
        (walk(0, 0, "U"), "a[1]: (0, -1) is off the 4×3 grid"),
        (walk(0, 0, "DD"), "a[2]: (0, 2) is another system's endpoint"),
        (walk(0, 0, "RDLU"), "a[4]: (0, 0) is on the route twice"),
        (walk(0, 0, "RDRR"), "a[4]: (3, 1) comes after the route has ended"),
        (vec![Cell::new(0, 0), Cell::new(1, 1)], "a[1]: (1, 1) is not next to the cell before it"),
    ] {
        let message = check_route(&level, 0, &cells).unwrap_err().to_string();
        assert!(message.starts_with(&format!("invalid route: {expected}")), "{message}");
    }
}

#[test]
fn a_path_among_routes_is_the_path_on_their_board_and_they_are_checked_alike() {
    let open = easy(&["a..#.", ".b..A", "...B."]);
    let strict = edited(&open, |spec| spec.allow_crossings = false);
    let across = walk(0, 0, "RRDRR");
    let down = walk(1, 1, "RDR");
    for (level, routes, code) in [
        (&open, vec![(1, down.clone())], None),
        (&open, vec![(0, vec![]), (0, across.clone()), (1, down.clone())], None),
        (&strict, vec![(1, walk(1, 1, "URDD"))], None),
        (&strict, vec![(0, across.clone()), (1, down.clone())], Some("route-crosses")),
        (&open, vec![(1, down.clone()), (1, down)], Some("two-routes")),
        (&open, vec![(0, walk(0, 0, "RRR"))], Some("route-blocked")),
        (&open, vec![(0, walk(0, 0, "L"))], Some("off-grid")),
        (&open, vec![(0, walk(0, 0, "RRDRRD"))], Some("route-overrun")),
        (&open, vec![(0, vec![Cell::new(0, 0), Cell::new(0, 2)])], Some("route-gap")),
        (&open, vec![(2, across)], Some("system-index")),
    ] {
        let routes = || routes.iter().map(|(system, cells)| (*system, cells.as_slice()));
        let found = find_smart_path_among(level, routes(), 0, &SCORING_CONFIG);
        assert_eq!(found.as_ref().err().map(|error| error.faults[0].code), code);
        let board = Board::with_routes(level, routes());
        assert_eq!(found, board.map(|board| find_smart_path(&board, 0, &SCORING_CONFIG)));
    }
}
