//! Generated levels keep their promises.

use std::collections::BTreeSet;

use piperunner::routing::*;
use piperunner::solver::*;
use piperunner::{Budget, ErrorKind};

fn generate(
    difficulty: Difficulty,
    seed: u32,
    options: GenerateOptions,
) -> piperunner::Result<Level> {
    generate_level(difficulty, seed, &options, &Budget::unlimited())
}

fn asked(cols: u32, rows: u32, systems: u32, density: f64) -> GenerateOptions {
    GenerateOptions {
        cols: Some(cols),
        rows: Some(rows),
        systems: Some(systems),
        density: Some(density),
        version: None,
    }
}

#[test]
fn levels_keep_to_their_tier_collide_naively_and_allow_three_stars() {
    for &difficulty in Difficulty::ALL {
        let mut hashes = BTreeSet::new();
        for seed in (0..200).chain([u32::MAX]) {
            let level = generate(difficulty, seed, GenerateOptions::default()).unwrap();
            let report = check_level(&level, &SCORING_CONFIG, &Budget::unlimited()).unwrap();
            assert_eq!(
                (report.three_stars, report.departures),
                (Some(true), vec![]),
                "{}",
                level.id()
            );
            assert!(
                level.systems().len() == 1
                    || report.naive.crossings > difficulty.tier().three_star_crossings
            );
            assert!(hashes.insert(level.rules_hash()));
        }
    }
}

#[test]
fn size_systems_and_density_are_as_asked() {
    for (cols, rows, systems, density, obstacles) in
        [(4, 4, 1, 0.0, 0), (12, 10, 5, 0.4, 48), (20, 5, 3, 0.1, 10), (16, 16, 12, 0.25, 64)]
    {
        let level = generate(Difficulty::Hard, 3, asked(cols, rows, systems, density)).unwrap();
        let blocked = level.spec().grid.concat().replace('.', "").len();
        assert_eq!(
            (level.cols() as u32, level.rows() as u32, level.systems().len() as u32, blocked),
            (cols, rows, systems, obstacles)
        );
        let goal = Goal { first_found: true, ..Goal::default().with_three_stars(Difficulty::Hard) };
        assert!(
            solve_best(&Board::new(&level), &goal, &Budget::unlimited()).unwrap().routes.is_some()
        );
    }
}

#[test]
fn a_request_that_cannot_be_met_ends_in_an_error() {
    let kind = |options| generate(Difficulty::Expert, 0, options).unwrap_err().kind;
    assert_eq!(kind(asked(4, 4, 5, 0.0)), ErrorKind::GaveUp);
    for options in [
        asked(4, 4, 6, 0.0),
        asked(3, 9, 1, 0.0),
        asked(9, 257, 1, 0.0),
        asked(9, 9, 0, 0.0),
        asked(9, 9, 2, 0.5),
        asked(9, 9, 2, f64::NAN),
    ] {
        assert_eq!(kind(options), ErrorKind::Input, "{options:?}");
    }
    assert_eq!(kind(GenerateOptions { version: Some(2), ..Default::default() }), ErrorKind::Input);
}
