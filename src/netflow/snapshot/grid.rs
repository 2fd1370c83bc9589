//! A grid as a document.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::round::RoundData;
use super::{KIND, VERSION, inside, read, require};
use crate::document;
use crate::error::{Result, cause};
use crate::geometry::Cell;
use crate::netflow::dealer::Dealer;
use crate::netflow::grid::Board;
use crate::netflow::mania::board::Mania;
use crate::netflow::mania::options::check_queue;
use crate::netflow::mania::square::{Origin, Square};
use crate::netflow::netwalk::board::Netwalk;
use crate::netflow::shape::Shape;
use crate::netflow::tile::{edges_of, hex_rows, opposite};
use crate::netflow::{FlowGrid, Tile, TileKind};
use crate::random::Random;

const FORMAT: &str = "piperunner-grid";

// A cell's role digit is its kind, plus these.
const LOCKED: u8 = 4;
const FROM_ROUND: u8 = 8;

/// A layer has a hex digit per cell and a string per row. One that is all zeros is left empty.
type Layer = Vec<String>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GridData {
    format: String,
    version: u32,
    cols: u32,
    rows: u32,
    wrap: bool,
    #[serde(default)]
    masks: Layer,
    #[serde(default)]
    roles: Layer,
    #[serde(default)]
    water: Layer,
    #[serde(default)]
    barriers: Layer,
    solution: Option<Layer>,
    random: String,
    #[serde(default)]
    queue: Vec<u32>,
    round: Option<RoundData>,
    /// The round's start and drain, if the host has locked their cells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    held: Vec<Cell>,
}

fn write_layer(shape: Shape, nibble: &dyn Fn(usize) -> u8) -> Layer {
    let is_used = (0..shape.len()).any(|index| nibble(index) != 0);
    if is_used { hex_rows(shape, nibble) } else { Layer::new() }
}

fn read_layer(shape: Shape, place: &str, layer: &Layer) -> Result<Vec<u8>> {
    if layer.is_empty() {
        return Ok(vec![0; shape.len()]);
    }
    let digits = layer.iter().flat_map(|row| row.chars()).map_while(|digit| digit.to_digit(16));
    let digits: Vec<u8> = digits.map(|digit| digit as u8).collect();
    let is_even = layer.iter().all(|row| row.len() == shape.cols as usize);
    if !is_even || layer.len() != shape.rows as usize || digits.len() != shape.len() {
        return Err(KIND.because(place, cause::not_a_layer(shape.rows, shape.cols)));
    }
    Ok(digits)
}

