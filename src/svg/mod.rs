//! Pictures as SVG text. They use no ids, scripts or outside files, so any number can share a page.

mod canvas;
mod netflow;
mod routing;

pub use canvas::{Picture, sheet};
pub use netflow::draw_grid;
pub use routing::{BoardView, draw_board, draw_game};
