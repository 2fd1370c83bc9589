//! How long each list of a round may be in inline storage.

pub(crate) const MOST_CELLS: usize = 128;
pub(crate) const MOST_PREVIEW: usize = 16;
pub(crate) const MOST_PIECES: usize = 8;
/// Only a host gives pieces, and an inline round has none.
pub(crate) const MOST_GIVEN: usize = 0;
