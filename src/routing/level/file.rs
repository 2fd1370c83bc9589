//! The level file format.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Level, LevelSpec, MAX_SYSTEMS, validate::validate};
use crate::document::{self, Fields, Findings};
use crate::error::{ErrorKind, Result};
use crate::geometry::Cell;
use crate::routing::{Difficulty, System, SystemType};

const VERSION: u32 = 1;

impl Level {
    /// Reads the text of a level file.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_value(&document::parse(text, ErrorKind::Level)?)
    }

    /// Reads a parsed level file. The error lists every fault, of form and of sense.
    pub fn from_value(file: &Value) -> Result<Self> {
        document::check_version(file, VERSION, ErrorKind::Level)?;
        let mut findings = Findings::default();
        let mut fields = Fields::new(file, String::new(), &mut findings);
        fields.optional::<u32>("version");
        let id = fields.required("id", String::new());
        let title = fields.optional("title").unwrap_or_else(|| id.clone());
        let description = fields.optional("description").unwrap_or_default();
        let scenario = fields.optional("scenario").unwrap_or_default();
        let difficulty = fields.required("difficulty", Difficulty::Easy);
        let par_time = fields.optional("parTime").unwrap_or(difficulty.tier().par_time);
        let allow_crossings = fields.optional("allowCrossings").unwrap_or(true);
        let grid = fields.required("grid", Vec::new());
        let systems: Vec<Value> = fields.required("systems", Vec::new());
        fields.finish();
        // One system past the limit is enough to be refused.
        let systems = systems.iter().take(MAX_SYSTEMS as usize + 1).enumerate();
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
        validate(spec, findings)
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

    /// Its level file, parsed.
    pub fn to_value(&self) -> Value {
        serde_json::from_str(&self.to_json()).expect("to_json writes JSON")
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().serialize(serializer)
    }
}

fn read_system(index: usize, system: &Value, findings: &mut Findings) -> System {
    let off_the_board = Cell::new(-1, -1);
    let mut fields = Fields::new(system, format!("systems[{index}]"), findings);
    let system = System {
        id: fields.required("id", String::new()),
        kind: fields.required("type", SystemType::Electrical),
        start: fields.required("start", off_the_board),
        end: fields.required("end", off_the_board),
        budget: fields.optional("budget"),
        priority: fields.optional("priority"),
    };
    fields.finish();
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
