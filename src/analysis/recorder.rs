//! Watches attempts move by move, and writes their rows.

use rustc_hash::FxHashMap;

use super::rows::{AttemptRow, MoveRow, ProblemRow, RouteRow, Tables};
use super::table::Row;
use super::walk::{Change, Manner};
use crate::geometry::Cell;
use crate::routing::{Board, Effect, Level, Op, Outcome, Score, Scoring, State};
use crate::solver::BestReply;

/// A move, as its source describes it.
pub(super) struct Seen {
    /// `None` for a step from another game.
    pub op: Option<Op>,
    pub cell: Option<Cell>,
    /// The system that it names, if it names one.
    pub system: Option<usize>,
    pub time: f64,
    pub real_time: f64,
    pub outcome: Outcome,
}

/// What has become of one system in the attempt under way.
#[derive(Clone, Default)]
struct Trail {
    cells: Vec<Cell>,
    /// The move that first gave it two cells. A mere press is no start.
    started: Option<u32>,
    /// The move that finished it, while it stays finished.
    finished: Option<u32>,
    is_hinted: bool,
    /// How many cells its head has been on.
    walked: u32,
}

#[derive(Default)]
pub(super) struct Recorder {
    keeps_moves: bool,
    tables: Tables,
    settings_by_hash: FxHashMap<u64, Vec<u32>>,
    attempts: Vec<AttemptRow>,
    routes: Vec<RouteRow>,
    replies: BestReply,
    // The attempt under way.
    row: AttemptRow,
    /// They go into the columns once the attempt is known to be sound.
    moves: Vec<MoveRow>,
    trails: Vec<Trail>,
    active: Option<usize>,
    cells_laid: u64,
    /// How many cells of moves belong to attempts that were kept.
    kept_cells: usize,
}

fn packed(cell: &Cell) -> [u8; 2] {
    [cell.x as u8, cell.y as u8]
}

impl Recorder {
    /// With room for about as many moves as are `expected`.
    pub fn new(keeps_moves: bool, expected: usize) -> Self {
        let room = if keeps_moves { expected } else { 0 };
        let tables = Tables {
            moves: MoveRow::columns(room),
            move_cells: Vec::with_capacity(room),
            ..Tables::default()
        };
        Self { keeps_moves, tables, ..Self::default() }
    }

    /// Starts on an attempt. One that was begun and never ended leaves no trace.
    pub fn begin(&mut self, level: &Level) {
        self.moves.clear();
        self.tables.move_cells.truncate(self.kept_cells);
        self.trails.resize_with(level.systems().len(), Trail::default);
        for trail in &mut self.trails {
            trail.cells.clear();
            trail.started = None;
            trail.finished = None;
            trail.is_hinted = false;
            trail.walked = 0;
        }
        self.row = AttemptRow::default();
        self.active = level.routing_order().first().copied();
        self.cells_laid = 0;
    }

    /// Notes a move, given the state after it.
    #[inline(always)]
    pub fn note(&mut self, state: &State, seen: Seen) {
        let board = state.board();
        let is_pick_up = matches!(seen.outcome, Ok(Effect::Selected | Effect::Started));
        let system = seen.system.or(if is_pick_up { state.active() } else { self.active });
        let head = system.and_then(|system| self.trails[system].cells.last().copied());
        let is_by_hand = seen.cell.is_some() && !is_pick_up;
        let (removed, laid) = match system {
            Some(system) => self.follow(board, system, &seen, is_by_hand),
            None => (0, 0),
        };
        let retracted = if is_by_hand { removed } else { 0 };
        if self.keeps_moves {
            let head = if is_pick_up { seen.cell.or(head) } else { head.or(seen.cell) };
            let head = head.filter(|&cell| board.level().layout().contains(cell));
            self.moves.push(MoveRow {
                system: system.map(|system| system as i32),
                time: seen.time,
                real_time: seen.real_time,
                think_time: seen.time - self.row.seconds,
                op: seen.op,
                x: seen.cell.map(|cell| cell.x),
                y: seen.cell.map(|cell| cell.y),
                effect: seen.outcome.ok(),
                refused: seen.outcome.is_err(),
                reason: seen.outcome.err(),
                laid,
                retracted,
                cleared: removed - retracted,
                head_x: head.map(|cell| cell.x),
                head_y: head.map(|cell| cell.y),
            });
        }
        self.row.seconds = seen.time;
        self.row.moves += 1;
        self.row.refusals += u32::from(seen.outcome.is_err());
        self.row.repeats += u32::from(seen.outcome == Ok(Effect::Unchanged));
        self.row.retractions += u32::from(retracted > 0);
        self.active = state.active();
        self.cells_laid = board.cells_laid();
    }

    /// Catches up with the one route that a move can change. Returns the cells removed and laid.
    #[inline(always)]
    fn follow(
        &mut self,
        board: &Board,
        system: usize,
        seen: &Seen,
        is_by_hand: bool,
    ) -> (u32, u32) {
        let trail = &mut self.trails[system];
        let route = board.route(system);
        // Most moves lay one more cell, which takes no comparing.
        let is_one_more =
            board.cells_laid() == self.cells_laid + 1 && route.len() == trail.cells.len() + 1;
        let counts = match route.last().filter(|_| is_one_more) {
            Some(head) => {
                if self.keeps_moves {
                    self.tables.move_cells.push(packed(head));
                }
                trail.walked = trail.walked.saturating_add(1);
                trail.cells.push(*head);
                (0, 1)
            }
            None => self.compare(board, system, seen.op, is_by_hand),
        };
        if counts != (0, 0) {
            let trail = &mut self.trails[system];
            trail.started = trail.started.or((route.len() > 1).then_some(self.row.moves));
            trail.finished = board.is_finished(system).then_some(self.row.moves);
            trail.is_hinted = seen.op == Some(Op::Hint);
        }
        counts
    }

