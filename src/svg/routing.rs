//! Draws a Pipe Runner board.

use std::collections::BTreeMap;

use super::canvas::{CELL, Canvas, Escaped, INK, Picture, SHADOW, centre};
use crate::geometry::Cell;
use crate::routing::{Board, Game, Terrain};

const PIPE_WIDTH: f64 = 10.0;
/// Just past halfway to the next cell, so that no hairline shows between two pieces.
const SEAM: f64 = 0.51;
/// How much of the way to the cell's centre a pipe that lies under another is drawn.
const UNDER_REACH: f64 = 0.55;

/// What to show of a board.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardView<'a> {
    /// The line above the board; by default the level's title.
    pub caption: Option<&'a str>,
    /// The system whose endpoints get a ring.
    pub active: Option<usize>,
    /// A bit for each system whose pipe is left out.
    pub hidden: u64,
}

/// A game as its player sees it, captioned with the score.
pub fn draw_game(game: &Game, caption: Option<&str>) -> Picture {
    let title = &game.level().spec().title;
    let status = match game.result() {
        Some(result) => format!("{title} · {} {}", result.score, "★".repeat(result.stars.into())),
        None => format!("{title} · {}", game.hud().score),
    };
    let systems = 0..game.level().systems().len();
    let hidden = systems.filter(|&system| !game.is_visible(system)).map(|system| 1 << system).sum();
    draw_board(
        game.board(),
        &BoardView { caption: caption.or(Some(&status)), active: game.state().active(), hidden },
    )
}

/// A level with its pipes.
pub fn draw_board(board: &Board, view: &BoardView<'_>) -> Picture {
    let level = board.level();
    let mut canvas = Canvas::new(level.cols(), level.rows());
    for cell in level.cells() {
        if let Some(terrain) = level.terrain(cell).filter(|&terrain| terrain != Terrain::Empty) {
            draw_obstacle(&mut canvas, cell, terrain);
        }
    }
    draw_pipes(&mut canvas, board, view.hidden);
    for (index, system) in level.systems().iter().enumerate() {
        let label = level.symbol(index);
        let opacity = if view.hidden >> index & 1 == 1 { 0.35 } else { 1.0 };
        for (x, y) in [system.start, system.end].map(centre) {
            canvas.add(format_args!(
                "<g opacity=\"{opacity}\"><title>{}</title>",
                Escaped(&system.id)
            ));
            if view.active == Some(index) {
                canvas.add(format_args!("<circle cx=\"{x}\" cy=\"{y}\" r=\"22\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"2\"/>"));
            }
            canvas.add(format_args!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"17\" fill=\"{SHADOW}\" stroke=\"{}\" stroke-width=\"4\"/>",
                board.level().color(index)
            ));
            canvas.label(
                (x, y),
                [13.0, 13.0, 13.0, 10.0, 8.0][label.chars().count()],
                "#fff",
                label,
            );
            canvas.add(format_args!("</g>"));
        }
    }
    canvas.finish(view.caption.unwrap_or(&level.spec().title))
}

fn draw_obstacle(canvas: &mut Canvas, cell: Cell, terrain: Terrain) {
    let (fill, glyph) = match terrain {
        Terrain::WFlange => ("#44566f", "M14 8H34M14 28H34M24 8V28"),
        Terrain::BarJoist => {
            ("#44566f", "M4 11H44M4 26H44M4 26L10.7 11L17.3 26L24 11L30.7 26L37.3 11L44 26")
        }
        Terrain::CmuWall => ("#565e6e", "M6 8H42V28H6ZM6 18H42M24 8V18M15 18V28M33 18V28"),
        Terrain::Column => ("#44566f", "M14 8H34V28H14ZM14 8L34 28M34 8L14 28"),
        _ => (
            "#2f476b",
            "M0 12L12 0M0 24L24 0M0 36L36 0M0 48L48 0M12 48L48 12M24 48L48 24M36 48L48 36",
        ),
    };
    let (x, y) = (f64::from(cell.x) * CELL, f64::from(cell.y) * CELL);
    canvas.add(format_args!(
        "<g transform=\"translate({x} {y})\"><rect width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\"/>\
         <path d=\"{glyph}\" fill=\"none\" stroke=\"#9db4d6\" stroke-width=\"1.5\"/>"
    ));
    if let Some(label) = terrain.label() {
        canvas.label((CELL / 2.0, 38.0), 8.0, INK, label);
    }
    canvas.add(format_args!("</g>"));
}

