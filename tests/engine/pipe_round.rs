use piperunner::netflow::{
    DOWN, DrainChoice, FlowConfig, FlowGrid, FlowStep, LEFT, PipeDrain, PipeOptions, PipePiece,
    PipeStatus, PlacementRefusal, RIGHT, RoundPhase, Tile, TileKind, UP,
};
use piperunner::{Cell, Direction, ErrorKind, document};
use serde_json::{Value, json};

const ACROSS: u8 = LEFT | RIGHT;
const CROSS: u8 = 15;

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

fn options(given: &Value) -> PipeOptions {
    document::read(given, ErrorKind::Input).unwrap()
}

/// A 6×4 round that starts at (0, 1) and runs right, with more options over that.
fn round(more: &Value) -> FlowGrid {
    let mut grid = FlowGrid::new(FlowConfig::new(6, 4)).unwrap();
    grid.start_pipes(&PipeOptions {
        start: Some(at(0, 1)),
        exit: Some(RIGHT.into()),
        ..options(more)
    })
    .unwrap();
    grid
}

fn lay(grid: &mut FlowGrid, pipes: &[(i32, i32, u8)]) {
    for &(x, y, mask) in pipes {
        grid.set_queue(&[mask]).unwrap();
        assert!(grid.place_pipe(at(x, y)).placed);
    }
}

fn status(grid: &FlowGrid) -> PipeStatus {
    grid.pipe_status().unwrap()
}

fn points(steps: &[FlowStep]) -> Vec<f64> {
    steps.iter().map(|step| step.points).collect()
}

fn find(grid: &FlowGrid, wanted: impl Fn(Tile) -> bool) -> Vec<Cell> {
    let cols = grid.cols() as i32;
    (0..)
        .zip(grid.tiles())
        .filter(|&(_, tile)| wanted(tile))
        .map(|(i, _)| at(i % cols, i / cols))
        .collect()
}

#[test]
fn nothing_happens_before_a_round() {
    let mut grid = FlowGrid::new(FlowConfig::new(3, 3)).unwrap();
    assert_eq!(
        grid.advance_flow(),
        FlowStep { entered: None, spilled: false, drained: false, dist: 0, points: 0.0 }
    );
    assert_eq!(
        (grid.advance(99.0).unwrap(), grid.pipe_status(), grid.suggest_pipe()),
        (vec![], None, None)
    );
    assert_eq!(grid.place_pipe(at(0, 0)).reason, Some(PlacementRefusal::Ended));
    assert_eq!(grid.place_pipe(at(3, 0)).reason, Some(PlacementRefusal::Outside));
}

#[test]
fn a_round_waits_with_its_head_on_the_start() {
    let grid = round(&json!({}));
    let PipeStatus { phase, countdown, filled, target, head, entry, progress, .. } = status(&grid);
    assert_eq!((phase, countdown, filled, target), (RoundPhase::Waiting, 15.0, 0, 10));
    assert_eq!((head, entry, progress), (Some(at(0, 1)), 0, 0.0));
    assert_eq!(
        grid.tile(at(0, 1)).unwrap(),
        Tile { mask: RIGHT, kind: TileKind::Source, locked: true }
    );
    assert_eq!((grid.queue().len(), grid.is_filled(at(0, 1)).unwrap()), (5, false));
}

#[test]
fn given_pieces_come_first_and_the_queue_keeps_its_length() {
    let mut grid =
        round(&json!({"queue": [3, 5, 6], "preview": 2, "pieces": [{"mask": 15, "weight": 1}]}));
    for (x, queue) in [[3, 5], [5, 6], [6, 15], [15, 15]].into_iter().enumerate() {
        assert_eq!(grid.queue(), queue);
        grid.place_pipe(at(x as i32, 3));
    }
    assert!(grid.debug_masks().ends_with("356f00"));
    assert!(grid.set_queue(&[5, 7]).is_err());
    grid.set_queue::<u8>(&[]).unwrap();
    assert!(grid.place_pipe(at(5, 3)).placed && grid.queue() == [15, 15]);
}

