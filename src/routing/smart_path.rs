//! The hint's search: the cheapest route for one system among the pipes already laid.

use std::cell::RefCell;

use super::layout::UNREACHABLE;
use super::{Board, Level, Scoring};
use crate::geometry::Cell;

const MAX_CROSSING_COST: u32 = 10;

/// How many extra cells a detour may take to avoid one crossing: the system's budget slack, plus
/// the over-budget cells that still cost no more than a crossing, up to 10.
pub fn effective_crossing_cost(level: &Level, system: usize, scoring: &Scoring) -> u32 {
    match level.slack(system) {
        Some(slack) if scoring.over_budget_penalty_per_cell > 0.0 => {
            let paid_cells =
                (scoring.crossing_penalty / scoring.over_budget_penalty_per_cell).floor();
            (slack.max(0) as f64 + paid_cells).min(MAX_CROSSING_COST.into()) as u32
        }
        _ => MAX_CROSSING_COST,
    }
}

/// The route from `start` to `end` whose entered cells cost least: 1 each, plus
/// [`effective_crossing_cost`] where another pipe lies. Of those it has the fewest crossings.
///
/// The system's own pipe is ignored. `None` means that other pipes block every route, which can
/// happen only on a level that forbids crossings.
pub fn find_smart_path(board: &Board, system: usize, scoring: &Scoring) -> Option<Vec<Cell>> {
    thread_local! {
        // On a catalogue level, allocating the tables would take as long as the search.
        static SEARCH: RefCell<Search> = RefCell::default();
    }
    board.level().systems().get(system)?;
    let crossing_cost = effective_crossing_cost(board.level(), system, scoring);
    SEARCH.with_borrow_mut(|search| search.run(board, system, crossing_cost))
}

/// An A* search whose estimate is the exact distance on the empty level.
///
/// Against that estimate a step costs 0 if it gets closer and 2 if not, plus the crossing cost on
/// a pipe: four possible costs. Entries made with one step cost come in rising order, so four
/// plain queues do the work of a heap. The queue for cost 0 is a stack, which runs straight at
/// the goal.
#[derive(Default)]
struct Search {
    /// Per slot, the best label so far.
    labels: Vec<u64>,
    /// The four queues, end to end. Each takes a slot at most once.
    queues: Vec<u64>,
}

// A label packs, from the top, the cost over the shortest length, the crossings, and the side
// that the slot was entered by. A queue entry has the slot in place of the side.
const LOW_BITS: u32 = 20;
const LOW_MASK: u64 = (1 << LOW_BITS) - 1;
const ONE_CROSSING: u64 = 1 << LOW_BITS;
const ONE_COST: u64 = ONE_CROSSING << 20;
/// The cost of a step that is not allowed.
const CLOSED: u64 = 1 << 62;

impl Search {
    fn run(&mut self, board: &Board, system: usize, crossing_cost: u32) -> Option<Vec<Cell>> {
        let level = board.level();
        let (layout, definition) = (level.layout(), &level.systems()[system]);
        let (slots, end) = (layout.slots(), layout.slot(definition.end));
        let crossing = match level.spec().allow_crossings {
            true => u64::from(crossing_cost) * ONE_COST + ONE_CROSSING,
            false => CLOSED,
        };
        let step_costs = [0, 2 * ONE_COST, crossing, crossing + 2 * ONE_COST];
        let steps_to_end = &level.steps_to_end(system)[..slots];
        let (occupants, others) = (&board.occupants_by_slot()[..slots], !(1 << system));

        // A slot that is out of reach starts with a label that nothing beats.
        self.labels.clear();
        self.labels
            .extend(steps_to_end.iter().map(|&steps| u64::from(steps != UNREACHABLE) * CLOSED));
        self.queues.resize(self.queues.len().max(4 * slots), 0);
        let (labels, queues) = (&mut self.labels[..slots], &mut self.queues[..4 * slots]);
        let mut fronts = [0, 1, 2, 3].map(|kind| kind * slots);
        let mut backs = fronts;

        let mut entry = layout.slot(definition.start) as u64;
        labels[entry as usize] = 0;
        loop {
            let (slot, cost) = ((entry & LOW_MASK) as usize, entry & !LOW_MASK);
            if slot == end {
                return Some(self.trace_back(level, system));
            }
            let (around, steps) = (layout.neighbours(slot), steps_to_end[slot]);
            // Pushed last, up is tried first.
            for side in [3, 2, 1, 0] {
                let next = around[side];
                let kind = usize::from(steps_to_end[next] > steps)
                    + 2 * usize::from(occupants[next] & others != 0);
                let next_cost = cost + step_costs[kind];
                // Written whether or not it is better, since a branch here would be a coin toss.
                queues[backs[kind]] = next_cost | next as u64;
                backs[kind] += usize::from(next_cost | LOW_MASK < labels[next]);
                labels[next] = labels[next].min(next_cost | side as u64);
            }
            if backs[0] > 0 {
                backs[0] -= 1;
                entry = queues[backs[0]];
                continue;
            }
            let front = |kind: usize| {
                if fronts[kind] < backs[kind] { queues[fronts[kind]] } else { u64::MAX }
            };
            let (a, b, c) = (front(1), front(2), front(3));
            entry = a.min(b).min(c);
            if entry == u64::MAX {
                return None;
            }
            fronts[if entry == a { 1 } else { 2 + usize::from(entry != b) }] += 1;
        }
    }

    fn trace_back(&self, level: &Level, system: usize) -> Vec<Cell> {
        let definition = &level.systems()[system];
        let mut path = Vec::with_capacity(level.shortest_length(system) as usize + 8);
        let mut cell = definition.end;
        while cell != definition.start {
            path.push(cell);
            let side = self.labels[level.layout().slot(cell)] as usize % 4;
            cell = cell.step(crate::geometry::Direction::ALL[side].opposite());
        }
        path.push(cell);
        path.reverse();
        path
    }
}
