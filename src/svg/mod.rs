//! Scenes as SVG text. It uses no ids, scripts or outside files, so any number can share a page.

mod canvas;
mod cells;
mod picture;

pub use picture::{Picture, sheet};

use crate::budget::Budget;
use crate::error::Result;
use crate::netflow::{FlowGrid, PipeStatus};
use crate::routing::{Board, Game, read_draft};
use crate::scene::{Branches, Focus, Scene, Sketch};
use canvas::Canvas;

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

/// Anything that has a picture.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// A level with its pipes, captioned with its title.
    Board(&'a Board, Focus),
    /// The same, over the branches that were given up.
    Walk(&'a Board, &'a Branches),
    /// A game as its player sees it, captioned with the score.
    Game(&'a Game),
    /// The text of a level file that need not be valid.
    Draft(&'a str),
    /// A Netwalk with its lit network, or Pipe Mania with the water and the queue.
    Grid(&'a FlowGrid),
}

/// A picture of `subject`, under `caption` or its own. `budget` can only interrupt it.
pub fn draw(subject: Subject<'_>, caption: Option<&str>, budget: &Budget<'_>) -> Result<Picture> {
    let render = |sketch, own: &str| render(sketch, caption.unwrap_or(own), budget);
    match subject {
        Subject::Board(board, focus) => {
            render(Sketch::of_board(board, focus), &board.level().spec().title)
        }
        Subject::Walk(board, branches) => {
            let sketch = Sketch::of_walk(board, Focus::default(), Some(branches));
            render(sketch, &board.level().spec().title)
        }
        Subject::Game(game) => {
            render(Sketch::of_board(game.board(), Focus::of(game)), &describe_game(game))
        }
        Subject::Draft(file) => {
            let spec = read_draft(file)?;
            self::render(Sketch::of_draft(&spec), caption.unwrap_or(&spec.title), budget)
        }
        Subject::Grid(grid) => render(Sketch::of_grid(grid), &describe_grid(grid)),
    }
}

fn draw_whole(subject: Subject<'_>, caption: Option<&str>) -> Picture {
    // Only a draft or a budget can fail.
    draw(subject, caption, &Budget::unlimited()).unwrap_or_else(|_| sheet(&[], 1))
}

/// A level with its pipes.
pub fn draw_board(board: &Board, view: &BoardView<'_>) -> Picture {
    let focus = Focus { active: view.active, hidden: view.hidden, locked: 0 };
    draw_whole(Subject::Board(board, focus), view.caption)
}

/// A game as its player sees it, captioned with the score.
pub fn draw_game(game: &Game, caption: Option<&str>) -> Picture {
    draw_whole(Subject::Game(game), caption)
}

/// The board: for Netwalk with its lit network, and for Pipe Mania with the water and the queue.
pub fn draw_grid(grid: &FlowGrid, caption: Option<&str>) -> Picture {
    draw_whole(Subject::Grid(grid), caption)
}

fn describe_game(game: &Game) -> String {
    let title = &game.level().spec().title;
    match game.result() {
        Some(result) => format!("{title} · {} {}", result.score, "★".repeat(result.stars.into())),
        None => format!("{title} · {}", game.hud().score),
    }
}

fn describe_grid(grid: &FlowGrid) -> String {
    match grid.pipe_status() {
        Some(PipeStatus { phase, filled, target, score, .. }) => {
            format!("{phase} · {filled}/{target} · {}", crate::document::write(&score))
        }
        None if grid.is_solved() => "solved".to_owned(),
        None => format!("{} lit", grid.connectivity().lit_count),
    }
}

fn render(sketch: Sketch<'_>, caption: &str, budget: &Budget<'_>) -> Result<Picture> {
    let Scene { cols, rows, paints, queue, .. } = &sketch.frame;
    let mut canvas = Canvas::new(*cols, *rows);
    for cell in sketch.cells {
        budget.spend_or_stop(1 + cell.shapes.len() as u64)?;
        cells::draw(&mut canvas, &cell, paints);
    }
    let board = canvas.finish(caption);
    if queue.is_empty() {
        return Ok(board);
    }
    let shown = &queue[..queue.len().min(*cols as usize)];
    let mut canvas = Canvas::new(shown.len() as u32, 1);
    for cell in shown {
        cells::draw_apart(&mut canvas, cell, paints);
    }
    Ok(sheet(&[board, canvas.finish("next")], 1))
}
