//! The scene of a Netwalk with its lit network, or of a round of Pipe Mania with its water.

use super::line::{self, HALF, Port};
use super::paint::{self, ALERT, DRY, INK, LIT, SHADOW, SOLVED, WATER};
use super::shape::CENTRE;
use super::{Form, Ground, Lane, Role, Scene, SceneCell, ScenePipe, Shape, Sketch};
use crate::geometry::{Cell, Direction};
use crate::netflow::grid::Board;
use crate::netflow::mania::board::Mania;
use crate::netflow::netwalk::board::Netwalk;
use crate::netflow::tile::{CROSS, DOWN, LEFT, RIGHT, UP};
use crate::netflow::{FlowGrid, Leak, NetwalkGame, TileKind};

const WIRE_WIDTH: i32 = 150;
const PIPE_WIDTH: i32 = 400;
const BORE_WIDTH: i32 = 280;
const WATER_WIDTH: i32 = 230;
/// A little short of the border, so that a bend ends square to it.
const BEND_RADIUS: i32 = 440;

impl Scene {
    /// A board of either netflow game.
    pub fn of_grid(grid: &FlowGrid) -> Self {
        Sketch::of_grid(grid).into()
    }

    /// A Netwalk as its player sees it.
    pub fn of_netwalk(game: &NetwalkGame) -> Self {
        Sketch::of_netwalk(&game.rules().board).into()
    }
}

impl<'a> Sketch<'a> {
    pub fn of_grid(grid: &'a FlowGrid) -> Self {
        match &grid.0 {
            Board::Netwalk(board, _) => Self::of_netwalk(board),
            Board::Mania(board) => Self::of_mania(board),
        }
    }

    fn of_tiles(
        shape: crate::netflow::shape::Shape,
        cell: Box<dyn Fn(usize) -> SceneCell + 'a>,
    ) -> Self {
        let frame = Scene {
            cols: shape.cols,
            rows: shape.rows,
            wrap: shape.wrap,
            paints: paint::paints(&[]),
            cells: Vec::new(),
            queue: Vec::new(),
        };
        Self { frame, cells: Box::new((0..shape.len()).map(cell).filter(|cell| !cell.is_bare())) }
    }

    fn of_netwalk(board: &'a Netwalk) -> Self {
        let lit = board.connectivity().lit;
        let is_all_lit = board.tiles().iter().zip(&lit).all(|(tile, &lit)| lit || tile.mask == 0);
        let glow = if board.is_solved() { SOLVED } else { LIT };
        let cell = move |index: usize| {
            let mut cell = netwalk_tile(board, index, if lit[index] { glow } else { DRY });
            // With everything lit, the player needs to be shown why they have not won.
            for side in sides_of(if is_all_lit { board.loose_edges(index) } else { 0 }) {
                let point = Port::middle(side).at(400);
                cell.shapes.push(Shape::around(Form::Disc, Role::Loose, point, 200, ALERT));
            }
            cell
        };
        Self::of_tiles(board.shape, Box::new(cell))
    }

    fn of_mania(board: &'a Mania) -> Self {
        let leak = board.leak();
        let cell = move |index: usize| {
            let mut cell = mania_tile(board, index);
            if let Some(leak) = leak.filter(|leak| leak.at == board.shape.cell(index)) {
                add_leak(&mut cell, leak);
            }
            cell
        };
        let mut sketch = Self::of_tiles(board.shape, Box::new(cell));
        for (x, &mask) in (0..).zip(board.queue()) {
            let mut cell = SceneCell::new(Cell::new(x, 0), Ground::Floor);
            for channel in channels(mask) {
                add_channel(&mut cell, channel, 0, 0.0);
            }
            sketch.frame.queue.push(cell);
        }
        sketch
    }
}

fn sides_of(mask: u8) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |side| mask & side.bit() != 0)
}

fn pipe(mask: u8, paint: u8) -> ScenePipe {
    let lanes = sides_of(mask).map(|side| Lane { side: side.bit(), index: 0, count: 1 });
    ScenePipe { paint, lanes: lanes.collect() }
}

/// The lines of a tile's stubs, two stubs to a line where they can be. A line through `entry`
/// begins there, and any other with one stub begins at the centre.
fn lines(mask: u8, entry: u8, radius: i32) -> Vec<Vec<Cell>> {
    let mut ports: Vec<Port> = sides_of(mask & entry).map(Port::middle).collect();
    ports.extend(sides_of(mask & !entry).map(Port::middle));
    // Only a plain bend can be round, since the lines of a fork have to meet.
    let radius = if ports.len() == 2 { radius } else { 0 };
    let line = |ports: &[Port]| match *ports {
        [from, to] => line::between(from, to, HALF, radius),
        _ if ports[0].side.bit() == entry => vec![ports[0].at(HALF), CENTRE],
        _ => vec![CENTRE, ports[0].at(HALF)],
    };
    ports.chunks(2).map(line).collect()
}

