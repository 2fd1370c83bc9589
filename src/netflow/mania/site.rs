//! Starts a round. What a seed lays out must not change.

use super::board::Mania;
use super::layout::{Plot, Stub, best_places, draw_best};
use super::options::{
    DrainChoice, PipeOptions, check_edge, check_pieces, check_preview, check_queue,
};
use super::pace::Pace;
use super::round::{Inlet, Round, Water};
use crate::check;
use crate::error::{Cause, ErrorKind, Result, cause};
use crate::netflow::dealer::Dealer;
use crate::netflow::shape::Shape;
use crate::netflow::tile::EDGES;
use crate::netflow::{Tile, TileKind};
use crate::random::Random;
use crate::storage::Lists;

/// How many random starts are tried for one that leaves room for a drain.
const START_TRIES: usize = 32;

/// All of a layout that takes no chance, so that many rounds can begin from it.
pub struct Site {
    plot: Plot,
    /// The cell that a given drain faces.
    drain_front: Option<usize>,
    starts: Vec<Stub>,
    /// Where in `starts` those of the highest rank are.
    best_starts: Vec<u32>,
}

fn refuse<T>(place: &str, cause: Cause) -> Result<T> {
    Err(ErrorKind::Input.because(place, cause))
}

impl Mania {
    /// A new round, on which the locked ones of the host's `tiles` stay.
    pub(crate) fn lay_out(
        shape: Shape,
        tiles: &[Tile],
        random: Random,
        options: &PipeOptions,
    ) -> Result<Self> {
        let round = Round::new(options)?;
        Site::new(shape, tiles, options)?.open(round, random, options)
    }
}

impl<S: Lists> Round<S> {
    /// A round whose water has no start yet.
    pub(crate) fn new(options: &PipeOptions) -> Result<Self> {
        let delay = check::non_negative("delay", options.delay.unwrap_or(15.0))?;
        let interval = check::positive("secondsPerPipe", options.seconds_per_pipe.unwrap_or(2.0))?;
        Ok(Self {
            backlog: check_queue(&options.queue)?.into_iter().rev().collect(),
            scoring: options.scoring.resolve()?,
            pieces: check_pieces(options.pieces.as_deref())?.into_iter().collect(),
            preview: check_preview(options.preview)?,
            target: check::whole("target", options.target.unwrap_or(10), 1..=u32::MAX)?,
            require_drain: options.require_drain == Some(true),
            pace: Pace::new(delay, interval),
            water: Water::Filling(Inlet { index: 0, entry: 0 }),
            drained: false,
            filled: 0,
            crossings: 0,
            replacements: 0,
            score: 0.0,
        })
    }
}

impl Site {
    /// It goes by the `start`, `exit` and `drain` of the options.
    pub(crate) fn new(shape: Shape, tiles: &[Tile], options: &PipeOptions) -> Result<Self> {
        let mut plot = Plot::new(shape, tiles);
        let exit = options.exit.map(|exit| check_edge("exit", exit)).transpose()?;
        let start = options.start.map(|cell| shape.locate("start", cell)).transpose()?;
        let mut starts = match (start, exit) {
            (Some(_), None) => return refuse("exit", cause::exit_required()),
            (Some(start), _) if !plot.is_free(start) => {
                return refuse("start", cause::cell_locked());
            }
            (Some(start), Some(exit)) => vec![(start, exit)],
            (None, _) => Vec::new(),
        };
        let mut drain_front = None;
        if let Some(DrainChoice::At(drain)) = options.drain {
            let index = shape.locate("drain.at", drain.at)?;
            let entry = check_edge("drain.entry", drain.entry.into())?;
            drain_front = shape.beside(index, entry);
            if start == Some(index) {
                return refuse("drain.at", cause::drain_on_start());
            } else if drain_front.is_none() {
                return refuse("drain.entry", cause::drain_faces_out());
            } else if !plot.is_free(index) {
                return refuse("drain.at", cause::cell_locked());
            }
            plot.fix((index, entry), TileKind::Drain);
        }
        if start.is_none() {
            starts = plot.free_stubs(exit.as_ref().map_or(&EDGES, std::slice::from_ref));
        }
        if starts.is_empty() {
            return refuse("start", cause::no_room_for_start());
        }
        let mut site = Self { plot, drain_front, starts, best_starts: Vec::new() };
        site.best_starts = best_places(&site.starts, &|stub| site.rank(stub));
        Ok(site)
    }

    fn rank(&self, (index, exit): Stub) -> u32 {
        let shape = self.plot.shape;
        let is_inside = |index: usize| !shape.around(shape.cell(index)).contains(&None);
        4 * u32::from(self.drain_front != Some(index))
            + 2 * u32::from(is_inside(index))
            + u32::from(shape.beside(index, exit).is_some_and(is_inside))
    }

    /// Lays out `round`. The options must have the start, exit and drain that the site was made by.
    pub(crate) fn open<S: Lists>(
        &self,
        mut round: Round<S>,
        mut random: Random,
        options: &PipeOptions,
    ) -> Result<Mania<S>> {
        let mut plot = self.plot.clone();
        let has_random_drain = options.drain == Some(DrainChoice::Random);
        let start = self.place_ends(&mut plot, has_random_drain, &mut random)?;
        plot.scatter(start, options.obstacles.unwrap_or(0) as usize, &mut random);
        round.require_drain = round.require_drain && plot.squares.iter().any(|it| it.is_drain());
        round.water = Water::Filling(Inlet { index: start, entry: 0 });
        let dealer = Dealer { random, queue: Default::default() };
        let mut board = Mania::new(plot.shape, plot.squares, dealer, round);
        board.top_up_queue();
        Ok(board)
    }

    /// Places the start and any random drain, and returns the start.
    fn place_ends(&self, plot: &mut Plot, has_drain: bool, random: &mut Random) -> Result<usize> {
        let mut try_start = |start: Stub, random: &mut Random| {
            plot.fix(start, TileKind::Source);
            let has_room = !has_drain || plot.place_random_drain(start.0, random);
            if !has_room {
                plot.vacate(start.0);
            }
            has_room
        };
        let first = self.best_starts[random.index(self.best_starts.len())] as usize;
        if try_start(self.starts[first], random) {
            return Ok(self.starts[first].0);
        }
        let mut others = self.starts.clone();
        others.swap_remove(first);
        for _ in 1..START_TRIES {
            let Some(start) = draw_best(&mut others, &|it| self.rank(it), random) else { break };
            if try_start(start, random) {
                return Ok(start.0);
            }
        }
        refuse("drain", cause::no_room_for_drain())
    }
}