#[test]
fn the_cross_is_dealt_half_as_often() {
    let mut grid = round(&json!({}));
    let mut dealt = [0.0_f64; 16];
    for _ in 0..26_000 {
        dealt[usize::from(grid.queue()[0])] += 1.0;
        grid.place_pipe(at(3, 3));
    }
    for (mask, expected) in
        [(3, 4e3), (5, 4e3), (6, 4e3), (9, 4e3), (10, 4e3), (12, 4e3), (15, 2e3)]
    {
        assert!((dealt[mask] - expected).abs() < 200.0, "{mask}: {}", dealt[mask]);
    }
}

#[test]
fn refusals_come_in_order_and_cost_no_piece() {
    let mut grid = round(&json!({}));
    lay(&mut grid, &[(1, 1, ACROSS), (2, 1, ACROSS), (3, 1, ACROSS)]);
    grid.advance(19.0).unwrap();
    let before = grid.clone();
    let refusals = [
        (-1, PlacementRefusal::Outside),
        (0, PlacementRefusal::Locked),
        (1, PlacementRefusal::Filled),
        (2, PlacementRefusal::Filled),
    ];
    for (x, reason) in refusals {
        let placement = grid.place_pipe(at(x, 1));
        assert_eq!((placement.placed, placement.reason, &grid), (false, Some(reason), &before));
    }
    assert_eq!((grid.is_filled(at(2, 1)).unwrap(), status(&grid).unused), (false, 1));
    let placement = grid.place_pipe(at(3, 1));
    assert_eq!(
        (placement.replaced, placement.points, status(&grid).replacements),
        (ACROSS, -5.0, 1)
    );
    grid.advance(99.0).unwrap();
    assert_eq!(grid.place_pipe(at(0, 1)).reason, Some(PlacementRefusal::Ended));
}

#[test]
fn fills_score_pipe_then_extra_and_dry_pipes_cost_at_the_end() {
    let mut grid = round(&json!({"target": 3}));
    lay(
        &mut grid,
        &[(1, 1, ACROSS), (2, 1, ACROSS), (3, 1, ACROSS), (4, 1, LEFT | UP), (0, 3, CROSS)],
    );
    assert_eq!((status(&grid).ahead, status(&grid).unused), (4, 5));
    let steps = grid.advance(1e300).unwrap();
    assert_eq!(points(&steps), [0.0, 10.0, 10.0, 20.0, 20.0 - 10.0]);
    assert_eq!((steps[0].entered, steps[0].dist), (Some(at(0, 1)), 1));
    let last =
        FlowStep { entered: Some(at(4, 0)), spilled: true, drained: false, dist: 5, points: 10.0 };
    assert_eq!((steps[4], grid.advance_flow()), (last, FlowStep { points: 0.0, ..last }));
    let PipeStatus { phase, score, head, ahead, unused, .. } = status(&grid);
    assert_eq!(
        (phase, score, head, ahead, unused, grid.filled_dist()),
        (RoundPhase::Won, 50.0, None, 0, 1, 5)
    );
}

#[test]
fn a_cross_is_filled_once_each_way() {
    let mut grid = round(&json!({}));
    lay(
        &mut grid,
        &[
            (1, 1, CROSS),
            (2, 1, LEFT | DOWN),
            (2, 2, UP | LEFT),
            (1, 2, RIGHT | UP),
            (1, 0, UP | DOWN),
        ],
    );
    assert_eq!(status(&grid).ahead, 6);
    grid.advance(19.0).unwrap();
    assert_eq!(
        (grid.filled_edges(at(1, 1)).unwrap(), status(&grid).entry, status(&grid).ahead),
        (ACROSS, LEFT, 4)
    );
    let steps = grid.advance(99.0).unwrap();
    assert_eq!(points(&steps), [10.0, 10.0, 10.0, 60.0, 10.0]);
    assert_eq!((steps[4].entered, grid.filled_edges(at(1, 1)).unwrap()), (Some(at(1, -1)), CROSS));
    let PipeStatus { phase, filled, crossings, .. } = status(&grid);
    assert_eq!((phase, filled, crossings), (RoundPhase::Spilled, 7, 1));
}

