//! The best route for one system, with every other pipe left where it lies.
//!
//! Cost never falls with length or crossings, so it is enough to know, for each length, the fewest
//! crossings of any way that is no longer. Two searches find that, for small boards and for any.

mod bitboards;
mod cells;

use bitboards::Bitboards;
use cells::CellSearch;

use crate::routing::{Board, Level, Scoring, Tally};

/// Working memory, kept from one question to the next.
#[derive(Default)]
pub struct BestReply {
    search: CellSearch,
    layers: Vec<bitboards::Bitboard>,
    costs_by_detour: Vec<f64>,
    regrets: Vec<Option<f64>>,
}

/// The route cost of the whole board, by the length and the crossings of one system's route.
/// The others' crossings with each other are left out.
struct Costs<'a> {
    level: &'a Level,
    system: usize,
    scoring: &'a Scoring,
    others: Tally,
    by_detour: &'a mut Vec<f64>,
}

impl<'a> Costs<'a> {
    fn new(
        board: &'a Board,
        system: usize,
        scoring: &'a Scoring,
        by_detour: &'a mut Vec<f64>,
    ) -> Self {
        let mut others = Tally { all_optimal: board.is_complete(), ..Tally::default() };
        for (other, length) in board.lengths().enumerate().filter(|&(other, _)| other != system) {
            others.add_route(board.level(), other, length);
        }
        by_detour.clear();
        Self { level: board.level(), system, scoring, others, by_detour }
    }

    #[inline]
    fn of(&mut self, length: u32, crossings: u32) -> f64 {
        let shortest = self.level.shortest_length(self.system);
        let detour = (length - shortest) as usize / 2;
        while self.by_detour.len() <= detour {
            let mut tally = self.others;
            tally.add_route(self.level, self.system, shortest + 2 * self.by_detour.len() as u32);
            self.by_detour.push(tally.terms(self.level.spec().par_time, self.scoring).route_cost());
        }
        self.by_detour[detour] + f64::from(crossings) * self.scoring.crossing_penalty
    }
}

impl BestReply {
    /// How much route cost the best other route for `system` would save. `None` if it is unfinished.
    pub fn regret(&mut self, board: &Board, system: usize, scoring: &Scoring) -> Option<f64> {
        self.regret_by(None, board, system, scoring)
    }

    /// [`Self::regret`] for each system, and sooner than one at a time.
    pub fn regrets(&mut self, board: &Board, scoring: &Scoring) -> &[Option<f64>] {
        let bitboards = Bitboards::of(board);
        self.regrets.clear();
        for system in 0..board.level().systems().len() {
            let regret = self.regret_by(bitboards.as_ref(), board, system, scoring);
            self.regrets.push(regret);
        }
        &self.regrets
    }

    fn regret_by(
        &mut self,
        bitboards: Option<&Bitboards>,
        board: &Board,
        system: usize,
        scoring: &Scoring,
    ) -> Option<f64> {
        let route = Some(board.route(system)).filter(|_| board.is_finished(system))?;
        let crossings = route.iter().filter(|&&cell| board.occupants(cell) != 1 << system).count();
        let mut costs = Costs::new(board, system, scoring, &mut self.costs_by_detour);
        let own = costs.of(route.len() as u32, crossings as u32);
        let best = match bitboards {
            Some(bitboards) => bitboards.cheapest(board, &mut costs, own, &mut self.layers),
            None => self.search.cheapest(board, &mut costs, own),
        };
        Some(own - best)
    }
}
