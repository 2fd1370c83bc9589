//! A small board with no pointers: a bit per cell for the walls, and bytes with a bit per system.
//!
//! Its slots go row by row through a frame that may be larger than the level, so that its tables
//! line up with the planes of an observation.

use super::{Ground, Pipes, Storage};
use crate::geometry::{Cell, Direction};
use crate::routing::Level;
use crate::routing::allowance::Allowance;
use crate::storage::Inline;

const MOST_CELLS: usize = 192;
const MOST_COLS: usize = 16;
const MOST_SYSTEMS: usize = u8::BITS as usize;

/// Whether a frame of these columns and rows, with that many systems, can be kept inline.
pub fn fits([cols, rows]: [usize; 2], systems: usize) -> bool {
    cols <= MOST_COLS && cols * rows <= MOST_CELLS && systems <= MOST_SYSTEMS
}

impl Storage for Inline {
    type Ground = InlineGround;
    type Pipes = InlinePipes;
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct SmallCell(u8, u8);

impl From<Cell> for SmallCell {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(cell.x as u8, cell.y as u8)
    }
}

impl From<SmallCell> for Cell {
    #[inline]
    fn from(SmallCell(x, y): SmallCell) -> Self {
        Self::new(x.into(), y.into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct SmallSystem {
    endpoints: [SmallCell; 2],
    shortest: u8,
    /// 0 for none. No route is long enough to tell 255 from more.
    budget: u8,
    predecessors: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InlineGround {
    /// A bit for each slot that is a wall, an endpoint or past the level's edge.
    closed: [u8; MOST_CELLS / 8],
    systems: [SmallSystem; MOST_SYSTEMS],
    routing_order: [u8; MOST_SYSTEMS],
    system_count: u8,
    size: SmallCell,
    frame_cols: u8,
    allows_crossings: bool,
    enforces_priority: bool,
}

impl InlineGround {
    /// `level` in the top left of a frame that [`fits`].
    pub fn new(level: &Level, frame_cols: usize) -> Self {
        let mut ground = Self {
            closed: [u8::MAX; _],
            systems: Default::default(),
            routing_order: [0; _],
            system_count: level.system_count() as u8,
            size: SmallCell(level.cols() as u8, level.rows() as u8),
            frame_cols: frame_cols as u8,
            allows_crossings: level.allows_crossings(),
            enforces_priority: level.enforces_priority(),
        };
        for cell in level.cells().filter(|&cell| level.is_open_to_all(level.slot(cell))) {
            let slot = ground.slot(cell);
            ground.closed[slot / 8] &= !(1 << (slot % 8));
        }
        for (place, system) in level.in_routing_order().enumerate() {
            let Allowance { shortest, budget } = level.allowance(system);
            ground.routing_order[place] = system as u8;
            ground.systems[system] = SmallSystem {
                endpoints: level.endpoints(system).map(SmallCell::from),
                shortest: shortest as u8,
                budget: u8::try_from(budget.unwrap_or(0)).unwrap_or(u8::MAX),
                predecessors: level.predecessors(system) as u8,
            };
        }
        ground
    }

    /// A bit for each slot that is a wall, an endpoint or past the level's edge.
    #[inline]
    pub fn closed(&self) -> &[u8] {
        &self.closed
    }
}

impl Ground for InlineGround {
    #[inline]
    fn system_count(&self) -> usize {
        self.system_count.into()
    }

    #[inline]
    fn allows_crossings(&self) -> bool {
        self.allows_crossings
    }

    #[inline]
    fn enforces_priority(&self) -> bool {
        self.enforces_priority
    }

    #[inline]
    fn in_routing_order(&self) -> impl Iterator<Item = usize> {
        self.routing_order.iter().take(self.system_count()).map(|&system| system.into())
    }

    #[inline]
    fn predecessors(&self, system: usize) -> u64 {
        self.systems[system].predecessors.into()
    }

    #[inline]
    fn endpoints(&self, system: usize) -> [Cell; 2] {
        let [start, end] = self.systems[system].endpoints;
        [start.into(), end.into()]
    }

    #[inline]
    fn allowance(&self, system: usize) -> Allowance {
        let SmallSystem { shortest, budget, .. } = self.systems[system];
        Allowance { shortest: shortest.into(), budget: (budget > 0).then_some(budget.into()) }
    }

    #[inline]
    fn contains(&self, cell: Cell) -> bool {
        let SmallCell(cols, rows) = self.size;
        ((cell.x as u32) < cols.into()) & ((cell.y as u32) < rows.into())
    }

    #[inline]
    fn slot(&self, cell: Cell) -> usize {
        cell.y as usize * usize::from(self.frame_cols) + cell.x as usize
    }

    /// There is no spare border, so the cell's own slot stands in for it.
    #[inline]
    fn neighbours(&self, cell: Cell) -> [usize; 4] {
        let SmallCell(cols, rows) = self.size;
        let slot = self.slot(cell);
        let row = usize::from(self.frame_cols);
        [
            slot - row * usize::from(cell.y > 0),
            slot + usize::from(cell.x + 1 < cols.into()),
            slot + row * usize::from(cell.y + 1 < rows.into()),
            slot - usize::from(cell.x > 0),
        ]
    }

    #[inline]
    fn admits(&self, system: usize, slot: usize) -> bool {
        let [start, end] = self.endpoints(system);
        let is_open = self.closed[slot / 8] >> (slot % 8) & 1 == 0;
        is_open | (slot == self.slot(start)) | (slot == self.slot(end))
    }

    #[inline]
    fn endpoint_owner(&self, cell: Cell) -> Option<usize> {
        (0..self.system_count()).find(|&system| self.endpoints(system).contains(&cell))
    }
}

/// A route is no list here: each cell knows which pipes go on to its neighbours, and a head has
/// only one way back. That leaves out the order in which cells were laid.
#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub struct InlinePipes {
    frame_cols: u8,
    lengths: [u8; MOST_SYSTEMS],
    ends: [[SmallCell; 2]; MOST_SYSTEMS],
    occupants: [u8; MOST_CELLS],
    /// Per slot, the pipes through its left side, and those through its top. The spare row lets
    /// every cell read its other two sides from its neighbours.
    links: [[u8; MOST_CELLS + MOST_COLS]; 2],
}

const LEFT_LINKS: usize = 0;
const TOP_LINKS: usize = 1;

impl InlinePipes {
    pub fn new(frame_cols: usize) -> Self {
        Self {
            frame_cols: frame_cols as u8,
            lengths: [0; _],
            ends: Default::default(),
            occupants: [0; _],
            links: [[0; _]; _],
        }
    }

    /// Per slot, a bit for each system whose pipe is there.
    #[inline]
    pub fn occupants_by_slot(&self) -> &[u8] {
        &self.occupants
    }

    /// For each side clockwise from up, and per slot, a bit for each pipe through that side.
    #[inline]
    pub fn sides_by_slot(&self) -> [&[u8]; 4] {
        let [left, top] = &self.links;
        [top, &left[1..], &top[self.frame_cols.into()..], left]
    }

    #[inline]
    fn slot(&self, SmallCell(x, y): SmallCell) -> usize {
        usize::from(y) * usize::from(self.frame_cols) + usize::from(x)
    }

    /// Makes or breaks the system's link between two neighbours.
    #[inline]
    fn toggle_link(&mut self, system: usize, one: SmallCell, other: SmallCell) {
        let links = if one.1 == other.1 { LEFT_LINKS } else { TOP_LINKS };
        let later = self.slot(one).max(self.slot(other));
        self.links[links][later] ^= 1 << system;
    }
}

impl Pipes for InlinePipes {
    #[inline]
    fn occupants(&self, slot: usize) -> u64 {
        self.occupants[slot].into()
    }

    #[inline]
    fn length(&self, system: usize) -> u32 {
        self.lengths[system].into()
    }

    #[inline]
    fn ends(&self, system: usize) -> Option<[Cell; 2]> {
        let [origin, head] = self.ends[system];
        (self.lengths[system] > 0).then_some([origin.into(), head.into()])
    }

    #[inline]
    fn before_head(&self, system: usize) -> Option<Cell> {
        let [_, head] = self.ends[system];
        let slot = self.slot(head);
        let mut ways_back = 0;
        for (side, pipes) in self.sides_by_slot().into_iter().enumerate() {
            ways_back |= (pipes[slot] >> system & 1) << side;
        }
        let side = Direction::ALL.get(ways_back.trailing_zeros() as usize)?;
        Some(Cell::from(head).step(*side))
    }

    #[inline]
    fn push(&mut self, system: usize, cell: Cell, slot: usize) {
        let [mut origin, head] = self.ends[system];
        if self.lengths[system] == 0 {
            origin = cell.into();
        } else {
            self.toggle_link(system, head, cell.into());
        }
        self.ends[system] = [origin, cell.into()];
        self.lengths[system] += 1;
        self.occupants[slot] |= 1 << system;
    }

    #[inline]
    fn pop(&mut self, system: usize, slot: usize) {
        if let Some(before) = self.before_head(system) {
            let [origin, head] = self.ends[system];
            self.toggle_link(system, head, before.into());
            self.ends[system] = [origin, before.into()];
        }
        self.lengths[system] -= 1;
        self.occupants[slot] &= !(1 << system);
    }
}
