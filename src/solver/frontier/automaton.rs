//! Each leg's possible paths as a layered automaton that reads the board one cell at a time.
//!
//! The sweep goes line by line along the board's longer side. Between the cells read and the rest
//! lies a frontier; a state is the set of frontier edges that the leg uses, and the detour it has
//! left. A cell has two edges or none, and an end has one. That admits loose loops too, but a loop
//! only adds length and crossings, so a routing with loops is no better than the one without.
//!
//! A path that touches itself can be cut short at no loss, so the touches that show on the
//! frontier are left out.

use rustc_hash::FxHashMap;

use super::Halt;
use crate::budget::Budget;
use crate::geometry::Cell;
use crate::routing::layout::Layout;
use crate::solver::problem::{Leg, Path, Problem};

/// The edges of the cell being read: two towards cells already read, two towards the rest.
pub(super) const FROM_LAST_LINE: u32 = 1;
pub(super) const FROM_LAST_CELL: u32 = 2;
pub(super) const TO_NEXT_LINE: u32 = 4;
pub(super) const TO_NEXT_CELL: u32 = 8;

/// The state of a leg whose path is whole.
pub(super) const DONE: u32 = 0;
const MAX_STATES: usize = 6_000_000;

/// A transition: the state that it leads to, and the edges that it uses in the cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step(u32);

impl Step {
    pub const NONE: Self = Self(u32::MAX);

    fn new(state: u32, edges: u32) -> Self {
        Self(state << 4 | edges)
    }

    #[inline]
    pub fn state(self) -> u32 {
        self.0 >> 4
    }

    #[inline]
    pub fn edges(self) -> u32 {
        self.0 & 15
    }
}

/// The order in which cells are read.
pub(super) struct Sweep {
    /// Cells per line.
    width: usize,
    pub slots: Vec<usize>,
    /// How far on, in slots, the next line and the next cell lie.
    offsets: [usize; 2],
}

impl Sweep {
    pub fn new(layout: Layout) -> Self {
        let by_columns = layout.rows <= layout.cols;
        let width = layout.rows.min(layout.cols);
        let slot = |position: usize| {
            let (line, lane) = ((position / width) as i32, (position % width) as i32);
            layout.slot(if by_columns { Cell::new(line, lane) } else { Cell::new(lane, line) })
        };
        let offsets = if by_columns { [1, layout.stride()] } else { [layout.stride(), 1] };
        Self { width, slots: (0..layout.rows * layout.cols).map(slot).collect(), offsets }
    }

    /// The path of `leg`, given the edges that it uses at each position.
    pub fn path(&self, leg: &Leg, edges: impl Iterator<Item = u32>) -> Path {
        let mut edges_at = vec![0; leg.steps.len()];
        self.slots.iter().zip(edges).for_each(|(&slot, edges)| edges_at[slot] = edges);
        let [line, cell] = self.offsets;
        let onward = |&(before, slot): &(usize, usize)| {
            let around =
                [slot - line, slot - cell, slot + line, slot + cell].into_iter().enumerate();
            let mut joined =
                around.filter(|&(bit, next)| edges_at[slot] >> bit & 1 == 1 && next != before);
            Some((slot, joined.next()?.1))
        };
        std::iter::successors(Some((leg.source, leg.source)), onward)
            .map(|(_, slot)| slot)
            .collect()
    }
}

/// Every leg's automaton, with the states numbered in one sequence.
pub(super) struct Automata {
    /// Per state, one transition and perhaps a second. They lead to lower-numbered states.
    pub steps: Vec<[Step; 2]>,
    /// Per leg and position, from the last position back, the states there.
    pub layers: Vec<Vec<std::ops::Range<u32>>>,
    /// Per leg, the first state for each detour allowed.
    starts: Vec<std::ops::Range<u32>>,
}

/// A set of frontier edges at one position.
#[derive(Clone, Copy)]
struct Node {
    /// A bit per lane for the edge between lines, and above them one for the edge within the line.
    frontier: u64,
    /// The fewest cells used before it, and after it.
    before: u32,
    after: u32,
    /// Indices into the next layer.
    steps: [Step; 2],
    /// Its states, one for each detour left from 0 up.
    first_state: u32,
    states: u32,
}

const DEAD: u32 = u32::MAX;

impl Node {
    fn new(frontier: u64, before: u32) -> Self {
        Self { frontier, before, after: DEAD, steps: [Step::NONE; 2], first_state: DONE, states: 1 }
    }
}

