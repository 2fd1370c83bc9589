//! Which Netwalk is played.

use super::board::Netwalk;
use crate::budget::Budget;
use crate::document::{Fields, ObjectWriter};
use crate::error::{ErrorKind, Result, cause};
use crate::netflow::dealer::Dealer;
use crate::netflow::shape::Shape;
use crate::netflow::{FlowConfig, NetOptions, default_seed, setup};

/// The puzzle of a [`NetwalkGame`](super::game::NetwalkGame).
#[derive(Clone, Debug, PartialEq)]
pub enum NetwalkSetup {
    /// The board that [`FlowGrid::generate_net`](crate::netflow::FlowGrid::generate_net) makes
    /// first on a new grid.
    Generated(FlowConfig, NetOptions),
    /// The board in a game ID of Simon Tatham's Net.
    NetId(String),
}

impl NetwalkSetup {
    /// The value of its `game` key.
    pub const GAME: &'static str = "netwalk";

    /// A plain board that does not branch.
    pub fn generated(cols: u32, rows: u32, seed: u32) -> Self {
        Self::Generated(FlowConfig { seed, ..FlowConfig::new(cols, rows) }, NetOptions::default())
    }

    /// Reads `cols`, `rows`, `seed`, `wrap`, `branching`, `source` and `version`; or `netId`.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(crate::document::open(text, ErrorKind::Input)?)
    }

    pub(crate) fn read(mut fields: Fields<'_>) -> Result<Self> {
        setup::check_game(&mut fields, Self::GAME)?;
        let net_id = fields.optional::<String>("netId")?;
        let keys = ["cols", "rows", "seed", "wrap", "branching", "source", "version"];
        let given: Vec<_> = keys.into_iter().filter(|key| fields.take(key).is_some()).collect();
        fields.finish()?;
        if let Some(id) = net_id {
            if let Some(key) = given.first() {
                return Err(ErrorKind::Input.because(key, cause::beside_net_id()));
            }
            return Self::NetId(id).checked();
        }
        let config = FlowConfig {
            cols: fields.required("cols")?,
            rows: fields.required("rows")?,
            seed: fields.optional("seed")?.unwrap_or(default_seed()),
            wrap: fields.optional("wrap")?.unwrap_or(false),
        };
        let options = NetOptions {
            branching: fields.optional("branching")?.unwrap_or(0.0),
            source: fields.optional("source")?,
            version: fields.optional("version")?,
        };
        Self::Generated(config, options).checked()
    }

    /// The same puzzle in its one spelling, so that equal puzzles have equal setups.
    pub(super) fn checked(&self) -> Result<Self> {
        match self {
            Self::Generated(config, options) => {
                let shape = Shape::new(config.cols, config.rows, config.wrap)?;
                options.check()?;
                if let Some(source) = options.source {
                    shape.locate("source", source)?;
                }
                Ok(Self::Generated(*config, NetOptions { version: Some(1), ..*options }))
            }
            Self::NetId(id) => Ok(Self::NetId(board_of(id)?.to_id())),
        }
    }

    /// It as plain data.
    pub fn to_json(&self) -> String {
        let mut setup = ObjectWriter::new();
        setup.value("game", Self::GAME);
        match self {
            Self::Generated(config, options) => {
                setup.value("cols", &config.cols);
                setup.value("rows", &config.rows);
                setup.value("seed", &config.seed);
                setup.value("wrap", &config.wrap);
                setup.value("branching", &options.branching);
                setup.optional("source", options.source.as_ref());
                setup.optional("version", options.version.as_ref());
            }
            Self::NetId(id) => setup.value("netId", id.as_str()),
        }
        setup.finish()
    }

    pub(super) fn deal(&self, budget: &Budget<'_>) -> Result<(Netwalk, Dealer)> {
        match self {
            Self::Generated(config, options) => {
                let shape = Shape::new(config.cols, config.rows, config.wrap)?;
                let mut dealer = Dealer::new(config.seed);
                Ok((Netwalk::generate(shape, options, &mut dealer.random, budget)?, dealer))
            }
            Self::NetId(id) => Ok((board_of(id)?, Dealer::new(default_seed()))),
        }
    }
}

fn board_of(id: &str) -> Result<Netwalk> {
    Netwalk::from_id(id).map_err(|mut error| {
        for fault in &mut error.faults {
            "netId".clone_into(&mut fault.place);
        }
        error
    })
}
