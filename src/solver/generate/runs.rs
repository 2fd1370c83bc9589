//! Places systems one at a time, each with a route that keeps three stars within reach.
//!
//! That witness route is at most two cells longer than the shortest way there is at the time.
//! Later endpoints keep off it and can only make the shortest way longer, so it stays optimal.

use super::building::Building;
use crate::random::Random;
use crate::routing::layout::UNREACHABLE;

const TRIES_PER_RUN: usize = 20;

pub(super) struct Runs<'a> {
    building: &'a Building,
    /// Open cells against a wall, where equipment would stand, that are not doorways.
    sites: Vec<usize>,
    is_endpoint: Vec<bool>,
    is_piped: Vec<bool>,
    crossings_left: u32,
    /// The witness routes, as slots.
    pub routes: Vec<Vec<usize>>,
    /// Slots visited, for the caller's work limit.
    pub work: u64,
}

impl<'a> Runs<'a> {
    pub fn new(building: &'a Building, systems: usize, max_crossings: u32) -> Self {
        let layout = building.layout;
        let open =
            layout.cells().map(|cell| layout.slot(cell)).filter(|&slot| building.is_open(slot));
        let is_site = |&slot: &usize| {
            let [up, right, down, left] =
                layout.neighbours(slot).map(|next| !building.is_open(next));
            (up != down) || (left != right)
        };
        let mut sites: Vec<usize> = open.clone().filter(is_site).collect();
        if sites.len() < 6 * systems {
            sites = open.collect();
        }
        let nowhere = vec![false; layout.slots()];
        Self {
            building,
            sites,
            is_endpoint: nowhere.clone(),
            is_piped: nowhere,
            crossings_left: max_crossings,
            routes: vec![],
            work: 0,
        }
    }

    /// Adds a run of about `steps` steps, shorter if need be. False if there is no room for one.
    pub fn add(&mut self, steps: u16, random: &mut Random) -> bool {
        (0..TRIES_PER_RUN).any(|tries| {
            let steps = (usize::from(steps) * (TRIES_PER_RUN.pow(2) - tries.pow(2))
                / TRIES_PER_RUN.pow(2))
            .max(2);
            self.try_run(steps as u16, random).is_some()
        })
    }

    fn try_run(&mut self, wanted_steps: u16, random: &mut Random) -> Option<()> {
        let layout = self.building.layout;
        self.sites.retain(|&slot| !self.is_piped[slot]);
        let start = *self.sites.get(random.index(self.sites.len()))?;
        let (steps, nearest_first) =
            layout.flood(start, |slot| self.building.is_open(slot) && !self.is_endpoint[slot]);
        self.work += layout.slots() as u64;

        // The fewest crossings back to `start` by a shortest way, and by one two cells longer.
        let mut crossings = [vec![UNREACHABLE; steps.len()], vec![UNREACHABLE; steps.len()]];
        let onward = |crossings: &[Vec<u16>; 2], detour: usize, slot: usize| {
            layout.neighbours(slot).map(|next| {
                match detour.checked_sub(usize::from(steps[next] > steps[slot])) {
                    Some(detour) => (crossings[detour][next], detour, next),
                    None => (UNREACHABLE, 0, next),
                }
            })
        };
        for detour in 0..2 {
            crossings[detour][start] = 0;
            for slot in nearest_first[1..].iter().map(|&slot| slot as usize) {
                let least = onward(&crossings, detour, slot).map(|way| way.0).into_iter().min()?;
                crossings[detour][slot] = least.saturating_add(self.is_piped[slot].into());
            }
        }

        let lengths = wanted_steps..=wanted_steps.saturating_add(wanted_steps / 2 + 2);
        let fits = |&&end: &&usize| {
            lengths.contains(&steps[end]) && u32::from(crossings[1][end]) <= self.crossings_left
        };
        let ends: Vec<usize> = self.sites.iter().filter(fits).copied().collect();
        let end = *ends.get(random.index(ends.len()))?;
        // Taking the longer way only when it is better means that it never doubles back.
        let mut detour = usize::from(crossings[1][end] < crossings[0][end]);
        self.crossings_left -= u32::from(crossings[detour][end]);
        let (mut route, mut slot) = (vec![end], end);
        let turn = random.index(4);
        while slot != start {
            let mut ways = onward(&crossings, detour, slot);
            ways.rotate_left(turn);
            (_, detour, slot) = ways.into_iter().min_by_key(|way| way.0)?;
            route.push(slot);
        }
        route.iter().for_each(|&slot| self.is_piped[slot] = true);
        self.is_endpoint[start] = true;
        self.is_endpoint[end] = true;
        self.routes.push(route);
        Some(())
    }
}