impl Automata {
    /// Covers each leg's paths up to its detour in `detours`.
    pub fn new(
        problem: &Problem<'_>,
        sweep: &Sweep,
        detours: &[u32],
        budget: &Budget<'_>,
    ) -> Result<Self, Halt> {
        let mut automata =
            Self { steps: vec![[Step::new(DONE, 0), Step::NONE]], layers: vec![], starts: vec![] };
        for (leg, &detour) in problem.legs.iter().zip(detours) {
            let builder = Builder::new(problem, sweep, leg, detour);
            let nodes = builder.explore(budget)?;
            automata.add_leg(nodes, builder.max_cells, budget)?;
        }
        Ok(automata)
    }

    /// The state in which `leg` begins when it may take `detour`.
    pub fn start(&self, leg: usize, detour: u32) -> u32 {
        let starts = &self.starts[leg];
        (starts.start + detour).min(starts.end - 1)
    }

    /// Works back from the end: drops the nodes that lead nowhere, and numbers the states.
    fn add_leg(
        &mut self,
        mut nodes: Vec<Vec<Node>>,
        max_cells: u32,
        budget: &Budget<'_>,
    ) -> Result<(), Halt> {
        let mut layers = Vec::new();
        let mut later = nodes.pop().unwrap_or_default();
        later
            .iter_mut()
            .filter(|node| node.after == DEAD && node.frontier == 0)
            .for_each(|node| node.after = 0);
        while let Some(mut layer) = nodes.pop() {
            let first = self.steps.len() as u32;
            for node in layer.iter_mut().filter(|node| node.after == DEAD) {
                self.add_node(node, &later, max_cells);
            }
            if self.steps.len() > MAX_STATES {
                return Err(Halt::TooLarge);
            }
            budget.spend((self.steps.len() as u64 - u64::from(first)) / 8)?;
            layers.push(first..self.steps.len() as u32);
            later = layer;
        }
        self.starts.push(later[0].first_state..later[0].first_state + later[0].states);
        self.layers.push(layers);
        Ok(())
    }

    fn add_node(&mut self, node: &mut Node, later: &[Node], max_cells: u32) {
        let mut options = node.steps.map(|step| {
            let next = later.get(step.state() as usize).filter(|next| next.after != DEAD)?;
            let cells = next.after + u32::from(step.edges() != 0);
            (node.before + cells <= max_cells).then_some((cells, step.edges(), next))
        });
        let detour = |option: Option<(u32, _, _)>| option.map_or(DEAD, |(cells, ..)| cells);
        if detour(options[1]) < detour(options[0]) {
            options.swap(0, 1);
        }
        let Some((after, ..)) = options[0] else { return };
        let options = options
            .map(|option| option.map(|(cells, edges, next)| ((cells - after) / 2, edges, next)));
        // More detour than any completion can use would only split equal states.
        let usable =
            options.iter().flatten().map(|(detour, _, next)| detour + next.states - 1).max();
        let available = (max_cells - node.before - after) / 2;
        *node = Node {
            after,
            first_state: self.steps.len() as u32,
            states: 1 + usable.unwrap_or(0).min(available),
            ..*node
        };
        self.steps.extend((0..node.states).map(|left| {
            options.map(|option| match option {
                Some((detour, edges, next)) if detour <= left => {
                    Step::new(next.first_state + (left - detour).min(next.states - 1), edges)
                }
                _ => Step::NONE,
            })
        }));
    }
}

struct Builder<'a> {
    sweep: &'a Sweep,
    /// Per position, whether a path of the allowed length can pass through.
    is_open: Vec<bool>,
    /// The positions of the two ends, in sweep order.
    ends: [usize; 2],
    max_cells: u32,
}

impl<'a> Builder<'a> {
    fn new(problem: &Problem<'_>, sweep: &'a Sweep, leg: &Leg, detour: u32) -> Self {
        let max_steps = u32::from(leg.steps[leg.source]) + 2 * detour;
        let from_source = problem.layout.distances(leg.source, |slot| leg.may_use(slot));
        let is_open =
            |&slot: &usize| u32::from(from_source[slot]) + u32::from(leg.steps[slot]) <= max_steps;
        let position = |end| sweep.slots.iter().position(|&slot| slot == end).unwrap_or_default();
        let (source, target) = (position(leg.source), position(leg.target));
        let ends = [source.min(target), source.max(target)];
        Self {
            sweep,
            is_open: sweep.slots.iter().map(is_open).collect(),
            ends,
            max_cells: max_steps + 1,
        }
    }

