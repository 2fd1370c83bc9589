//! The scene of a Pipe Runner level: bare, with routes, in play, or still a draft.

use super::lanes::Lanes;
use super::line::{self, HALF, Port};
use super::paint::{self, INK, SHADOW};
use super::{Branches, Form, Ground, Lane, Role, Scene, SceneCell, ScenePipe, Shape, Sketch};
use crate::error::Result;
use crate::geometry::Cell;
use crate::order::sort_by_key;
use crate::routing::layout::Layout;
use crate::routing::{Board, Game, LevelSpec, Terrain, has_bit, read_draft};

/// From one lane to the next, where there is room.
const PITCH: i32 = 320;
/// What the lanes of a side may take together, which keeps them out of the corners.
const SPAN: i32 = 860;
const BEND_RADIUS: i32 = 260;
/// A pipe runs a little into the next cell, so that no hairline shows between two pieces.
const OVERLAP: i32 = 20;
/// How far from the centre a pipe stops where it goes under another, or ends beside one.
const SHORT_REACH: i32 = 250;
const UNDER_OPACITY: f64 = 0.55;
const DIM_OPACITY: f64 = 0.45;

/// What a player's attention does to a picture. Each set has a bit for each system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// The system that moves go to.
    pub active: Option<usize>,
    /// The systems whose pipes are left out.
    pub hidden: u64,
    /// The systems that have to wait for their turn.
    pub locked: u64,
}

impl Focus {
    /// What the player of `game` sees. A finished game hides nothing.
    pub fn of(game: &Game) -> Self {
        if game.result().is_some() {
            return Self::default();
        }
        let mut focus = Self { active: game.state().active(), ..Self::default() };
        for system in 0..game.level().systems().len() {
            focus.hidden |= u64::from(!game.is_visible(system)) << system;
            focus.locked |= u64::from(game.state().is_locked(system)) << system;
        }
        focus
    }
}

impl Scene {
    /// A level with its pipes.
    pub fn of_board(board: &Board, focus: Focus) -> Self {
        Sketch::of_board(board, focus).into()
    }

    /// A level with its pipes, over the branches that were given up.
    pub fn of_walk(board: &Board, branches: &Branches) -> Self {
        Sketch::of_walk(board, Focus::default(), Some(branches)).into()
    }

    /// A game as its player sees it.
    pub fn of_game(game: &Game) -> Self {
        Self::of_board(game.board(), Focus::of(game))
    }

    /// As much of a level file as can be made out, whether or not it is valid. Only text that is no
    /// JSON object, or a draft past the limits on size, is an error.
    pub fn of_draft(file: &str) -> Result<Self> {
        Ok(Sketch::of_draft(&read_draft(file)?).into())
    }
}

/// One pipe's part of a cell.
struct Piece {
    system: usize,
    lanes: Vec<Lane>,
    ports: Vec<Port>,
    /// Its share of its most crowded side.
    pitch: i32,
    is_head: bool,
}

struct Painter<'a> {
    spec: &'a LevelSpec,
    focus: Focus,
    finished: u64,
    branches: Option<&'a Branches>,
}

impl<'a> Sketch<'a> {
    pub fn of_draft(spec: &'a LevelSpec) -> Self {
        Painter { spec, focus: Focus::default(), finished: 0, branches: None }
            .sketch(Box::new(|_| Vec::new()))
    }

    pub fn of_board(board: &'a Board, focus: Focus) -> Self {
        Self::of_walk(board, focus, None)
    }

    pub fn of_walk(board: &'a Board, focus: Focus, branches: Option<&'a Branches>) -> Self {
        let level = board.level();
        let systems = 0..level.systems().len();
        let finished = systems.clone().map(|it| u64::from(board.is_finished(it)) << it).sum();
        let shown = |system| if has_bit(focus.hidden, system) { &[] } else { board.route(system) };
        let lanes = Lanes::new(level.layout(), systems.map(shown).collect());

        let cell_of = |&(system, at): &(usize, usize)| board.route(system)[at];
        let mut parts = board.laying_order();
        parts.retain(|&(system, _)| !has_bit(focus.hidden, system));
        sort_by_key(&mut parts, |part| level.layout().slot(cell_of(part)) as u64);
        let mut parts = parts.into_iter().peekable();
        let pieces_in = move |cell: Cell| {
            let mut pieces = Vec::new();
            while let Some((system, at)) = parts.next_if(|part| cell_of(part) == cell) {
                let is_head = at + 1 == board.route(system).len() && !board.is_finished(system);
                pieces.push(Piece::new(&lanes, system, at, is_head));
            }
            pieces
        };
        Painter { spec: level.spec(), focus, finished, branches }.sketch(Box::new(pieces_in))
    }
}

impl Piece {
    fn new(every_lane: &Lanes<'_>, system: usize, at: usize, is_head: bool) -> Self {
        let mut piece =
            Self { system, lanes: Vec::new(), ports: Vec::new(), pitch: PITCH, is_head };
        for (side, lane) in every_lane.through(system, at) {
            let count = i32::from(lane.count);
            let pitch = PITCH.min(SPAN / count);
            let offset = (2 * i32::from(lane.index) + 1 - count) * pitch / 2;
            piece.lanes.push(lane);
            piece.ports.push(Port { side, offset });
            piece.pitch = piece.pitch.min(pitch);
        }
        piece
    }

