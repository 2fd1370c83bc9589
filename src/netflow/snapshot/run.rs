//! A run, and an autopilot with what it plays, as documents.

use serde_json::Value;

use super::round::{read_pace, write_pace};
use super::{KIND, VERSION, inside, require};
use crate::attempt::Logged;
use crate::check;
use crate::document::{self, Json, ObjectWriter};
use crate::error::{Result, cause};
use crate::netflow::mania::standing::Standing;
use crate::netflow::{
    FlowGrid, ManiaGame, ManiaRules, PipeAutopilot, PipeRun, PipeRunOptions, RoundHook, RunState,
};

const RUN: &str = "piperunner-run";
const AUTOPILOT: &str = "piperunner-autopilot";

impl RunState {
    /// The run and its grid as JSON text. It is refused during a round callback.
    pub fn snapshot(&self, grid: &FlowGrid) -> Result<String> {
        self.check_idle()?;
        let mut snapshot = ObjectWriter::document(RUN, VERSION);
        snapshot.value("options", &self.options);
        snapshot.value("standing", &self.standing);
        snapshot.raw("grid", &grid.snapshot());
        Ok(snapshot.finish())
    }
}

fn restore_run(snapshot: &str) -> Result<PipeRun> {
    let mut fields = document::open(snapshot, KIND)?;
    fields.check_format(RUN, VERSION)?;
    let options: PipeRunOptions = fields.required("options")?;
    let standing: Standing = fields.required("standing")?;
    let Json(grid) = fields.required("grid")?;
    fields.finish()?;

    inside("options", options.check())?;
    let grid = inside("grid", FlowGrid::restore(grid))?;
    let board = (grid.cols(), grid.rows(), grid.wrap());
    require(board == (options.cols, options.rows, options.wrap), "grid")?;
    check::whole("standing.level", standing.level, 1..=u32::MAX)?;
    check::within("standing.total", standing.total, -1e60..=1e60)?;
    let has_lost = standing.won == Some(false);
    let lost_before = standing.lost.checked_sub(has_lost.into());
    require(lost_before.is_some_and(|lost| f64::from(lost) < options.lives), "standing.lost")?;
    Ok(PipeRun { grid, state: RunState::at(options, standing), hook: None })
}

impl PipeRun {
    /// The whole run as JSON text, apart from its round callback.
    pub fn snapshot(&self) -> Result<String> {
        self.state.snapshot(&self.grid)
    }

    /// The run in the text of a snapshot, with `hook` for the rounds to come.
    pub fn restore(snapshot: &str, hook: Option<RoundHook>) -> Result<Self> {
        Ok(Self { hook, ..inside("", restore_run(snapshot))? })
    }

    /// The run in a parsed snapshot, with no round callback.
    pub fn restore_value(snapshot: &Value) -> Result<Self> {
        Self::restore(&document::write(snapshot), None)
    }
}

/// What an autopilot plays.
#[derive(Clone, Debug)]
pub enum Piloted {
    /// A run, with no round callback.
    Run(Box<PipeRun>),
    /// A game with a log.
    Game(Box<ManiaGame>),
}

impl PipeAutopilot {
    /// The autopilot and the run that it plays, as JSON text.
    pub fn snapshot(&self, run: &RunState, grid: &FlowGrid) -> Result<String> {
        Ok(self.snapshot_around(&run.snapshot(grid)?))
    }

    /// The autopilot and the game that it plays, as JSON text.
    pub fn snapshot_in(&self, game: &ManiaGame) -> String {
        self.snapshot_around(&game.snapshot())
    }

    fn snapshot_around(&self, run: &str) -> String {
        let mut snapshot = ObjectWriter::document(AUTOPILOT, VERSION);
        snapshot.value("options", &self.options);
        snapshot.value("pace", &write_pace(self.pace));
        snapshot.value("round", &self.round);
        snapshot.value("hasHurried", &self.has_hurried);
        snapshot.raw("run", run);
        snapshot.finish()
    }

    /// The autopilot and its run in the text of a snapshot.
    pub fn restore(snapshot: &str) -> Result<(Self, PipeRun)> {
        match Self::restore_piloted(snapshot)? {
            (pilot, Piloted::Run(run)) => Ok((pilot, *run)),
            (_, Piloted::Game(_)) => {
                let cause = cause::wrong_format(ManiaRules::SNAPSHOT_FORMAT, [RUN].as_slice());
                Err(KIND.because("run.format", cause))
            }
        }
    }

    /// The autopilot and its run in a parsed snapshot.
    pub fn restore_value(snapshot: &Value) -> Result<(Self, PipeRun)> {
        Self::restore(&document::write(snapshot))
    }

    /// The autopilot and its run or game in the text of a snapshot.
    pub fn restore_piloted(snapshot: &str) -> Result<(Self, Piloted)> {
        let mut fields = document::open(snapshot, KIND)?;
        fields.check_format(AUTOPILOT, VERSION)?;
        let mut pilot = inside("options", Self::new(fields.required("options")?))?;
        pilot.pace = inside("", read_pace(&fields.required::<Vec<f64>>("pace")?))?;
        pilot.round = fields.required("round")?;
        pilot.has_hurried = fields.required("hasHurried")?;
        let Json(run) = fields.required("run")?;
        fields.finish()?;
        require(pilot.pace.interval == pilot.options.pace, "pace")?;
        Ok((pilot, inside("run", restore_piloted(run))?))
    }
}

fn restore_piloted(snapshot: &str) -> Result<Piloted> {
    let formats = [RUN, ManiaRules::SNAPSHOT_FORMAT];
    Ok(match document::open(snapshot, KIND)?.format_among(&formats)? {
        0 => Piloted::Run(Box::new(restore_run(snapshot)?)),
        _ => Piloted::Game(Box::new(ManiaGame::restore(snapshot)?)),
    })
}
