//! What every picture shares: the frame, the palette, text and sheets.

use std::fmt::{self, Write};

use crate::geometry::Cell;

/// The side of one cell.
pub(super) const CELL: f64 = 48.0;
pub(super) const PAPER: &str = "#0d2240";
pub(super) const FLOOR: &str = "#13305a";
pub(super) const GRID: &str = "#27497d";
pub(super) const INK: &str = "#dbe8fb";
pub(super) const SHADOW: &str = "#061226";
const MARGIN: f64 = 12.0;
const CAPTION: f64 = 26.0;

pub(super) fn centre(cell: Cell) -> (f64, f64) {
    ((f64::from(cell.x) + 0.5) * CELL, (f64::from(cell.y) + 0.5) * CELL)
}

/// A finished picture. Its `Display` is an SVG document.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Its width in pixels.
    pub width: f64,
    /// Its height in pixels.
    pub height: f64,
    /// What a screen reader says.
    pub label: String,
    /// The markup inside the `svg` element.
    pub body: String,
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, label, body } = self;
        write!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" style=\"max-width:100%;height:auto\" role=\"img\" \
             aria-label=\"{}\" font-family=\"system-ui,'DejaVu Sans',sans-serif\">\
             <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>{body}</svg>",
            Escaped(label)
        )
    }
}

/// Several pictures side by side, `columns` to a row.
pub fn sheet(pictures: &[Picture], columns: usize) -> Picture {
    let labels: Vec<&str> = pictures.iter().map(|picture| picture.label.as_str()).collect();
    let mut sheet =
        Picture { width: 0.0, height: 0.0, label: labels.join("; "), body: String::new() };
    for row in pictures.chunks(columns.max(1)) {
        let (mut x, y) = (0.0, sheet.height);
        for picture in row {
            sheet.body += &format!("<g transform=\"translate({x} {y})\">{}</g>", picture.body);
            x += picture.width;
            sheet.width = sheet.width.max(x);
            sheet.height = sheet.height.max(y + picture.height);
        }
    }
    sheet
}

/// A user's text, made safe for both content and attributes.
pub(super) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", character as u32),
            // XML cannot hold these at all.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}

/// A board being drawn, with its origin at the top left cell.
pub(super) struct Canvas {
    width: f64,
    height: f64,
    body: String,
}

impl Canvas {
    pub fn new(cols: usize, rows: usize) -> Self {
        let (width, height) = (cols as f64 * CELL, rows as f64 * CELL);
        let mut canvas = Self { width, height, body: String::new() };
        canvas.add(format_args!(
            "<rect width=\"{width}\" height=\"{height}\" fill=\"{FLOOR}\"/><path d=\""
        ));
        (0..=cols).for_each(|x| canvas.add(format_args!("M{} 0V{height}", x as f64 * CELL)));
        (0..=rows).for_each(|y| canvas.add(format_args!("M0 {}H{width}", y as f64 * CELL)));
        canvas.add(format_args!("\" stroke=\"{GRID}\"/>"));
        canvas
    }

    pub fn add(&mut self, markup: fmt::Arguments<'_>) {
        // Writing to a String cannot fail.
        let _ = self.body.write_fmt(markup);
    }

    /// Bold text centred on a point.
    pub fn label(&mut self, (x, y): (f64, f64), size: f64, color: &str, text: &str) {
        self.add(format_args!(
            "<text x=\"{x}\" y=\"{:.1}\" font-size=\"{size}\" font-weight=\"700\" \
             text-anchor=\"middle\" fill=\"{color}\">{}</text>",
            y + size * 0.36,
            Escaped(text)
        ));
    }

    /// Frames the board under `caption`, which is shrunk and then cut to fit.
    pub fn finish(self, caption: &str) -> Picture {
        const EM_PER_CHARACTER: f64 = 0.62;
        let room = |size: f64| (self.width / (size * EM_PER_CHARACTER)) as usize;
        let length = caption.chars().count();
        let size = [15.0, 13.0].into_iter().find(|&size| length <= room(size)).unwrap_or(11.0);
        let shown: String = match length > room(size) {
            true => caption.chars().take(room(size) - 1).chain(['…']).collect(),
            false => caption.to_owned(),
        };
        let top = MARGIN + if caption.is_empty() { 0.0 } else { CAPTION };
        let body = format!(
            "<text x=\"{MARGIN}\" y=\"{}\" font-size=\"{size}\" fill=\"{INK}\">{}</text>\
             <g transform=\"translate({MARGIN} {top})\">{}</g>",
            MARGIN + 14.0,
            Escaped(&shown),
            self.body
        );
        Picture {
            width: self.width + 2.0 * MARGIN,
            height: self.height + top + MARGIN,
            label: caption.to_owned(),
            body,
        }
    }
}
