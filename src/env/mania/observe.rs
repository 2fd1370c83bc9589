//! What an agent sees of a round. docs/environments.md lists each value.

use super::run::Runs;
use super::{ManiaEpisode, ManiaOptions};
use crate::env::planes::{Block, Painter, Planes};
use crate::env::task::{Frame, flags};
use crate::netflow::mania::square::Square;
use crate::netflow::tile::EDGES;

// The planes after the four of stubs and the four of water.
const LOCKED: usize = 8;
const START: usize = 9;
const DRAIN: usize = 10;
const HEAD: usize = 11;
const AHEAD: usize = 12;
const OPEN_END: usize = 13;
pub const PLANES: usize = OPEN_END + 1;
pub const STATUS: usize = 14;

/// Lives and rounds left are shown up to `most_shown`.
#[inline(always)]
pub fn observe<S: Runs>(
    options: &ManiaOptions,
    episode: &ManiaEpisode<S>,
    most_shown: f64,
    mut frame: Frame<'_>,
) {
    let Some(board) = S::board(&episode.run) else { return };
    let round = &board.round;
    let area = board.squares().len();
    let mut planes = Planes::new(frame.board, area);
    planes.paint(&SquarePainter(board.squares()));
    let route = board.route_ahead(|inlet| *planes.at(AHEAD, inlet.index) = 1);
    if let Some(head) = round.head() {
        *planes.at(HEAD, head.index) = 1;
    }
    let end = route.and_then(|route| route.beyond);
    if let Some(end) = end {
        *planes.at(OPEN_END, end.index) = 1;
    }

    let (rows, _) = frame.table.as_chunks_mut::<{ EDGES.len() }>();
    for (row, &piece) in rows.iter_mut().zip(board.queue()) {
        *row = flags(piece);
    }
    let standing = S::standing(&episode.run).settled(Some(round));
    let [up, right, down, left] = flags(end.map_or(0, |end| end.entry));
    let rounds_left = options.rounds.map_or(0, |most| most - episode.rounds_ended);
    frame.set_status::<STATUS>([
        round.pace.countdown() / 10.0,
        round.pace.interval,
        round.pace.progress(),
        f64::from(round.filled) / 10.0,
        f64::from(round.target) / 10.0,
        f64::from(route.map_or(0, |route| route.ahead)) / 10.0,
        f64::from(standing.level) / 10.0,
        standing.lives(&options.run).min(most_shown) / 10.0,
        f64::from(rounds_left).min(most_shown) / 10.0,
        round.require_drain.into(),
        up.into(),
        right.into(),
        down.into(),
        left.into(),
    ]);
    let (cells, wait_and_hurry) = frame.mask.split_at_mut(area);
    board.mark_open_cells(cells);
    wait_and_hurry.copy_from_slice(&[1, (round.head().is_some() && !episode.has_hurried).into()]);
}

struct SquarePainter<'a>(&'a [Square]);

impl Painter for SquarePainter<'_> {
    #[inline(always)]
    fn paint<const WIDTH: usize>(&self, mut block: Block<'_, WIDTH>) {
        let masks = block.read(self.0, Square::mask);
        let water = block.read(self.0, Square::water);
        let locked = block.read(self.0, |square| square.is_locked().into());
        let start = block.read(self.0, |square| square.is_source().into());
        let drain = block.read(self.0, |square| square.is_drain().into());
        for (plane, edge) in EDGES.into_iter().enumerate() {
            block.write(plane, |cell| (masks[cell] & edge).min(1));
            block.write(EDGES.len() + plane, |cell| (water[cell] & edge).min(1));
        }
        block.write(LOCKED, |cell| locked[cell]);
        block.write(START, |cell| start[cell]);
        block.write(DRAIN, |cell| drain[cell]);
        for plane in [HEAD, AHEAD, OPEN_END] {
            block.write(plane, |_| 0);
        }
    }
}