impl GridData {
    fn of(grid: &FlowGrid) -> Self {
        let shape = grid.shape();
        let origin =
            |index: usize| grid.mania().map_or(Origin::Host, |it| it.squares()[index].origin());
        let role = |index: usize| {
            let Tile { kind, locked, .. } = grid.tile_at(index);
            let is_from_round = origin(index) != Origin::Host;
            kind as u8 + LOCKED * u8::from(locked) + FROM_ROUND * u8::from(is_from_round)
        };
        let mut data = Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            cols: shape.cols,
            rows: shape.rows,
            wrap: shape.wrap,
            masks: write_layer(shape, &|index| grid.tile_at(index).mask),
            roles: write_layer(shape, &role),
            water: Layer::new(),
            barriers: Layer::new(),
            solution: None,
            random: grid.dealer().random.to_text(),
            queue: grid.queue().iter().map(|&mask| mask.into()).collect(),
            round: None,
            held: Vec::new(),
        };
        match &grid.0 {
            Board::Netwalk(board, _) => {
                data.barriers = write_layer(shape, &|index| board.barriers(index));
                if !board.storage.solution.is_empty() {
                    data.solution = Some(hex_rows(shape, &|index| board.storage.solution[index]));
                }
            }
            Board::Mania(board) => {
                data.water = write_layer(shape, &|index| board.squares()[index].water());
                data.round = Some(RoundData::of(board));
                let held = (0..shape.len()).filter(|&index| origin(index) == Origin::Held);
                data.held = held.map(|index| shape.cell(index)).collect();
            }
        }
        data
    }

    fn restore(&self) -> Result<FlowGrid> {
        let shape = Shape::new(self.cols, self.rows, self.wrap)?;
        let squares = self.read_squares(shape)?;
        let barriers = read_layer(shape, "barriers", &self.barriers)?;
        let random = Random::from_text(&self.random);
        let dealer = Dealer {
            random: random.ok_or_else(|| KIND.because("random", cause::not_a_generator()))?,
            queue: check_queue(&self.queue)?,
        };
        let Some(round) = &self.round else {
            return Ok(FlowGrid(Board::Netwalk(self.netwalk(shape, &squares, barriers)?, dealer)));
        };
        require(self.solution.is_none() && barriers.iter().all(|&edges| edges == 0), "round")?;
        let round = inside("round", round.restore(shape, &squares))?;
        Ok(FlowGrid(Board::Mania(Mania::new(shape, squares, dealer, round))))
    }

    fn read_squares(&self, shape: Shape) -> Result<Vec<Square>> {
        let masks = read_layer(shape, "masks", &self.masks)?;
        let roles = read_layer(shape, "roles", &self.roles)?;
        let water = read_layer(shape, "water", &self.water)?;
        let mut squares = Vec::with_capacity(shape.len());
        for ((mask, role), water) in masks.into_iter().zip(roles).zip(water) {
            let kind = TileKind::ALL.get(usize::from(role % LOCKED)).copied();
            require(kind.is_some(), "roles")?;
            require(water & !mask == 0, "water")?;
            let tile = Tile { mask, kind: kind.unwrap_or_default(), locked: role & LOCKED != 0 };
            let origin = if role & FROM_ROUND == 0 { Origin::Host } else { Origin::Round };
            squares.push(Square::new(tile, water, origin));
        }
        let sources = squares.iter().filter(|square| square.is_source());
        require(sources.count() <= 1, "roles")?;
        for &cell in &self.held {
            let square = &mut squares[shape.locate("held", cell)?];
            require(square.origin() == Origin::Round && square.is_locked(), "held")?;
            *square = Square::new(square.tile(), square.water(), Origin::Held);
        }
        Ok(squares)
    }

    fn netwalk(&self, shape: Shape, squares: &[Square], barriers: Vec<u8>) -> Result<Netwalk> {
        require(squares.iter().all(|square| square.water() == 0), "water")?;
        require(squares.iter().all(|square| square.origin() == Origin::Host), "roles")?;
        for (index, &edges) in barriers.iter().enumerate() {
            let is_mirrored = |edge| {
                shape.beside(index, edge).is_some_and(|next| barriers[next] & opposite(edge) != 0)
            };
            require(edges_of(edges).all(is_mirrored), "barriers")?;
        }
        let tiles = squares.iter().map(|square| square.tile()).collect();
        let mut board = Netwalk::new(shape, tiles, barriers);
        if let Some(solution) = &self.solution {
            board.storage.solution = read_layer(shape, "solution", solution)?;
            let mut solved: Vec<Tile> =
                board.storage.solution.iter().map(|&mask| Tile::pipe(mask)).collect();
            solved[0].kind = TileKind::Source;
            require(Netwalk::new(shape, solved, Vec::new()).is_solved(), "solution")?;
        }
        Ok(board)
    }
}

impl FlowGrid {
    /// The whole grid as JSON text, its round and its random generator included.
    pub fn snapshot(&self) -> String {
        document::write(&GridData::of(self))
    }

    /// The grid in the text of a snapshot.
    pub fn restore(snapshot: &str) -> Result<Self> {
        inside("", read::<GridData>(snapshot, FORMAT)?.restore())
    }

    /// The grid in a parsed snapshot.
    pub fn restore_value(snapshot: &Value) -> Result<Self> {
        Self::restore(&document::write(snapshot))
    }
}
