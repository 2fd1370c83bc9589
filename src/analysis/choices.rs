//! The ways that were open at each step, and what set them apart.

use super::passages::Passages;
use super::walk::{History, Manner, is_own};
use crate::budget::Budget;
use crate::error::Result;
use crate::geometry::{Cell, Direction};
use crate::names::named_enum;
use crate::routing::{Board, Terrain};

named_enum! {
    /// What is known of a way. All but the distance are 0 or 1.
    pub enum Feature {
        /// The fewest steps from its cell to the goal, pipes ignored.
        Distance = "distance",
        /// Its direction is not that of the step before. A route's first step is no turn.
        Turn = "turn",
        /// Another system's pipe is in its cell.
        Crosses = "crosses",
        /// Another system's pipe is next to its cell, and not in it.
        Beside = "beside",
        /// Its cell is on the route so far, which it would shorten.
        Back = "back",
        /// This system's head has been in its cell before, in this attempt.
        Revisit = "revisit",
        /// Its cell is on a shortest path between the endpoints, pipes ignored.
        Shortest = "shortest",
        /// An obstacle or the border is next to its cell.
        Wall = "wall",
        /// It takes the last way with no crossing from another unfinished system.
        ShutsIn = "shuts_in",
    }
}

impl Feature {
    /// Its bit in [`Way::flags`].
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// A neighbouring cell that the head could step to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Way {
    /// Its column.
    pub x: u8,
    /// Its row.
    pub y: u8,
    /// [`Feature::Distance`].
    pub distance: u16,
    /// A bit for each of the other features that it has.
    pub flags: u16,
}

impl Way {
    /// Where it leads.
    pub fn cell(self) -> Cell {
        Cell::new(self.x.into(), self.y.into())
    }

    /// The value of one feature.
    pub fn value(self, feature: Feature) -> u16 {
        match feature {
            Feature::Distance => self.distance,
            _ => u16::from(self.flags & feature.bit() != 0),
        }
    }
}

/// A step, among the ways that were open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// The change that it was part of, counted through all of the histories.
    pub change: u32,
    /// How many ways were open.
    pub open: u8,
    /// Which of them was taken.
    pub chosen: u8,
}

/// Every choice, and their ways end to end, each choice's clockwise from up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// In the order that they were made.
    pub choices: Vec<Choice>,
    /// [`Choice::open`] of them for each choice.
    pub ways: Vec<Way>,
}

/// Follows the heads through an attempt, and says what is open to them.
#[derive(Default)]
pub(super) struct Lookout {
    /// Per system, the direction of its last step.
    headings: Vec<Option<Direction>>,
    /// Per slot, a bit for each system whose head has been there.
    visited: Vec<u64>,
    /// Per system, the steps from each slot to its `start`, once they are needed.
    steps_to_start: Vec<Vec<u16>>,
    /// Per slot, whether it is an obstacle or off the board.
    is_solid: Vec<bool>,
    rules_hash: Option<u64>,
    /// `None` if nobody asks about [`Feature::ShutsIn`], which is most of the work.
    passages: Option<Passages>,
}

impl Lookout {
    pub fn new(features: &[Feature]) -> Self {
        let passages = features.contains(&Feature::ShutsIn).then(Passages::default);
        Self { passages, ..Self::default() }
    }

    /// Starts on an attempt.
    pub fn begin(&mut self, board: &Board) {
        let level = board.level();
        let layout = level.layout();
        let systems = level.systems().len();
        if self.rules_hash.replace(level.rules_hash_bits()) != Some(level.rules_hash_bits()) {
            self.steps_to_start = vec![Vec::new(); systems];
            self.is_solid = vec![true; layout.slots()];
            for cell in layout.cells() {
                self.is_solid[layout.slot(cell)] = level.terrain(cell) != Some(Terrain::Empty);
            }
        }
        self.headings = vec![None; systems];
        self.visited = vec![0; layout.slots()];
        if let Some(passages) = &mut self.passages {
            passages.reset(board);
        }
    }

