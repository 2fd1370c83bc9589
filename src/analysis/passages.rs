//! Whether a step would shut another system in.

use crate::routing::Board;

#[derive(Clone, Copy, Default, PartialEq)]
enum Passage {
    #[default]
    Unknown,
    Open,
    Closed,
}

/// For each unfinished system, one way to its goal that crosses nothing.
///
/// Only a cell on that way can shut the system in, so most steps need no search.
#[derive(Default)]
pub(super) struct Passages {
    states: Vec<Passage>,
    ways: Vec<Vec<usize>>,
    /// Per slot, a bit for each system whose way is there.
    on_way: Vec<u64>,
    /// Per slot, the last search that reached it, and from where.
    reached: Vec<(u64, usize)>,
    searches: u64,
    open: Vec<usize>,
    /// The slots that the searches have been through, for the budget.
    pub work: u64,
}

impl Passages {
    pub fn reset(&mut self, board: &Board) {
        let systems = board.level().systems().len();
        let slots = board.level().layout().slots();
        self.states.clear();
        self.states.resize(systems, Passage::Unknown);
        self.ways.clear();
        self.ways.resize(systems, Vec::new());
        self.on_way.clear();
        self.on_way.resize(slots, 0);
        self.reached.resize(slots, (0, 0));
    }

    /// Notes that `mover` lays a pipe in `slot`, which can only close ways.
    pub fn note_laid(&mut self, mover: usize, slot: usize) {
        let blocked = self.on_way[slot] | 1 << mover;
        for (system, state) in self.states.iter_mut().enumerate() {
            if blocked >> system & 1 == 1 && (system == mover || *state == Passage::Open) {
                *state = Passage::Unknown;
            }
        }
    }

    /// Notes that `mover` gives up cells, which can only open ways.
    pub fn note_removed(&mut self, mover: usize) {
        for (system, state) in self.states.iter_mut().enumerate() {
            if system == mover || *state == Passage::Closed {
                *state = Passage::Unknown;
            }
        }
    }

    /// Whether a pipe of `mover` in `slot` would take another system's last way with no crossing.
    pub fn shuts_in(&mut self, board: &Board, mover: usize, slot: usize) -> bool {
        for system in 0..self.states.len() {
            if system == mover || board.is_finished(system) {
                continue;
            }
            if self.states[system] == Passage::Unknown {
                let is_open = self.find_way(board, system, None);
                self.states[system] = if is_open { Passage::Open } else { Passage::Closed };
            }
            if self.states[system] == Passage::Open
                && self.on_way[slot] >> system & 1 == 1
                && board.occupants_by_slot()[slot] == 0
                && !self.find_way(board, system, Some(slot))
            {
                return true;
            }
        }
        false
    }

    /// Depth first, trying first what is nearer to the goal. A way that it finds is kept.
    fn find_way(&mut self, board: &Board, system: usize, avoided: Option<usize>) -> bool {
        let level = board.level();
        let layout = level.layout();
        let definition = &level.systems()[system];
        let origin = board.route(system).first().copied().unwrap_or(definition.start);
        let head = layout.slot(board.head(system).unwrap_or(origin));
        let goal = layout.slot(definition.far_endpoint(origin));
        // The level knows the steps to `end`, so the search runs towards that end of the route.
        let (from, to) = if origin == definition.start { (head, goal) } else { (goal, head) };
        let steps = level.steps_to_end(system);
        let occupants = board.occupants_by_slot();

        self.searches += 1;
        self.reached[from] = (self.searches, from);
        self.open.clear();
        self.open.push(from);
        while let Some(slot) = self.open.pop() {
            self.work += 1;
            for is_nearer in [false, true] {
                for next in layout.neighbours(slot) {
                    if next == to {
                        self.keep_way(system, from, slot);
                        return true;
                    }
                    if (steps[next] < steps[slot]) == is_nearer
                        && self.reached[next].0 != self.searches
                        && occupants[next] == 0
                        && level.admits(system, next)
                        && Some(next) != avoided
                    {
                        self.reached[next] = (self.searches, slot);
                        self.open.push(next);
                    }
                }
            }
        }
        false
    }

    /// The way's two ends are left out, since no other pipe can take them from it.
    fn keep_way(&mut self, system: usize, from: usize, last: usize) {
        let way = &mut self.ways[system];
        for slot in way.drain(..) {
            self.on_way[slot] &= !(1 << system);
        }
        let mut slot = last;
        while slot != from {
            way.push(slot);
            self.on_way[slot] |= 1 << system;
            slot = self.reached[slot].1;
        }
    }
}
