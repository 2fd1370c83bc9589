//! Draws a floor plan out of building parts.

use crate::geometry::{Cell, Direction};
use crate::random::Random;
use crate::routing::Terrain;
use crate::routing::layout::Layout;

/// A plan whose open cells all connect.
pub(super) struct Building {
    pub layout: Layout,
    /// Per slot; the spare slots round the board count as wall.
    terrain: Vec<Terrain>,
    pub obstacles: usize,
}

#[derive(Clone, Copy)]
enum Part {
    /// A wall that runs in from the outside wall.
    Partition,
    /// A partition with a return at its end, which marks off a room.
    Room,
    /// A free-standing run, which makes a corridor on either side.
    Run(Terrain),
    Shaft,
    ColumnRow,
}

const PLAIN_PARTS: &[Part] =
    &[Part::Partition, Part::Partition, Part::Room, Part::Run(Terrain::Wall)];
const ALL_PARTS: &[Part] = &[
    Part::Partition,
    Part::Room,
    Part::Room,
    Part::Run(Terrain::Wall),
    Part::Run(Terrain::WFlange),
    Part::Run(Terrain::BarJoist),
    Part::Shaft,
    Part::ColumnRow,
];

impl Building {
    /// Adds parts until `wanted` cells are obstacles, or no more will fit.
    pub fn draw(layout: Layout, wanted: usize, with_structure: bool, random: &mut Random) -> Self {
        let mut terrain = vec![Terrain::Wall; layout.slots()];
        layout.cells().for_each(|cell| terrain[layout.slot(cell)] = Terrain::Empty);
        let mut building = Self { layout, terrain, obstacles: 0 };
        let parts = if with_structure { ALL_PARTS } else { PLAIN_PARTS };
        // Two cells between parts let pipes pass each other. A dense plan has to make do with one.
        for gap in [2, 1] {
            for _ in 0..40 + 6 * wanted {
                if building.obstacles < wanted {
                    building.try_part(parts[random.index(parts.len())], wanted, gap, random);
                }
            }
        }
        for _ in 0..12 * wanted {
            if building.obstacles < wanted {
                building.try_thickening(random);
            }
        }
        building
    }

    pub fn is_open(&self, slot: usize) -> bool {
        self.terrain[slot] == Terrain::Empty
    }

    pub fn grid(&self) -> Vec<String> {
        let row = |y: usize| &self.terrain[(y + 1) * self.layout.stride()..][..self.layout.cols];
        (0..self.layout.rows)
            .map(|y| row(y).iter().map(|terrain| terrain.glyph()).collect())
            .collect()
    }

    fn random_cell(&self, random: &mut Random) -> Cell {
        Cell::new(random.index(self.layout.cols) as i32, random.index(self.layout.rows) as i32)
    }

    fn try_part(&mut self, part: Part, wanted: usize, gap: i32, random: &mut Random) {
        let (cols, rows) = (self.layout.cols as i32, self.layout.rows as i32);
        let mut origin = self.random_cell(random);
        let heading = Direction::ALL[random.index(4)];
        let sideways = Direction::ALL[(heading as usize + 1 + 2 * random.index(2)) % 4];
        let length = 2 + random.index((cols.min(rows) as usize / 3).clamp(1, 9));
        let line = |from: Cell, heading: Direction| {
            std::iter::successors(Some(from), move |cell| Some(cell.step(heading)))
        };
        let is_attached = matches!(part, Part::Partition | Part::Room);
        if is_attached {
            match heading {
                Direction::Up => origin.y = rows - 1,
                Direction::Right => origin.x = 0,
                Direction::Down => origin.y = 0,
                Direction::Left => origin.x = cols - 1,
            }
        }
        let run = line(origin, heading);
        let (terrain, mut cells): (Terrain, Vec<Cell>) = match part {
            Part::Partition => (Terrain::Wall, run.take(length).collect()),
            Part::Room => (Terrain::Wall, run.take(length.max(3)).collect()),
            Part::Run(terrain) => (terrain, run.take(length + 1).collect()),
            Part::Shaft => (
                Terrain::CmuWall,
                run.take(2 + length / 4).flat_map(|cell| [cell, cell.step(sideways)]).collect(),
            ),
            Part::ColumnRow => (Terrain::Column, run.step_by(3).take(length.min(5)).collect()),
        };
        if matches!(part, Part::Room) {
            cells.extend(
                line(cells[cells.len() - 1], sideways).skip(1).take(1 + random.index(length)),
            );
        }
        cells.truncate(wanted - self.obstacles);

        // A part that touches no other, and the outside wall only at its root, cuts nothing off.
        let is_inside =
            |cell: &Cell| (1..cols - 1).contains(&cell.x) && (1..rows - 1).contains(&cell.y);
        let around = |cell: Cell| {
            (-gap..=gap)
                .flat_map(move |dy| (-gap..=gap).map(move |dx| Cell::new(cell.x + dx, cell.y + dy)))
        };
        let is_clear = |&cell: &Cell| {
            around(cell)
                .all(|near| !self.layout.contains(near) || self.is_open(self.layout.slot(near)))
        };
        if cells[usize::from(is_attached)..].iter().all(is_inside) && cells.iter().all(is_clear) {
            cells.iter().for_each(|&cell| self.terrain[self.layout.slot(cell)] = terrain);
            self.obstacles += cells.len();
        }
    }

    /// Adds one cell to the side of a wall, if the way round it stays open.
    fn try_thickening(&mut self, random: &mut Random) {
        let cell = self.random_cell(random);
        let ring = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)].map(
            |(dx, dy)| {
                let near = Cell::new(cell.x + dx, cell.y + dy);
                self.layout.contains(near) && self.is_open(self.layout.slot(near))
            },
        );
        let open_arcs = (0..8).filter(|&at| ring[at] && !ring[(at + 1) % 8]).count();
        let slot = self.layout.slot(cell);
        let backing = self.layout.neighbours(slot).into_iter().find(|&next| !self.is_open(next));
        if let Some(backing) = backing.filter(|_| self.is_open(slot) && open_arcs == 1) {
            self.terrain[slot] = self.terrain[backing];
            self.obstacles += 1;
        }
    }
}