    /// Notes that the head is about to go to `cell`, or with none to leave the board.
    pub fn note(&mut self, board: &Board, system: usize, cell: Option<Cell>) {
        let layout = board.level().layout();
        let step = board.head(system).zip(cell);
        self.headings[system] = step.and_then(|(head, cell)| head.direction_to(cell));
        if let Some(cell) = cell {
            self.visited[layout.slot(cell)] |= 1 << system;
        }
        if let Some(passages) = &mut self.passages {
            match cell.filter(|&cell| !is_own(board, system, cell)) {
                Some(cell) => passages.note_laid(system, layout.slot(cell)),
                None => passages.note_removed(system),
            }
        }
    }

    /// The work that has been done since this was last asked.
    pub fn take_work(&mut self) -> u64 {
        self.passages.as_mut().map_or(0, |passages| std::mem::take(&mut passages.work) / 8)
    }

    /// Adds the ways that are open to the system's head.
    pub fn add_ways(&mut self, board: &Board, system: usize, manner: Manner, ways: &mut Vec<Way>) {
        let route = board.route(system);
        let Some(&head) = route.last() else { return };
        let before_head = route.iter().rev().nth(1);
        for side in Direction::ALL {
            let cell = head.step(side);
            let is_open = match manner {
                Manner::Stepped => {
                    let is_floor = board.is_cell_available(cell, Some(system));
                    is_floor || is_own(board, system, cell)
                }
                _ => before_head == Some(&cell) || board.check_step(system, cell).is_ok(),
            };
            if is_open {
                ways.push(self.describe(board, system, side, cell));
            }
        }
    }

    fn describe(&mut self, board: &Board, system: usize, side: Direction, cell: Cell) -> Way {
        let level = board.level();
        let layout = level.layout();
        let slot = layout.slot(cell);
        let start = level.systems()[system].start;
        if self.steps_to_start[system].is_empty() {
            let is_open = |slot| level.admits(system, slot);
            self.steps_to_start[system] = layout.distances(layout.slot(start), is_open);
        }
        let to_start = self.steps_to_start[system][slot];
        let to_end = level.steps_to_end(system)[slot];
        let length_through = u32::from(to_start) + u32::from(to_end) + 1;

        let own = 1 << system;
        let occupants = board.occupants_by_slot();
        let here = occupants[slot];
        let neighbours = layout.neighbours(slot);
        let around = neighbours.iter().fold(0, |bits, &next| bits | occupants[next]);
        let passages = self.passages.as_mut();
        let facts = [
            (Feature::Turn, self.headings[system].is_some_and(|heading| heading != side)),
            (Feature::Crosses, here & !own != 0),
            (Feature::Beside, around & !here & !own != 0),
            (Feature::Back, here & own != 0),
            (Feature::Revisit, self.visited[slot] & own != 0),
            (Feature::Shortest, length_through == level.shortest_length(system)),
            (Feature::Wall, neighbours.iter().any(|&next| self.is_solid[next])),
            (Feature::ShutsIn, passages.is_some_and(|it| it.shuts_in(board, system, slot))),
        ];
        Way {
            x: cell.x as u8,
            y: cell.y as u8,
            distance: if board.route(system)[0] == start { to_end } else { to_start },
            flags: facts.iter().map(|&(feature, holds)| u16::from(holds) * feature.bit()).sum(),
        }
    }
}

/// Every step that the players took, with the ways that were open. A feature that is not among
/// `features` may be left at 0. `budget` can only interrupt it.
pub fn choices(
    histories: &[History<'_>],
    features: &[Feature],
    budget: &Budget<'_>,
) -> Result<Choices> {
    let mut found = Choices::default();
    let mut lookout = Lookout::new(features);
    let mut cells = Vec::new();
    let mut index = 0;
    for history in histories {
        let mut board = Board::new(history.level);
        lookout.begin(&board);
        for change in history.changes {
            change.apply(&mut board, &mut cells, |board, cell| {
                if cell.is_some() && change.manner != Manner::Hinted {
                    let first = found.ways.len();
                    lookout.add_ways(board, change.system, change.manner, &mut found.ways);
                    let open = &found.ways[first..];
                    match open.iter().position(|way| Some(way.cell()) == cell) {
                        Some(chosen) => found.choices.push(Choice {
                            change: index,
                            open: open.len() as u8,
                            chosen: chosen as u8,
                        }),
                        // A start or a jump is no step.
                        None => found.ways.truncate(first),
                    }
                }
                lookout.note(board, change.system, cell);
            })?;
            budget.spend_or_stop(1 + cells.len() as u64 + lookout.take_work())?;
            index += 1;
        }
    }
    Ok(found)
}
