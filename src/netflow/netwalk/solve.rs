//! Solves any Netwalk board, counts its solutions, and gives hints.

use serde::Serialize;

use super::board::Netwalk;
use super::deduce::{Deducer, Mark, any_turn};
use super::neighbours::Neighbours;
use crate::budget::{Budget, OutOfWork};
use crate::check;
use crate::error::{Error, ErrorKind, Result, cause};
use crate::geometry::Cell;

use crate::netflow::tile::{edges_of, turns_between};

/// A tile to turn next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NetHint {
    /// Its cell.
    pub at: Cell,
    /// Clockwise quarter turns, from 1 to 3.
    pub turns: u8,
    /// Its mask afterwards.
    pub mask: u8,
    /// Whether that follows from the tiles that are right already. If not, it took a search, and
    /// another solution may differ.
    pub deduced: bool,
    /// Whether it is locked the wrong way, and has to be unlocked first.
    pub unlock: bool,
}

/// What a search found.
#[derive(Default)]
struct Solutions {
    count: u32,
    /// The masks of the first one.
    first: Vec<u8>,
}

/// An edge that was guessed to have no link, or, once that is exhausted, to have one.
struct Guess {
    mark: Mark,
    index: u32,
    side: usize,
    has_stub: bool,
    /// Every undecided tile before this position was settled when the guess was made.
    cursor: usize,
}

fn gave_up(_: OutOfWork) -> Error {
    ErrorKind::GaveUp.because("", cause::search_limit())
}

impl Netwalk {
    pub fn turns_to_generated(&self) -> Option<Vec<u8>> {
        self.turns_to(&self.storage.solution)
    }

    fn turns_to(&self, masks: &[u8]) -> Option<Vec<u8>> {
        let turns =
            self.tiles().iter().zip(masks).map(|(tile, &mask)| turns_between(tile.mask, mask));
        turns.collect::<Option<_>>().filter(|_| !masks.is_empty())
    }

    pub fn solve(&self, budget: &Budget<'_>) -> Result<Option<Vec<u8>>> {
        if self.is_solved() {
            return Ok(Some(vec![0; self.shape.len()]));
        }
        Ok(self.turns_to(&self.solutions(true, 1, budget)?.first))
    }

    pub fn count_solutions(&self, limit: u32, budget: &Budget<'_>) -> Result<u32> {
        Ok(self.solutions(true, check::whole("limit", limit, 1..=u32::MAX)?, budget)?.count)
    }

    pub fn hint(&self, budget: &Budget<'_>) -> Result<Option<NetHint>> {
        if self.is_solved() {
            return Ok(None);
        }
        for keep_locks in [true, false] {
            let solution = self.solutions(keep_locks, 1, budget)?.first;
            let Some(turns) = self.turns_to(&solution) else { continue };
            let is_wrong = |index: &usize| turns[*index] != 0;
            let deduced = self.deduction_order(keep_locks, budget)?.into_iter().find(is_wrong);
            return Ok(deduced.or_else(|| (0..turns.len()).find(is_wrong)).map(|index| NetHint {
                at: self.shape.cell(index),
                turns: turns[index],
                mask: solution[index],
                deduced: deduced.is_some(),
                unlock: self.tiles()[index].locked,
            }));
        }
        Ok(None)
    }

    fn deducer(&self) -> Deducer {
        let mut neighbours = Neighbours::new(self.shape);
        for index in 0..self.shape.len() {
            for edge in edges_of(self.barriers(index)) {
                neighbours.cut(index, edge.trailing_zeros() as usize);
            }
        }
        Deducer::new(neighbours)
    }

