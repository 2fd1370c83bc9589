//! Writes the planes of one observation, many cells at a time.
//!
//! Everything here is inlined into the batch's loop, which is compiled once for each set of vector
//! instructions. The loops have a fixed length, so each becomes a few of those.

/// Planes of one size, end to end.
pub struct Planes<'a> {
    bytes: &'a mut [u8],
    area: usize,
}

/// Works out some planes from tables that have an entry for each cell.
pub(super) trait Painter {
    fn paint<const WIDTH: usize>(&self, block: Block<'_, WIDTH>);
}

/// The same `WIDTH` cells of every plane.
pub(super) struct Block<'a, const WIDTH: usize> {
    bytes: &'a mut [u8],
    area: usize,
    start: usize,
}

/// For each byte, its bits as eight bytes.
static SPREAD_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        let (byte, bit) = (at / 8, at % 8);
        table[byte][bit] = (byte >> bit) as u8 & 1;
        at += 1;
    }
    table
};

impl<'a> Planes<'a> {
    #[inline(always)]
    pub fn new(bytes: &'a mut [u8], area: usize) -> Self {
        Self { bytes, area }
    }

    #[inline(always)]
    pub fn plane(&mut self, plane: usize) -> &mut [u8] {
        &mut self.bytes[plane * self.area..][..self.area]
    }

    #[inline(always)]
    pub fn at(&mut self, plane: usize, place: usize) -> &mut u8 {
        &mut self.bytes[plane * self.area + place]
    }

    pub fn clear(&mut self) {
        self.bytes.fill(0);
    }

    /// Makes a plane of 0 and 1 from a bit for each cell, the lowest bit of the first byte first.
    #[inline(always)]
    pub fn spread<const BYTES: usize>(&mut self, plane: usize, bits: &[u8; BYTES]) {
        let (eights, rest) = self.plane(plane).as_chunks_mut::<8>();
        for (place, &byte) in bits.iter().enumerate() {
            let Some(cells) = eights.get_mut(place) else { break };
            *cells = SPREAD_BITS[usize::from(byte)];
        }
        for (bit, cell) in rest.iter_mut().enumerate() {
            *cell = bits[eights.len()] >> bit & 1;
        }
    }

    /// Shows `painter` every cell, and some of them twice.
    #[inline(always)]
    pub(super) fn paint(&mut self, painter: &impl Painter) {
        match self.area {
            97.. => self.paint_by::<64>(painter),
            32.. => self.paint_by::<32>(painter),
            16.. => self.paint_by::<16>(painter),
            _ => self.paint_by::<1>(painter),
        }
    }

    /// The last block overlaps the one before it, which is quicker than going on cell by cell.
    #[inline(always)]
    fn paint_by<const WIDTH: usize>(&mut self, painter: &impl Painter) {
        let area = self.area;
        for block in 0..area.div_ceil(WIDTH) {
            let start = (block * WIDTH).min(area - WIDTH);
            painter.paint(Block::<WIDTH> { bytes: self.bytes, area, start });
        }
    }
}

impl<const WIDTH: usize> Block<'_, WIDTH> {
    /// What `part` takes from this block's entries in a table.
    #[inline(always)]
    pub fn read<T: Copy>(&self, table: &[T], part: impl Fn(T) -> u8) -> [u8; WIDTH] {
        let entries = &table[self.start..][..WIDTH];
        let mut parts = [0; WIDTH];
        for cell in 0..WIDTH {
            parts[cell] = part(entries[cell]);
        }
        parts
    }

    /// Gives each of this block's cells in a plane its `value`, by its place in the block.
    #[inline(always)]
    pub fn write(&mut self, plane: usize, value: impl Fn(usize) -> u8) {
        let cells = &mut self.bytes[plane * self.area + self.start..][..WIDTH];
        for (place, cell) in cells.iter_mut().enumerate() {
            *cell = value(place);
        }
    }
}
