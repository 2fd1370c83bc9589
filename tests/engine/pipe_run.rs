use std::sync::Arc;

use piperunner::netflow::{
    AutopilotOptions, FlowGrid, PIPE_LADDER, PipeAct, PipeAutopilot, PipeLadder, PipeLevel,
    PipeOptions, PipeRun, PipeRunOptions, PipeRung, RIGHT, RoundHook, RunPhase, Strategy,
};
use piperunner::{Budget, Cell, ErrorKind, document};
use serde_json::{Value, json};

const FRAME: f64 = 1.0 / 60.0;

fn options(more: &Value) -> PipeRunOptions {
    let mut given = json!({"cols": 10, "rows": 7});
    given.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    document::read(&given, ErrorKind::Input).unwrap()
}

fn run(more: &Value) -> PipeRun {
    PipeRun::new(options(more), None).unwrap()
}

/// Each round runs right from (0, 3), is won by three fills, and deals nothing but straights.
fn straight_run(more: &Value) -> PipeRun {
    let hook: RoundHook = Arc::new(|_, _| {
        let given = json!({"start": [0, 3], "exit": RIGHT, "target": 3, "obstacles": 0, "pieces": [{"mask": 10, "weight": 1}]});
        document::read(&given, ErrorKind::Input)
    });
    PipeRun::new(options(more), Some(hook)).unwrap()
}

fn pilot(strategy: Strategy) -> PipeAutopilot {
    PipeAutopilot::new(AutopilotOptions { strategy, ..AutopilotOptions::default() }).unwrap()
}

fn play_round(pilot: &mut PipeAutopilot, run: &mut PipeRun) -> bool {
    while run.phase() == RunPhase::Playing {
        pilot.act(&run.state, &mut run.grid, FRAME).unwrap();
        run.step(FRAME).unwrap();
    }
    run.phase() == RunPhase::Won
}

#[test]
fn the_default_ladder_climbs_to_its_limits() {
    let level = |target, delay, seconds_per_pipe, obstacles| PipeLevel {
        target,
        delay,
        seconds_per_pipe,
        obstacles,
    };
    assert_eq!(PIPE_LADDER.level(1).unwrap(), level(8, 15.0, 2.0, 0));
    assert_eq!(PIPE_LADDER.level(6).unwrap(), level(18, 10.0, 1.25, 5));
    assert_eq!(PIPE_LADDER.level(u32::MAX).unwrap(), level(30, 5.0, 0.5, 10));
    assert!(PIPE_LADDER.level(0).is_err());

    let falling = PipeRung { start: 2.5, step: -2.0, limit: -9.0 };
    let ladder = PipeLadder {
        target: falling,
        delay: falling,
        seconds_per_pipe: falling,
        obstacles: falling,
    };
    assert_eq!(ladder.level(1).unwrap(), level(3, 2.5, 2.5, 3));
    assert_eq!(ladder.level(3).unwrap(), level(1, 0.0, 0.001, 0));
    let endless = PipeLadder { delay: PipeRung { limit: f64::INFINITY, ..falling }, ..PIPE_LADDER };
    assert_eq!(endless.level(1).unwrap_err().faults[0].place, "ladder.delay");
}

#[test]
fn bad_run_options_are_refused() {
    for bad in [
        json!({"cols": 1}),
        json!({"lives": 0}),
        json!({"lives": 1.5}),
        json!({"hurry": 0}),
        json!({"level": 0}),
    ] {
        let place = PipeRun::new(options(&bad), None).unwrap_err().faults.remove(0).place;
        assert!(bad.get(&place).is_some(), "{place}");
    }
}

#[test]
fn a_win_climbs_a_level_and_a_loss_costs_a_life() {
    let mut run = straight_run(&json!({"lives": 2, "level": 4}));
    assert!(!run.next_round().unwrap());
    (1..=3).for_each(|x| assert!(run.place(Cell::new(x, 3)).placed));
    run.hurry().unwrap();
    assert_eq!(run.step(0.16).unwrap().len(), 2);
    assert_eq!((run.total(), run.score()), (0.0, 10.0));
    run.step(9.0).unwrap();
    run.step(9.0).unwrap();
    assert_eq!(
        (run.phase(), run.total(), run.score(), run.state.level()),
        (RunPhase::Won, 40.0, 40.0, 4)
    );

    for (phase, lives) in [(RunPhase::Lost, 1.0), (RunPhase::Over, 0.0)] {
        assert!(run.next_round().unwrap());
        assert_eq!((run.state.level(), run.round().unwrap().countdown), (5, 11.0));
        run.step(99.0).unwrap();
        assert_eq!((run.phase(), run.lives(), run.total()), (phase, lives, 40.0));
    }
    assert!(!run.next_round().unwrap());
    run.restart().unwrap();
    assert_eq!(
        (run.phase(), run.lives(), run.total(), run.state.level()),
        (RunPhase::Playing, 2.0, 0.0, 4)
    );
}

