//! A finished picture, and several as one.

use std::fmt::{self, Write};

use crate::document::write;

const PAPER: &str = "#0d2240";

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
        let Self { label, body, .. } = self;
        let width = write(&self.width);
        let height = write(&self.height);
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
        let mut x = 0.0;
        let y = sheet.height;
        for picture in row {
            sheet.body += &format!("<g transform=\"translate({} {})\">", write(&x), write(&y));
            sheet.body += &picture.body;
            sheet.body += "</g>";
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
