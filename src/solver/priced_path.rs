//! The cheapest path of one leg over priced cells, for each length that it might have.

use super::problem::{Leg, Path};
use crate::routing::layout::Layout;

const NO_WAY: u32 = u32::MAX;

/// Layer `d` holds, per slot, the least price of the cells still to enter on a way to the target
/// with a detour of at most `d`.
#[derive(Default)]
pub(super) struct PricedPaths {
    layers: Vec<u32>,
}

impl PricedPaths {
    /// Keeps the table under 16 MiB.
    pub fn max_detour(layout: Layout) -> u32 {
        ((4 << 20) / layout.slots()) as u32 - 1
    }

    /// The work of one layer, in budget units.
    pub fn layer_work(leg: &Leg) -> u64 {
        1 + leg.nearest_first.len() as u64 / 32
    }

    /// Works out layer `detour` from the one before, and returns the price from the source.
    pub fn add_layer(&mut self, layout: Layout, leg: &Leg, prices: &[u32], detour: u32) -> u32 {
        let slots = layout.slots();
        // Layer 0 comes after a layer of no ways at all.
        self.layers.truncate(if detour == 0 { 0 } else { (detour as usize + 1) * slots });
        self.layers.resize((detour as usize + 2) * slots, NO_WAY);
        let (shorter, layer) = self.layers[detour as usize * slots..].split_at_mut(slots);
        layer[leg.target] = prices[leg.target];
        for &slot in &leg.nearest_first[1..] {
            let slot = slot as usize;
            // Of this layer, only the neighbours closer to the target are filled in yet. A step
            // away from it uses up one detour, and the shorter layer covers that.
            let onward = layout.neighbours(slot).map(|next| layer[next].min(shorter[next]));
            layer[slot] = onward
                .into_iter()
                .fold(NO_WAY, u32::min)
                .saturating_add(prices[slot])
                .min(NO_WAY - 1);
        }
        layer[leg.source] - prices[leg.source]
    }

    /// Whether layer `detour` improved on nothing, so that no later one will.
    pub fn has_settled(&self, layout: Layout, detour: u32) -> bool {
        self.layer(layout, detour + 1) == self.layer(layout, detour)
    }

    fn layer(&self, layout: Layout, index: u32) -> &[u32] {
        &self.layers[index as usize * layout.slots()..][..layout.slots()]
    }

    /// The cheapest way in layer `detour`. If no shorter layer is as cheap, it enters no cell twice.
    pub fn trace(&self, layout: Layout, leg: &Leg, mut detour: u32, path: &mut Path) {
        let mut slot = leg.source;
        path.clear();
        path.push(slot);
        while slot != leg.target {
            let option = |next: usize| {
                let is_away = leg.steps[next] > leg.steps[slot];
                (self.layer(layout, detour + 1 - u32::from(is_away))[next], is_away, next)
            };
            let options = layout.neighbours(slot).map(option);
            let (_, is_away, next) = options.into_iter().fold(options[0], Ord::min);
            detour -= u32::from(is_away);
            slot = next;
            path.push(slot);
        }
    }
}
