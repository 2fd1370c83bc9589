//! What an episode's run is kept in.

use crate::error::Result;
use crate::netflow::dealer::Dealer;
use crate::netflow::mania::board::Mania;
use crate::netflow::mania::round::Round;
use crate::netflow::mania::site::Site;
use crate::netflow::mania::standing::Standing;
use crate::netflow::shape::Shape;
use crate::netflow::{PipeOptions, PipeRun, PipeRunOptions, Tile};
use crate::random::Random;
use crate::storage::{Heap, Inline, Lists};

/// A storage that an episode can be played in.
pub trait Runs: Lists {
    type Run: Clone + Send + Sync;
    /// What every round of a task shares.
    type Shared: Send + Sync;

    /// The options have been checked, here and below.
    fn share(options: &PipeRunOptions) -> Result<Self::Shared>;
    fn begin(shared: &Self::Shared, options: &PipeRunOptions, seed: u32) -> Result<Self::Run>;
    /// See [`PipeRun::next_round`].
    fn next_round(
        run: &mut Self::Run,
        shared: &Self::Shared,
        options: &PipeRunOptions,
    ) -> Result<bool>;
    /// The round may not be banked in it yet.
    fn standing(run: &Self::Run) -> Standing;
    /// `None` if a host has made a Netwalk of it.
    fn board(run: &Self::Run) -> Option<&Mania<Self>>;
    fn board_mut(run: &mut Self::Run) -> Option<&mut Mania<Self>>;
}

impl Runs for Heap {
    type Run = PipeRun;
    type Shared = ();

    fn share(_: &PipeRunOptions) -> Result<()> {
        Ok(())
    }

    fn begin((): &(), options: &PipeRunOptions, seed: u32) -> Result<PipeRun> {
        PipeRun::new(PipeRunOptions { seed, ..options.clone() }, None)
    }

    fn next_round(run: &mut PipeRun, (): &(), _: &PipeRunOptions) -> Result<bool> {
        run.next_round()
    }

    #[inline]
    fn standing(run: &PipeRun) -> Standing {
        run.state.standing
    }

    #[inline]
    fn board(run: &PipeRun) -> Option<&Mania> {
        run.grid.mania()
    }

    #[inline]
    fn board_mut(run: &mut PipeRun) -> Option<&mut Mania> {
        run.grid.mania_mut()
    }
}

/// A run with no callback, whose options are its task's.
#[derive(Clone)]
#[repr(C)]
pub struct InlineRun {
    standing: Standing,
    board: Mania<Inline>,
}

impl InlineRun {
    fn open(site: &Site, run: &PipeRunOptions, standing: Standing, random: Random) -> Result<Self> {
        let options = run.for_round(standing.level, PipeOptions::default())?;
        Ok(Self { standing, board: site.open(Round::new(&options)?, random, &options)? })
    }
}

impl Runs for Inline {
    type Run = InlineRun;
    type Shared = Site;

    fn share(options: &PipeRunOptions) -> Result<Site> {
        let shape = Shape::new(options.cols, options.rows, options.wrap)?;
        let round = options.for_round(options.level, PipeOptions::default())?;
        Site::new(shape, &vec![Tile::default(); shape.len()], &round)
    }

    fn begin(site: &Site, options: &PipeRunOptions, seed: u32) -> Result<InlineRun> {
        let standing = Standing::new(options).restarted(options);
        InlineRun::open(site, options, standing, Dealer::new(seed).random)
    }

    fn next_round(run: &mut InlineRun, site: &Site, options: &PipeRunOptions) -> Result<bool> {
        let standing = run.standing.settled(Some(&run.board.round));
        let Some(coming) = standing.next(options) else { return Ok(false) };
        *run = InlineRun::open(site, options, coming, run.board.dealer.random.clone())?;
        Ok(true)
    }

    #[inline]
    fn standing(run: &InlineRun) -> Standing {
        run.standing
    }

    #[inline]
    fn board(run: &InlineRun) -> Option<&Mania<Self>> {
        Some(&run.board)
    }

    #[inline]
    fn board_mut(run: &mut InlineRun) -> Option<&mut Mania<Self>> {
        Some(&mut run.board)
    }
}