    /// The nodes that the start leads to, position by position.
    fn explore(&self, budget: &Budget<'_>) -> Result<Vec<Vec<Node>>, Halt> {
        let mut layers = Vec::with_capacity(self.is_open.len() + 1);
        let mut layer = vec![Node::new(0, 0)];
        let mut index_of = FxHashMap::default();
        let mut total = 0;
        for position in 0..self.is_open.len() {
            let mut next_layer: Vec<Node> = Vec::with_capacity(layer.len() + 8);
            index_of.clear();
            for node in &mut layer {
                if node.frontier == 0 && position > self.ends[1] {
                    node.after = 0;
                    continue;
                }
                if node.before + self.least_cells_left(node.frontier, position) > self.max_cells {
                    continue;
                }
                for (slot, option) in
                    node.steps.iter_mut().zip(self.options(node.frontier, position))
                {
                    let Some((frontier, edges)) = option else { continue };
                    let before = node.before + u32::from(edges != 0);
                    let index = *index_of.entry(frontier).or_insert_with(|| {
                        next_layer.push(Node::new(frontier, before));
                        next_layer.len() - 1
                    });
                    next_layer[index].before = next_layer[index].before.min(before);
                    *slot = Step::new(index as u32, edges);
                }
            }
            total += layer.len();
            if total > MAX_STATES / 4 {
                return Err(Halt::TooLarge);
            }
            budget.spend(layer.len() as u64 / 2)?;
            layers.push(std::mem::replace(&mut layer, next_layer));
        }
        layers.push(layer);
        Ok(layers)
    }

    /// The frontiers that can follow, each with the edges used in the cell at `position`.
    fn options(&self, frontier: u64, position: usize) -> [Option<(u64, u32)>; 2] {
        let width = self.sweep.width;
        let lane = position % width;
        let has = |bit: usize| frontier >> bit & 1 == 1;
        let incoming =
            u32::from(has(lane)) * FROM_LAST_LINE + u32::from(has(width)) * FROM_LAST_CELL;
        let choices = match (self.ends.contains(&position), incoming.count_ones()) {
            _ if !self.is_open[position] => [Some(0), None],
            (false, 0) => [Some(0), Some(TO_NEXT_LINE | TO_NEXT_CELL)],
            (false, 1) | (true, 0) => [Some(TO_NEXT_LINE), Some(TO_NEXT_CELL)],
            (false, _) | (true, 1) => [Some(0), None],
            (true, _) => [None, None],
        };
        let last_cell_is_used = lane > 0 && has(lane - 1);
        let next_cell_is_used = lane + 1 < width && has(lane + 1);
        choices.map(|outgoing| {
            let edges = incoming | outgoing?;
            let (to_line, to_cell) = (edges & TO_NEXT_LINE != 0, edges & TO_NEXT_CELL != 0);
            let is_blocked = (to_line && self.is_open.get(position + width) != Some(&true))
                || (to_cell && (lane + 1 == width || !self.is_open[position + 1]));
            let touches = edges != 0
                && ((last_cell_is_used && (to_line || !has(width)))
                    || (next_cell_is_used && !to_cell));
            let others = frontier & !(1 << lane | 1 << width);
            (!is_blocked && !touches).then_some((
                others | u64::from(to_line) << lane | u64::from(to_cell) << width,
                edges,
            ))
        })
    }

    /// A lower bound on the cells still to be used. The loose edges and the unread ends have to be
    /// joined in pairs, and along one axis the shortest pairing joins neighbours in sorted order.
    fn least_cells_left(&self, frontier: u64, position: usize) -> u32 {
        let width = self.sweep.width;
        let (line, lane) = (position / width, position % width);
        let mut lanes = frontier & !(1 << width) ^ (frontier >> width) << lane;
        let in_next_line = (frontier & ((1 << lane) - 1)).count_ones();
        let mut loose = frontier.count_ones();
        // Bit i stands for an odd number of loose things in line `line + i`; far lines are cut short.
        let mut lines = u64::from((loose - in_next_line) & 1) | u64::from(in_next_line & 1) << 1;
        for end in self.ends.into_iter().filter(|&end| end >= position) {
            lanes ^= 1 << (end % width);
            lines ^= 1 << (end / width - line).min(63);
            loose += 1;
        }
        pairing_length(lanes) + pairing_length(lines) + loose / 2
    }
}

/// The total gap between the first and second set bits, the third and fourth, and so on.
fn pairing_length(mut bits: u64) -> u32 {
    for shift in [1, 2, 4, 8, 16, 32] {
        bits ^= bits << shift;
    }
    bits.count_ones()
}
