//! Pipe Runner as an environment.

mod action;
mod drawing;
mod expert;
mod observe;
mod pool;
mod stage;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use pool::distinct_levels;

use self::action::{Allowed, SELECT, first_cell};
use self::drawing::Drawing;
use self::stage::Stage;
use super::task::{Figure, Frame, Info, Spaces, Task, Transition, check_max_steps, check_weight};
use crate::budget::Budget;
use crate::check;
use crate::clock::Clock;
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::Cell;
use crate::names::named_enum;
use crate::routing::{
    AttemptInfo, Game, GameOptions, Level, MAX_SIDE, MAX_SYSTEMS, Move, Score, Scoring, State,
    Tally,
};

named_enum! {
    /// What the rewards of an episode add up to.
    pub enum RewardKind {
        /// Each cost as it arises. In all, the score without its floor, and the completion bonus.
        Dense = "dense",
        /// The game's own score, on the step that finishes.
        Score = "score",
    }
}

/// The settings of [`RouteTask`]. Bonuses and penalties are in the game's points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct RouteOptions {
    /// The columns and rows of the observation.
    pub max_size: [u32; 2],
    /// The systems in the observation.
    pub max_systems: u32,
    /// By default six for each cell of the level's shortest routes.
    pub max_steps: Option<u32>,
    /// The game time of one step.
    pub step_seconds: f64,
    /// How rewards are given.
    pub reward: RewardKind,
    /// The reward for one point.
    pub reward_scale: f64,
    /// Added to a dense reward for finishing.
    pub completion_bonus: f64,
    /// Taken off a dense reward at truncation. By default, what makes any finish pay better.
    pub truncation_penalty: Option<f64>,
    /// Points for each step that a head gets nearer its goal, taken back for each step away.
    pub shaping: f64,
    /// The game's scoring.
    pub scoring: Scoring,
    /// Whether the final info has the attempt log.
    pub record: bool,
}

impl Default for RouteOptions {
    fn default() -> Self {
        Self {
            max_size: [12, 10],
            max_systems: 5,
            max_steps: None,
            step_seconds: 0.5,
            reward: RewardKind::Dense,
            reward_scale: 0.001,
            completion_bonus: 1000.0,
            truncation_penalty: None,
            shaping: 0.0,
            scoring: Scoring::default(),
            record: false,
        }
    }
}

/// Move the active pipe's head, retract it, clear it, or choose another system.
pub struct RouteTask {
    options: RouteOptions,
    stages: Vec<Arc<Stage>>,
    /// Where in `stages` each level is, by its hash.
    stage_by_hash: FxHashMap<u64, usize>,
}

/// An attempt at one level.
#[derive(Clone)]
pub struct RouteEpisode {
    state: State,
    drawing: Drawing,
    allowed: Allowed,
    /// The state's, but for the time.
    tally: Tally,
    stage: Arc<Stage>,
    clock: Clock,
    steps: u32,
    /// The points that have been paid out as rewards.
    paid: f64,
    /// What is left of the expert's plan, last action first.
    plan: Vec<u32>,
}

impl RouteEpisode {
    #[inline]
    fn catch_up(&mut self) {
        self.drawing.follow(&self.state);
        self.allowed = Allowed::of(&self.state);
    }
}

impl RouteTask {
    /// A task whose episodes are each on one of `levels`, at random.
    pub fn new(options: RouteOptions, levels: &[Level]) -> Result<Self> {
        for side in options.max_size {
            check::whole("maxSize", side, 1..=MAX_SIDE)?;
        }
        check::whole("maxSystems", options.max_systems, 1..=MAX_SYSTEMS)?;
        options.max_steps.map(check_max_steps).transpose()?;
        check::within("stepSeconds", options.step_seconds, 0.0..=3600.0)?;
        check_weight("rewardScale", options.reward_scale)?;
        check_weight("completionBonus", options.completion_bonus)?;
        check_weight("truncationPenalty", options.truncation_penalty.unwrap_or(0.0))?;
        check_weight("shaping", options.shaping)?;
        options.scoring.checked()?;
        if levels.is_empty() {
            return Err(ErrorKind::Input.because("levels", cause::no_levels()));
        }
        let stage = |level| Stage::new(level, &options).map(Arc::new);
        let stages = levels.iter().map(stage).collect::<Result<_>>()?;
        let stage_by_hash = levels.iter().map(Level::rules_hash_bits).zip(0..).collect();
        Ok(Self { options, stages, stage_by_hash })
    }

    /// The deal of a level, which need not be one of the task's.
    pub fn deal_of(&self, level: &Level) -> Result<Arc<Stage>> {
        let alike = self.stage_by_hash.get(&level.rules_hash_bits()).map(|&at| &self.stages[at]);
        match alike.filter(|stage| stage.level == *level) {
            Some(stage) => Ok(Arc::clone(stage)),
            None => Stage::new(level, &self.options).map(Arc::new),
        }
    }

