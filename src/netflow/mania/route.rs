//! Where the water can go, and where it will go if nothing changes.

use super::board::Mania;
use super::round::Inlet;
use crate::netflow::TileKind;
use crate::netflow::tile::{opposite, way_out};
use crate::storage::Lists;

/// The pipes laid on the water's way beyond its head.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub ahead: u32,
    pub reaches_drain: bool,
    /// The last pipe that the water will fill, which may be the head.
    pub last: Inlet,
    /// Where it will try to go from there, if that is on the board.
    pub beyond: Option<Inlet>,
}

impl<S: Lists> Mania<S> {
    /// The edge that water leaves a cell by, 0 in a drain, or `None` if it cannot come in that way.
    #[inline]
    pub(crate) fn exit_from(&self, Inlet { index, entry }: Inlet) -> Option<u8> {
        let square = self.squares()[index];
        let mask = square.mask();
        match square.kind() {
            _ if square.water() & entry != 0 => None,
            TileKind::Normal => way_out(mask, entry),
            TileKind::Source => (entry == 0 && mask.is_power_of_two()).then_some(mask),
            TileKind::Drain => (mask & entry != 0).then_some(0),
        }
    }

    #[inline]
    pub(super) fn takes(&self, inlet: Inlet) -> bool {
        self.exit_from(inlet).is_some()
    }

    #[inline]
    pub(super) fn inlet_beyond(&self, index: usize, exit: u8) -> Option<Inlet> {
        let index = (exit != 0).then(|| self.shape.beside(index, exit))??;
        Some(Inlet { index, entry: opposite(exit) })
    }

    /// Follows the route of a round in play, and shows `visit` each pipe beyond the head.
    #[inline]
    pub(crate) fn route_ahead(&self, mut visit: impl FnMut(Inlet)) -> Option<Route> {
        let (_, head) = self.live_round()?;
        let mut route = Route { ahead: 0, reaches_drain: false, last: head, beyond: None };
        while let Some(exit) = self.exit_from(route.last) {
            route.reaches_drain = exit == 0;
            route.beyond = self.inlet_beyond(route.last.index, exit);
            // Each way into a pipe has one way out, so only the head can close a ring.
            let Some(next) = route.beyond.filter(|&next| next != head && self.takes(next)) else {
                break;
            };
            visit(next);
            (route.last, route.ahead) = (next, route.ahead + 1);
        }
        Some(route)
    }

    /// Per cell, the fewest pipes from it into a drain, the drain included, over cells that are
    /// free or fixed with the right stubs. `None` if there is no drain.
    pub(super) fn steps_to_drain(&self, is_free: impl Fn(usize) -> bool) -> Option<Vec<u32>> {
        let is_drain = |&index: &usize| self.squares()[index].is_drain();
        let drains: Vec<usize> = (0..self.shape.len()).filter(is_drain).collect();
        let sides = |index: usize| match self.squares()[index] {
            _ if is_free(index) => 15,
            square => square.mask() & !square.water(),
        };
        (!drains.is_empty()).then(|| super::layout::spread(self.shape, &drains, sides))
    }
}
