//! A small board with no pointers: a bitboard of its walls, and a few bytes for each cell.
//!
//! Its slots go row by row through a frame that may be larger than the level, so that its tables
//! line up with the planes of an observation.

use super::{Ground, Pipes, Storage};
use crate::geometry::{Cell, Direction};
use crate::routing::Level;
use crate::routing::allowance::Allowance;
use crate::storage::Inline;

/// A slot fits in a byte. Taking one modulo this changes nothing, but spares a check.
pub const MOST_CELLS: usize = 256;
pub const MOST_SYSTEMS: usize = u8::BITS as usize;

/// Whether a frame of these columns and rows, with that many systems, can be kept inline.
pub fn fits([cols, rows]: [usize; 2], systems: usize) -> bool {
    cols.max(rows) <= u8::MAX.into() && cols * rows <= MOST_CELLS && systems <= MOST_SYSTEMS
}

impl Storage for Inline {
    type Ground = InlineGround;
    type Pipes = InlinePipes;
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct SmallCell(u8, u8);

impl From<Cell> for SmallCell {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        Self(cell.x as u8, cell.y as u8)
    }
}

impl From<SmallCell> for Cell {
    #[inline(always)]
    fn from(SmallCell(x, y): SmallCell) -> Self {
        Self::new(x.into(), y.into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct SmallSystem {
    endpoints: [SmallCell; 2],
    endpoint_slots: [u8; 2],
    shortest: u16,
    /// 0 for none. No route is long enough to tell 65,535 from more.
    budget: u16,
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
            closed: [u8::MAX; MOST_CELLS / 8],
            systems: Default::default(),
            routing_order: [0; MOST_SYSTEMS],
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
                endpoint_slots: level.endpoints(system).map(|cell| ground.slot(cell) as u8),
                shortest: shortest as u16,
                budget: u16::try_from(budget.unwrap_or(0)).unwrap_or(u16::MAX),
                predecessors: level.predecessors(system) as u8,
            };
        }
        ground
    }

    /// A bit for each slot that is a wall, an endpoint or past the level's edge.
    #[inline(always)]
    pub fn closed(&self) -> &[u8; MOST_CELLS / 8] {
        &self.closed
    }

    #[inline(always)]
    pub fn endpoint_slots(&self, system: usize) -> [usize; 2] {
        let [start, end] = self.systems[system].endpoint_slots;
        [start.into(), end.into()]
    }
}

impl Ground for InlineGround {
    #[inline(always)]
    fn system_count(&self) -> usize {
        self.system_count.into()
    }

    #[inline(always)]
    fn allows_crossings(&self) -> bool {
        self.allows_crossings
    }

    #[inline(always)]
    fn enforces_priority(&self) -> bool {
        self.enforces_priority
    }

    #[inline(always)]
    fn in_routing_order(&self) -> impl Iterator<Item = usize> {
        self.routing_order.iter().take(self.system_count()).map(|&system| system.into())
    }

    #[inline(always)]
    fn predecessors(&self, system: usize) -> u64 {
        self.systems[system].predecessors.into()
    }

    #[inline(always)]
    fn endpoints(&self, system: usize) -> [Cell; 2] {
        let [start, end] = self.systems[system].endpoints;
        [start.into(), end.into()]
    }

    #[inline(always)]
    fn allowance(&self, system: usize) -> Allowance {
        let SmallSystem { shortest, budget, .. } = self.systems[system];
        Allowance { shortest: shortest.into(), budget: (budget > 0).then_some(budget.into()) }
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        let SmallCell(cols, rows) = self.size;
        ((cell.x as u32) < cols.into()) & ((cell.y as u32) < rows.into())
    }

    #[inline(always)]
    fn slot(&self, cell: Cell) -> usize {
        cell.y as usize * usize::from(self.frame_cols) + cell.x as usize
    }

    /// There is no spare border, so the cell's own slot stands in for it.
    #[inline(always)]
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

    #[inline(always)]
    fn admits(&self, system: usize, slot: usize) -> bool {
        let [start, end] = self.endpoint_slots(system);
        let is_open = self.closed[slot % MOST_CELLS / 8] >> (slot % 8) & 1 == 0;
        is_open | (slot == start) | (slot == end)
    }

    #[inline(always)]
    fn endpoint_owner(&self, cell: Cell) -> Option<usize> {
        (0..self.system_count()).find(|&system| self.endpoints(system).contains(&cell))
    }
}