    /// Runs all of the deduction. False if it shows that there is no solution.
    fn deduce(&self, deducer: &mut Deducer, keep_locks: bool, budget: &Budget<'_>) -> Result<bool> {
        budget.spend(self.shape.len() as u64).map_err(gave_up)?;
        let Some(source) = self.source() else { return Ok(false) };
        let is_cut_off = self.tiles()[source].mask == 0 && self.tiles().iter().any(|t| t.mask != 0);
        let masks = self.tiles().iter().map(|tile| match tile.locked && keep_locks {
            true => 1 << tile.mask,
            false => any_turn(tile.mask),
        });
        Ok(!is_cut_off
            && deducer.start(masks).is_ok()
            && deducer.deduce(None, budget).map_err(gave_up)?.is_ok())
    }

    /// The tiles that deduction fixes, each after those that it follows from.
    fn deduction_order(&self, keep_locks: bool, budget: &Budget<'_>) -> Result<Vec<usize>> {
        let mut deducer = self.deducer();
        let mark = deducer.mark();
        self.deduce(&mut deducer, keep_locks, budget)?;
        // A tile is fixed by the last change that found it with more than one mask. One with no
        // such change was fixed from the start, by the border.
        let mut fixed_at = vec![0; self.shape.len()];
        let mut changed = Vec::new();
        for (index, _) in deducer.changes(mark).filter(|(_, before)| !before.is_power_of_two()) {
            changed.push(index as usize);
            fixed_at[index as usize] = changed.len();
        }
        let at_once = (0..fixed_at.len()).filter(|&index| fixed_at[index] == 0);
        let later = (1..).zip(&changed).filter(|&(time, &index)| fixed_at[index] == time);
        let order = at_once.chain(later.map(|(_, &index)| index));
        Ok(order.filter(|&index| deducer.mask(index as u32).is_some()).collect())
    }

    fn solutions(&self, keep_locks: bool, limit: u32, budget: &Budget<'_>) -> Result<Solutions> {
        let mut deducer = self.deducer();
        match self.deduce(&mut deducer, keep_locks, budget)? {
            true => search(&mut deducer, limit, budget).map_err(gave_up),
            false => Ok(Solutions::default()),
        }
    }
}

/// Depth first, with a stack of its own, since a large board would overflow the real one.
fn search(deducer: &mut Deducer, limit: u32, budget: &Budget<'_>) -> Result<Solutions, OutOfWork> {
    let mut found = Solutions::default();
    let mut guesses: Vec<Guess> = Vec::new();
    let mut cursor = 0;
    // Going straight back to where it last failed finds the guess that was to blame, without
    // trying every combination of the unrelated guesses made since.
    let mut last_failure = None;
    loop {
        let is_open = |index: &u32| deducer.unsettled(*index) != 0;
        let skipped =
            deducer.undecided[cursor..].iter().take_while(|index| !is_open(index)).count();
        cursor += skipped;
        budget.spend(1 + skipped as u64 / 16)?;
        let next = last_failure.filter(is_open).or(deducer.undecided.get(cursor).copied());
        let mut choice =
            next.map(|at| (at, deducer.unsettled(at).trailing_zeros() as usize, false));
        if choice.is_none() {
            found.count += 1;
            if found.count == 1 {
                let tiles = 0..deducer.neighbours.outside();
                found.first = tiles.filter_map(|index| deducer.mask(index)).collect();
            }
            if found.count == limit {
                return Ok(found);
            }
        }
        loop {
            if let Some((index, side, has_stub)) = choice {
                let mark = deducer.mark();
                guesses.push(Guess { mark, index, side, has_stub, cursor });
                let outcome = deducer.assume(index, side, has_stub);
                budget.spend(1 + deducer.changes(mark).len() as u64 / 8)?;
                if outcome.is_ok() {
                    break;
                }
                if has_stub && last_failure.is_none_or(|tile| deducer.unsettled(tile) == 0) {
                    last_failure = Some(index);
                }
            }
            let Some(guess) = guesses.pop() else { return Ok(found) };
            deducer.undo(guess.mark);
            cursor = guess.cursor;
            choice = (!guess.has_stub).then_some((guess.index, guess.side, true));
        }
    }
}