    /// The game that an episode's actions amount to, with its log.
    pub fn game(&self, episode: &RouteEpisode, actions: &[u32]) -> Result<Game> {
        let options = GameOptions { intro: false, scoring: self.options.scoring };
        let mut game = Game::with_options(&episode.stage.level, options)?;
        let play =
            |game: &mut Game, action: Option<Move>| action.map(|it| game.play(it)).transpose();
        let mut actions = actions.iter();
        loop {
            let start = first_cell(game.state()).map(Move::Press);
            play(&mut game, start)?;
            let Some(&action) = actions.next() else { return Ok(game) };
            game.tick(self.options.step_seconds)?;
            let action = Allowed::of(game.state()).move_for(game.state(), action);
            play(&mut game, action)?;
        }
    }

    /// What the rewards of the episode so far add up to, in points.
    #[inline]
    fn points(&self, episode: &RouteEpisode, is_truncated: bool) -> f64 {
        let (options, stage) = (&self.options, &*episode.stage);
        let tally = Tally { seconds: episode.clock.seconds, ..episode.tally };
        let terms = tally.terms(stage.level.spec().par_time, &options.scoring);
        let earned = match (options.reward, episode.state.active()) {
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
        let (level, board) = (&stage.level, episode.state.board());
        let gained = (0..level.systems().len()).filter_map(|system| {
            let left = level.steps_to_end(system)[level.layout().slot(board.head(system)?)];
            Some(f64::from(level.shortest_length(system) - 1) - f64::from(left))
        });
        earned + options.shaping * gained.sum::<f64>()
    }
}

impl Task for RouteTask {
    type Options = RouteOptions;
    type Deal = Arc<Stage>;
    type Episode = RouteEpisode;

    fn options(&self) -> &RouteOptions {
        &self.options
    }

    fn spaces(&self) -> Spaces {
        observe::spaces(&self.options, (SELECT + self.options.max_systems) as usize)
    }

    fn deal(&self, draw: u32) -> Arc<Stage> {
        Arc::clone(&self.stages[((u64::from(draw) * self.stages.len() as u64) >> 32) as usize])
    }

    fn write_deal(&self, stage: &Arc<Stage>) -> Value {
        stage.level.to_value()
    }

    fn read_deal(&self, level: &Value) -> Result<Arc<Stage>> {
        self.deal_of(&Level::from_value(level)?)
    }

    fn begin(&self, stage: &Arc<Stage>) -> Result<RouteEpisode> {
        let mut episode = RouteEpisode {
            state: State::new(&stage.level),
            drawing: Drawing::default(),
            allowed: Allowed::default(),
            tally: Tally::default(),
            stage: Arc::clone(stage),
            clock: Clock::default(),
            steps: 0,
            paid: 0.0,
            plan: Vec::new(),
        };
        self.begin_again(&mut episode, stage).map(|()| episode)
    }

    fn begin_again(&self, episode: &mut RouteEpisode, stage: &Arc<Stage>) -> Result<()> {
        episode.state.reset(&stage.level);
        episode.stage.clone_from(stage);
        episode.plan.clear();
        episode.clock = Clock::default();
        episode.steps = 0;
        episode.paid = 0.0;
        episode.tally = Tally::default();
        episode.drawing.clone_from(&stage.drawing);
        action::begin_route(&mut episode.state);
        episode.catch_up();
        Ok(())
    }

    #[inline]
    fn step(&self, episode: &mut RouteEpisode, action: u32) -> Result<Transition> {
        if episode.plan.pop() != Some(action) {
            episode.plan.clear();
        }
        episode.clock.advance(self.options.step_seconds);
        episode.steps += 1;
        action::take(&mut episode.state, episode.allowed, action);
        // The one cell that a selection can lay, an endpoint, costs nothing.
        if action < SELECT {
            episode.tally = episode.state.tally(0.0);
        }
        episode.catch_up();
        let terminated = episode.state.active().is_none();
        let truncated = !terminated && episode.steps >= episode.stage.max_steps;
        let points = self.points(episode, truncated);
        let reward = (points - episode.paid) * self.options.reward_scale;
        episode.paid = points;
        Ok(Transition { reward, terminated, truncated })
    }

    #[inline]
    fn touch(&self, RouteEpisode { state, drawing, .. }: &RouteEpisode) -> u64 {
        let board = state.board();
        let head = state.active().and_then(|system| board.head(system)).unwrap_or_default();
        let [above, below] = [-1, 1].map(|dy| board.occupants(Cell::new(head.x, head.y + dy)));
        let lines = drawing.planes().as_chunks::<64>().0.iter().take(32);
        above ^ board.occupants(head) ^ below ^ u64::from(lines.fold(0, |mix, line| mix ^ line[0]))
    }

    #[inline]
    fn observe(&self, episode: &RouteEpisode, frame: Frame<'_>) {
        observe::observe(&self.options, episode, frame);
    }

    fn opening_info(&self, episode: &RouteEpisode) -> Info {
        vec![("level", Figure::Text(episode.stage.level.id().to_owned()))]
    }

    fn final_info(&self, episode: &RouteEpisode, actions: &[u32]) -> Result<Info> {
        let tally = episode.state.tally(episode.clock.seconds);
        let result = (episode.state.active().is_none())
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

    fn expert_action(&self, episode: &mut RouteEpisode, budget: &Budget<'_>) -> Result<u32> {
        if episode.plan.is_empty() {
            episode.plan = expert::plan(self, episode, budget)?;
        }
        let missing = || ErrorKind::GaveUp.because("", cause::no_finish());
        episode.plan.last().copied().ok_or_else(missing)
    }
}
