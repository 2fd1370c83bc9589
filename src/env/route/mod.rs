//! Pipe Runner as an environment.

mod action;
mod draw;
mod expert;
mod follow;
mod observe;
mod options;
mod player;
mod pool;
mod position;
mod stage;
mod symmetry;
mod table;
mod v1;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value;

pub use follow::{FollowedRoutes, follow_routes};
pub use options::{RewardKind, RouteOptions};
pub use pool::{SeenLevels, distinct_levels};
pub use symmetry::{SYMMETRIES, symmetric_copy};
pub use v1::{ObservationKind, RouteOptionsV1, RouteTaskV1};

use self::draw::Drawn;
use self::expert::Situation;
use self::position::Position;
use self::stage::Stage;
use super::task::{Figure, Frame, Info, Spaces, Task, Transition, pick};
use crate::budget::Budget;
use crate::error::{ErrorKind, Result, cause};
use crate::routing::storage::inline;
use crate::routing::{AttemptInfo, Game, Level, Score};
use crate::storage::{Heap, Inline};

/// Move the active pipe's head, retract it, clear it, or choose another system.
pub struct RouteTask<S: Drawn = Heap> {
    options: RouteOptions,
    stages: Vec<Arc<Stage<S>>>,
    /// Where in `stages` each level is, by its hash.
    stage_by_hash: FxHashMap<u64, usize>,
}

/// An attempt at one level.
#[derive(Clone)]
#[repr(C)]
pub struct RouteEpisode<S: Drawn> {
    stage: Arc<Stage<S>>,
    /// What is left of the expert's plan, last action first.
    plan: Vec<u32>,
    position: Position<S>,
}

impl RouteTask {
    /// A task whose episodes are each on one of `levels`, at random.
    pub fn new(options: RouteOptions, levels: &[Level]) -> Result<Self> {
        Self::on_levels(options, levels)
    }
}

impl RouteTask<Inline> {
    /// The same task as [`RouteTask::new`], and a faster one. `None` if its observation has more
    /// than 256 cells, 255 on a side or 8 systems.
    pub fn inline(options: &RouteOptions, levels: &[Level]) -> Result<Option<Self>> {
        let size = options.size();
        let fits = inline::fits([size.cols, size.rows], size.systems);
        fits.then(|| Self::on_levels(options.clone(), levels)).transpose()
    }
}

impl<S: Drawn> RouteTask<S> {
    fn on_levels(options: RouteOptions, levels: &[Level]) -> Result<Self> {
        options.check()?;
        if levels.is_empty() {
            return Err(ErrorKind::Input.because("levels", cause::no_levels()));
        }
        let stage = |level| Stage::new(level, &options).map(Arc::new);
        let stages = levels.iter().map(stage).collect::<Result<_>>()?;
        let stage_by_hash = levels.iter().map(Level::rules_hash_bits).zip(0..).collect();
        Ok(Self { options, stages, stage_by_hash })
    }

    /// The deal of a level, which need not be one of the task's.
    pub fn deal_of(&self, level: &Level) -> Result<Arc<Stage<S>>> {
        let alike = self.stage_by_hash.get(&level.rules_hash_bits()).map(|&at| &self.stages[at]);
        match alike.filter(|stage| stage.level == *level) {
            Some(stage) => Ok(Arc::clone(stage)),
            None => Stage::new(level, &self.options).map(Arc::new),
        }
    }

    /// The game that an episode's actions amount to, with its log.
    pub fn game(&self, episode: &RouteEpisode<S>, actions: &[u32]) -> Result<Game> {
        let RouteOptions { scoring, step_seconds, .. } = self.options;
        action::as_game(&episode.stage.level, scoring, step_seconds, actions)
    }

