//! The board's planes. A step changes a few cells, so they are kept and patched, not redrawn.

use crate::geometry::{Cell, Direction};
use crate::routing::{Level, State};

// The planes, of which all but the first `PIPES` are each one system's.
const BLOCKED: usize = 0;
const HEAD: usize = 1;
const GOAL: usize = 2;
const OWN: usize = 3;
const OTHERS: usize = 4;
const PIPES: usize = 5;

// In a system's plane, these are added to the mask of the sides that its pipe runs through.
const IS_ENDPOINT: u8 = 16;
const IS_HEAD: u8 = 32;

/// The largest value in each plane.
pub fn plane_limits(systems: u32) -> Vec<u8> {
    let mut limits = vec![1, 1, 1, 1, (systems as u8 - 1).max(1)];
    limits.resize(PIPES + systems as usize, 2 * IS_HEAD - 1);
    limits
}

#[derive(Clone, Default)]
pub struct Drawing {
    /// They stop after the level's last system.
    planes: Vec<u8>,
    cols: usize,
    area: usize,
    /// The system that is drawn as the active one, with its length and the place of its head.
    active: Option<(usize, usize, usize)>,
}

/// The edge bit of the side that a neighbour lies on.
#[inline]
fn side(from: Cell, to: Cell) -> u8 {
    use Direction::{Down, Left, Right, Up};
    const SIDES: [u8; 8] = [Up.bit(), Left.bit(), 0, Right.bit(), Down.bit(), 0, 0, 0];
    SIDES[(2 + to.x - from.x + 2 * (to.y - from.y)) as usize % 8]
}

impl Drawing {
    /// The level with no pipes and no active system.
    pub fn new(level: &Level, [cols, rows]: [u32; 2]) -> Self {
        let (area, systems) = ((cols * rows) as usize, level.systems());
        let planes = vec![0; (PIPES + systems.len()) * area];
        let mut drawing = Self { planes, cols: cols as usize, area, active: None };
        drawing.planes[BLOCKED * area..][..area].fill(1);
        for cell in level.cells() {
            let (at, owner) = (drawing.place(cell), level.endpoint_owner(cell));
            let is_open = level.admits(0, level.layout().slot(cell));
            *drawing.at(BLOCKED, at) = u8::from(!is_open || owner.is_some());
            if let Some(system) = owner {
                *drawing.at(PIPES + system, at) = IS_ENDPOINT;
            }
        }
        drawing
    }

    #[inline]
    pub fn planes(&self) -> &[u8] {
        &self.planes
    }

    #[inline]
    fn place(&self, cell: Cell) -> usize {
        cell.y as usize * self.cols + cell.x as usize
    }

    #[inline]
    fn at(&mut self, plane: usize, place: usize) -> &mut u8 {
        &mut self.planes[plane * self.area + place]
    }

    /// Catches up with one action. That changes no route but the active one, and begins the next.
    #[inline]
    pub fn follow(&mut self, state: &State) {
        if let Some((system, drawn, head)) = self.active {
            let route = state.board().route(system);
            if route.len() != drawn {
                self.redraw_end(system, route, drawn, head);
            }
            if state.active() == Some(system) {
                return;
            }
            self.mark_active(state, system, false);
        }
        if let Some(system) = state.active() {
            self.mark_active(state, system, true);
        }
    }

    #[inline]
    fn redraw_end(&mut self, system: usize, route: &[Cell], drawn: usize, mut head: usize) {
        let plane = PIPES + system;
        *self.at(plane, head) &= !IS_HEAD;
        *self.at(HEAD, head) = 0;
        for _ in route.len()..drawn {
            // The head has one side at most, which leads back along the pipe.
            let sides = *self.at(plane, head) & !IS_ENDPOINT;
            *self.at(plane, head) &= IS_ENDPOINT;
            *self.at(OWN, head) = 0;
            if let Some(back) = Direction::ALL.get(sides.trailing_zeros() as usize) {
                let (dx, dy) = back.offset();
                head = head.wrapping_add_signed(dy as isize * self.cols as isize + dx as isize);
                *self.at(plane, head) &= !back.opposite().bit();
            }
        }
        for pair in route.get(drawn - 1..).unwrap_or_default().windows(2) {
            *self.at(plane, head) |= side(pair[0], pair[1]);
            head = self.place(pair[1]);
            *self.at(plane, head) |= side(pair[1], pair[0]);
            *self.at(OWN, head) = 1;
        }
        *self.at(plane, head) |= IS_HEAD * u8::from(!route.is_empty());
        *self.at(HEAD, head) = 1;
        self.active = Some((system, route.len(), head));
    }

    #[inline]
    fn mark_active(&mut self, state: &State, system: usize, is_active: bool) {
        let (definition, route) = (&state.level().systems()[system], state.board().route(system));
        let [start, end] = [definition.start, definition.end].map(|cell| self.place(cell));
        let flag = u8::from(is_active);
        if is_active && *self.at(PIPES + system, start) == IS_ENDPOINT {
            // It has just been begun.
            *self.at(PIPES + system, start) |= IS_HEAD;
            *self.at(OTHERS, start) += 1;
        }
        let mut head = start;
        for &cell in route {
            head = self.place(cell);
            *self.at(OWN, head) = flag;
            *self.at(OTHERS, head) = *self.at(OTHERS, head) + 1 - 2 * flag;
        }
        (*self.at(BLOCKED, start), *self.at(BLOCKED, end)) = (1 - flag, 1 - flag);
        (*self.at(HEAD, head), *self.at(GOAL, end)) = (flag, flag);
        self.active = is_active.then_some((system, route.len(), head));
    }
}
