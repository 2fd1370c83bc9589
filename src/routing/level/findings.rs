//! Reads a level file key by key, and carries on past a fault.

use serde::Deserialize;

use crate::document::{Fields, Json};
use crate::error::{Cause, Error, ErrorKind, Fault, Result, cause, join_places};

/// What has been found wrong so far.
#[derive(Default)]
pub(super) struct Findings {
    pub faults: Vec<Fault>,
    /// Required places that gave no value. Their fault is reported, and they hold stand-ins.
    unread: Vec<String>,
}

impl Findings {
    /// Adds a fault, unless it is about a stand-in.
    pub fn report(&mut self, place: &str, cause: Cause) {
        if !self.unread.iter().any(|unread| unread == place) {
            self.faults.push(Fault::new(place, cause));
        }
    }

    /// Adds a fault, which is the last about this place.
    pub fn give_up_on(&mut self, place: &str, cause: Cause) {
        self.report(place, cause);
        self.unread.push(place.to_owned());
    }

    pub fn has(&self, code: &str) -> bool {
        self.faults.iter().any(|fault| fault.code == code)
    }

    pub fn into_error(self) -> Error {
        Error { kind: ErrorKind::Level, faults: self.faults }
    }

    fn add(&mut self, place: &str, error: Error) {
        self.faults.extend(error.within(ErrorKind::Level, place).faults);
    }
}

/// The keys of one object.
pub(super) struct Keys<'a, 'f> {
    /// `None` if it is not an object, which has been reported.
    fields: Option<Fields<'a>>,
    place: String,
    findings: &'f mut Findings,
}

impl<'a, 'f> Keys<'a, 'f> {
    pub fn new(fields: Result<Fields<'a>>, place: String, findings: &'f mut Findings) -> Self {
        let fields = fields.map_err(|error| findings.add(&place, error)).ok();
        Self { fields, place, findings }
    }

    /// `None` when the key is absent, null or at fault.
    pub fn optional<T: Deserialize<'a>>(&mut self, key: &'static str) -> Option<T> {
        let read = self.fields.as_mut()?.optional(key);
        read.map_err(|error| self.findings.add(&self.place, error)).ok()?
    }

    /// The value, or `stand_in` once the fault is reported.
    pub fn required<T: Deserialize<'a>>(&mut self, key: &'static str, stand_in: T) -> T {
        self.optional(key).unwrap_or_else(|| {
            self.note_unread(key);
            stand_in
        })
    }

    fn note_unread(&mut self, key: &str) {
        let place = join_places(&self.place, key);
        if self.fields.as_ref().is_some_and(|fields| fields.peek(key).is_none()) {
            self.findings.report(&place, cause::missing_key());
        }
        self.findings.unread.push(place);
    }

    /// The first `most` items of a required list, and how many it has. One at fault has none.
    pub fn list<T: Deserialize<'a> + Clone>(
        &mut self,
        key: &'static str,
        most: usize,
    ) -> (Vec<T>, usize) {
        let Some(list) = self.optional::<Json<'a>>(key) else {
            self.note_unread(key);
            return (Vec::new(), 0);
        };
        let mut kept = Vec::new();
        let mut count = 0;
        let read = list.each_item(
            ErrorKind::Level,
            key,
            usize::MAX,
            |_| None,
            |item: &T| {
                if count < most {
                    kept.push(item.clone());
                }
                count += 1;
                Ok(())
            },
        );
        if let Err(error) = read {
            self.findings.add(&self.place, error);
            self.note_unread(key);
            return (Vec::new(), 0);
        }
        (kept, count)
    }

    /// Reports the keys that were not asked for.
    pub fn finish(self) {
        let Some(mut fields) = self.fields else { return };
        // This is how a file tells an editor where its JSON Schema is.
        fields.take("$schema");
        if let Err(error) = fields.finish() {
            self.findings.add(&self.place, error);
        }
    }
}
