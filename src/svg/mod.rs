//! Pictures as SVG text. They use no ids, scripts or outside files, so any number can share a page.

mod canvas;
mod routing;

pub use canvas::{Picture, sheet};
pub use routing::{BoardView, draw_board, draw_game};
