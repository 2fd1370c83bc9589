//! The settings of a round: its pieces, scoring and layout.

use serde::de::MapAccess;
use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::check;
use crate::document::Forms;
use crate::error::{Cause, ErrorKind, Result, cause};
use crate::geometry::Cell;
use crate::netflow::tile::{CROSS, DOWN, LEFT, RIGHT, UP, is_piece};

const MAX_PREVIEW: u32 = 1024;
/// Keeps every sum of points or weights finite.
const MAX_MAGNITUDE: f64 = 1e15;

/// A piece, and how often it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PipePiece {
    /// Two edges, or all four for a cross.
    pub mask: u8,
    /// Its relative chance, above 0.
    pub weight: f64,
}

/// The two straights, the four corners, and the cross at half their weight.
pub const PIPE_PIECES: [PipePiece; 7] = [
    PipePiece { mask: UP | DOWN, weight: 2.0 },
    PipePiece { mask: LEFT | RIGHT, weight: 2.0 },
    PipePiece { mask: UP | RIGHT, weight: 2.0 },
    PipePiece { mask: RIGHT | DOWN, weight: 2.0 },
    PipePiece { mask: DOWN | LEFT, weight: 2.0 },
    PipePiece { mask: LEFT | UP, weight: 2.0 },
    PipePiece { mask: CROSS, weight: 1.0 },
];

/// Declares the scoring and its overrides from one list of terms.
macro_rules! scoring_terms {
    ($($(#[$doc:meta])* $term:ident = $default:literal,)+) => {
        /// What a round scores. A negative value turns a bonus into a cost, or the reverse.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub struct PipeScoring { $($(#[$doc])* pub $term: f64,)+ }

        /// The default scoring.
        pub const PIPE_SCORING: PipeScoring = PipeScoring { $($term: $default,)+ };

        /// Terms that replace those of a scoring.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct ScoringOverrides { $($(#[$doc])* pub $term: Option<f64>,)+ }

        impl ScoringOverrides {
            /// These, and where they say nothing, `others`.
            pub(super) fn or(self, others: Self) -> Self {
                Self { $($term: self.$term.or(others.$term),)+ }
            }

            pub(crate) fn resolve(self) -> Result<PipeScoring> {
                let term = |place, value| check::within(place, value, -MAX_MAGNITUDE..=MAX_MAGNITUDE);
                Ok(PipeScoring {
                    $($term: term(concat!("scoring.", stringify!($term)), self.$term.unwrap_or($default))?,)+
                })
            }
        }

        impl From<PipeScoring> for ScoringOverrides {
            fn from(scoring: PipeScoring) -> Self {
                Self { $($term: Some(scoring.$term),)+ }
            }
        }
    };
}

scoring_terms! {
    /// For each fill up to the target, the start and a drain aside.
    pipe = 10.0,
    /// For each fill past the target, in place of `pipe`.
    extra = 20.0,
    /// Added for the second fill of a cross.
    crossing = 50.0,
    /// Taken off for laying a piece over a dry pipe.
    replacement = 5.0,
    /// Taken off at the end for each pipe left dry.
    unused = 10.0,
    /// Added for winning in a drain.
    drain = 200.0,
}

/// An end pipe with one stub.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PipeDrain {
    /// Its cell.
    pub at: Cell,
    /// The edge that the water comes in by.
    pub entry: u8,
}

/// Whether a round has a drain, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrainChoice {
    /// It has none.
    None,
    /// A third of the board or more from the start.
    Random,
    /// This one.
    At(PipeDrain),
}

impl From<bool> for DrainChoice {
    fn from(has_drain: bool) -> Self {
        if has_drain { Self::Random } else { Self::None }
    }
}

impl<'de> Deserialize<'de> for DrainChoice {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::read(source)
    }
}

impl<'de> Forms<'de> for DrainChoice {
    fn from_scalar(value: Value) -> Result<Self, Cause> {
        value.as_bool().map(Self::from).ok_or_else(|| cause::not_a_drain(value))
    }

    fn from_object<A: MapAccess<'de>>(entries: A) -> Result<Self, A::Error> {
        PipeDrain::deserialize(MapAccessDeserializer::new(entries)).map(Self::At)
    }
}

/// How to start a round. Whatever is `None` takes its default, or a run's setting.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct PipeOptions {
    /// The start's cell; by default a random one.
    pub start: Option<Cell>,
    /// The edge that the water leaves the start by. It is required with `start`.
    pub exit: Option<u32>,
    /// By default there is none.
    #[cfg_attr(feature = "typescript", ts(type = "PipeDrain | boolean"))]
    pub drain: Option<DrainChoice>,
    /// Whether the round is won only in a drain. It is ignored if the board has none.
    pub require_drain: Option<bool>,
    /// How many obstacles to scatter; by default 0.
    pub obstacles: Option<u32>,
    /// Terms to replace in [`PIPE_SCORING`].
    #[cfg_attr(feature = "typescript", ts(type = "Partial<PipeScoring>"))]
    pub scoring: ScoringOverrides,
    /// Pieces to deal before the random ones.
    pub queue: Vec<u32>,
    /// What is dealt; by default [`PIPE_PIECES`].
    #[cfg_attr(feature = "typescript", ts(type = "readonly PipePiece[]"))]
    pub pieces: Option<Vec<PipePiece>>,
    /// How many pieces the queue shows, from 1 to 1,024; by default 5.
    pub preview: Option<u32>,
    /// Seconds before the water starts; by default 15.
    pub delay: Option<f64>,
    /// Seconds that the water takes to fill a pipe; by default 2.
    pub seconds_per_pipe: Option<f64>,
    /// The fills that win the round; by default 10.
    pub target: Option<u32>,
}

pub(crate) fn check_edge(place: &str, edge: u32) -> Result<u8> {
    if edge.is_power_of_two() && edge <= LEFT.into() {
        return Ok(edge as u8);
    }
    Err(ErrorKind::Input.because(place, cause::not_an_edge(edge)))
}

fn check_piece(list: &str, position: usize, mask: f64) -> Result<u8> {
    if f64::from(mask as u8) == mask && is_piece(mask as u8) {
        return Ok(mask as u8);
    }
    Err(ErrorKind::Input.because(&format!("{list}[{position}]"), cause::not_a_piece(mask)))
}

pub(crate) fn check_queue<T: Copy + Into<f64>>(masks: &[T]) -> Result<Vec<u8>> {
    masks.iter().enumerate().map(|(at, &mask)| check_piece("queue", at, mask.into())).collect()
}

pub(crate) fn check_preview(preview: Option<u32>) -> Result<u32> {
    check::whole("preview", preview.unwrap_or(5), 1..=MAX_PREVIEW)
}

pub(crate) fn check_pieces(pieces: Option<&[PipePiece]>) -> Result<Vec<PipePiece>> {
    let pieces = pieces.unwrap_or(&PIPE_PIECES);
    if !(1..=MAX_PREVIEW as usize).contains(&pieces.len()) {
        return Err(
            ErrorKind::Input.because("pieces", cause::piece_count(pieces.len(), MAX_PREVIEW))
        );
    }
    for (position, piece) in pieces.iter().enumerate() {
        check_piece("pieces", position, piece.mask.into())?;
        check::positive("weight", piece.weight)
            .and_then(|weight| check::within("weight", weight, 0.0..=MAX_MAGNITUDE))
            .map_err(|error| error.within(ErrorKind::Input, &format!("pieces[{position}]")))?;
    }
    Ok(pieces.to_vec())
}
