//! Grids, runs and autopilots as documents. Restoring checks everything that the rules rely on.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::grid::Square;
use super::mania::options::{check_pieces, check_preview, check_queue};
use super::mania::pace::Pace;
use super::mania::round::{Inlet, Round, Water};
use super::mania::run_state::Standing;
use super::tile::{edges_of, opposite};
use super::{
    AutopilotOptions, FlowConfig, FlowGrid, PipeAutopilot, PipePiece, PipeRun, PipeRunOptions,
    RoundHook, RunState, ScoringOverrides, Tile, TileKind,
};
use crate::clock::Clock;
use crate::error::{ErrorKind, Result};
use crate::geometry::Cell;
use crate::random::Random;
use crate::{check, document};

const GRID: &str = "piperunner-grid";
const RUN: &str = "piperunner-run";
const AUTOPILOT: &str = "piperunner-autopilot";
const VERSION: u32 = 1;

// A cell's role digit is its kind, plus these.
const LOCKED: u8 = 4;
const TEMPORARY: u8 = 8;

/// A layer has a hex digit per cell and a string per row. One that is all zeros is left empty.
type Layer = Vec<String>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GridData {
    format: String,
    version: u32,
    cols: u32,
    rows: u32,
    wrap: bool,
    masks: Layer,
    roles: Layer,
    water: Layer,
    barriers: Layer,
    solution: Option<Layer>,
    random: String,
    queue: Vec<u32>,
    round: Option<RoundData>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct RoundData {
    scoring: ScoringOverrides,
    pieces: Vec<PipePiece>,
    preview: u32,
    target: u32,
    require_drain: bool,
    backlog: Vec<u32>,
    /// The clock's seconds and carry, the delay, the interval and the beats.
    pace: Vec<f64>,
    /// The head and its entry, or with no entry, where the water stopped.
    at: Cell,
    entry: Option<u32>,
    drained: bool,
    filled: u32,
    crossings: u32,
    replacements: u32,
    score: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RunData {
    format: String,
    version: u32,
    options: PipeRunOptions,
    standing: Standing,
    grid: GridData,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct AutopilotData {
    format: String,
    version: u32,
    options: AutopilotOptions,
    pace: Vec<f64>,
    round: u32,
    has_hurried: bool,
    run: RunData,
}

fn require(holds: bool, place: &str, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(ErrorKind::Snapshot.at(place, otherwise)) }
}

fn inside<T>(place: &str, result: Result<T>) -> Result<T> {
    result.map_err(|error| error.within(ErrorKind::Snapshot, place))
}

fn read<'a, T: Deserialize<'a>>(snapshot: &'a Value, format: &str) -> Result<T> {
    document::check_format(snapshot, format, VERSION, ErrorKind::Snapshot)?;
    document::read(snapshot, ErrorKind::Snapshot)
}

fn write_pace(Pace { clock, delay, interval, beats }: Pace) -> Vec<f64> {
    vec![clock.seconds, clock.carry, delay, interval, beats]
}

fn read_pace(numbers: &[f64]) -> Result<Pace> {
    let &[seconds, carry, delay, interval, beats] = numbers else {
        return Err(ErrorKind::Snapshot.at("pace", "expected five numbers"));
    };
    Ok(Pace {
        clock: Clock {
            seconds: check::non_negative("pace[0]", seconds)?,
            carry: check::within("pace[1]", carry, -Clock::MAX_CARRY..=Clock::MAX_CARRY)?,
        },
        delay: check::non_negative("pace[2]", delay)?,
        interval: check::positive("pace[3]", interval)?,
        beats: check::within("pace[4]", beats, -1.0..=1e15)?,
    })
}

fn numbers(masks: &[u8]) -> Vec<u32> {
    masks.iter().map(|&mask| mask.into()).collect()
}

impl GridData {
    fn of(grid: &FlowGrid) -> Self {
        let layer =
            |nibble: fn(Square) -> u8| match grid.squares().iter().any(|&at| nibble(at) != 0) {
                true => grid.hex_rows(|index| nibble(grid.squares()[index])),
                false => Layer::new(),
            };
        Self {
            format: GRID.to_owned(),
            version: VERSION,
            cols: grid.cols(),
            rows: grid.rows(),
            wrap: grid.wrap(),
            masks: layer(|square| square.tile.mask),
            roles: layer(|Square { tile, temporary, .. }| {
                tile.kind as u8 + LOCKED * u8::from(tile.locked) + TEMPORARY * u8::from(temporary)
            }),
            water: layer(|square| square.water),
            barriers: layer(|square| square.barriers),
            solution: (!grid.solution.is_empty()).then(|| grid.hex_rows(|at| grid.solution[at])),
            random: grid.random.to_text(),
            queue: numbers(grid.queue()),
            round: grid.round.as_ref().map(|round| RoundData::of(grid, round)),
        }
    }

    fn read_layer(&self, place: &str, layer: &Layer) -> Result<Vec<u8>> {
        let (cols, rows) = (self.cols as usize, self.rows as usize);
        if layer.is_empty() {
            return Ok(vec![0; cols * rows]);
        }
        let digits = layer.iter().flat_map(|row| row.chars()).map_while(|digit| digit.to_digit(16));
        let digits: Vec<u8> = digits.map(|digit| digit as u8).collect();
        let is_whole = layer.len() == rows && layer.iter().all(|row| row.len() == cols);
        let expected = format!("expected {rows} rows of {cols} hex digits");
        require(is_whole && digits.len() == cols * rows, place, &expected).map(|()| digits)
    }

    fn restore(&self) -> Result<FlowGrid> {
        require(
            self.format == GRID && self.version == VERSION,
            "format",
            "expected a grid of version 1",
        )?;
        let mut grid =
            FlowGrid::new(FlowConfig { wrap: self.wrap, ..FlowConfig::new(self.cols, self.rows) })?;
        let masks = self.read_layer("masks", &self.masks)?;
        let roles = self.read_layer("roles", &self.roles)?;
        let water = self.read_layer("water", &self.water)?;
        let barriers = self.read_layer("barriers", &self.barriers)?;
        let kind = |role: u8| TileKind::ALL.get(usize::from(role % LOCKED)).copied();
        require(
            roles.iter().all(|&role| kind(role).is_some()),
            "roles",
            "a tile has no such kind",
        )?;
        let sources = roles.iter().filter(|&&role| kind(role) == Some(TileKind::Source));
        require(sources.count() <= 1, "roles", "there is more than one source")?;
        for index in 0..masks.len() {
            require(water[index] & !masks[index] == 0, "water", "it is where there is no pipe")?;
            let is_mirrored = |edge| {
                grid.shape
                    .beside(index, edge)
                    .is_some_and(|next| barriers[next] & opposite(edge) != 0)
            };
            let has_two_sides = edges_of(barriers[index]).all(is_mirrored);
            require(has_two_sides, "barriers", "one is not between two cells that both have it")?;
        }
        grid.refill(|index, _| Square {
            tile: Tile {
                mask: masks[index],
                kind: kind(roles[index]).unwrap_or_default(),
                locked: roles[index] & LOCKED != 0,
            },
            water: water[index],
            barriers: barriers[index],
            temporary: roles[index] & TEMPORARY != 0,
        });
        if let Some(solution) = &self.solution {
            let solution = self.read_layer("solution", solution)?;
            let mut solved = grid.clone();
            solved.refill(|index, _| {
                let kind = if index == 0 { TileKind::Source } else { TileKind::Normal };
                Square {
                    tile: Tile { mask: solution[index], kind, locked: false },
                    ..Square::default()
                }
            });
            require(solved.is_solved(), "solution", "it is not one network")?;
            grid.solution = solution;
        }
        grid.random = Random::from_text(&self.random)
            .ok_or_else(|| ErrorKind::Snapshot.at("random", "expected 32 hex digits"))?;
        grid.set_queue(&self.queue)?;
        let has_barriers = barriers.iter().any(|&edges| edges != 0);
        match &self.round {
            Some(round) => {
                require(
                    !has_barriers && self.solution.is_none(),
                    "round",
                    "a Netwalk has no round",
                )?;
                grid.round = Some(inside("round", round.restore(&grid))?);
            }
            None => require(water.iter().all(|&edges| edges == 0), "water", "there is no round")?,
        }
        Ok(grid)
    }
}

impl RoundData {
    fn of(grid: &FlowGrid, round: &Round) -> Self {
        let Round {
            preview,
            target,
            require_drain,
            drained,
            filled,
            crossings,
            replacements,
            score,
            ..
        } = *round;
        let (at, entry) = match round.water {
            Water::Filling(head) => (grid.shape.cell(head.index), Some(head.entry.into())),
            Water::Stopped(cell) => (cell, None),
        };
        Self {
            scoring: round.scoring.into(),
            pieces: round.pieces.clone(),
            backlog: numbers(&round.backlog),
            pace: write_pace(round.pace),
            preview,
            target,
            require_drain,
            at,
            entry,
            drained,
            filled,
            crossings,
            replacements,
            score,
        }
    }

    fn restore(&self, grid: &FlowGrid) -> Result<Round> {
        let Self { require_drain, at, drained, filled, crossings, replacements, score, .. } = *self;
        let water = match self.entry {
            None => Water::Stopped(at),
            Some(entry) => {
                let is_edge = if filled == 0 { entry == 0 } else { matches!(entry, 1 | 2 | 4 | 8) };
                require(is_edge, "entry", "expected 0 at the start, and one edge after it")?;
                require(!drained, "drained", "the water is still flowing")?;
                Water::Filling(Inlet { index: grid.shape.locate("at", at)?, entry: entry as u8 })
            }
        };
        let wet = grid.squares().iter().filter(|square| square.water != 0).count();
        require(
            wet as u64 + u64::from(crossings) <= filled.into(),
            "filled",
            "more pipes than that hold water",
        )?;
        Ok(Round {
            scoring: self.scoring.resolve()?,
            pieces: check_pieces(Some(&self.pieces))?,
            preview: check_preview(Some(self.preview))?,
            target: check::whole("target", self.target, 1..=u32::MAX)?,
            backlog: check_queue(&self.backlog)?,
            pace: read_pace(&self.pace)?,
            score: check::within("score", score, -1e30..=1e30)?,
            require_drain,
            water,
            drained,
            filled,
            crossings,
            replacements,
        })
    }
}

impl RunData {
    fn of(run: &RunState, grid: &FlowGrid) -> Result<Self> {
        run.check_idle()?;
        let (options, standing) = (run.options.clone(), run.standing);
        Ok(Self {
            format: RUN.to_owned(),
            version: VERSION,
            options,
            standing,
            grid: GridData::of(grid),
        })
    }

    fn restore(self) -> Result<PipeRun> {
        let Self { options, standing, .. } = self;
        require(
            self.format == RUN && self.version == VERSION,
            "format",
            "expected a run of version 1",
        )?;
        inside("options", options.check())?;
        let grid = inside("grid", self.grid.restore())?;
        let is_same_board =
            (options.cols, options.rows, options.wrap) == (grid.cols(), grid.rows(), grid.wrap());
        require(is_same_board, "grid", "it is not the board of the run's options")?;
        check::whole("standing.level", standing.level, 1..=u32::MAX)?;
        check::within("standing.total", standing.total, -1e60..=1e60)?;
        let has_lost = standing.won == Some(false);
        let lost_before = standing.lost.checked_sub(has_lost.into());
        let is_possible = lost_before.is_some_and(|lost| f64::from(lost) < options.lives);
        require(is_possible, "standing.lost", "it does not fit the run's lives")?;
        Ok(PipeRun { grid, state: RunState::at(options, standing), hook: None })
    }
}

impl FlowGrid {
    /// The whole grid as JSON text, its round and its random generator included.
    pub fn snapshot(&self) -> String {
        document::write(&GridData::of(self))
    }

    /// The grid in the text of a snapshot.
    pub fn restore(snapshot: &str) -> Result<Self> {
        Self::restore_value(&document::parse(snapshot, ErrorKind::Snapshot)?)
    }

    /// The grid in a parsed snapshot.
    pub fn restore_value(snapshot: &Value) -> Result<Self> {
        inside("", read::<GridData>(snapshot, GRID)?.restore())
    }
}

impl RunState {
    /// The run and its grid as JSON text. It is refused during a round callback.
    pub fn snapshot(&self, grid: &FlowGrid) -> Result<String> {
        Ok(document::write(&RunData::of(self, grid)?))
    }
}

impl PipeRun {
    /// The whole run as JSON text, apart from its round callback.
    pub fn snapshot(&self) -> Result<String> {
        self.state.snapshot(&self.grid)
    }

    /// The run in the text of a snapshot, with `hook` for the rounds to come.
    pub fn restore(snapshot: &str, hook: Option<RoundHook>) -> Result<Self> {
        Ok(Self { hook, ..Self::restore_value(&document::parse(snapshot, ErrorKind::Snapshot)?)? })
    }

    /// The run in a parsed snapshot, with no round callback.
    pub fn restore_value(snapshot: &Value) -> Result<Self> {
        inside("", read::<RunData>(snapshot, RUN)?.restore())
    }
}

impl PipeAutopilot {
    /// The autopilot and the run that it plays, as JSON text.
    pub fn snapshot(&self, run: &RunState, grid: &FlowGrid) -> Result<String> {
        Ok(document::write(&AutopilotData {
            format: AUTOPILOT.to_owned(),
            version: VERSION,
            options: self.options,
            pace: write_pace(self.pace),
            round: self.round,
            has_hurried: self.has_hurried,
            run: RunData::of(run, grid)?,
        }))
    }

    /// The autopilot and its run in the text of a snapshot.
    pub fn restore(snapshot: &str) -> Result<(Self, PipeRun)> {
        Self::restore_value(&document::parse(snapshot, ErrorKind::Snapshot)?)
    }

    /// The autopilot and its run in a parsed snapshot.
    pub fn restore_value(snapshot: &Value) -> Result<(Self, PipeRun)> {
        let AutopilotData { options, pace, round, has_hurried, run, .. } =
            read(snapshot, AUTOPILOT)?;
        let pace = inside("", read_pace(&pace))?;
        require(pace.interval == options.pace, "pace", "it is not the pace of the options")?;
        let pilot = Self { pace, round, has_hurried, ..inside("options", Self::new(options))? };
        Ok((pilot, inside("run", run.restore())?))
    }
}
