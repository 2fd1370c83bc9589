//! The moves that no environment makes, on both storages. Only the crate can make an inline state.

use super::Storage;
use super::inline::{InlineGround, InlinePipes};
use crate::geometry::{Cell, Direction};
use crate::random::Random;
use crate::routing::{Board, Outcome, State, find_optimal_path, levels};
use crate::storage::Inline;

fn play<S: Storage>(state: &mut State<S>, kind: u32, cell: Cell, system: usize) -> Outcome {
    match kind {
        0..5 => state.tap(cell),
        5..10 => state.drag(cell),
        10..14 => state.step(cell),
        14..18 => state.extend(cell),
        18 => state.retract(),
        19 => state.select(system),
        _ => state.clear(system),
    }
}

#[test]
fn both_storages_answer_every_move_alike() {
    let mut random = Random::new(1, 1);
    let mut completed = 0;
    for level in &levels() {
        let ground = InlineGround::new(level, 16);
        let mut inline = State::<Inline>::begin(Board::bare(ground, InlinePipes::default()));
        let mut heap = State::new(level);
        for _ in 0..1500 {
            let Some(active) = heap.active() else { break };
            let route = find_optimal_path(level, active);
            let cell = match (random.below(8), heap.board().head(active)) {
                (0, _) => Cell::new(random.below(15) as i32 - 1, random.below(13) as i32 - 1),
                (1, Some(head)) => head.step(Direction::ALL[random.index(4)]),
                _ => route[heap.board().route(active).len().min(route.len() - 1)],
            };
            let kind = random.below(21);
            let system = random.index(level.systems().len());
            assert_eq!(play(&mut heap, kind, cell, system), play(&mut inline, kind, cell, system));
            assert_eq!((heap.active(), heap.tally(1.0)), (inline.active(), inline.tally(1.0)));
            assert_eq!(heap.board().occupants(cell), inline.board().occupants(cell));
            assert_eq!(heap.board().route(system), inline.board().trace(system));
        }
        completed += usize::from(inline.board().is_complete());
    }
    assert!(completed > 10, "{completed}");
}
