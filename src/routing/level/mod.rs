//! A validated, immutable level.

mod facts;
mod file;
mod findings;
mod letters;
mod validate;

use std::hash::Hasher;
use std::sync::Arc;

pub use facts::LevelFacts;
pub(crate) use file::read_draft;
use findings::Findings;
#[cfg(feature = "env")]
pub(crate) use validate::MAX_ID_CHARS;

use super::layout::Layout;
use super::{Difficulty, System, Terrain};

use crate::error::{ErrorKind, Result, cause};
use crate::geometry::Cell;

/// The most columns or rows in a level.
pub const MAX_SIDE: u32 = 256;
/// The most systems in a level.
pub const MAX_SYSTEMS: u32 = 64;

/// A level as its author states it, not yet checked. [`Level::new`] checks it.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSpec {
    /// The name that logs know it by.
    pub id: String,
    /// The name that players know it by.
    pub title: String,
    /// One line on what to do.
    pub description: String,
    /// The building that it is set in.
    pub scenario: String,
    /// Its tier.
    pub difficulty: Difficulty,
    /// Its par time in seconds.
    pub par_time: f64,
    /// Whether two pipes may share a cell.
    pub allow_crossings: bool,
    /// One string per row, made of [`Terrain::glyph`]s.
    pub grid: Vec<String>,
    /// The pipes to route.
    pub systems: Vec<System>,
}

impl LevelSpec {
    /// A level with no prose, the tier's par time and crossings allowed.
    pub fn new(id: &str, difficulty: Difficulty, grid: Vec<String>, systems: Vec<System>) -> Self {
        Self {
            id: id.to_owned(),
            title: id.to_owned(),
            description: String::new(),
            scenario: String::new(),
            difficulty,
            par_time: difficulty.tier().par_time,
            allow_crossings: true,
            grid,
            systems,
        }
    }
}

/// Who may use a slot: a system's index for its endpoints, or one of these two.
const ANYONE: u8 = u8::MAX - 1;
const NOBODY: u8 = u8::MAX;

/// A level that is known to be playable. Cloning it shares it.
///
/// Systems are addressed by their index in [`Level::systems`]; [`Level::system_index`] turns a
/// user's id into one. An index that the level does not have gets an error, a refusal or an empty
/// answer.
#[derive(Clone, Debug)]
pub struct Level(Arc<Validated>);

#[derive(Debug)]
struct Validated {
    spec: LevelSpec,
    layout: Layout,
    access: Vec<u8>,
    /// Per system, the steps from each slot to its `end`.
    steps_to_end: Vec<Vec<u16>>,
    shortest: Vec<u32>,
    /// Per system, a bit for each system with a lower priority number.
    predecessors: Vec<u64>,
    routing_order: Vec<usize>,
    hash: u64,
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.spec() == other.spec()
    }
}

impl Level {
    /// Checks `spec`. The error lists every fault.
    pub fn new(spec: LevelSpec) -> Result<Self> {
        validate::validate(spec, Findings::default())
    }

    /// The level as its author stated it.
    #[inline]
    pub fn spec(&self) -> &LevelSpec {
        &self.0.spec
    }

    /// The name that logs know it by.
    pub fn id(&self) -> &str {
        &self.spec().id
    }

    /// Its tier.
    #[inline]
    pub fn difficulty(&self) -> Difficulty {
        self.spec().difficulty
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.0.layout.cols
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.0.layout.rows
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.layout.cells()
    }

    /// The pipes to route, in file order.
    #[inline]
    pub fn systems(&self) -> &[System] {
        &self.spec().systems
    }

    /// The index of the system called `id`.
    pub fn system_index(&self, id: &str) -> Result<usize> {
        self.systems().iter().position(|system| system.id == id).ok_or_else(|| {
            let ids: Vec<_> = self.systems().iter().map(|system| system.id.as_str()).collect();
            ErrorKind::Input.because("system", cause::unknown_system(id, ids.as_slice()))
        })
    }

    /// The system with this index.
    #[inline]
    pub fn system(&self, index: usize) -> Result<&System> {
        let unknown = || cause::system_index(index, self.systems().len());
        self.systems().get(index).ok_or_else(|| ErrorKind::Input.because("system", unknown()))
    }

    /// The systems by priority, then file order. Those without a priority come last.
    #[inline]
    pub fn routing_order(&self) -> &[usize] {
        &self.0.routing_order
    }

    /// The cells in the system's shortest route, both endpoints included.
    #[inline]
    pub fn shortest_length(&self, system: usize) -> u32 {
        self.0.shortest.get(system).copied().unwrap_or(0)
    }

    /// The system's budget less its shortest length, if it has a budget.
    pub fn slack(&self, system: usize) -> Option<i64> {
        let budget = self.systems().get(system)?.budget?;
        Some(i64::from(budget) - i64::from(self.shortest_length(system)))
    }

