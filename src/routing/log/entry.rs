//! One move as a log stores it.

use serde::{Deserialize, Serialize};

use crate::error::{ErrorKind, Result};
use crate::geometry::Cell;
use crate::names::named_enum;
use crate::routing::{Level, Move, PlayedMove, Refusal};

named_enum! {
    /// The kinds of [`Move`].
    pub enum Op {
        Start = "start",
        Go = "go",
        Pause = "pause",
        Resume = "resume",
        Tap = "tap",
        Press = "press",
        Drag = "drag",
        Select = "select",
        Clear = "clear",
        Route = "route",
        Hint = "hint",
        Layer = "layer",
    }
}

/// One move in a log. It is flat, so that it reads fast and drops straight into a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LogEntry {
    /// The game time.
    pub t: f64,
    /// The kind of move.
    pub op: Op,
    /// The column of a tap, press or drag.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub x: Option<i32>,
    /// Its row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub y: Option<i32>,
    /// The system of a select, clear, route or layer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub system: Option<String>,
    /// The cells of a route or hint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<[i32; 2]>>,
    /// Whether a layer was shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visible: Option<bool>,
    /// The real time since the attempt began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub real: Option<f64>,
    /// Why the move was refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused: Option<Refusal>,
}

impl LogEntry {
    pub(super) fn new(played: &PlayedMove, level: &Level) -> Self {
        let bare = |op| Self {
            t: played.seconds,
            op,
            x: None,
            y: None,
            system: None,
            cells: None,
            visible: None,
            real: played.real_seconds,
            refused: played.refusal,
        };
        let at = |op, cell: &Cell| Self { x: Some(cell.x), y: Some(cell.y), ..bare(op) };
        let of = |op, system: &usize| Self {
            system: Some(level.systems()[*system].id.clone()),
            ..bare(op)
        };
        let pairs = |cells: &Vec<Cell>| cells.iter().map(|cell| [cell.x, cell.y]).collect();
        match &played.action {
            Move::Start => bare(Op::Start),
            Move::Go => bare(Op::Go),
            Move::Pause => bare(Op::Pause),
            Move::Resume => bare(Op::Resume),
            Move::Tap(cell) => at(Op::Tap, cell),
            Move::Press(cell) => at(Op::Press, cell),
            Move::Drag(cell) => at(Op::Drag, cell),
            Move::Select(system) => of(Op::Select, system),
            Move::Clear(system) => of(Op::Clear, system),
            Move::Route(system, cells) => {
                Self { cells: Some(pairs(cells)), ..of(Op::Route, system) }
            }
            Move::Hint(cells) => Self { cells: cells.as_ref().map(pairs), ..bare(Op::Hint) },
            Move::Layer(system, visible) => {
                Self { visible: Some(*visible), ..of(Op::Layer, system) }
            }
        }
    }

    /// The move that this entry stands for on `level`.
    pub fn to_move(&self, level: &Level) -> Result<Move> {
        let missing =
            |key| ErrorKind::Log.at(key, format!("this key is required in a {} move", self.op));
        let cell = || {
            Ok(Cell::new(self.x.ok_or_else(|| missing("x"))?, self.y.ok_or_else(|| missing("y"))?))
        };
        let system = || level.system_index(self.system.as_ref().ok_or_else(|| missing("system"))?);
        let cells = || {
            self.cells.as_ref().map(|pairs| pairs.iter().map(|&[x, y]| Cell::new(x, y)).collect())
        };
        Ok(match self.op {
            Op::Start => Move::Start,
            Op::Go => Move::Go,
            Op::Pause => Move::Pause,
            Op::Resume => Move::Resume,
            Op::Tap => Move::Tap(cell()?),
            Op::Press => Move::Press(cell()?),
            Op::Drag => Move::Drag(cell()?),
            Op::Select => Move::Select(system()?),
            Op::Clear => Move::Clear(system()?),
            Op::Route => Move::Route(system()?, cells().ok_or_else(|| missing("cells"))?),
            Op::Hint => Move::Hint(cells()),
            Op::Layer => Move::Layer(system()?, self.visible.ok_or_else(|| missing("visible"))?),
        })
    }
}
