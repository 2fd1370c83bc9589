//! Inline storage against the heap: the same actions give the same bits.

use piperunner::env::*;
use piperunner::netflow::{PIPE_PIECES, PipeRunOptions};
use piperunner::{Budget, Inline};
use proptest::prelude::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::support::*;

const COUNT: usize = 3;

/// All that one step gives back. Numbers are bits, so that 0 and -0 differ.
#[derive(Debug, PartialEq)]
struct Seen {
    board: Vec<u8>,
    numbers: Vec<u32>,
    mask: Vec<i8>,
    rewards: [u64; COUNT],
    ends: [[bool; COUNT]; 2],
    infos: Vec<(usize, Info)>,
}

fn batch<T: Task>(task: T, seed: u64) -> Batch<T> {
    let options =
        BatchOptions { num_envs: COUNT as u32, threads: 1, seed, max_episode_steps: None };
    Batch::new(task, options).unwrap()
}

/// The buffers begin full of `litter`, which shows anything that is left unwritten.
fn step<T: Task>(batch: &mut Batch<T>, actions: &[i64], litter: u8) -> Seen {
    let Spaces { planes, board: [rows, cols], table, status, actions: choices } = batch.spaces();
    let mut board = vec![litter; COUNT * planes.len() * rows * cols];
    let mut table = vec![f32::from(litter); COUNT * table[0] * table[1]];
    let mut status = vec![f32::from(litter); COUNT * status];
    let mut mask = vec![litter as i8; COUNT * choices];
    let mut rewards = [0.0; COUNT];
    let mut ends = [[false; COUNT]; 2];
    let [terminated, truncated] = &mut ends;
    let frame =
        Frame { board: &mut board, table: &mut table, status: &mut status, mask: &mut mask };
    let outcomes = Transitions { rewards: &mut rewards, terminated, truncated };
    let infos = batch.step(actions, true, frame, outcomes).unwrap();
    let numbers = table.iter().chain(&status).map(|value| value.to_bits()).collect();
    Seen { board, numbers, mask, rewards: rewards.map(f64::to_bits), ends, infos }
}

/// Plays both by the expert, with a random action now and then, and returns how many episodes ended.
fn play_both<A: Task, B: Task>(
    heap: &mut Batch<A>,
    inline: &mut Batch<B>,
    steps: usize,
    random_one_in: u32,
) -> usize {
    assert_eq!(heap.spaces(), inline.spaces());
    let choices = heap.spaces().actions as u32;
    let mut random = Pcg32::new(1, 1);
    let mut ended = 0;
    for _ in 0..steps {
        let mut actions = vec![0; COUNT];
        if random_one_in > 1 {
            actions = heap.expert_actions(&Budget::unlimited()).unwrap();
            assert_eq!(actions, inline.expert_actions(&Budget::unlimited()).unwrap());
        }
        for action in &mut actions {
            if random.next_u32().is_multiple_of(random_one_in) {
                *action = (random.next_u32() % choices).into();
            }
        }
        let seen = step(heap, &actions, 70);
        assert_eq!(seen, step(inline, &actions, 90));
        ended += seen.ends.as_flattened().iter().filter(|&&has_ended| has_ended).count();
    }
    for index in 0..COUNT {
        let snapshot = heap.get_state(index).unwrap().snapshot();
        assert_eq!(snapshot, inline.get_state(index).unwrap().snapshot());
    }
    ended
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn route_is_the_same_on_any_level_and_in_any_frame(
        level in any_level(6, 8),
        spare in (0..8u32, 0..8u32),
        shaping in 0..2u8,
    ) {
        let options = RouteOptions {
            max_size: [level.cols() as u32 + spare.0, level.rows() as u32 + spare.1],
            max_systems: 8.min(level.systems().len() as u32 + spare.0),
            shaping: shaping.into(),
            step_seconds: 0.1,
            ..RouteOptions::default()
        };
        let levels = [level];
        let inline = RouteTask::<Inline>::inline(&options, &levels).unwrap().unwrap();
        let heap = RouteTask::new(options, &levels).unwrap();
        play_both(&mut batch(heap, 0), &mut batch(inline, 0), 300, 1);
    }
}

#[test]
fn route_is_the_same_up_to_the_size_at_which_it_leaves_inline_storage() {
    let levels = &piperunner::routing::levels()[..20];
    let inline = |max_size, max_systems| {
        let options = RouteOptions { max_size, max_systems, ..RouteOptions::default() };
        RouteTask::<Inline>::inline(&options, levels).unwrap()
    };
    for (size, systems) in [([26, 10], 5), ([256, 1], 1), ([12, 10], 9)] {
        assert!(inline(size, systems).is_none(), "{size:?}");
    }
    for (size, systems) in [([12, 10], 5), ([16, 16], 8), ([12, 21], 7), ([25, 10], 5)] {
        let inline = inline(size, systems).unwrap();
        let heap = RouteTask::new(inline.options().clone(), levels).unwrap();
        assert!(play_both(&mut batch(heap, 3), &mut batch(inline, 3), 250, 12) > 5);
    }
}

