//! The game IDs of Net, from Simon Tatham's Portable Puzzle Collection.

use super::board::Netwalk;
use crate::document;
use crate::error::{Cause, ErrorKind, Result, cause};
use crate::netflow::shape::Shape;
use crate::netflow::tile::{DOWN, LEFT, RIGHT, UP, hex_digit, opposite};
use crate::netflow::{MAX_SIDE, Tile, TileKind};

/// Net numbers its edges anticlockwise from the right. Swapping two pairs of bits converts a mask
/// either way.
fn convert(mask: u8) -> u8 {
    (mask & (UP | DOWN)) << 1 | (mask & (RIGHT | LEFT)) >> 1
}

/// Takes the digits at the start of `text`.
fn take_side(text: &mut &str) -> Option<u32> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    digits.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side))
}

fn read_size(mut text: &str) -> Option<Shape> {
    let cols = take_side(&mut text)?;
    let rows = match text.strip_prefix(['x', 'X']) {
        Some(rest) => {
            text = rest;
            take_side(&mut text)?
        }
        None => cols,
    };
    let mut shape = Shape { cols, rows, wrap: false };
    while let Some(flag) = text.chars().next() {
        text = &text[flag.len_utf8()..];
        match flag.to_ascii_lowercase() {
            'w' => shape.wrap = true,
            // These two only told the generator what to make.
            'a' => {}
            'b' => text = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.'),
            _ => return None,
        }
    }
    Some(shape)
}

/// The size and the tiles of an ID, which Net's web page puts after the `#` of its address.
fn split(text: &str) -> Result<(&str, &str), Cause> {
    let id = match text.split_once('#') {
        Some((before, id))
            if before.is_empty() || before.contains('/') || before.ends_with(".html") =>
        {
            id
        }
        _ => text,
    };
    let parts = [":", "%3A", "%3a"].iter().find_map(|colon| id.split_once(colon));
    let is_seed = id.contains('#') || id.contains("%23");
    parts.ok_or_else(|| if is_seed { cause::net_seed() } else { cause::not_a_net_id(id) })
}

/// Each tile, and the barriers on its right and below it.
fn read_tiles(text: &str, size: &str, count: usize) -> Result<(Vec<Tile>, Vec<u8>), Cause> {
    let mut tiles = Vec::new();
    let mut barriers: Vec<u8> = Vec::new();
    // An ID that was pasted from an email may have been broken into lines.
    for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
        match (letter.to_digit(16), letter.to_ascii_lowercase(), barriers.last_mut()) {
            (Some(_), ..) if tiles.len() == count => return Err(cause::net_too_long(count, size)),
            (Some(digit), ..) => {
                tiles.push(Tile::pipe(convert(digit as u8)));
                barriers.push(0);
            }
            (_, 'v', Some(last)) => *last |= RIGHT,
            (_, 'h', Some(last)) => *last |= DOWN,
            _ => return Err(cause::net_letter(letter, tiles.len())),
        }
    }
    if tiles.len() < count {
        return Err(cause::net_too_short(tiles.len(), count));
    }
    Ok((tiles, barriers))
}

/// Puts each barrier on its other cell too, and drops those on the border of a plain board.
fn mirror_barriers(shape: Shape, barriers: &mut [u8]) {
    for index in 0..barriers.len() {
        for edge in [RIGHT, DOWN] {
            if barriers[index] & edge == 0 {
                continue;
            }
            match shape.beside(index, edge) {
                Some(next) => barriers[next] |= opposite(edge),
                None => barriers[index] &= !edge,
            }
        }
    }
}

/// The middle tile, or if that is blank, the first of the nearest that have a stub.
fn find_source(shape: Shape, tiles: &[Tile]) -> usize {
    let middle = (shape.rows / 2 * shape.cols + shape.cols / 2) as usize;
    if tiles[middle].mask != 0 {
        return middle;
    }
    let with_stub = (0..tiles.len()).filter(|&index| tiles[index].mask != 0);
    with_stub.min_by_key(|&index| shape.distance(middle, index)).unwrap_or(middle)
}

impl Netwalk {
    pub fn from_id(id: &str) -> Result<Self> {
        let refuse = |cause| ErrorKind::Input.because("id", cause);
        let (size, tiles) = split(document::admit(id, ErrorKind::Input)?.trim()).map_err(refuse)?;
        let shape =
            read_size(size.trim()).ok_or_else(|| refuse(cause::net_size(size, MAX_SIDE)))?;
        let (mut tiles, mut barriers) = read_tiles(tiles, size, shape.len()).map_err(refuse)?;
        mirror_barriers(shape, &mut barriers);
        let source = find_source(shape, &tiles);
        tiles[source].kind = TileKind::Source;
        Ok(Self::new(shape, tiles, barriers))
    }

    pub fn to_id(&self) -> String {
        let Shape { cols, rows, wrap } = self.shape;
        let mut id = format!("{cols}x{rows}{}:", if wrap { "w" } else { "" });
        for (index, tile) in self.tiles().iter().enumerate() {
            id.push(hex_digit(convert(tile.mask)));
            for (edge, letter) in [(RIGHT, 'v'), (DOWN, 'h')] {
                if self.barriers(index) & edge != 0 {
                    id.push(letter);
                }
            }
        }
        id
    }
}