    /// [`Self::follow`] for the cells of any change.
    fn compare(
        &mut self,
        board: &Board,
        system: usize,
        op: Option<Op>,
        is_by_hand: bool,
    ) -> (u32, u32) {
        let (trail, route) = (&mut self.trails[system], board.route(system));
        let mut same = route.len() - board.laid_since(system, self.cells_laid);
        // A route that is replaced by its own beginning has only lost cells.
        same += route[same..].iter().zip(&trail.cells[same..]).take_while(|(a, b)| a == b).count();
        let changes = (&trail.cells[same..], &route[same..]);
        let counts = (changes.0.len() as u32, changes.1.len() as u32);
        if counts == (0, 0) {
            return counts;
        }
        if self.keeps_moves {
            self.tables.move_cells.extend(changes.0.iter().chain(changes.1).map(packed));
        }
        let removed = changes.0.len();
        let retracted = if is_by_hand { removed } else { 0 };
        let manner = Manner::of(op);
        let change =
            Change { system, manner, retracted, cleared: removed - retracted, laid: changes.1 };
        trail.walked = trail.walked.saturating_add(change.head_cells(&trail.cells).count() as u32);
        trail.cells.truncate(same);
        trail.cells.extend_from_slice(&route[same..]);
        counts
    }

    /// Keeps the attempt, and returns its row for the caller to say whose it is.
    pub fn end(&mut self, state: &State, seconds: f64, scoring: &Scoring) -> &mut AttemptRow {
        let board = state.board();
        self.write_routes(board, scoring);
        MoveRow::append(&mut self.moves, &mut self.tables.moves);
        self.kept_cells = self.tables.move_cells.len();
        let it = Score::new(board.level(), &state.tally(seconds), scoring);
        let completed = board.is_complete();
        let points = |value: f64| if completed { value } else { f64::NAN };
        let row = AttemptRow {
            setting: self.setting(board.level(), scoring),
            completed,
            score: completed.then_some(it.score as i32),
            stars: completed.then_some(it.stars.into()),
            grade: completed.then_some(it.grade),
            accuracy: completed.then_some(it.accuracy as i32),
            seconds,
            route_cost: points(it.route_cost),
            base_score: points(it.base_score),
            time_penalty: points(it.time_penalty),
            crossing_penalty: points(it.crossing_penalty),
            rework_penalty: points(it.rework_penalty),
            budget_penalty: points(it.budget_penalty),
            excess_pipe_penalty: points(it.excess_pipe_penalty),
            out_of_order_penalty: points(it.out_of_order_penalty),
            hint_penalty: points(it.hint_penalty),
            efficiency_bonus: points(it.efficiency_bonus),
            crossings: it.crossings,
            reroutes: it.reroutes,
            over_budget_cells: it.over_budget_cells,
            excess_cells: it.excess_cells,
            out_of_order: it.out_of_order,
            hint_used: it.hint_used,
            all_optimal: it.all_optimal,
            ..std::mem::take(&mut self.row)
        };
        let index = self.attempts.len();
        self.attempts.push(row);
        &mut self.attempts[index]
    }

    fn write_routes(&mut self, board: &Board, scoring: &Scoring) {
        let (level, trails) = (board.level(), &self.trails);
        let regrets = self.replies.regrets(board, scoring);
        let whole = |value: u32| value.min(i32::MAX as u32) as i32;
        for (index, (system, trail)) in level.systems().iter().zip(trails).enumerate() {
            let rank = |moment: fn(&Trail) -> Option<u32>| {
                let own = moment(trail)?;
                Some(trails.iter().filter_map(moment).filter(|&other| other <= own).count() as i32)
            };
            let cells = &trail.cells;
            let is_bend = |run: &&[Cell]| run[0].x != run[2].x && run[0].y != run[2].y;
            let is_shared = |&&cell: &&Cell| board.occupants(cell) != 1 << index;
            self.routes.push(RouteRow {
                completed: board.is_finished(index),
                length: cells.len() as u32,
                walked: trail.walked,
                shortest: level.shortest_length(index),
                budget: system.budget.map(whole),
                priority: system.priority.map(whole),
                bends: cells.windows(3).filter(is_bend).count() as u32,
                crossings: cells.iter().filter(is_shared).count() as u32,
                start_order: rank(|trail| trail.started),
                finish_order: rank(|trail| trail.finished),
                hinted: trail.is_hinted,
                regret: regrets[index].unwrap_or(f64::NAN),
            });
            self.tables.route_cells.extend(cells.iter().map(packed));
        }
    }

    fn setting(&mut self, level: &Level, scoring: &Scoring) -> u32 {
        let settings = &mut self.tables.settings;
        let alike = self.settings_by_hash.entry(level.rules_hash_bits()).or_default();
        let is_same = |&&index: &&u32| {
            let (known, its_scoring) = &settings[index as usize];
            known.id() == level.id() && its_scoring == scoring
        };
        alike.iter().find(is_same).copied().unwrap_or_else(|| {
            alike.push(settings.len() as u32);
            settings.push((level.clone(), *scoring));
            settings.len() as u32 - 1
        })
    }

    pub fn into_tables(mut self, mut problems: Vec<ProblemRow>) -> Tables {
        self.tables.move_cells.truncate(self.kept_cells);
        Tables {
            attempts: AttemptRow::table(&mut self.attempts),
            routes: RouteRow::table(&mut self.routes),
            problems: ProblemRow::table(&mut problems),
            ..self.tables
        }
    }
}
