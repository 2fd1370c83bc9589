//! Sends a game's scene as what has changed since the last one. A move changes a few cells, and
//! writing and parsing them all would take a phone much of a frame.

use piperunner::document;
use piperunner::scene::{Scene, SceneCell};

use crate::typed::JsSceneChanges;

/// A larger scene is not worth the memory that a second copy takes.
const MOST_CELLS: usize = 4096;

/// The cells of the scene that JavaScript was last sent.
#[derive(Default)]
pub struct SentCells(Vec<SceneCell>);

impl SentCells {
    /// The scene with only its new cells. `kept` has each cell's index in the last scene, or null.
    pub fn update(&mut self, mut scene: Scene) -> JsSceneChanges {
        let cells = std::mem::take(&mut scene.cells);
        let mut kept: Vec<Option<usize>> = Vec::new();
        let mut index = 0;
        for cell in &cells {
            while self.0.get(index).is_some_and(|sent| (sent.y, sent.x) < (cell.y, cell.x)) {
                index += 1;
            }
            let is_kept = self.0.get(index) == Some(cell);
            kept.push(is_kept.then_some(index));
            if !is_kept {
                scene.cells.push(cell.clone());
            }
        }

        self.0 = if cells.len() <= MOST_CELLS { cells } else { Vec::new() };
        JsSceneChanges::parse(&document::write(&(scene, kept)))
    }
}