#[test]
fn water_cannot_enter_a_tile_with_one_or_three_stubs() {
    for mask in [LEFT, LEFT | UP | RIGHT, UP | DOWN] {
        let mut grid = round(&json!({}));
        grid.set_tile(at(1, 1), Tile::pipe(mask)).unwrap();
        let step = grid.advance_flow();
        assert_eq!(
            (step.entered, step.spilled, step.dist, step.points),
            (Some(at(1, 1)), true, 1, -10.0)
        );
    }
}

#[test]
fn water_wraps_and_stops_at_the_back_of_the_start() {
    let mut grid = FlowGrid::new(FlowConfig { wrap: true, ..FlowConfig::new(3, 1) }).unwrap();
    grid.start_pipes(&options(&json!({"start": [0, 0], "exit": LEFT}))).unwrap();
    lay(&mut grid, &[(2, 0, ACROSS), (1, 0, ACROSS)]);
    let entered: Vec<_> =
        grid.advance(99.0).unwrap().iter().map(|step| step.entered.unwrap().x).collect();
    assert_eq!(entered, [0, 2, 0]);
}

#[test]
fn a_drain_pays_only_for_a_win_and_can_be_required() {
    for (target, phase, bonus) in [(3, RoundPhase::Won, 200.0), (4, RoundPhase::Spilled, 0.0)] {
        let mut grid = round(&json!({"target": target, "drain": {"at": [2, 1], "entry": LEFT}}));
        lay(&mut grid, &[(1, 1, ACROSS)]);
        assert_eq!(
            (status(&grid).ahead, status(&grid).reaches_drain, grid.suggest_pipe()),
            (2, true, None)
        );
        let steps = grid.advance(99.0).unwrap();
        assert_eq!(
            steps[2],
            FlowStep {
                entered: Some(at(2, 1)),
                spilled: true,
                drained: true,
                dist: 3,
                points: bonus
            }
        );
        assert_eq!(
            (status(&grid).phase, status(&grid).drained, grid.advance_flow().drained),
            (phase, true, false)
        );
    }
    for (drain, phase) in
        [(json!({"at": [5, 3], "entry": UP}), RoundPhase::Spilled), (json!(false), RoundPhase::Won)]
    {
        let mut grid = round(&json!({"target": 1, "drain": drain, "requireDrain": true}));
        grid.advance_flow();
        assert_eq!(status(&grid).phase, phase);
    }
}

#[test]
fn steps_fall_due_on_time_however_it_is_sliced() {
    let mut grid = round(&json!({"delay": 1, "secondsPerPipe": 0.1}));
    lay(&mut grid, &[(1, 1, ACROSS), (2, 1, ACROSS), (3, 1, ACROSS)]);
    let whole = grid.clone().advance(1.4).unwrap();
    let frames: Vec<_> = (0..84).map(|_| grid.advance(1.0 / 60.0).unwrap()).collect();
    let due: Vec<_> =
        (1..).zip(&frames).filter(|(_, steps)| !steps.is_empty()).map(|(frame, _)| frame).collect();
    assert_eq!((due, frames.concat()), (vec![66, 72, 78, 84], whole));
    for dt in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(grid.advance(dt).unwrap_err().kind, ErrorKind::Input);
    }
}

