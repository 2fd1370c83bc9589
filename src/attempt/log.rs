//! The log: one JSON object that holds every move of an attempt.

use super::{Attempt, AttemptInfo, Entry, Logged, Stamp};
use crate::document::{Fields, Json, ObjectWriter};
use crate::error::{ErrorKind, Result};

pub(crate) const VERSION: u32 = 1;
const KIND: ErrorKind = ErrorKind::Log;

/// A log whose moves are still text, to be read one at a time.
pub(crate) struct Log<'a, R: Logged> {
    pub package: String,
    pub header: R::Header<'a>,
    pub info: AttemptInfo,
    moves: Json<'a>,
    pub seconds: f64,
    pub waited: Option<f64>,
    pub claim: Option<R::Claim>,
}

impl<'a, R: Logged> Log<'a, R> {
    /// The one reader of logs.
    pub fn read(mut fields: Fields<'a>) -> Result<Self> {
        fields.check_format(R::LOG_FORMAT, VERSION)?;
        let log = Self {
            package: fields.optional("package")?.unwrap_or_default(),
            header: R::read_header(&mut fields)?,
            info: AttemptInfo::take_from(&mut fields, KIND)?,
            // Some stores drop an empty list.
            moves: fields.take("moves").unwrap_or(Json("[]")),
            seconds: fields.required("seconds")?,
            waited: fields.optional("waited")?,
            claim: fields.optional("result")?,
        };
        fields.finish()?;
        Ok(log)
    }

    /// Reads the first `most` moves one at a time, until one cannot be read or `visit` fails.
    #[inline]
    #[expect(clippy::redundant_closure, reason = "a function passed by name is not inlined")]
    pub fn each_entry(
        &self,
        most: usize,
        visit: impl FnMut(&R::Entry) -> Result<()>,
    ) -> Result<()> {
        self.moves.each_item(
            KIND,
            "moves",
            most,
            #[inline(always)]
            |text| R::Entry::read_plain(text),
            visit,
        )
    }
}

impl<R: Logged> Attempt<R> {
    /// The attempt so far as one line of JSON, with no newline.
    pub fn log_text(&self, info: AttemptInfo) -> Result<String> {
        Ok(self.write_log(&info.checked(ErrorKind::Input)?))
    }

    pub(super) fn write_log(&self, info: &AttemptInfo) -> String {
        let rules = self.rules();
        let entries = self.history.iter().map(|played| {
            let stamp =
                Stamp { t: played.seconds, real: played.real_seconds, refused: played.refusal };
            rules.write_move(&played.action, stamp)
        });
        let mut log = ObjectWriter::document(R::LOG_FORMAT, VERSION);
        log.value("package", crate::VERSION);
        rules.write_header(&mut log);
        info.write(&mut log);
        log.list("moves", entries);
        log.value("seconds", &self.seconds());
        log.optional("waited", self.waited().as_ref());
        log.value("result", &self.result().map(R::Claim::from));
        log.finish()
    }
}