    /// The rest of its pitch is casing, which so never covers a neighbour.
    fn width(&self) -> i32 {
        self.pitch * 4 / 5
    }

    /// Its line out to `reach`. If it ends in the cell, it does so `end` from the centre.
    fn line(&self, reach: i32, end: i32) -> Vec<Cell> {
        match self.ports[..] {
            [from, to] => line::between(from, to, reach, BEND_RADIUS),
            [only] => vec![only.at(reach), only.at(end)],
            _ => Vec::new(),
        }
    }
}

impl<'a> Painter<'a> {
    /// `pieces_in` is asked about every cell, row by row.
    fn sketch(self, mut pieces_in: Box<dyn FnMut(Cell) -> Vec<Piece> + 'a>) -> Sketch<'a> {
        let grid: Vec<Vec<char>> = self.spec.grid.iter().map(|row| row.chars().collect()).collect();
        let layout =
            Layout { cols: grid.iter().map(Vec::len).max().unwrap_or(0), rows: grid.len() };
        let frame = Scene {
            cols: layout.cols as u32,
            rows: layout.rows as u32,
            wrap: false,
            paints: paint::paints(&self.spec.systems),
            cells: Vec::new(),
            queue: Vec::new(),
        };
        let cells = layout.cells().map(move |at| {
            let glyph = grid[at.y as usize].get(at.x as usize);
            let terrain = glyph.and_then(|&glyph| Terrain::from_glyph(glyph));
            let mut cell = SceneCell::new(at, ground(terrain));
            cell.label = terrain.and_then(Terrain::label);
            cell.shapes = self.branches.map(|it| it.shapes_in(at)).unwrap_or_default();
            self.add_pipes(&mut cell, pieces_in(at));
            self.add_endpoints(&mut cell, at);
            cell
        });
        Sketch { frame, cells: Box::new(cells.filter(|cell| !cell.is_bare())) }
    }

    fn add_pipes(&self, cell: &mut SceneCell, pieces: Vec<Piece>) {
        let is_shared = pieces.len() > 1;
        let is_through = |piece: &Piece| piece.lanes.iter().filter(|it| it.count == 1).count() == 2;
        let is_crossing = is_shared && pieces.iter().all(is_through);
        let end = if is_shared { SHORT_REACH } else { 0 };
        let shapes = &mut cell.shapes;
        for (height, piece) in pieces.iter().enumerate().filter(|(_, it)| !it.ports.is_empty()) {
            let paint = paint::of_system(piece.system);
            if is_crossing && height == 0 {
                for port in &piece.ports {
                    let stub = vec![port.at(HALF), port.at(SHORT_REACH)];
                    shapes.push(
                        Shape::line(Role::Pipe, stub, piece.width(), paint).faded(UNDER_OPACITY),
                    );
                }
                shapes.push(Shape::centred(Form::Disc, Role::Separator, 2 * SHORT_REACH, SHADOW));
                continue;
            }
            shapes.push(Shape::line(Role::Casing, piece.line(HALF, end), piece.pitch, SHADOW));
            shapes.push(Shape::line(
                Role::Pipe,
                piece.line(HALF + OVERLAP, end),
                piece.width(),
                paint,
            ));
        }
        for piece in pieces {
            if let ([port], true) = (&piece.ports[..], piece.is_head) {
                let size = if is_shared { piece.pitch } else { 400 };
                let tip =
                    |form, size, paint| Shape::around(form, Role::Tip, port.at(end), size, paint);
                shapes.push(tip(Form::Disc, size, paint::of_system(piece.system)));
                if self.focus.active == Some(piece.system) {
                    shapes.push(tip(Form::Ring, size, INK));
                }
            }
            if !piece.lanes.is_empty() {
                cell.pipes
                    .push(ScenePipe { paint: paint::of_system(piece.system), lanes: piece.lanes });
            }
        }
    }

    /// A draft may have several in one cell.
    fn add_endpoints(&self, cell: &mut SceneCell, at: Cell) {
        let Focus { active, hidden, locked } = self.focus;
        for (index, system) in self.spec.systems.iter().enumerate() {
            if !system.has_endpoint(at) {
                continue;
            }
            let is_finished = has_bit(self.finished, index);
            let opacity = if has_bit(hidden | locked, index) { DIM_OPACITY } else { 1.0 };
            let paint = paint::of_system(index);
            let disc = |size, paint| Shape::centred(Form::Disc, Role::Endpoint, size, paint);
            if active == Some(index) && !is_finished {
                cell.shapes.push(Shape::centred(Form::Ring, Role::Active, 900, INK));
            }
            cell.shapes.extend([disc(780, paint).faded(opacity), disc(610, SHADOW)]);
            if is_finished {
                cell.shapes.push(disc(610, paint).faded(0.35 * opacity));
            }
            cell.shapes.push(Shape::label(Role::Endpoint, system.symbol(), INK).faded(opacity));
        }
    }
}

fn ground(terrain: Option<Terrain>) -> Ground {
    match terrain {
        Some(Terrain::Empty) => Ground::Floor,
        Some(Terrain::Wall) => Ground::Wall,
        Some(Terrain::WFlange) => Ground::WFlange,
        Some(Terrain::BarJoist) => Ground::BarJoist,
        Some(Terrain::CmuWall) => Ground::CmuWall,
        Some(Terrain::Column) => Ground::Column,
        None => Ground::Unknown,
    }
}
