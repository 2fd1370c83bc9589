//! The 32 levels have the figures and the qualities that they were designed for.

use std::collections::BTreeSet;

use piperunner::Budget;
use piperunner::routing::{Board, Difficulty, Level, SCORING_CONFIG, level, levels, solve_level};
use piperunner::solver::{Goal, SolveStatus, check_level, solve_best};

/// Title, systems, optimal length, naive crossings, least slack.
const FIGURES: [(&str, usize, u32, u32, Option<i64>); 32] = [
    ("First Pipe Run", 1, 11, 0, None),
    ("Laundry Drain Line", 1, 9, 0, None),
    ("Classroom Ductwork", 1, 8, 0, None),
    ("Garage Wiring Run", 1, 11, 0, None),
    ("Sprinkler Loop", 1, 8, 0, None),
    ("Dual Line Rough-In", 2, 14, 0, None),
    ("Server Room Returns", 2, 14, 0, None),
    ("Utility Closet Connect", 2, 20, 2, None),
    ("Break Room HVAC", 2, 22, 3, None),
    ("Small Office Fit-Out", 2, 22, 4, None),
    ("Bathroom Stack Coordination", 2, 27, 4, Some(6)),
    ("Apartment Riser", 3, 40, 4, Some(4)),
    ("Kitchen Mechanical Chase", 3, 38, 5, Some(6)),
    ("First Floor MEP Rough-In", 3, 38, 6, Some(6)),
    ("Hotel Guest Room", 3, 33, 6, Some(6)),
    ("Retail Sprinkler Install", 3, 38, 7, Some(5)),
    ("Medical Clinic", 3, 38, 7, Some(4)),
    ("Warehouse Mezzanine", 3, 41, 7, Some(4)),
    ("Restaurant Exhaust", 3, 38, 8, Some(5)),
    ("Library Reading Room", 3, 37, 8, Some(3)),
    ("Ceiling Plenum Stack-Up", 3, 44, 8, Some(4)),
    ("Corridor Crossover", 3, 45, 8, Some(2)),
    ("Mechanical Room Coordination", 4, 52, 11, Some(4)),
    ("School Gymnasium", 4, 53, 10, Some(4)),
    ("Hospital Corridor", 4, 56, 14, Some(4)),
    ("Clean Room Prep", 4, 55, 14, Some(3)),
    ("Parking Garage MEP", 4, 59, 12, Some(2)),
    ("Full Floor Coordination", 5, 76, 16, Some(1)),
    ("Riser Shaft Coordination", 5, 83, 19, Some(3)),
    ("Operating Suite", 5, 79, 20, Some(2)),
    ("Industrial Process Plant", 5, 86, 22, Some(3)),
    ("BIM Coordination Final", 5, 86, 28, Some(1)),
];

#[test]
fn every_level_has_its_figures() {
    for ((number, level), figures) in (1..).zip(levels()).zip(FIGURES) {
        let (naive, spec) = (solve_level(&level), level.spec());
        assert_eq!(
            (
                spec.title.as_str(),
                spec.systems.len(),
                naive.optimal_length,
                naive.crossings,
                naive.min_slack
            ),
            figures
        );
        let tier = match number {
            1..=10 => (Difficulty::Easy, 6, 6, 60.0),
            11..=20 => (Difficulty::Medium, 8, 8, 120.0),
            21..=27 => (Difficulty::Hard, 10, 8, 180.0),
            _ => (Difficulty::Expert, 12, 10, 300.0),
        };
        assert_eq!((spec.difficulty, level.cols(), level.rows(), spec.par_time), tier);
        assert_eq!(
            (level.id(), level.number()),
            (format!("level_{number}").as_str(), Some(number))
        );
        assert!(
            spec.allow_crossings
                && spec.systems.iter().all(|system| system.id == system.kind.style().symbol)
        );
    }
}

fn ids(level: &Level) -> Vec<&str> {
    level.systems().iter().map(|system| system.id.as_str()).collect()
}

#[test]
fn the_trades_come_in_as_planned() {
    let catalogue = levels();
    let easy: Vec<String> = catalogue[..10].iter().map(|level| ids(level).join("+")).collect();
    assert_eq!(easy, ["CW", "DWV", "SA", "E", "FP", "CW+DWV", "RA+CW", "CW+SA", "RA+E", "SA+E"]);
    assert_eq!(catalogue[27..].iter().flat_map(ids).collect::<BTreeSet<_>>().len(), 6);
    let terms = [
        (1, "CW"),
        (2, "DWV"),
        (3, "SA"),
        (4, "EMT"),
        (5, "FP"),
        (7, "RA"),
        (14, "MEP"),
        (28, "VDC"),
        (32, "BIM"),
    ];
    for (number, term) in terms {
        let first =
            catalogue.iter().find(|level| level.spec().scenario.contains(&format!("{term} (")));
        assert_eq!(first.and_then(Level::number), Some(number), "{term}");
    }
}

#[test]
fn every_level_keeps_to_its_tier_and_allows_three_stars_and_s() {
    for level in levels() {
        let report = check_level(&level, &SCORING_CONFIG, &Budget::unlimited()).unwrap();
        assert_eq!(report.departures, [""; 0], "{}", level.id());
        assert_eq!(
            (report.best.proved, report.three_stars, report.grade_s),
            (true, Some(true), Some(true))
        );
    }
}

#[test]
fn most_levels_of_each_later_tier_cannot_be_routed_without_a_crossing() {
    let none = Goal { max_crossings: Some(0), first_found: true, ..Goal::default() };
    for tier in [11..=20, 21..=27, 28..=32] {
        let status = |number| {
            solve_best(&Board::new(&level(number).unwrap()), &none, &Budget::unlimited())
                .unwrap()
                .status
        };
        let forced =
            tier.clone().filter(|&number| status(number) == SolveStatus::Impossible).count();
        assert!(2 * forced >= tier.count());
    }
}

#[test]
fn no_two_levels_share_prose_or_a_floor_plan_even_turned_or_mirrored() {
    let (mut prose, mut plans) = (BTreeSet::new(), BTreeSet::new());
    for level in levels() {
        let spec = level.spec();
        assert!(
            [&spec.description, &spec.scenario]
                .iter()
                .all(|text| text.len() > 20 && prose.insert(text.to_string()))
        );
        let mut plan: Vec<Vec<bool>> =
            spec.grid.iter().map(|row| row.chars().map(|glyph| glyph == '.').collect()).collect();
        let mut images = Vec::new();
        for _ in 0..4 {
            plan = (0..plan[0].len()).map(|x| plan.iter().map(|row| row[x]).collect()).collect();
            images.push(plan.clone());
            plan.reverse();
            images.push(plan.clone());
        }
        assert!(plans.insert(images.into_iter().min()), "{}", level.id());
    }
    let structure: BTreeSet<char> = levels()[20..]
        .iter()
        .flat_map(|level| level.spec().grid.concat().into_bytes())
        .map(char::from)
        .collect();
    assert_eq!(structure, ".#WJMC".chars().collect());
}

#[test]
fn a_number_outside_the_catalogue_is_an_error() {
    assert_eq!(
        level(33).unwrap_err().to_string(),
        "invalid input: level: got 33, expected a whole number from 1 to 32"
    );
    assert!(level(0).is_err());
}