fn draw_pipes(canvas: &mut Canvas, board: &Board, hidden: u64) {
    let mut parts = board.laying_order();
    parts.retain(|&(system, _)| hidden >> system & 1 == 0);
    let cell_of = |&(system, at): &(usize, usize)| board.route(system)[at];
    crate::order::sort_by_key(&mut parts, |part| board.level().layout().slot(cell_of(part)) as u64);

    // Pipes that run along each other get a lane each, or the top one would hide the rest.
    let mut sharing = BTreeMap::<(Cell, Cell), u64>::new();
    let edge = |a: Cell, b: Cell| (a.min(b), a.max(b));
    for &(system, at) in parts.iter().filter(|&&(_, at)| at > 0) {
        let route = board.route(system);
        *sharing.entry(edge(route[at - 1], route[at])).or_default() |= 1 << system;
    }
    let lane = |system: usize, a: Cell, b: Cell| {
        let systems = sharing[&edge(a, b)];
        let (count, rank) = (
            f64::from(systems.count_ones()),
            f64::from((systems & ((1 << system) - 1)).count_ones()),
        );
        (rank - (count - 1.0) / 2.0) * (PIPE_WIDTH + 1.0).min(36.0 / count)
    };

    for stack in parts.chunk_by(|a, b| cell_of(a) == cell_of(b)) {
        for (height, &(system, at)) in stack.iter().enumerate() {
            let (route, color) = (board.route(system), board.level().color(system));
            let cell = route[at];
            let sides = [at.checked_sub(1), Some(at + 1)].map(|next| route.get(next?).copied());
            let (x, y) = centre(cell);
            // Where the pipe meets each side of the cell, and the point between at which it turns.
            let mut turn = (x, y);
            let mut ends = Vec::new();
            for next in sides.into_iter().flatten() {
                let (next_x, next_y) = centre(next);
                if next.y == cell.y {
                    turn.1 = y + lane(system, cell, next);
                    ends.push((x + (next_x - x) * SEAM, turn.1));
                } else {
                    turn.0 = x + lane(system, cell, next);
                    ends.push((turn.0, y + (next_y - y) * SEAM));
                }
            }
            if height + 1 < stack.len() {
                draw_under(canvas, &ends, cell, color);
                continue;
            }
            if height > 0 {
                canvas.add(format_args!(
                    "<circle cx=\"{x}\" cy=\"{y}\" r=\"10\" fill=\"{SHADOW}\"/>"
                ));
            }
            draw_over(canvas, &ends, turn, color);
        }
    }
}

fn draw_under(canvas: &mut Canvas, ends: &[(f64, f64)], cell: Cell, color: &str) {
    let (x, y) = centre(cell);
    for &(end_x, end_y) in ends {
        let (axis, reach) =
            if (x - end_x).abs() > (y - end_y).abs() { ('h', x - end_x) } else { ('v', y - end_y) };
        canvas.add(format_args!(
            "<path d=\"M{end_x:.1} {end_y:.1}{axis}{:.1}\" stroke=\"{color}\" stroke-width=\"{PIPE_WIDTH}\" opacity=\".55\"/>",
            reach * UNDER_REACH
        ));
    }
}

fn draw_over(canvas: &mut Canvas, ends: &[(f64, f64)], (x, y): (f64, f64), color: &str) {
    let path = match *ends {
        [(x0, y0), (x1, y1)] => {
            format!("M{x0:.1} {y0:.1}C{x:.1} {y:.1} {x:.1} {y:.1} {x1:.1} {y1:.1}")
        }
        [(x0, y0)] => {
            canvas.add(format_args!(
                "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"8\" fill=\"{color}\"/>"
            ));
            format!("M{x0:.1} {y0:.1}L{x:.1} {y:.1}")
        }
        _ => return,
    };
    canvas.add(format_args!(
        "<path d=\"{path}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"{PIPE_WIDTH}\"/>"
    ));
}
