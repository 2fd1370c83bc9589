//! A breadth-first search that keeps a way only if it crosses less than every shorter one.

use super::Costs;
use crate::routing::Board;
use crate::routing::layout::UNREACHABLE;

#[derive(Default)]
pub(super) struct CellSearch {
    /// Per slot, the fewest crossings of any way there that is no longer than the present ones.
    fewest: Vec<u32>,
    /// The slots at the present length and at the next, each with its crossings.
    fronts: [Vec<(usize, u32)>; 2],
}

impl CellSearch {
    /// The least cost of a route, given one that costs `best`.
    pub fn cheapest(&mut self, board: &Board, costs: &mut Costs<'_>, mut best: f64) -> f64 {
        let (level, system) = (board.level(), costs.system);
        let (layout, steps_to_end) = (level.layout(), level.steps_to_end(system));
        let occupants = board.occupants_by_slot();
        let toll = |slot: usize| u32::from(occupants[slot] & !(1 << system) != 0);
        let [front, next] = &mut self.fronts;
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
                    let least = costs.of(length + u32::from(left), crossed);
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
        best
    }
}
