//! The Rust half of bench_paths.py: reads its cases, and prints our rate and the peer's.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Instant;

use pathfinding::prelude::astar;
use piperunner::Cell;
use piperunner::routing::{Board, Level, SCORING_CONFIG, find_smart_path};

#[derive(serde::Deserialize)]
struct Case {
    level: serde_json::Value,
    system: String,
    routes: BTreeMap<String, Vec<Cell>>,
    start: (usize, usize),
    end: (usize, usize),
    /// `[y][x]`; 0 is closed.
    costs: Vec<Vec<u32>>,
}

/// The jobs take turns, so that they meet the same noise.
fn best_rates(items: usize, jobs: [&dyn Fn(); 2]) -> [f64; 2] {
    let (started, mut rates) = (Instant::now(), [0f64; 2]);
    while started.elapsed().as_secs() < 3 {
        for (job, rate) in jobs.iter().zip(&mut rates) {
            let start = Instant::now();
            job();
            *rate = rate.max(items as f64 / start.elapsed().as_secs_f64());
        }
    }
    rates
}

fn peer(case: &Case) -> Option<(Vec<(usize, usize)>, u32)> {
    let successors = |&(x, y): &(usize, usize)| {
        let around = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
        let cost = |(x, y): (usize, usize)| Some(((x, y), *case.costs.get(y)?.get(x)?));
        around.into_iter().filter_map(cost).filter(|&(_, cost)| cost > 0)
    };
    let estimate =
        |&(x, y): &(usize, usize)| (x.abs_diff(case.end.0) + y.abs_diff(case.end.1)) as u32;
    astar(&case.start, successors, estimate, |&cell| cell == case.end)
}

fn query(case: &Case) -> piperunner::Result<(Board, usize)> {
    let level = Level::from_value(&case.level)?;
    let routes = case.routes.iter().map(|(id, cells)| Ok((level.system_index(id)?, cells.clone())));
    let board = Board::with_routes(&level, routes.collect::<piperunner::Result<Vec<_>>>()?)?;
    Ok((board, level.system_index(&case.system)?))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cases: Vec<Case> = serde_json::from_reader(std::io::stdin().lock())?;
    let queries = cases.iter().map(query).collect::<piperunner::Result<Vec<_>>>()?;
    let ours = |(board, system): &(Board, usize)| find_smart_path(board, *system, &SCORING_CONFIG);
    for (case, query) in cases.iter().zip(&queries) {
        let cost = |path: Vec<Cell>| {
            path[1..].iter().map(|cell| case.costs[cell.y as usize][cell.x as usize]).sum()
        };
        assert_eq!(ours(query).map(cost), peer(case).map(|(_, cost)| cost));
    }
    let run_ours = || queries.iter().for_each(|query| drop(black_box(ours(query))));
    let run_peer = || cases.iter().for_each(|case| drop(black_box(peer(case))));
    println!("{:?}", best_rates(cases.len(), [&run_ours, &run_peer]));
    Ok(())
}
