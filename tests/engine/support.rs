//! Short ways to write levels and routes.

use piperunner::routing::{Board, Difficulty, Game, Level, LevelSpec, Routes, System, SystemType};
use piperunner::{Budget, Cell, solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A level from a picture in which `a` is a system's start and `A` its end, for `a` to `h`.
pub fn sketch(difficulty: Difficulty, rows: &[&str]) -> LevelSpec {
    let find = |letter: char| {
        (0..).zip(rows).find_map(|(y, row)| Some(Cell::new(row.find(letter)? as i32, y)))
    };
    let system = |letter: char| {
        let (start, end) = (find(letter)?, find(letter.to_ascii_uppercase())?);
        Some(System {
            id: letter.into(),
            kind: SystemType::Electrical,
            start,
            end,
            budget: None,
            priority: None,
        })
    };
    let grid = rows.iter().map(|row| row.replace(|glyph| glyph != '#', ".")).collect();
    LevelSpec::new("sketch", difficulty, grid, ('a'..='h').filter_map(system).collect())
}

pub fn easy(rows: &[&str]) -> Level {
    Level::new(sketch(Difficulty::Easy, rows)).unwrap()
}

/// The systems get priorities in letter order.
pub fn ranked(difficulty: Difficulty, rows: &[&str]) -> Level {
    let mut spec = sketch(difficulty, rows);
    spec.systems.iter_mut().zip(1..).for_each(|(system, rank)| system.priority = Some(rank));
    Level::new(spec).unwrap()
}

pub fn edited(level: &Level, edit: impl FnOnce(&mut LevelSpec)) -> Level {
    let mut spec = level.spec().clone();
    edit(&mut spec);
    Level::new(spec).unwrap()
}

/// The cells from `(x, y)` along steps such as `"RRDL"`.
pub fn walk(x: i32, y: i32, steps: &str) -> Vec<Cell> {
    let mut cells = vec![Cell::new(x, y)];
    for step in steps.chars() {
        let Cell { x, y } = cells[cells.len() - 1];
        cells.push(
            [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]["URDL".find(step).unwrap()].into(),
        );
    }
    cells
}

pub fn board_with(level: &Level, routes: &[Vec<Cell>]) -> Board {
    Board::with_routes(level, routes.iter().enumerate()).unwrap()
}

pub fn best_routes(level: &Level) -> Routes {
    solver::solve_best(&Board::new(level), &Default::default(), &Budget::unlimited())
        .unwrap()
        .routes
        .unwrap()
}

/// A catalogue level won with its best routes.
pub fn won(number: u32, seconds: f64) -> Game {
    let level = piperunner::routing::level(number).unwrap();
    let (mut game, routes) = (Game::new(&level), best_routes(&level));
    game.tick(seconds).unwrap();
    for &system in level.routing_order() {
        game.route(&level.systems()[system].id, &routes[system]).unwrap().unwrap();
    }
    game
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any valid level up to this size, with any mix of budgets, priorities and crossing rule.
pub fn any_level(max_side: usize, max_systems: usize) -> impl Strategy<Value = Level> {
    let parts = move |(cols, rows): (usize, usize)| {
        let cells: Vec<Cell> =
            (0..cols * rows).map(|at| Cell::new((at % cols) as i32, (at / cols) as i32)).collect();
        let limits = (proptest::option::of(1..16u32), proptest::option::of(1..4u32));
        (
            proptest::collection::vec(
                proptest::collection::vec(proptest::bool::weighted(0.13), cols),
                rows,
            ),
            Just(cells).prop_shuffle(),
            proptest::collection::vec(limits, 1..=max_systems),
            proptest::sample::select(Difficulty::ALL),
            proptest::bool::weighted(0.8),
        )
    };
    (2..=max_side, 2..=max_side).prop_flat_map(parts).prop_filter_map(
        "an endpoint is cut off",
        |(walls, mut cells, limits, difficulty, allow_crossings)| {
            cells.retain(|cell| !walls[cell.y as usize][cell.x as usize]);
            let system = |(index, (ends, (budget, priority))): (usize, (&[Cell], _))| System {
                id: format!("s{index}"),
                kind: SystemType::ALL[index % 6],
                start: ends[0],
                end: ends[1],
                budget,
                priority,
            };
            let systems = cells.chunks_exact(2).zip(limits).enumerate().map(system).collect();
            let grid = walls
                .iter()
                .map(|row| row.iter().map(|&wall| if wall { '#' } else { '.' }).collect())
                .collect();
            Level::new(LevelSpec {
                allow_crossings,
                ..LevelSpec::new("random", difficulty, grid, systems)
            })
            .ok()
        },
    )
}

/// Up, right, down, left: those that the level lets `system` into.
pub fn open_neighbours(level: &Level, system: usize, Cell { x, y }: Cell) -> Vec<Cell> {
    let is_open = |cell: &Cell| {
        let glyph = level
            .spec()
            .grid
            .get(cell.y as usize)
            .and_then(|row| row.as_bytes().get(cell.x as usize));
        let others = level.systems().iter().enumerate().filter(|&(other, _)| other != system);
        glyph == Some(&b'.')
            && others.into_iter().all(|(_, other)| other.start != *cell && other.end != *cell)
    };
    [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        .map(Cell::from)
        .into_iter()
        .filter(is_open)
        .collect()
}
