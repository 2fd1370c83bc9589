//! Reads an object key by key and carries on past a fault, where serde would stop at the first.

use serde::Deserialize;
use serde_json::Value;

use crate::error::{ErrorKind, Fault, join_places, quoted};

/// What reading has found wrong so far.
#[derive(Default)]
pub(crate) struct Findings {
    pub faults: Vec<Fault>,
    /// Required places that gave no value. Their fault is reported, and they hold stand-ins.
    unread: Vec<String>,
}

impl Findings {
    pub fn is_unread(&self, place: &str) -> bool {
        self.unread.iter().any(|unread| unread == place)
    }

    /// Adds a fault, unless it is about a stand-in.
    pub fn report(&mut self, place: &str, message: impl Into<String>) {
        if !self.is_unread(place) {
            self.faults.push(Fault::new(place, message));
        }
    }
}

pub(crate) struct Fields<'a, 'f> {
    object: &'a Value,
    place: String,
    known: Vec<&'static str>,
    findings: &'f mut Findings,
}

impl<'a, 'f> Fields<'a, 'f> {
    pub fn new(object: &'a Value, place: String, findings: &'f mut Findings) -> Self {
        if !object.is_object() {
            findings.report(&place, "expected an object");
        }
        Self { object, place, known: Vec::new(), findings }
    }

    /// `None` when the key is absent, null or at fault.
    pub fn optional<T: Deserialize<'a>>(&mut self, key: &'static str) -> Option<T> {
        self.known.push(key);
        super::read(&self.object[key], ErrorKind::Input).unwrap_or_else(|error| {
            let place = join_places(&self.place, key);
            self.findings.faults.extend(error.within(ErrorKind::Input, &place).faults);
            None
        })
    }

    /// The value, or `stand_in` once the fault is reported.
    pub fn required<T: Deserialize<'a>>(&mut self, key: &'static str, stand_in: T) -> T {
        self.optional(key).unwrap_or_else(|| {
            let place = join_places(&self.place, key);
            if self.object.is_object() && self.object[key].is_null() {
                self.findings.report(&place, "this key is required");
            }
            self.findings.unread.push(place);
            stand_in
        })
    }

    /// Reports every key that was not asked for.
    pub fn finish(self) {
        let keys = self.object.as_object().into_iter().flat_map(|object| object.keys());
        // `$schema` is how a file tells an editor where its JSON Schema is.
        for key in keys.filter(|&key| key != "$schema" && !self.known.contains(&key.as_str())) {
            let message =
                format!("unknown key {}; the keys are {}", quoted(key), self.known.join(", "));
            self.findings.report(&self.place, message);
        }
    }
}