/// A route is no list here: each cell knows the sides that each pipe runs through, and a head has
/// only one way back. That leaves out the order in which cells were laid.
#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub struct InlinePipes {
    lengths: [u16; MOST_SYSTEMS],
    ends: [[SmallCell; 2]; MOST_SYSTEMS],
    head_slots: [u8; MOST_SYSTEMS],
    /// The tables begin on a cache line, so that each takes as few as it can.
    alignment: [CacheLine; 0],
    occupants: [u8; MOST_CELLS],
    /// For each two systems, and per slot, the edge mask of one and above it that of the other.
    sides: [[u8; MOST_CELLS]; MOST_SYSTEMS / 2],
}

#[derive(Clone, Debug, PartialEq)]
#[repr(align(64))]
struct CacheLine;

impl Default for InlinePipes {
    fn default() -> Self {
        Self {
            lengths: [0; MOST_SYSTEMS],
            ends: Default::default(),
            head_slots: [0; MOST_SYSTEMS],
            alignment: [],
            occupants: [0; MOST_CELLS],
            sides: [[0; MOST_CELLS]; MOST_SYSTEMS / 2],
        }
    }
}

/// Where a system's edge mask is in the bytes that it shares with another.
#[inline]
pub fn sides_shift(system: usize) -> usize {
    4 * (system % 2)
}

/// The system's edge mask, out of the byte that it shares.
#[inline(always)]
pub fn own_sides(both: u8, system: usize) -> u8 {
    both >> sides_shift(system) & 0xf
}

impl InlinePipes {
    /// Per slot, a bit for each system whose pipe is there.
    #[inline(always)]
    pub fn occupants_by_slot(&self) -> &[u8; MOST_CELLS] {
        &self.occupants
    }

    /// For each two systems, and per slot, a byte that [`own_sides`] takes apart.
    #[inline(always)]
    pub fn sides_by_pair(&self) -> &[[u8; MOST_CELLS]] {
        &self.sides
    }

    /// With no head it is the slot of the last one, or 0.
    #[inline(always)]
    pub fn head_slot(&self, system: usize) -> usize {
        self.head_slots[system].into()
    }

    /// The side by which the route goes back from its head.
    #[inline(always)]
    fn way_back(&self, system: usize) -> Option<Direction> {
        let edge = own_sides(self.sides[system / 2][self.head_slot(system)], system);
        Direction::ALL.get(edge.trailing_zeros() as usize).copied()
    }

    /// Opens or closes one side of the head.
    #[inline(always)]
    fn toggle_side(&mut self, system: usize, side: Direction) {
        let slot = self.head_slot(system);
        self.sides[system / 2][slot] ^= side.bit() << sides_shift(system);
    }

    /// Moves the head to its neighbour on `side`, and makes or breaks the link between the two.
    #[inline(always)]
    fn move_head(&mut self, ground: &InlineGround, system: usize, side: Direction) {
        let [origin, head] = self.ends[system];
        let next = Cell::from(head).step(side);
        self.toggle_side(system, side);
        self.ends[system] = [origin, next.into()];
        self.head_slots[system] = ground.slot(next) as u8;
        self.toggle_side(system, side.opposite());
    }
}

impl Pipes for InlinePipes {
    type Ground = InlineGround;

    #[inline(always)]
    fn occupants(&self, slot: usize) -> u64 {
        self.occupants[slot % MOST_CELLS].into()
    }

    #[inline(always)]
    fn length(&self, system: usize) -> u32 {
        self.lengths[system].into()
    }

    #[inline(always)]
    fn ends(&self, system: usize) -> Option<[Cell; 2]> {
        let [origin, head] = self.ends[system];
        (self.lengths[system] > 0).then_some([origin.into(), head.into()])
    }

    #[inline(always)]
    fn before_head(&self, system: usize) -> Option<Cell> {
        let [_, head] = self.ends[system];
        Some(Cell::from(head).step(self.way_back(system)?))
    }

    #[inline(always)]
    fn push(&mut self, ground: &InlineGround, system: usize, cell: Cell) {
        let slot = ground.slot(cell);
        if let Some([_, head]) = self.ends(system) {
            self.move_head(ground, system, head.side_towards(cell));
        } else {
            self.ends[system] = [cell.into(); 2];
            self.head_slots[system] = slot as u8;
        }
        self.lengths[system] += 1;
        self.occupants[slot] |= 1 << system;
    }

    #[inline(always)]
    fn pop(&mut self, ground: &InlineGround, system: usize) {
        self.occupants[self.head_slot(system)] &= !(1 << system);
        self.lengths[system] -= 1;
        if let Some(side) = self.way_back(system) {
            self.move_head(ground, system, side);
        }
    }
}