    /// What the rewards of the episode so far add up to, in points.
    #[inline(always)]
    fn points(&self, episode: &RouteEpisode<S>, is_truncated: bool) -> f64 {
        let (options, stage) = (&self.options, &*episode.stage);
        let Position { state, clock, par_time, .. } = &episode.position;
        let terms = state.tally(clock.seconds).terms(*par_time, &options.scoring);
        let earned = match (options.reward, state.active()) {
            (RewardKind::Dense, None) => terms.total() + options.completion_bonus,
            (RewardKind::Dense, Some(_)) => {
                let penalty = if is_truncated { stage.truncation_penalty } else { 0.0 };
                terms.total() - options.scoring.max_score - penalty
            }
            (RewardKind::Score, None) => terms.score().into(),
            (RewardKind::Score, Some(_)) => 0.0,
        };
        if options.shaping == 0.0 {
            return earned;
        }
        let (level, board) = (&stage.level, state.board());
        let gained = (0..level.systems().len()).filter_map(|system| {
            let left = level.steps_to_end(system)[level.layout().slot(board.head(system)?)];
            Some(f64::from(level.shortest_length(system) - 1) - f64::from(left))
        });
        earned + options.shaping * gained.sum::<f64>()
    }
}

impl<S: Drawn> Task for RouteTask<S> {
    type Options = RouteOptions;
    type Deal = Arc<Stage<S>>;
    type Episode = RouteEpisode<S>;

    fn options(&self) -> &RouteOptions {
        &self.options
    }

    fn spaces(&self) -> Spaces {
        observe::spaces(self.options.size())
    }

    fn deal(&self, draw: u32) -> Arc<Stage<S>> {
        Arc::clone(pick(&self.stages, draw))
    }

    fn write_deal(&self, stage: &Arc<Stage<S>>) -> Value {
        stage.level.to_value()
    }

    fn read_deal(&self, level: &Value) -> Result<Arc<Stage<S>>> {
        self.deal_of(&Level::from_value(level)?)
    }

    fn begin(&self, stage: &Arc<Stage<S>>) -> Result<RouteEpisode<S>> {
        let position = stage.opening.clone();
        Ok(RouteEpisode { stage: Arc::clone(stage), plan: Vec::new(), position })
    }

    #[inline(always)]
    fn step(&self, episode: &mut RouteEpisode<S>, action: u32) -> Result<Transition> {
        expert::follow(&mut episode.plan, action);
        let position = &mut episode.position;
        position.take(action, self.options.step_seconds);
        let terminated = position.state.active().is_none();
        let truncated = !terminated && position.steps >= position.max_steps;
        let points = self.points(episode, truncated);
        let reward = (points - episode.position.paid) * self.options.reward_scale;
        episode.position.paid = points;
        Ok(Transition { reward, terminated, truncated })
    }

    #[inline(always)]
    fn observe(&self, episode: &RouteEpisode<S>, frame: Frame<'_>) {
        observe::observe(&self.options, &episode.position, frame);
    }

    fn opening_info(&self, episode: &RouteEpisode<S>) -> Info {
        vec![("level", Figure::Text(episode.stage.level.id().to_owned()))]
    }

    fn final_info(&self, episode: &RouteEpisode<S>, actions: &[u32]) -> Result<Info> {
        let Position { state, clock, .. } = &episode.position;
        let tally = state.tally(clock.seconds);
        let result = (state.active().is_none())
            .then(|| Score::new(&episode.stage.level, &tally, &self.options.scoring));
        let mut info = self.opening_info(episode);
        info.extend([
            ("is_success", Figure::Flag(result.is_some())),
            ("score", Figure::Count(result.map_or(0, |result| result.score.into()))),
            ("stars", Figure::Count(result.map_or(0, |result| result.stars.into()))),
            ("crossings", Figure::Count(tally.crossings.into())),
        ]);
        if self.options.record {
            let log = self.game(episode, actions)?.as_ref().log_text(AttemptInfo::default())?;
            info.push(("log", Figure::Text(log)));
        }
        Ok(info)
    }

    fn position(&self, episode: &RouteEpisode<S>) -> Option<Vec<u32>> {
        Some(position::numbers(&episode.position.state, episode.position.steps))
    }

    fn expert_action(&self, episode: &mut RouteEpisode<S>, budget: &Budget<'_>) -> Result<u32> {
        let RouteEpisode { stage, plan, position } = episode;
        let RouteOptions { scoring, step_seconds, .. } = self.options;
        let situation =
            Situation { level: &stage.level, state: &position.state, best: &stage.best, scoring };
        expert::next_action(plan, &situation, budget, |state, more_steps| {
            let steps = position.steps + more_steps;
            let tally = state.tally(f64::from(steps) * step_seconds);
            let late_by = steps.saturating_sub(position.max_steps);
            (-f64::from(late_by), tally.terms(position.par_time, &scoring).total())
        })
    }
}
