//! The best route for one system, with every other pipe left where it lies.

use crate::routing::layout::UNREACHABLE;
use crate::routing::{Board, Scoring, Tally};

/// Working memory, kept from one question to the next.
#[derive(Default)]
pub struct BestReply {
    /// Per slot, the fewest crossings of any way there that is no longer than the present ones.
    fewest: Vec<u32>,
    /// The slots at the present length and at the next, each with its crossings.
    fronts: [Vec<(usize, u32)>; 2],
    costs_by_detour: Vec<f64>,
}

impl BestReply {
    /// How much route cost the best other route for `system` would save. `None` if it is unfinished.
    ///
    /// Cost never falls with length or crossings, so a breadth-first search that keeps a way only
    /// if it crosses less than every shorter one is exact.
    pub fn regret(&mut self, board: &Board, system: usize, scoring: &Scoring) -> Option<f64> {
        let (level, occupants) = (board.level(), board.occupants_by_slot());
        let (layout, steps_to_end) = (level.layout(), level.steps_to_end(system));
        let route = Some(board.route(system)).filter(|_| board.is_finished(system))?;
        let toll = |slot: usize| u32::from(occupants[slot] & !(1 << system) != 0);

        let mut others = Tally { all_optimal: board.is_complete(), ..Tally::default() };
        for (other, length) in board.lengths().enumerate().filter(|&(other, _)| other != system) {
            others.add_route(level, other, length);
        }
        let (shortest, costs) = (level.shortest_length(system), &mut self.costs_by_detour);
        costs.clear();
        let mut cost = |length: u32, crossings: u32| {
            let detour = (length - shortest) as usize / 2;
            while costs.len() <= detour {
                let mut tally = others;
                tally.add_route(level, system, shortest + 2 * costs.len() as u32);
                costs.push(tally.terms(level.spec().par_time, scoring).route_cost());
            }
            costs[detour] + f64::from(crossings) * scoring.crossing_penalty
        };
        let own = cost(route.len() as u32, route.iter().map(|&it| toll(layout.slot(it))).sum());

        let (mut best, [front, next]) = (own, &mut self.fronts);
        self.fewest.clear();
        self.fewest.resize(layout.slots(), if level.spec().allow_crossings { u32::MAX } else { 1 });
        front.clear();
        front.push((layout.slot(level.systems()[system].start), 0));
        for length in 2.. {
            for (from, crossed) in front.drain(..) {
                for slot in layout.neighbours(from) {
                    let (left, crossed) = (steps_to_end[slot], crossed + toll(slot));
                    if left == UNREACHABLE || crossed >= self.fewest[slot] {
                        continue;
                    }
                    self.fewest[slot] = crossed;
                    let least = cost(length + u32::from(left), crossed);
                    match left {
                        0 => best = best.min(least),
                        _ if least < best => next.push((slot, crossed)),
                        _ => {}
                    }
                }
            }
            std::mem::swap(front, next);
            if front.is_empty() {
                break;
            }
        }
        Some(own - best)
    }
}
