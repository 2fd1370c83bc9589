//! Levels whose pipes have to make room for each other.
//!
//! Pipes that never cross are grown until they crowd the floor, and pulled taut as they grow, so
//! that each bend is there to get round something. Their ends become the endpoints, and their
//! lengths the budgets. So every level can be won with no penalty.

use crate::budget::Budget;
use crate::error::Result;
use crate::random::Random;
use crate::routing::layout::Layout;
use crate::routing::{Difficulty, Level, OPTIMAL_MARGIN, Terrain};
use crate::solver::{GenerateOptions, generate_level};

const RANDOM_STREAM: u64 = 11;
const SYSTEMS: usize = 5;
const DENSITY: f64 = 0.12;
const MOVES: u32 = 1_000;
/// The hint goes no further round one crossing. A longer detour would defeat it, but not for want
/// of planning.
const MOST_SLACK: i64 = 10;
/// A pipe that is stuck gives up a cell now and then, if it is longer than this.
const SHORT_PIPE: usize = 6;

pub fn generate(seed: u32, budget: &Budget<'_>) -> Result<Level> {
    let options = GenerateOptions {
        systems: Some(SYSTEMS as u32),
        density: Some(DENSITY),
        ..GenerateOptions::default()
    };
    let building = generate_level(Difficulty::Expert, seed, &options, budget)?;
    let mut spec = building.spec().clone();
    spec.id = format!("dense1_{seed}");
    spec.title = format!("Dense Floor {seed}");
    let mut random = Random::new(seed.into(), RANDOM_STREAM);
    // About half of the tries succeed.
    loop {
        let mut floor = Floor::new(&building, &mut random);
        floor.grow();
        for (system, pipe) in spec.systems.iter_mut().zip(&floor.pipes) {
            system.start = floor.layout.cell(pipe[0]);
            system.end = floor.layout.cell(pipe[pipe.len() - 1]);
            system.budget = Some(pipe.len() as u32);
        }
        if let Some(level) = Level::new(spec.clone()).ok().filter(has_fair_detours) {
            return Ok(level);
        }
        budget.spend_or_stop(MOVES.into())?;
    }
}

fn has_fair_detours(level: &Level) -> bool {
    let longest = (0..SYSTEMS).filter_map(|system| level.slack(system)).max().unwrap_or(0);
    longest > OPTIMAL_MARGIN.into() && longest <= MOST_SLACK
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Free,
    Wall,
    Pipe(usize),
}

struct Floor<'a> {
    layout: Layout,
    /// Per slot.
    uses: Vec<Use>,
    /// As slots.
    pipes: Vec<Vec<usize>>,
    random: &'a mut Random,
}

impl<'a> Floor<'a> {
    /// Each pipe begins as one cell.
    fn new(building: &Level, random: &'a mut Random) -> Self {
        let layout = building.layout();
        let open = building.cells().filter(|&cell| building.terrain(cell) == Some(Terrain::Empty));
        let mut open: Vec<usize> = open.map(|cell| layout.slot(cell)).collect();
        let mut uses = vec![Use::Wall; layout.slots()];
        for &slot in &open {
            uses[slot] = Use::Free;
        }
        random.shuffle(&mut open);
        let mut pipes = Vec::new();
        for (system, &slot) in open.iter().take(SYSTEMS).enumerate() {
            uses[slot] = Use::Pipe(system);
            pipes.push(vec![slot]);
        }
        Self { layout, uses, pipes, random }
    }

    fn grow(&mut self) {
        for _ in 0..MOVES {
            let system = self.random.index(SYSTEMS);
            self.move_an_end(system);
            if self.random.below(6) == 0 {
                self.pull_taut(system);
            }
        }
        // One that gives way may let another shorten.
        for system in (0..SYSTEMS).cycle().take(3 * SYSTEMS) {
            self.pull_taut(system);
        }
    }

    fn move_an_end(&mut self, system: usize) {
        let Self { layout, uses, pipes, random } = self;
        let pipe = &mut pipes[system];
        pipe.reverse();
        let head = pipe[pipe.len() - 1];
        let next = layout.neighbours(head)[random.index(4)];
        let touches_itself = |slot: usize| slot != head && uses[slot] == Use::Pipe(system);
        if uses[next] == Use::Free && !layout.neighbours(next).into_iter().any(touches_itself) {
            uses[next] = Use::Pipe(system);
            pipe.push(next);
        } else if pipe.len() > SHORT_PIPE && random.below(8) == 0 {
            uses[head] = Use::Free;
            pipe.pop();
        }
    }

    /// Lays a pipe again by a shortest way among the others, picked at random.
    fn pull_taut(&mut self, system: usize) {
        let Self { layout, uses, pipes, random } = self;
        let pipe = &mut pipes[system];
        let (mut slot, end) = (pipe[0], pipe[pipe.len() - 1]);
        for slot in pipe.drain(..) {
            uses[slot] = Use::Free;
        }
        let steps = layout.distances(end, |slot| uses[slot] == Use::Free);
        loop {
            uses[slot] = Use::Pipe(system);
            pipe.push(slot);
            let mut ways = layout.neighbours(slot);
            ways.rotate_left(random.index(4));
            match ways.into_iter().find(|&next| steps[next] < steps[slot]) {
                Some(next) => slot = next,
                None => return,
            }
        }
    }
}
