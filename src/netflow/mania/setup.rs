//! Which run of Pipe Mania is played.

use super::options::{check_pieces, check_preview};
use super::run_options::PipeRunOptions;
use crate::document::{self, Fields, Json, ObjectWriter};
use crate::error::{ErrorKind, Result};
use crate::netflow::setup;

/// The options of a [`ManiaGame`](super::game::ManiaGame), with every default written out, so that
/// equal runs have equal setups.
#[derive(Clone, Debug, PartialEq)]
pub struct ManiaSetup(PipeRunOptions);

impl ManiaSetup {
    /// The value of its `game` key.
    pub const GAME: &'static str = "mania";

    /// Checks a run's options.
    pub fn new(options: PipeRunOptions) -> Result<Self> {
        options.check()?;
        Ok(Self(PipeRunOptions {
            scoring: options.scoring.resolve()?.into(),
            pieces: Some(check_pieces(options.pieces.as_deref())?),
            preview: Some(check_preview(options.preview)?),
            ..options
        }))
    }

    /// Reads a run's options.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(document::open(text, ErrorKind::Input)?)
    }

    pub(crate) fn read(mut fields: Fields<'_>) -> Result<Self> {
        setup::check_game(&mut fields, Self::GAME)?;
        Self::new(Json(&fields.rest()).read(ErrorKind::Input)?)
    }

    /// The run's options.
    pub fn options(&self) -> &PipeRunOptions {
        &self.0
    }

    /// It as plain data.
    pub fn to_json(&self) -> String {
        let mut setup = ObjectWriter::new();
        setup.value("game", Self::GAME);
        setup.merge(&self.0);
        setup.finish()
    }
}
