//! Draws a Netwalk or Pipe Mania board.

use super::canvas::{CELL, Canvas, INK, Picture, SHADOW, centre, sheet};
use crate::geometry::{Cell, Direction};
use crate::netflow::tile::{CROSS, DOWN, LEFT, RIGHT, UP, edges_of};
use crate::netflow::{FlowGrid, PipeStatus, TileKind};

const DRY: &str = "#8296b5";
const LIT: &str = "#ffc24b";
const WATER: &str = "#38d0ff";
const BARRIER: &str = "#ff6b6b";

/// The board: for Netwalk with its lit network, and for Pipe Mania with the water and the queue.
pub fn draw_grid(grid: &FlowGrid, caption: Option<&str>) -> Picture {
    let status = grid.pipe_status();
    let network = grid.connectivity();
    let mut canvas = Canvas::new(grid.cols() as usize, grid.rows() as usize);
    for (index, square) in grid.squares().iter().enumerate() {
        let (tile, at) = (square.tile, centre(grid.shape.cell(index)));
        if tile.locked && (tile.kind == TileKind::Normal || status.is_none()) {
            draw_plate(&mut canvas, at, tile.mask == 0);
        }
        let colour = if status.is_none() && network.lit[index] { LIT } else { DRY };
        draw_pipe(&mut canvas, at, tile.mask, colour, square.water);
        if status.is_some_and(|status| status.head == Some(grid.shape.cell(index))) {
            draw_disc(&mut canvas, at, 21.0, "none", WATER);
        }
        let colour = if square.water != 0 { WATER } else { colour };
        match tile.kind {
            TileKind::Normal if tile.mask.is_power_of_two() => {
                draw_disc(&mut canvas, at, 9.0, colour, SHADOW)
            }
            TileKind::Normal => {}
            kind => {
                draw_disc(&mut canvas, at, 14.0, SHADOW, colour);
                canvas.label(at, 15.0, INK, if kind == TileKind::Source { "S" } else { "D" });
            }
        }
    }
    for (index, square) in grid.squares().iter().enumerate() {
        for edge in edges_of(square.barriers) {
            let ((x, y), (dx, dy)) = (centre(grid.shape.cell(index)), half_step(edge));
            canvas.add(format_args!(
                "<path d=\"M{} {}l{} {}\" stroke=\"{BARRIER}\" stroke-width=\"5\" stroke-linecap=\"round\"/>",
                x + dx - dy, y + dy - dx, 2.0 * dy, 2.0 * dx
            ));
        }
    }
    let summary = match status {
        Some(PipeStatus { phase, filled, target, score, .. }) => {
            format!("{phase} · {filled}/{target} · {score}")
        }
        None if grid.is_solved() => "solved".to_owned(),
        None => format!("{} lit", network.lit_count),
    };
    let board = canvas.finish(caption.unwrap_or(&summary));
    if status.is_none() || grid.queue().is_empty() {
        return board;
    }
    let shown = &grid.queue()[..grid.queue().len().min(grid.cols() as usize)];
    let mut queue = Canvas::new(shown.len(), 1);
    for (x, &mask) in (0..).zip(shown) {
        draw_pipe(&mut queue, centre(Cell::new(x, 0)), mask, DRY, 0);
    }
    sheet(&[board, queue.finish("next")], 1)
}

fn half_step(edge: u8) -> (f64, f64) {
    let (dx, dy) = Direction::ALL[edge.trailing_zeros() as usize].offset();
    (f64::from(dx) * CELL / 2.0, f64::from(dy) * CELL / 2.0)
}

fn draw_plate(canvas: &mut Canvas, (x, y): (f64, f64), is_obstacle: bool) {
    let (left, top) = (x - 22.0, y - 22.0);
    canvas.add(format_args!(
        "<rect x=\"{left}\" y=\"{top}\" width=\"44\" height=\"44\" rx=\"4\" fill=\"{SHADOW}\"/>"
    ));
    if is_obstacle {
        canvas.add(format_args!(
            "<path d=\"M{} {}l24 24m0-24l-24 24\" stroke=\"{DRY}\" stroke-width=\"3\"/>",
            x - 12.0,
            y - 12.0
        ));
    }
}

fn draw_disc(canvas: &mut Canvas, (x, y): (f64, f64), radius: f64, fill: &str, rim: &str) {
    canvas.add(format_args!(
        "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{rim}\" stroke-width=\"3\"/>"
    ));
}

fn draw_pipe(canvas: &mut Canvas, at: (f64, f64), mask: u8, colour: &str, water: u8) {
    // In Pipe Mania a cross is two pipes, one over the other.
    let parts = if mask == CROSS && colour == DRY { [UP | DOWN, LEFT | RIGHT] } else { [mask, 0] };
    for part in parts.into_iter().filter(|&part| part != 0) {
        draw_stubs(canvas, at, part, SHADOW, 15);
        draw_stubs(canvas, at, part, if part & water != 0 { WATER } else { colour }, 10);
    }
}

fn draw_stubs(canvas: &mut Canvas, (x, y): (f64, f64), mask: u8, colour: &str, width: u32) {
    canvas.add(format_args!("<path d=\""));
    for (count, (dx, dy)) in edges_of(mask).map(half_step).enumerate() {
        // The first two stubs are one line, so that a corner is rounded.
        let pen = if count == 1 { 'L' } else { 'M' };
        canvas.add(format_args!("{pen}{} {}", x + dx, y + dy));
        if count != 1 {
            canvas.add(format_args!("L{x} {y}"));
        }
    }
    canvas.add(format_args!(
        "\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-linejoin=\"round\"/>"
    ));
}