#[test]
fn restarting_continues_the_random_stream_and_clears_locks() {
    let mut run = run(&json!({"lives": "Infinity"}));
    let first = (run.grid.debug_masks(), run.grid.queue().to_vec());
    run.grid.lock(Cell::new(0, 0), true).unwrap();
    while !run.grid.advance_flow().spilled {}
    assert_eq!((run.phase(), run.lives()), (RunPhase::Lost, f64::INFINITY));
    run.restart().unwrap();
    assert_ne!((run.grid.debug_masks(), run.grid.queue().to_vec()), first);
    assert!(!run.grid.tile(Cell::new(0, 0)).unwrap().locked);
}

#[test]
fn a_failing_callback_leaves_the_run_as_it_was() {
    let mut run = straight_run(&json!({}));
    run.step(99.0).unwrap();
    let before = run.snapshot().unwrap();
    let throws: RoundHook = Arc::new(|_, grid| {
        grid.lock(Cell::new(1, 1), true)
            .and(Err(ErrorKind::Input.because("", piperunner::cause::other("no"))))
    });
    let returns_nonsense: RoundHook =
        Arc::new(|_, _| Ok(PipeOptions { target: Some(0), ..PipeOptions::default() }));
    for hook in [throws, returns_nonsense] {
        run.hook = Some(hook);
        assert!(run.next_round().is_err() && run.restart().is_err());
        assert_eq!(run.snapshot().unwrap(), before);
    }
}

#[test]
fn the_smallest_board_survives_the_highest_level() {
    for seed in 0..40 {
        let mut run = run(
            &json!({"cols": 2, "rows": 2, "level": 50, "drain": true, "seed": seed, "wrap": seed % 2 == 0}),
        );
        assert!(!play_round(&mut pilot(Strategy::ALL[seed / 20]), &mut run));
    }
}

#[test]
fn the_autopilot_keeps_its_pace_and_hurries_once_it_has_its_margin() {
    let (mut run, mut pilot) = (straight_run(&json!({})), pilot(Strategy::Greedy));
    let acts: Vec<_> = (1..=600)
        .filter_map(|frame| Some((frame, pilot.act(&run.state, &mut run.grid, FRAME).unwrap()?)))
        .collect();
    // The start and four pipes are the target of 3 and the margin of 2.
    assert_eq!(acts.iter().map(|act| act.0).collect::<Vec<_>>(), [48, 96, 144, 192, 240]);
    assert!(matches!(acts[3].1, PipeAct::Place { at, .. } if at == Cell::new(4, 3)));
    assert_eq!(acts[4].1, PipeAct::Hurry);

    run.restart().unwrap();
    assert!(pilot.act(&run.state, &mut run.grid, 100.0).unwrap().is_some());
    assert!(pilot.act(&run.state, &mut run.grid, 0.7).unwrap().is_none());
    assert!(
        PipeAutopilot::new(AutopilotOptions { pace: 0.0, ..AutopilotOptions::default() }).is_err()
    );
}

#[test]
fn under_a_required_drain_the_autopilot_hurries_only_into_it() {
    for seed in 0..40 {
        let mut run = run(&json!({"seed": seed, "drain": true, "requireDrain": true}));
        let mut pilot = pilot(Strategy::ALL[seed % 2]);
        while run.phase() == RunPhase::Playing {
            let act = pilot.act(&run.state, &mut run.grid, 0.1).unwrap();
            assert!(act != Some(PipeAct::Hurry) || run.round().unwrap().reaches_drain);
            run.step(0.1).unwrap();
        }
    }
}