fn netwalk_tile(board: &Netwalk, index: usize, paint: u8) -> SceneCell {
    let tile = board.tiles()[index];
    let ground = match (tile.locked, tile.mask) {
        (false, _) => Ground::Floor,
        (true, 0) => Ground::Wall,
        (true, _) => Ground::Locked,
    };
    let mut cell = SceneCell::new(board.shape.cell(index), ground);
    if tile.mask != 0 {
        cell.pipes.push(pipe(tile.mask, paint));
    }
    for points in lines(tile.mask, 0, 0) {
        cell.shapes.push(Shape::line(Role::Pipe, points, WIRE_WIDTH, paint));
    }
    let mark = |role, points: &[(i32, i32)]| {
        Shape::line(role, points.iter().map(|&point| point.into()).collect(), 55, SHADOW)
    };
    let square = |role, size, paint| Shape::centred(Form::Square, role, size, paint);
    match tile.kind {
        TileKind::Source => {
            cell.shapes.push(square(Role::Source, 640, paint));
            cell.shapes.extend([-130, 0, 130].map(|y| mark(Role::Source, &[(-170, y), (170, y)])));
        }
        TileKind::Drain => add_valve(&mut cell, tile.kind),
        TileKind::Normal if tile.mask.is_power_of_two() => {
            cell.shapes.push(square(Role::Terminal, 480, paint));
            // A lit one has a tick, so that it does not differ by colour alone.
            cell.shapes.push(match paint {
                DRY => square(Role::Terminal, 380, SHADOW),
                _ => mark(Role::Terminal, &[(-110, 0), (-30, 80), (110, -80)]),
            });
        }
        TileKind::Normal => {}
    }
    for side in sides_of(board.barriers(index)) {
        let ends = [-HALF, HALF].map(|offset| Port { side, offset }.at(HALF));
        cell.shapes.push(Shape::line(Role::Barrier, ends.to_vec(), 100, ALERT));
    }
    if ground == Ground::Locked {
        add_padlock(&mut cell);
    }
    cell
}

/// It goes in a corner, where no wire runs.
fn add_padlock(cell: &mut SceneCell) {
    for (form, y, size, paint) in [
        (Form::Disc, -290, 400, SHADOW),
        (Form::Ring, -350, 140, INK),
        (Form::Square, -250, 220, INK),
    ] {
        cell.shapes.push(Shape::around(form, Role::Lock, Cell::new(290, y), size, paint));
    }
}

/// An exclamation mark at the open end of the pipe.
fn add_leak(cell: &mut SceneCell, leak: Leak) {
    let point =
        sides_of(leak.edge).next().map_or(Cell::new(260, -260), |it| Port::middle(it).at(260));
    cell.shapes.push(Shape::around(Form::Disc, Role::Leak, point, 480, ALERT));
    cell.shapes.push(Shape { points: vec![point], ..Shape::label(Role::Leak, "!", SHADOW) });
}

/// The ways through a piece. A cross is two pipes, one over the other.
fn channels(mask: u8) -> impl Iterator<Item = u8> {
    let both = if mask == CROSS { [UP | DOWN, LEFT | RIGHT] } else { [mask, 0] };
    both.into_iter().filter(|&channel| channel != 0)
}

/// A pipe that the water has filled `share` of, from the edge `entry`.
fn add_channel(cell: &mut SceneCell, channel: u8, entry: u8, share: f64) {
    cell.pipes.push(pipe(channel, if share < 1.0 { DRY } else { WATER }));
    let lines = lines(channel, entry, BEND_RADIUS);
    for (width, paint) in [(PIPE_WIDTH, DRY), (BORE_WIDTH, SHADOW)] {
        cell.shapes
            .extend(lines.iter().map(|line| Shape::line(Role::Pipe, line.clone(), width, paint)));
    }
    if share > 0.0 {
        let water = |line: &Vec<Cell>| line::beginning(line, share);
        cell.shapes.extend(
            lines.iter().map(|line| Shape::line(Role::Water, water(line), WATER_WIDTH, WATER)),
        );
    }
}

fn add_valve(cell: &mut SceneCell, kind: TileKind) {
    let (role, letter, paint) = match kind {
        TileKind::Normal => return,
        TileKind::Source => (Role::Source, "S", WATER),
        TileKind::Drain => (Role::Drain, "D", LIT),
    };
    cell.shapes.push(Shape::centred(Form::Disc, role, 670, paint));
    cell.shapes.push(Shape::centred(Form::Disc, role, 530, SHADOW));
    cell.shapes.push(Shape::label(role, letter, INK));
}

fn mania_tile(board: &Mania, index: usize) -> SceneCell {
    let square = board.squares()[index];
    let tile = square.tile();
    let ground = match (tile.locked && tile.kind == TileKind::Normal, tile.mask) {
        (true, 0) => Ground::Wall,
        (true, _) => Ground::Locked,
        (false, 0) => Ground::Floor,
        (false, _) => Ground::Plate,
    };
    let mut cell = SceneCell::new(board.shape.cell(index), ground);
    let head = board.round.head().filter(|head| head.index == index);
    for channel in channels(tile.mask) {
        match head.filter(|head| head.entry == 0 || channel & head.entry != 0) {
            Some(head) => add_channel(&mut cell, channel, head.entry, board.round.pace.progress()),
            None => add_channel(&mut cell, channel, 0, f64::from(channel & square.water() != 0)),
        }
    }
    add_valve(&mut cell, tile.kind);
    cell
}
