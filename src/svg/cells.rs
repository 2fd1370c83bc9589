//! Draws one cell of a scene.

use super::canvas::{Canvas, INK};
use super::picture::Escaped;
use crate::geometry::Cell;
use crate::scene::{CELL_SIZE, Form, Ground, Paint, Role, SceneCell, Shape};

pub(super) fn draw(canvas: &mut Canvas, cell: &SceneCell, paints: &[Paint]) {
    canvas.add(format_args!("<g transform=\"translate({} {})\">", centre(cell.x), centre(cell.y)));
    let endpoint = cell.shapes.iter().find(|shape| shape.role == Role::Endpoint);
    if let Some(id) = endpoint.and_then(|shape| paints[usize::from(shape.paint)].system.as_ref()) {
        canvas.add(format_args!("<title>{}</title>", Escaped(id)));
    }
    draw_ground(canvas, cell);
    draw_shapes(canvas, cell, paints);
    canvas.add(format_args!("</g>"));
}

/// A piece of the queue, which is smaller so that it does not seem joined to the next.
pub(super) fn draw_apart(canvas: &mut Canvas, cell: &SceneCell, paints: &[Paint]) {
    canvas.add(format_args!(
        "<g transform=\"translate({} {}) scale(.8)\">",
        centre(cell.x),
        centre(cell.y)
    ));
    draw_shapes(canvas, cell, paints);
    canvas.add(format_args!("</g>"));
}

fn centre(along: i32) -> i32 {
    along * CELL_SIZE + CELL_SIZE / 2
}

fn draw_shapes(canvas: &mut Canvas, cell: &SceneCell, paints: &[Paint]) {
    for shape in &cell.shapes {
        draw_shape(canvas, shape, paints[usize::from(shape.paint)].color);
    }
}

fn draw_ground(canvas: &mut Canvas, cell: &SceneCell) {
    // The marks are on a square 48 across.
    let (fill, marks) = match cell.ground {
        Ground::Floor => return,
        Ground::Wall => (
            "#2f476b",
            "M0 12L12 0M0 24L24 0M0 36L36 0M0 48L48 0M12 48L48 12M24 48L48 24M36 48L48 36",
        ),
        Ground::WFlange => ("#44566f", "M14 8H34M14 28H34M24 8V28"),
        Ground::BarJoist => {
            ("#44566f", "M4 11H44M4 26H44M4 26L10.7 11L17.3 26L24 11L30.7 26L37.3 11L44 26")
        }
        Ground::CmuWall => ("#565e6e", "M6 8H42V28H6ZM6 18H42M24 8V18M15 18V28M33 18V28"),
        Ground::Column => ("#44566f", "M14 8H34V28H14ZM14 8L34 28M34 8L14 28"),
        Ground::Plate => ("#1d3c6b", ""),
        Ground::Locked => ("#0a1b36", ""),
        Ground::Unknown => ("#5c2436", "M14 14L34 34M34 14L14 34"),
    };
    canvas.add(format_args!("<path d=\"M-490-490H490V490H-490Z\" fill=\"{fill}\"/>"));
    if !marks.is_empty() {
        canvas.add(format_args!(
            "<path d=\"{marks}\" transform=\"translate(-490 -490) scale(20.4)\" stroke=\"#9db4d6\" \
             stroke-width=\"1.5\"/>"
        ));
    }
    if let Some(label) = cell.label {
        canvas.add(format_args!("<text y=\"350\" font-size=\"165\" fill=\"{INK}\">{label}</text>"));
    }
}

fn draw_shape(canvas: &mut Canvas, shape: &Shape, color: &str) {
    let Some(&Cell { x, y }) = shape.points.first() else { return };
    let size = shape.size;
    let half = size / 2;
    match shape.form {
        Form::Line => {
            canvas.add(format_args!("<path d=\"M{x} {y}"));
            for Cell { x, y } in &shape.points[1..] {
                canvas.add(format_args!(" {x} {y}"));
            }
            canvas.add(format_args!("\" stroke=\"{color}\" stroke-width=\"{size}\""));
        }
        Form::Disc => {
            canvas.add(format_args!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{half}\" fill=\"{color}\""));
        }
        Form::Ring => canvas.add(format_args!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{half}\" stroke=\"{color}\" stroke-width=\"45\""
        )),
        Form::Square => canvas.add(format_args!(
            "<rect x=\"{}\" y=\"{}\" width=\"{size}\" height=\"{size}\" rx=\"70\" fill=\"{color}\"",
            x - half,
            y - half
        )),
        Form::Text => canvas.add(format_args!(
            "<text x=\"{x}\" y=\"{y}\" dy=\".36em\" font-size=\"{size}\" fill=\"{color}\""
        )),
    }
    if shape.opacity < 1.0 {
        canvas.add(format_args!(" opacity=\".{:02}\"", (shape.opacity * 100.0) as u32));
    }
    match &shape.text {
        Some(text) => canvas.add(format_args!(">{}</text>", Escaped(text))),
        None => canvas.add(format_args!("/>")),
    }
}