#[test]
fn hurrying_keeps_the_progress_and_stepping_by_hand_resets_it() {
    let mut grid = round(&json!({}));
    lay(&mut grid, &[(1, 1, ACROSS), (2, 1, ACROSS)]);
    let mut waiting = grid.clone();
    waiting.hurry(1.0).unwrap();
    assert_eq!((status(&waiting).phase, status(&waiting).countdown), (RoundPhase::Flowing, 0.0));
    assert_eq!(waiting.advance(1.0).unwrap().len(), 1);

    grid.advance(16.5).unwrap();
    grid.hurry(0.4).unwrap();
    assert_eq!(status(&grid).progress, 0.75);
    assert_eq!((grid.advance(0.09).unwrap().len(), grid.advance(0.02).unwrap().len()), (0, 1));
    assert_eq!((grid.advance_flow().dist, status(&grid).progress), (2, 0.0));
    assert!(grid.hurry(0.0).is_err());
}

#[test]
fn a_new_round_keeps_only_what_the_host_locked() {
    let mut grid = round(&json!({"obstacles": 6, "drain": true}));
    let fixed = Tile { mask: ACROSS, kind: TileKind::Normal, locked: true };
    grid.set_tile(at(1, 1), fixed).unwrap();
    grid.advance(99.0).unwrap();
    assert_eq!((status(&grid).filled >= 2, status(&grid).unused), (true, 0));
    grid.start_pipes(&options(&json!({"start": [5, 3], "exit": UP}))).unwrap();
    assert_eq!(find(&grid, |tile| tile != Tile::default()), [at(1, 1), at(5, 3)]);
    assert!(!grid.is_filled(at(1, 1)).unwrap());
}

#[test]
fn bad_options_name_their_place_and_change_nothing() {
    let mut grid = round(&json!({}));
    grid.lock(at(3, 3), true).unwrap();
    let before = grid.clone();
    for (given, place) in [
        (json!({"start": [6, 0], "exit": 1}), "start"),
        (json!({"start": [3, 3], "exit": 1}), "start"),
        (json!({"start": [1, 1]}), "exit"),
        (json!({"exit": 3}), "exit"),
        (json!({"drain": {"at": [0, 4], "entry": 1}}), "drain.at"),
        (json!({"drain": {"at": [0, 0], "entry": 1}}), "drain.entry"),
        (json!({"start": [1, 1], "exit": 1, "drain": {"at": [1, 1], "entry": 1}}), "drain.at"),
        (json!({"delay": -1}), "delay"),
        (json!({"secondsPerPipe": 0}), "secondsPerPipe"),
        (json!({"target": 0}), "target"),
        (json!({"preview": 0}), "preview"),
        (json!({"queue": [5, 16]}), "queue[1]"),
        (json!({"pieces": []}), "pieces"),
        (json!({"pieces": [{"mask": 7, "weight": 1}]}), "pieces[0]"),
        (json!({"pieces": [{"mask": 5, "weight": 0}]}), "pieces[0].weight"),
        (json!({"scoring": {"pipe": 1e300}}), "scoring.pipe"),
    ] {
        let error = grid.start_pipes(&options(&given)).unwrap_err();
        assert_eq!((error.faults[0].place.as_str(), &grid), (place, &before), "{given}");
    }
    let start = |cols, drain| {
        FlowGrid::new(FlowConfig::new(cols, 1))
            .unwrap()
            .start_pipes(&options(&json!({"drain": drain})))
    };
    assert!(
        start(1, false).is_err()
            && start(2, false).is_ok()
            && start(2, true).is_err()
            && start(3, true).is_ok()
    );
}

