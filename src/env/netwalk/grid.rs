//! What an episode's board is kept in.

use crate::env::planes::Planes;
use crate::error::Result;
use crate::netflow::FlowGrid;
use crate::netflow::grid::Board;
use crate::netflow::netwalk::board::Netwalk;
use crate::netflow::netwalk::storage::{HeapTiles, InlineTiles, Tiles};
use crate::storage::{Heap, Inline, Stored};

/// A storage that an episode can be played in.
pub trait Grids: Stored {
    type Grid: Stored;
    type Tiles: Tiles;

    /// Takes over a generated board.
    fn keep(grid: FlowGrid) -> Self::Grid;
    /// A copy as a whole grid. What the storage has not kept comes from `generated`.
    fn copy(grid: &Self::Grid, generated: impl FnOnce() -> Result<FlowGrid>) -> Result<FlowGrid>;
    /// `None` if a host has started a round of Pipe Mania on it.
    fn board(grid: &Self::Grid) -> Option<&Netwalk<Self::Tiles>>;
    fn board_mut(grid: &mut Self::Grid) -> Option<&mut Netwalk<Self::Tiles>>;
    /// Overwrites a plane with the cells that links lead to from `source`.
    fn draw_lit(board: &Netwalk<Self::Tiles>, source: usize, planes: Planes<'_>, plane: usize);
}

impl Grids for Heap {
    type Grid = FlowGrid;
    type Tiles = HeapTiles;

    fn keep(grid: FlowGrid) -> FlowGrid {
        grid
    }

    fn copy(grid: &FlowGrid, _: impl FnOnce() -> Result<FlowGrid>) -> Result<FlowGrid> {
        Ok(grid.clone())
    }

    #[inline]
    fn board(grid: &FlowGrid) -> Option<&Netwalk> {
        let Board::Netwalk(board, _) = &grid.0 else { return None };
        Some(board)
    }

    #[inline]
    fn board_mut(grid: &mut FlowGrid) -> Option<&mut Netwalk> {
        let Board::Netwalk(board, _) = &mut grid.0 else { return None };
        Some(board)
    }

    #[inline]
    fn draw_lit(board: &Netwalk, source: usize, mut planes: Planes<'_>, plane: usize) {
        let lit = board.storage.reach(board.shape, source);
        for (cell, is_lit) in planes.plane(plane).iter_mut().zip(lit) {
            *cell = is_lit.into();
        }
    }
}

impl Grids for Inline {
    type Grid = Netwalk<InlineTiles>;
    type Tiles = InlineTiles;

    fn keep(grid: FlowGrid) -> Self::Grid {
        Netwalk::linking(grid.shape(), InlineTiles::new(grid.netwalk().tiles()))
    }

    fn copy(board: &Self::Grid, generated: impl FnOnce() -> Result<FlowGrid>) -> Result<FlowGrid> {
        let mut grid = generated()?;
        for (index, &tile) in board.tiles().iter().enumerate() {
            grid.set_tile(board.shape.cell(index), tile)?;
        }
        Ok(grid)
    }

    #[inline]
    fn board(grid: &Self::Grid) -> Option<&Self::Grid> {
        Some(grid)
    }

    #[inline]
    fn board_mut(grid: &mut Self::Grid) -> Option<&mut Self::Grid> {
        Some(grid)
    }

    #[inline(always)]
    fn draw_lit(board: &Self::Grid, source: usize, mut planes: Planes<'_>, plane: usize) {
        planes.spread(plane, &board.storage.reach_bits(board.shape, source).to_le_bytes());
    }
}