    /// What stands in `cell`; `None` off the board.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        let row = self.spec().grid.get(usize::try_from(cell.y).ok()?)?;
        Terrain::from_glyph(char::from(*row.as_bytes().get(usize::try_from(cell.x).ok()?)?))
    }

    /// The system that has an endpoint in `cell`.
    #[inline]
    pub fn endpoint_owner(&self, cell: Cell) -> Option<usize> {
        let layout = self.layout();
        let access = if layout.contains(cell) { self.0.access[layout.slot(cell)] } else { NOBODY };
        (access < ANYONE).then_some(access.into())
    }

    /// A fingerprint of what bears on the rules, as 16 hex digits. Prose and looks are left out.
    pub fn rules_hash(&self) -> String {
        format!("{:016x}", self.0.hash)
    }

    /// [`Self::rules_hash`] as a number.
    pub fn rules_hash_bits(&self) -> u64 {
        self.0.hash
    }

    #[inline]
    pub(crate) fn layout(&self) -> Layout {
        self.0.layout
    }

    /// Whether the building and the other systems' endpoints leave `slot` to `system`.
    #[inline]
    pub(crate) fn admits(&self, system: usize, slot: usize) -> bool {
        admits(self.0.access[slot], system)
    }

    /// [`Self::admits`] for a loop over many slots.
    #[inline]
    pub(crate) fn admission(&self, system: usize) -> impl Fn(usize) -> bool {
        let access = self.0.access.as_slice();
        move |slot| admits(access[slot], system)
    }

    /// Whether `slot` is neither a part of the building nor an endpoint.
    #[inline]
    pub(crate) fn is_open_to_all(&self, slot: usize) -> bool {
        self.0.access[slot] == ANYONE
    }

    /// [`Self::is_open_to_all`] for each cell of a row.
    #[inline]
    pub(crate) fn open_in_row(&self, y: usize) -> impl DoubleEndedIterator<Item = bool> {
        let first = self.layout().slot(Cell::new(0, y as i32));
        self.0.access[first..][..self.cols()].iter().map(|&access| access == ANYONE)
    }

    /// The steps from each slot to the system's `end`; `UNREACHABLE` where it cannot go.
    #[inline]
    pub(crate) fn steps_to_end(&self, system: usize) -> &[u16] {
        &self.0.steps_to_end[system]
    }

    #[inline]
    pub(crate) fn predecessors(&self, system: usize) -> u64 {
        self.0.predecessors.get(system).copied().unwrap_or(0)
    }
}

#[inline]
fn admits(access: u8, system: usize) -> bool {
    // An `or` of the two would become a branch that is hard to foresee.
    usize::from(access ^ ANYONE).min(usize::from(access) ^ system) == 0
}

impl Validated {
    fn new(spec: LevelSpec, layout: Layout, access: Vec<u8>, steps_to_end: Vec<Vec<u16>>) -> Self {
        let systems = &spec.systems;
        let shortest = std::iter::zip(systems, &steps_to_end)
            .map(|(system, steps)| steps[layout.slot(system.start)])
            .map(|steps| u32::from(steps) + 1)
            .collect();
        let goes_before =
            |a: &System, b: &System| a.priority.zip(b.priority).is_some_and(|(a, b)| a < b);
        let predecessors = systems
            .iter()
            .map(|system| {
                let earlier =
                    (0..systems.len()).filter(|&other| goes_before(&systems[other], system));
                earlier.map(|other| 1 << other).sum()
            })
            .collect();
        let mut routing_order: Vec<usize> = (0..systems.len()).collect();
        crate::order::sort_by_key(&mut routing_order, |&system| {
            systems[system].priority.map_or(u64::MAX, u64::from)
        });
        let hash = rules_hash(&spec, layout);
        Self { spec, layout, access, steps_to_end, shortest, predecessors, routing_order, hash }
    }
}

/// Stored logs hold this hash, so its recipe is frozen. docs/formats.md spells it out.
fn rules_hash(spec: &LevelSpec, layout: Layout) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&[spec.difficulty as u8, spec.allow_crossings.into()]);
    hasher.write(&spec.par_time.to_le_bytes());
    for side in [layout.cols, layout.rows] {
        hasher.write(&(side as u32).to_le_bytes());
    }
    for glyph in spec.grid.iter().flat_map(|row| row.chars()) {
        hasher.write_u8((glyph != Terrain::Empty.glyph()).into());
    }
    for System { id, start, end, budget, priority, kind: _ } in &spec.systems {
        let [x0, y0, x1, y1] = [start.x, start.y, end.x, end.y].map(|coordinate| coordinate as u32);
        for number in [x0, y0, x1, y1, budget.unwrap_or(0), priority.unwrap_or(0), id.len() as u32]
        {
            hasher.write(&number.to_le_bytes());
        }
        hasher.write(id.as_bytes());
    }
    hasher.finish()
}