#[test]
fn random_layouts_keep_their_distance_and_a_way_to_the_drain() {
    for seed in 0..600 {
        let (cols, rows, wrap) = (2 + seed % 9, 2 + seed % 7, seed % 4 == 0);
        let obstacles = [3, 12, 1000][seed as usize / 9 % 3];
        let mut grid = FlowGrid::new(FlowConfig { cols, rows, seed, wrap }).unwrap();
        grid.start_pipes(&options(&json!({"drain": true, "obstacles": obstacles}))).unwrap();
        let (cols, rows) = (cols as i32, rows as i32);
        let step = |cell: Cell, side: u32| {
            let next = cell.step(Direction::ALL[side as usize]);
            if wrap { at(next.x.rem_euclid(cols), next.y.rem_euclid(rows)) } else { next }
        };
        let faced = |cell| step(cell, grid.tile(cell).unwrap().mask.trailing_zeros());
        let [start, drain] = [TileKind::Source, TileKind::Drain]
            .map(|kind| find(&grid, |tile| tile.kind == kind)[0]);
        let is_free = |cell| grid.tile(cell).is_ok_and(|tile| !tile.locked);
        assert!(is_free(faced(start)) && is_free(faced(drain)), "seed {seed}");

        let mut reached = vec![faced(start)];
        for done in 0..(cols * rows) as usize {
            for side in 0..4 {
                let next = reached.get(done).map(|&cell| step(cell, side));
                reached.extend(next.filter(|&next| is_free(next) && !reached.contains(&next)));
            }
        }
        assert!(reached.contains(&faced(drain)), "seed {seed}");
        let placed = find(&grid, |tile| tile.locked && tile.mask == 0).len();
        let left_free = find(&grid, |tile| !tile.locked).len() as i32;
        assert!(placed == obstacles || left_free <= cols + rows + 2, "seed {seed}");
        if cols >= 6 && rows >= 5 {
            let gap = |a: i32, b: i32, side: i32| {
                if wrap { (a - b).abs().min(side - (a - b).abs()) } else { (a - b).abs() }
            };
            assert!(3 * (gap(start.x, drain.x, cols) + gap(start.y, drain.y, rows)) >= cols + rows);
            assert!(wrap || ((1..cols - 1).contains(&start.x) && (1..rows - 1).contains(&start.y)));
        }
    }
}

#[test]
fn a_piece_that_fits_goes_on_the_open_end_even_over_a_misfit() {
    let mut grid = round(&json!({}));
    lay(&mut grid, &[(1, 1, ACROSS), (2, 1, UP | DOWN)]);
    grid.set_queue(&[LEFT | DOWN]).unwrap();
    assert_eq!(grid.suggest_pipe(), Some(at(2, 1)));
    grid.lock(at(2, 2), true).unwrap();
    assert_ne!(grid.suggest_pipe(), Some(at(2, 1)));
    // The route now runs into an obstacle, so its last pipe is the one to replace.
    lay(&mut grid, &[(2, 1, LEFT | DOWN)]);
    grid.set_queue(&[ACROSS]).unwrap();
    assert_eq!(grid.suggest_pipe(), Some(at(2, 1)));
}

#[test]
fn a_useless_piece_goes_far_away_or_over_junk_when_that_is_cheaper() {
    for (replacement, expected) in [(5, at(2, 3)), (10, at(5, 3))] {
        let mut grid = round(&json!({"scoring": {"replacement": replacement}}));
        lay(&mut grid, &[(2, 3, CROSS)]);
        grid.set_queue(&[UP | DOWN]).unwrap();
        assert_eq!(grid.suggest_pipe(), Some(expected));
    }
}

#[test]
fn a_piece_may_lead_away_from_the_drain_only_while_the_route_is_short() {
    for (target, is_taken) in [(4, false), (20, true)] {
        let drain = Some(DrainChoice::At(PipeDrain { at: at(3, 3), entry: UP }));
        let pieces = Some(vec![PipePiece { mask: LEFT | UP, weight: 1.0 }]);
        let mut grid = FlowGrid::new(FlowConfig::new(6, 4)).unwrap();
        let start = options(&json!({"start": [0, 1], "exit": RIGHT, "target": target}));
        grid.start_pipes(&PipeOptions { drain, pieces, ..start }).unwrap();
        assert_eq!(grid.suggest_pipe() == Some(at(1, 1)), is_taken);
        grid.set_queue(&[LEFT | DOWN]).unwrap();
        assert_eq!(grid.suggest_pipe(), Some(at(1, 1)));
    }
}