#[test]
fn the_planner_wins_most_rounds_of_every_kind() {
    let corners = json!([{"mask": 3, "weight": 1}, {"mask": 6, "weight": 1}, {"mask": 9, "weight": 1}, {"mask": 12, "weight": 1}]);
    for (mut given, least) in [
        (json!({"level": 6}), 85),
        (json!({"level": 8}), 55),
        (json!({"level": 6, "wrap": true}), 85),
        (json!({"level": 4, "drain": true}), 85),
        (json!({"level": 4, "drain": true, "requireDrain": true}), 85),
        (json!({"level": 4, "pieces": corners}), 85),
        (json!({"level": 4, "cols": 40, "rows": 30}), 85),
    ] {
        let wins = (1..=100).filter(|&seed| {
            given["seed"] = seed.into();
            play_round(&mut pilot(Strategy::Plan), &mut run(&given))
        });
        let wins = wins.count();
        assert!(wins >= least, "{wins} for {given}");
    }
}

#[test]
fn the_planner_cannot_see_the_deal() {
    for seed in 0..20 {
        let mut run = run(&json!({"seed": seed, "level": 8}));
        let mut pilot = pilot(Strategy::Plan);
        for _ in 0..12 {
            let mut snapshot: Value = serde_json::from_str(&run.grid.snapshot()).unwrap();
            snapshot["random"] = "0123456789abcdef0123456789abcdef".into();
            let mut redealt = FlowGrid::restore_value(&snapshot).unwrap();
            let blind = pilot.clone().act(&run.state, &mut redealt, 0.8).unwrap();
            assert_eq!(pilot.act(&run.state, &mut run.grid, 0.8).unwrap(), blind);
            run.step(0.8).unwrap();
        }
    }
}

#[test]
fn a_snapshot_taken_at_any_moment_restores_exactly() {
    let mut run =
        run(&json!({"level": 3, "drain": true, "lives": "Infinity", "scoring": {"pipe": 0.1}}));
    let mut pilot = pilot(Strategy::Greedy);
    for _ in 0..900 {
        pilot.act(&run.state, &mut run.grid, 0.13).unwrap();
        run.step(0.13).unwrap();
        let (again, its_run) =
            PipeAutopilot::restore(&pilot.snapshot(&run.state, &run.grid).unwrap()).unwrap();
        assert_eq!((&again, &its_run.state, &its_run.grid), (&pilot, &run.state, &run.grid));
        run.next_round().unwrap();
    }
}

#[test]
fn an_impossible_snapshot_is_refused() {
    let mut run = straight_run(&json!({}));
    run.step(17.5).unwrap();
    let good: Value = serde_json::from_str(&run.snapshot().unwrap()).unwrap();
    for (pointer, value) in [
        ("/version", json!(2)),
        ("/options/cols", json!(11)),
        ("/standing/lost", json!(9)),
        ("/standing/level", json!(0)),
        ("/grid/masks/0", json!("000")),
        ("/grid/roles/0", json!("1000000000")),
        ("/grid/roles/0", json!("3000000000")),
        ("/grid/water/0", json!("f000000000")),
        ("/grid/random", json!("é".repeat(16))),
        ("/grid/queue/0", json!(7)),
        ("/grid/round/filled", json!(0)),
        ("/grid/round/pieces", json!([])),
        ("/grid/round/pace/3", json!(0)),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(pointer).unwrap() = value;
        assert_eq!(
            PipeRun::restore_value(&bad).unwrap_err().kind,
            ErrorKind::Snapshot,
            "{pointer}"
        );
    }
}

#[test]
fn the_shared_playthroughs_replay() {
    fn read<'a, T: serde::Deserialize<'a>>(value: &'a Value) -> T {
        document::read(value, ErrorKind::Input).unwrap()
    }
    for line in include_str!("../playthroughs/netflow.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        if let Some(net) = case.get("net") {
            let mut grid = FlowGrid::new(read(&case["config"])).unwrap();
            grid.generate_net(&read(net), &Budget::unlimited()).unwrap();
            assert_eq!(grid.to_net_id(), case["id"]);
            continue;
        }
        let mut run = PipeRun::new(read(&case["run"]), None).unwrap();
        let mut pilot = PipeAutopilot::new(read(&case["autopilot"])).unwrap();
        for expected in case["rounds"].as_array().unwrap() {
            play_round(&mut pilot, &mut run);
            assert_eq!(run.grid.debug_masks(), expected["masks"]);
            assert_eq!(
                (run.phase(), run.total()),
                (read(&expected["phase"]), read(&expected["total"]))
            );
            run.next_round().unwrap();
        }
        assert_eq!(run.grid, PipeRun::restore_value(&case["snapshot"]).unwrap().grid);
    }
}
