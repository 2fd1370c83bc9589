//! How far the heads have got towards their goals, with no pipes about.

use std::mem::offset_of;

use crate::env::route::draw::Size;
use crate::geometry::Cell;
use crate::routing::Level;
use crate::routing::storage::inline::{MOST_CELLS, MOST_SYSTEMS};
use crate::storage::Lists;

/// The level's own tables of distances are too far away in memory to read at every step, and too
/// large to keep here. But neighbouring cells are exactly one step apart, and of two distances that
/// differ by 2, the second bit says which is meant.
#[derive(Clone)]
#[repr(C)]
pub struct Progress<S: Lists> {
    /// The sum of the heads' distances.
    to_go: u32,
    /// 1 over what that was at the start.
    share_per_step: f64,
    /// For each system, the distance of its head and that of its start.
    distances: S::List<[u16; 2], MOST_SYSTEMS>,
    /// For each system and each cell of the frame, the second bit of its distance.
    second_bits: S::List<u8, { MOST_SYSTEMS * MOST_CELLS / 8 }>,
}

impl<S: Lists> Progress<S> {
    pub fn new(level: &Level, size: Size) -> Self {
        let systems = 0..level.systems().len();
        let mut second_bits = vec![0; (systems.len() * size.area()).div_ceil(8)];
        for system in systems.clone() {
            for cell in level.cells() {
                let distance = level.steps_to_end(system)[level.layout().slot(cell)];
                let place = system * size.area() + size.place(cell);
                second_bits[place / 8] |= u8::from(distance & 2 != 0) << (place % 8);
            }
        }
        let distances = systems.map(|system| level.shortest_length(system) - 1);
        let to_go = distances.clone().sum();
        Self {
            to_go,
            share_per_step: 1.0 / f64::from(to_go),
            distances: distances.map(|distance| [distance as u16; 2]).collect(),
            second_bits: second_bits.into_iter().collect(),
        }
    }

    /// About how much of it, from its front, a level of this size takes.
    #[inline(always)]
    pub fn bytes_in_use(size: Size) -> usize {
        size_of::<Self>().min(offset_of!(Self, second_bits) + size.systems * size.area() / 8)
    }

    /// Follows a head that has moved to a neighbouring cell.
    #[inline(always)]
    pub fn step(&mut self, system: usize, head: Cell, size: Size) {
        let place = system * size.area() + size.place(head);
        let second_bit = u16::from(self.second_bits[place / 8] >> (place % 8) & 1);
        let further = self.distances[system][0] + 1;
        let is_nearer = (further >> 1 & 1) ^ second_bit;
        self.set(system, further - 2 * is_nearer);
    }

    /// Follows a head that has gone back to its start.
    #[inline(always)]
    pub fn restart(&mut self, system: usize) {
        self.set(system, self.distances[system][1]);
    }

    #[inline(always)]
    fn set(&mut self, system: usize, distance: u16) {
        let before = std::mem::replace(&mut self.distances[system][0], distance);
        self.to_go = self.to_go + u32::from(distance) - u32::from(before);
    }

    /// 0 at the start and 1 once every head is at its goal. Going astray takes it as low as -1.
    #[inline(always)]
    pub fn share(&self) -> f64 {
        (1.0 - f64::from(self.to_go) * self.share_per_step).max(-1.0)
    }
}
