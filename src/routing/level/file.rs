//! The level file format.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::findings::{Findings, Keys};
use super::{Level, LevelSpec, MAX_SIDE, MAX_SYSTEMS, validate::validate};
use crate::document::{self, Json};
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::Cell;
use crate::routing::{Difficulty, System, SystemType};

const VERSION: u32 = 1;

impl Level {
    /// Reads the text of a level file. The error lists every fault, of form and of sense.
    pub fn from_json(text: &str) -> Result<Self> {
        let (spec, findings) = read_spec(text)?;
        validate(spec, findings)
    }

    /// Reads a parsed level file.
    pub fn from_value(file: &Value) -> Result<Self> {
        Self::from_json(&document::write(file))
    }

    /// The text of its level file, with one grid row and one system per line.
    pub fn to_json(&self) -> String {
        let spec = self.spec();
        let mut lines = vec![
            format!("\"version\": {VERSION}"),
            format!("\"id\": {}", document::write(&spec.id)),
            format!("\"title\": {}", document::write(&spec.title)),
        ];
        for (key, prose) in [("description", &spec.description), ("scenario", &spec.scenario)] {
            if !prose.is_empty() {
                lines.push(format!("\"{key}\": {}", document::write(prose)));
            }
        }
        lines.push(format!("\"difficulty\": \"{}\"", spec.difficulty));
        lines.push(format!("\"parTime\": {}", document::write(&spec.par_time)));
        if !spec.allow_crossings {
            lines.push("\"allowCrossings\": false".to_owned());
        }
        let list =
            |key, items: Vec<String>| format!("\"{key}\": [\n    {}\n  ]", items.join(",\n    "));
        lines.push(list("grid", spec.grid.iter().map(document::write).collect()));
        lines.push(list("systems", spec.systems.iter().map(write_system).collect()));
        format!("{{\n  {}\n}}\n", lines.join(",\n  "))
    }

    /// The same on one line. No line break is inside a value, since JSON escapes those.
    pub(crate) fn to_json_line(&self) -> String {
        self.to_json().lines().map(str::trim_ascii).collect()
    }

    /// Its level file, parsed.
    pub fn to_value(&self) -> Value {
        Json(&self.to_json()).read(ErrorKind::Level).expect("to_json writes JSON")
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().serialize(serializer)
    }
}

/// As much of a level file as can be made out, valid or not. An endpoint that cannot is off the
/// board.
pub(crate) fn read_draft(text: &str) -> Result<LevelSpec> {
    let (spec, findings) = read_spec(text)?;
    let cols = spec.grid.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if cols > MAX_SIDE as usize || findings.has("row-count") {
        return Err(ErrorKind::Level.because("grid", cause::grid_too_large(MAX_SIDE)));
    }
    if spec.systems.len() > MAX_SYSTEMS as usize {
        return Err(ErrorKind::Level.because("systems", cause::too_many_systems(MAX_SYSTEMS)));
    }
    Ok(spec)
}

fn read_spec(text: &str) -> Result<(LevelSpec, Findings)> {
    let mut file = document::open(text, ErrorKind::Level)?;
    file.check_version(VERSION)?;
    let mut findings = Findings::default();
    let mut keys = Keys::new(Ok(file), String::new(), &mut findings);
    let id = keys.required("id", String::new());
    let title = keys.optional("title").unwrap_or_else(|| id.clone());
    let description = keys.optional("description").unwrap_or_default();
    let scenario = keys.optional("scenario").unwrap_or_default();
    let difficulty = keys.required("difficulty", Difficulty::Easy);
    let par_time = keys.optional("parTime").unwrap_or(difficulty.tier().par_time);
    let allow_crossings = keys.optional("allowCrossings").unwrap_or(true);
    let (mut grid, rows) = keys.list("grid", MAX_SIDE as usize);
    // One system past the limit is enough to be refused.
    let (systems, _) = keys.list("systems", MAX_SYSTEMS as usize + 1);
    keys.finish();
    if rows > grid.len() {
        findings.give_up_on("grid", cause::row_count(rows, MAX_SIDE));
        grid.clear();
    }
    let systems = systems.into_iter().enumerate();
    let systems =
        systems.map(|(index, system)| read_system(index, system, &mut findings)).collect();
    let spec = LevelSpec {
        id,
        title,
        description,
        scenario,
        difficulty,
        par_time,
        allow_crossings,
        grid,
        systems,
    };
    Ok((spec, findings))
}

fn read_system(index: usize, system: Json<'_>, findings: &mut Findings) -> System {
    let off_the_board = Cell::new(-1, -1);
    let mut keys =
        Keys::new(system.fields(ErrorKind::Level), format!("systems[{index}]"), findings);
    let system = System {
        id: keys.required("id", String::new()),
        kind: keys.required("type", SystemType::Electrical),
        start: keys.required("start", off_the_board),
        end: keys.required("end", off_the_board),
        budget: keys.optional("budget"),
        priority: keys.optional("priority"),
    };
    keys.finish();
    system
}

fn write_system(system: &System) -> String {
    let System { id, kind, start, end, budget, priority } = system;
    let mut line = format!(
        "{{ \"id\": {}, \"type\": \"{kind}\", \"start\": [{}, {}], \"end\": [{}, {}]",
        document::write(id),
        start.x,
        start.y,
        end.x,
        end.y
    );
    for (key, value) in [("budget", budget), ("priority", priority)] {
        if let Some(value) = value {
            line += &format!(", \"{key}\": {value}");
        }
    }
    line + " }"
}
