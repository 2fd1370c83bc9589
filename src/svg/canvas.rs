//! A board being drawn: its floor, its frame and its caption.

use std::fmt::{self, Write};

use super::picture::{Escaped, Picture};
use crate::scene::CELL_SIZE;

/// The side of one cell in pixels.
const CELL_PIXELS: u32 = 48;
const MARGIN: u32 = 12;
const CAPTION_HEIGHT: u32 = 26;
const FLOOR: &str = "#13305a";
const GRID: &str = "#27497d";
pub(super) const INK: &str = "#dbe8fb";

/// Its units are a scene's, with the origin at the top left corner.
pub(super) struct Canvas {
    cols: u32,
    rows: u32,
    body: String,
}

impl Canvas {
    pub fn new(cols: u32, rows: u32) -> Self {
        let cell = CELL_SIZE as u32;
        let width = cols * cell;
        let height = rows * cell;
        let mut canvas = Self { cols, rows, body: String::new() };
        canvas.add(format_args!(
            "<rect width=\"{width}\" height=\"{height}\" fill=\"{FLOOR}\"/><path d=\""
        ));
        for x in 0..=cols {
            canvas.add(format_args!("M{} 0V{height}", x * cell));
        }
        for y in 0..=rows {
            canvas.add(format_args!("M0 {}H{width}", y * cell));
        }
        canvas.add(format_args!("\" stroke=\"{GRID}\" stroke-width=\"20\"/>"));
        canvas
    }

    pub fn add(&mut self, markup: fmt::Arguments<'_>) {
        // Writing to a String cannot fail.
        let _ = self.body.write_fmt(markup);
    }

    /// Frames the board under `caption`, which is shrunk and then cut to fit.
    pub fn finish(mut self, caption: &str) -> Picture {
        const EM_PER_CHARACTER: f64 = 0.62;
        let width = self.cols * CELL_PIXELS;
        let room = |size: u32| (f64::from(width) / (f64::from(size) * EM_PER_CHARACTER)) as usize;
        let length = caption.chars().count();
        let size = [15, 13].into_iter().find(|&size| length <= room(size)).unwrap_or(11);
        let shown: String = if length > room(size) {
            caption.chars().take(room(size).saturating_sub(1)).chain(['…']).collect()
        } else {
            caption.to_owned()
        };
        let top = if caption.is_empty() { MARGIN } else { MARGIN + CAPTION_HEIGHT };
        let opening = format!(
            "<text x=\"{MARGIN}\" y=\"{}\" font-size=\"{size}\" fill=\"{INK}\">{}</text>\
             <g transform=\"translate({MARGIN} {top}) scale(.0{CELL_PIXELS})\" fill=\"none\" \
             stroke-linejoin=\"round\" font-weight=\"700\" text-anchor=\"middle\">",
            MARGIN + 14,
            Escaped(&shown),
        );
        self.body.insert_str(0, &opening);
        self.body.push_str("</g>");
        Picture {
            width: (width + 2 * MARGIN).into(),
            height: (self.rows * CELL_PIXELS + top + MARGIN).into(),
            label: caption.to_owned(),
            body: self.body,
        }
    }
}
