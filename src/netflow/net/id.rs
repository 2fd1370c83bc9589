//! The game IDs of Net, from Simon Tatham's Portable Puzzle Collection.

use crate::document;
use crate::error::{ErrorKind, Result, quoted};
use crate::netflow::grid::{Square, hex_digit};
use crate::netflow::tile::{DOWN, LEFT, RIGHT, UP, opposite};
use crate::netflow::{FlowConfig, FlowGrid, MAX_SIDE, TileKind};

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

fn read_size(mut text: &str) -> Option<FlowConfig> {
    let cols = take_side(&mut text)?;
    let rows = match text.strip_prefix(['x', 'X']) {
        Some(rest) => {
            text = rest;
            take_side(&mut text)?
        }
        None => cols,
    };
    let mut config = FlowConfig::new(cols, rows);
    while let Some(flag) = text.chars().next() {
        text = &text[flag.len_utf8()..];
        match flag.to_ascii_lowercase() {
            'w' => config.wrap = true,
            // These two only told the generator what to make.
            'a' => {}
            'b' => text = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.'),
            _ => return None,
        }
    }
    Some(config)
}

impl FlowGrid {
    /// The board in a descriptive game ID such as `3x3:4683fc291`. Its source is the middle tile.
    pub fn from_net_id(id: &str) -> Result<Self> {
        let refuse = |message: String| ErrorKind::Input.at("id", message);
        let id = document::admit(id, ErrorKind::Input)?.trim();
        let Some((size, tiles)) = id.split_once(':') else {
            return Err(refuse(if id.contains('#') {
                "this is a random seed, which only Net itself can expand; in Net choose \
                 Game > Specific and copy the ID with a colon in it"
                    .to_owned()
            } else {
                format!("got {}, expected a size, a colon and the tiles", quoted(id))
            }));
        };
        let config = read_size(size.trim()).ok_or_else(|| {
            let expected = format!("one such as 7x5 or 7x5w, with sides from 1 to {MAX_SIDE}");
            refuse(format!("got the size {}, expected {expected}", quoted(size)))
        })?;
        let mut squares: Vec<Square> = Vec::new();
        let needed = (config.cols * config.rows) as usize;
        // An ID that was pasted from an email may have been broken into lines.
        for letter in tiles.chars().filter(|letter| !letter.is_whitespace()) {
            let count = squares.len();
            match (letter.to_digit(16), letter.to_ascii_lowercase(), squares.last_mut()) {
                (Some(_), ..) if count == needed => {
                    return Err(refuse(format!("it has more than the {needed} tiles of {size}")));
                }
                (Some(digit), ..) => {
                    let tile = crate::netflow::Tile::pipe(convert(digit as u8));
                    squares.push(Square { tile, ..Square::default() });
                }
                (_, 'v', Some(last)) => last.barriers |= RIGHT,
                (_, 'h', Some(last)) => last.barriers |= DOWN,
                _ => {
                    let expected = "a hex digit, or v or h after one";
                    let letter = quoted(letter.encode_utf8(&mut [0; 4]));
                    return Err(refuse(format!(
                        "got {letter} after {count} tiles, expected {expected}"
                    )));
                }
            }
        }
        if squares.len() < needed {
            let count = squares.len();
            return Err(refuse(format!("it is cut off: it has {count} of the {needed} tiles")));
        }
        let mut grid = Self::new(config)?;
        for index in 0..needed {
            for edge in [RIGHT, DOWN] {
                match grid.shape.beside(index, edge) {
                    _ if squares[index].barriers & edge == 0 => {}
                    Some(next) => squares[next].barriers |= opposite(edge),
                    None => squares[index].barriers ^= edge,
                }
            }
        }
        let middle = config.rows / 2 * config.cols + config.cols / 2;
        squares[middle as usize].tile.kind = TileKind::Source;
        grid.refill(|index, _| squares[index]);
        Ok(grid)
    }

    /// The board's game ID. An ID has no room for locks, or for where the source is.
    pub fn to_net_id(&self) -> String {
        let wrap = if self.wrap() { "w" } else { "" };
        let mut id = format!("{}x{}{wrap}:", self.cols(), self.rows());
        for square in self.squares() {
            id.push(hex_digit(convert(square.tile.mask)));
            id.extend((square.barriers & RIGHT != 0).then_some('v'));
            id.extend((square.barriers & DOWN != 0).then_some('h'));
        }
        id
    }
}