#[test]
fn a_route_through_every_cell_fits_inline() {
    let dots = ".".repeat(127);
    let level = easy(&[&format!("a{dots}"), &format!("A{dots}")]);
    let levels = [edited(&level, |spec| spec.systems[0].budget = Some(255))];
    let options = RouteOptions {
        max_size: [128, 2],
        max_systems: 1,
        max_steps: Some(300),
        ..RouteOptions::default()
    };
    let mut inline = batch(RouteTask::<Inline>::inline(&options, &levels).unwrap().unwrap(), 0);
    let mut heap = batch(RouteTask::new(options, &levels).unwrap(), 0);
    let (right, down, left) = (1, 2, 3);
    let actions = [vec![right; 127], vec![down], vec![left; 127]].concat();
    for (taken, &action) in actions.iter().enumerate() {
        let seen = step(&mut heap, &[action; COUNT], 70);
        assert_eq!(seen, step(&mut inline, &[action; COUNT], 90));
        assert_eq!(seen.ends[0][0], taken + 1 == actions.len());
    }
}

#[test]
fn netwalk_is_the_same_up_to_the_size_at_which_it_leaves_inline_storage() {
    let options = |cols, rows, wrap| NetwalkOptions { cols, rows, wrap, ..Default::default() };
    assert!(NetwalkTask::<Inline>::inline(&options(43, 3, false)).unwrap().is_none());
    for (cols, rows) in
        [(2, 1), (1, 5), (2, 2), (2, 7), (5, 5), (9, 7), (16, 8), (128, 1), (1, 128)]
    {
        for wrap in [false, true] {
            let options = options(cols, rows, wrap);
            let mut inline = batch(NetwalkTask::<Inline>::inline(&options).unwrap().unwrap(), 5);
            let mut heap = batch(NetwalkTask::new(options).unwrap(), 5);
            assert!(play_both(&mut heap, &mut inline, 170, 10) > 0, "{cols}×{rows}");
            let grid = inline.task().grid(inline.slot(1).unwrap().episode()).unwrap();
            assert_eq!(grid, heap.slot(1).unwrap().episode().grid);
        }
    }
}

#[test]
fn pipe_mania_is_the_same_up_to_the_size_at_which_it_leaves_inline_storage() {
    let options = |run| ManiaOptions { run, rounds: Some(2), pace: 1.5, ..Default::default() };
    let usual = PipeRunOptions::new(10, 7);
    let pieces = |count| Some(PIPE_PIECES.into_iter().cycle().take(count).collect());
    for too_large in [
        PipeRunOptions::new(43, 3),
        PipeRunOptions { preview: Some(17), ..usual.clone() },
        PipeRunOptions { pieces: pieces(9), ..usual.clone() },
    ] {
        assert!(ManiaTask::<Inline>::inline(&options(too_large)).unwrap().is_none());
    }
    for run in [
        PipeRunOptions { preview: Some(16), pieces: pieces(8), ..PipeRunOptions::new(16, 8) },
        PipeRunOptions { drain: true, require_drain: true, level: 5, ..usual.clone() },
        PipeRunOptions { drain: true, ..PipeRunOptions::new(2, 2) },
        PipeRunOptions { wrap: true, lives: 1.0, ..PipeRunOptions::new(5, 4) },
        usual,
    ] {
        let options = options(run);
        let mut inline = batch(ManiaTask::<Inline>::inline(&options).unwrap().unwrap(), 7);
        let mut heap = batch(ManiaTask::new(options).unwrap(), 7);
        assert!(play_both(&mut heap, &mut inline, 80, 4) > 0);
        let grid = inline.task().grid(inline.slot(1).unwrap().episode()).unwrap();
        assert_eq!(grid, heap.slot(1).unwrap().episode().run.grid);
    }
}

#[test]
fn v1_is_the_same_in_either_storage() {
    let levels = &piperunner::routing::levels()[..24];
    for &observation in ObservationKind::ALL {
        for (size, systems) in [([12, 10], 5), ([16, 16], 8)] {
            let mut options = RouteOptionsV1::default();
            options.observation = observation;
            options.max_size = Some(size);
            options.max_systems = Some(systems);
            options.symmetries = true;
            let inline = RouteTaskV1::inline(&options, levels).unwrap().unwrap();
            let heap = RouteTaskV1::new(&options, levels).unwrap();
            assert!(play_both(&mut batch(heap, 3), &mut batch(inline, 3), 120, 12) > 2);
        }
    }

    let options = NetwalkOptionsV1::default();
    let inline = NetwalkTaskV1::inline(&options, None).unwrap().unwrap();
    let heap = NetwalkTaskV1::new(&options, None).unwrap();
    assert!(play_both(&mut batch(heap, 3), &mut batch(inline, 3), 100, 12) > 2);

    let mut options = ManiaOptionsV1::default();
    options.rounds = 2;
    let inline = ManiaTaskV1::inline(&options, None).unwrap().unwrap();
    let heap = ManiaTaskV1::new(&options, None).unwrap();
    assert!(play_both(&mut batch(heap, 3), &mut batch(inline, 3), 100, 12) > 2);
}
