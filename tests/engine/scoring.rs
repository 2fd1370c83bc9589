//! The score, stars, accuracy and grade, worked out by hand.

use piperunner::routing::Difficulty::{Easy, Expert, Hard, Medium};
use piperunner::routing::*;
use serde_json::json;

use crate::support::*;

fn score(tally: Tally, par_time: f64) -> u32 {
    tally.terms(par_time, &SCORING_CONFIG).score()
}

#[test]
fn each_term_has_its_price() {
    let none = Tally::default();
    for (tally, expected) in [
        (none, 1000),
        (Tally { seconds: 60.0, ..none }, 880),
        (Tally { crossings: 2, ..none }, 920),
        (Tally { reroutes: 3, ..none }, 940),
        (Tally { over_budget_cells: 3, ..none }, 955),
        (Tally { excess_cells: 3, ..none }, 970),
        (Tally { out_of_order: 2, ..none }, 940),
        (Tally { hint_used: true, ..none }, 800),
        (Tally { all_optimal: true, ..none }, 1050),
        (Tally { crossings: 28, all_optimal: true, ..none }, 0),
        // The base stops at 0 before the bonus is added.
        (Tally { seconds: 1e9, all_optimal: true, ..none }, 50),
    ] {
        assert_eq!(score(tally, 60.0), expected, "{tally:?}");
    }
}

#[test]
fn every_exact_half_rounds_up() {
    for par_time in [60.0, 120.0, 180.0, 300.0] {
        for lost in 0..1000 {
            let seconds = (f64::from(lost) + 0.5) * par_time / 120.0;
            assert_eq!(score(Tally { seconds, ..Tally::default() }, par_time), 1000 - lost);
        }
    }
}

#[test]
fn stars_change_exactly_at_each_limit() {
    for (tier, reroutes, crossings, two_star_crossings) in
        [(Easy, 0, 0, 1), (Medium, 0, 1, 2), (Hard, 0, 2, 4), (Expert, 1, 3, 5)]
    {
        let limit =
            Tally { seconds: 100.0, reroutes, crossings, all_optimal: true, ..Tally::default() };
        for (tally, stars) in [
            (limit, 3),
            (Tally { hint_used: true, out_of_order: 2, over_budget_cells: 1, ..limit }, 3),
            (Tally { seconds: 100.000_001, ..limit }, 2),
            (Tally { reroutes: reroutes + 1, ..limit }, 2),
            (Tally { crossings: crossings + 1, ..limit }, 2),
            (Tally { all_optimal: false, ..limit }, 2),
            (Tally { seconds: 150.0, crossings: two_star_crossings, reroutes: 9, ..limit }, 2),
            (Tally { seconds: 150.000_001, ..limit }, 1),
            (Tally { crossings: two_star_crossings + 1, ..limit }, 1),
        ] {
            assert_eq!(tally.stars(tier, 100.0), stars, "{tier} {tally:?}");
        }
    }
}

#[test]
fn accuracy_is_weighted_by_tier() {
    let tally = Tally { reroutes: 2, crossings: 3, ..Tally::default() };
    assert_eq!([Easy, Medium, Hard, Expert].map(|tier| tally.accuracy(tier)), [49, 59, 63, 71]);
    assert_eq!(Tally { reroutes: u32::MAX, ..tally }.accuracy(Easy), 0);
}

#[test]
fn a_grade_needs_both_score_and_accuracy() {
    for (tier, limits) in [
        (Easy, [(900, 95), (750, 80), (550, 70), (350, 50)]),
        (Medium, [(875, 90), (725, 80), (550, 60), (325, 40)]),
        (Hard, [(825, 85), (675, 70), (500, 50), (300, 30)]),
        (Expert, [(750, 75), (600, 60), (425, 40), (250, 20)]),
    ] {
        for (rank, (score, accuracy)) in limits.into_iter().enumerate() {
            let grade = |score: i32, accuracy: i32| Grade::of(tier, score.into(), accuracy.into());
            assert_eq!(grade(score, accuracy), Grade::ALL[rank]);
            assert_eq!(
                [grade(score - 1, 100), grade(1050, accuracy - 1)],
                [Grade::ALL[rank + 1]; 2]
            );
        }
    }
}

#[test]
fn a_budget_replaces_the_excess_penalty_but_not_the_bonus_margin() {
    let level = easy(&["a.A", "...", "..."]);
    let result = |level: &Level, steps| {
        let score = score_routes(
            &board_with(level, &[walk(0, 0, steps)]),
            Conduct::default(),
            &SCORING_CONFIG,
        )
        .unwrap();
        (score.over_budget_cells, score.excess_cells, score.route_cost, score.score)
    };
    assert_eq!(result(&level, "DRRU"), (0, 0, -50.0, 1050));
    assert_eq!(result(&level, "DDRRUU"), (0, 2, 20.0, 980));
    let tight = edited(&level, |spec| spec.systems[0].budget = Some(4));
    assert_eq!(result(&tight, "DRRU"), (1, 0, -35.0, 1035));
    assert_eq!(result(&tight, "DDRRUU"), (3, 0, 45.0, 955));
}

#[test]
fn order_costs_points_only_where_it_is_not_enforced() {
    let conduct = Conduct { out_of_order: 2, ..Conduct::default() };
    let score = |tier| {
        score_routes(
            &board_with(&ranked(tier, &["aA"]), &[walk(0, 0, "R")]),
            conduct,
            &SCORING_CONFIG,
        )
        .unwrap()
        .score
    };
    assert_eq!([Easy, Medium, Hard, Expert].map(score), [1050, 1050, 990, 990]);
}

#[test]
fn only_finished_routes_and_real_times_are_scored() {
    let level = easy(&["a.A", "b.B"]);
    let error =
        score_routes(&board_with(&level, &[walk(0, 0, "R")]), Conduct::default(), &SCORING_CONFIG)
            .unwrap_err();
    assert!(
        error.faults[0].message.contains("unfinished")
            && error.faults[1].message.contains("missing")
    );
    let finished = board_with(&level, &[walk(0, 0, "RR"), walk(0, 1, "RR")]);
    for seconds in [f64::NAN, f64::INFINITY, -1.0] {
        let error =
            score_routes(&finished, Conduct { seconds, ..Conduct::default() }, &SCORING_CONFIG)
                .unwrap_err();
        assert_eq!(error.faults[0].place, "seconds");
    }
}

#[test]
fn overrides_replace_only_the_terms_that_they_name() {
    let scoring = Scoring::from_value(&json!({ "hintPenalty": 100 })).unwrap();
    assert_eq!(scoring, Scoring { hint_penalty: 100.0, ..SCORING_CONFIG });
    for bad in [
        json!({ "hintPenalty": -1 }),
        json!({ "hintPenality": 1 }),
        json!({ "maxScore": "NaN" }),
        json!(3),
    ] {
        assert!(
            Scoring::from_value(&bad).unwrap_err().faults[0].place.starts_with("scoring"),
            "{bad}"
        );
    }
}
