//! What holds of every game, tested once through the shared traits on seeded random play.

use piperunner::attempt::{Attempt, AttemptInfo, Logged};
use piperunner::netflow::{
    FlowConfig, ManiaGame, ManiaMove, ManiaRules, ManiaSetup, NetOptions, NetwalkGame, NetwalkMove,
    NetwalkRules, NetwalkSetup, PipeRunOptions,
};
use piperunner::routing::{self, Game, GameOptions, Move, RunnerRules, RunnerSetup};
use piperunner::{Budget, Cell, games};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

const SEEDS: u32 = 40;
const STEPS: usize = 150;

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, count: u32) -> u32 {
        self.0.next_u32() % count
    }

    /// A cell on a small board, or just off it.
    fn cell(&mut self) -> Cell {
        Cell::new(self.below(7) as i32 - 1, self.below(7) as i32 - 1)
    }
}

trait Playable: Logged {
    /// Neighbouring seeds give other puzzles.
    fn begin(seed: u32) -> (Attempt<Self>, Self::Setup);
    fn any_move(game: &Attempt<Self>, dice: &mut Dice) -> Self::Move;
}

impl Playable for RunnerRules {
    fn begin(seed: u32) -> (Attempt<Self>, RunnerSetup) {
        let level = routing::level(seed % 12 + 1).unwrap();
        let options = GameOptions { intro: seed.is_multiple_of(3), ..Default::default() };
        let game = Game::with_options(&level, options).unwrap();
        (game.into(), RunnerSetup { level, scoring: options.scoring })
    }

    fn any_move(game: &Attempt<Self>, dice: &mut Dice) -> Move {
        let game = Game::from(game.clone());
        let system = dice.below(game.level().systems().len() as u32) as usize;
        match dice.below(12) {
            0 => Move::Start,
            1 => Move::Select(system),
            2 => Move::Clear(system),
            3 => Move::Layer(system, dice.below(2) == 0),
            4 if dice.below(4) == 0 => Move::Hint(None),
            5 => Move::Route(system, routing::find_optimal_path(game.level(), system)),
            6 => Move::Press(game.level().systems()[system].start),
            7..10 => Move::Drag(dice.cell()),
            _ => Move::Tap(dice.cell()),
        }
    }
}

impl Playable for NetwalkRules {
    fn begin(seed: u32) -> (NetwalkGame, NetwalkSetup) {
        let config = FlowConfig { cols: 3 + seed % 3, rows: 4, seed, wrap: seed % 4 == 1 };
        let setup = NetwalkSetup::Generated(config, NetOptions::default());
        (NetwalkGame::new(setup.clone()).unwrap(), setup)
    }

    fn any_move(_: &NetwalkGame, dice: &mut Dice) -> NetwalkMove {
        match dice.below(10) {
            0 => NetwalkMove::Undo,
            1 => NetwalkMove::Redo,
            2 => NetwalkMove::Lock(dice.cell(), dice.below(2) == 0),
            3..6 => NetwalkMove::Hint(None),
            _ => NetwalkMove::Rotate(dice.cell(), dice.below(9) as i32 - 4),
        }
    }
}

impl Playable for ManiaRules {
    fn begin(seed: u32) -> (ManiaGame, ManiaSetup) {
        let board = PipeRunOptions::new(6, 5);
        let options = PipeRunOptions { seed, drain: seed % 2 == 1, lives: 2.0, ..board };
        (ManiaGame::new(options.clone()).unwrap(), ManiaSetup::new(options).unwrap())
    }

    fn any_move(game: &ManiaGame, dice: &mut Dice) -> ManiaMove {
        let anywhere = dice.cell();
        match dice.below(30) {
            0 => ManiaMove::Hurry { auto: false },
            1..5 => ManiaMove::Next,
            5..10 => ManiaMove::Place { at: anywhere, auto: false },
            _ => {
                ManiaMove::Place { at: game.grid().suggest_pipe().unwrap_or(anywhere), auto: false }
            }
        }
    }
}

fn log_of<R: Logged>(game: &Attempt<R>) -> String {
    game.log_text(AttemptInfo::default()).unwrap()
}

fn codes<R: Logged>(log: &impl ToString, setup: &R::Setup) -> Vec<&'static str> {
    let verdict = Attempt::<R>::verify(&log.to_string(), setup, &Budget::unlimited()).unwrap();
    assert_eq!(verdict.ok, verdict.faults.is_empty());
    verdict.faults.iter().map(|fault| fault.code).collect()
}

/// Plays at random, and returns the game with the state just after each logged move.
fn play<R: Playable>(seed: u32) -> (Attempt<R>, Vec<(R, f64)>) {
    let mut dice = Dice(Pcg32::new(seed.into(), 1));
    let (mut game, _) = R::begin(seed);
    let mut states = Vec::new();
    for step in 0..STEPS {
        game.set_real_time(step as f64).unwrap();
        game.tick(f64::from(dice.below(2000)) / 1000.0).unwrap();
        let before = game.clone();
        let action = match dice.below(if game.is_paused() { 3 } else { 25 }) {
            0 => R::RESUME,
            1 => R::PAUSE,
            _ => R::any_move(&game, &mut dice),
        };
        let mut twin =
            Attempt::<R>::restore_within(&game.snapshot(), &Budget::unlimited()).unwrap();
        let outcome = game.play(action.clone()).unwrap();
        assert_eq!(twin.play(action).unwrap(), outcome);
        assert_eq!(twin, game, "a restored game plays on alike");
        assert!(outcome.is_ok() || game.rules() == before.rules(), "a refusal changes nothing");
        assert!(
            games::log_extends(&log_of(&game), &log_of(&before), &Budget::unlimited()).unwrap()
        );
        if before.result().is_some() {
            assert_eq!(game, before, "a finished game is closed");
            break;
        }
        assert!(
            !games::log_extends(&log_of(&before), &log_of(&game), &Budget::unlimited()).unwrap()
        );
        states.push((game.rules().clone(), game.seconds()));
    }
    (game, states)
}

fn assert_replays<R: Playable>(game: &Attempt<R>, states: &[(R, f64)]) {
    let log = log_of(game);
    let replay = |moves| Attempt::<R>::replay(&log, moves, &Budget::unlimited());
    assert_eq!(log_of(&replay(None).unwrap()), log);
    // The end of a countdown is a move that the player did not make.
    let own = |count: &usize| {
        serde_json::from_str::<Value>(&log).unwrap()["moves"][count - 1]["op"] != "go"
    };
    let counts: Vec<usize> = (1..=game.history().len()).filter(own).collect();
    assert_eq!(counts.len(), states.len());
    for (&count, (rules, seconds)) in counts.iter().zip(states).step_by(7) {
        let then = replay(Some(count)).unwrap();
        assert_eq!((then.rules(), then.seconds()), (rules, *seconds));
    }
    assert!(replay(Some(game.history().len() + 1)).is_err());
}

fn assert_only_the_truth_verifies<R: Playable>(game: &Attempt<R>, seed: u32) {
    let log: Value = serde_json::from_str(&log_of(game)).unwrap();
    let setup = R::begin(seed).1;
    assert_eq!(codes::<R>(&log, &setup), [""; 0]);
    assert!(codes::<R>(&log, &R::begin(seed + 1).1)[0].starts_with("other-"));

    let edited = |pointer: &str, value: Value| {
        let mut log = log.clone();
        *log.pointer_mut(pointer).unwrap() = value;
        codes::<R>(&log, &setup)
    };
    if game.history().len() > 1 {
        assert_eq!(edited("/moves/0/real", json!(1e6)), ["real-time-backwards"]);
    }
    let Some(claim) = log["result"].as_object() else { return };
    assert_eq!(edited("/result", Value::Null), ["claims-unfinished"]);
    for (key, value) in claim {
        let other = match value {
            Value::Bool(flag) => json!(!flag),
            Value::Number(number) => json!(number.as_f64().unwrap().abs().floor() + 1.0),
            _ => json!(if value == "D" { "S" } else { "D" }),
        };
        assert_eq!(edited(&format!("/result/{key}"), other), ["false-claim"]);
    }
}

fn random_play_holds<R: Playable>() {
    let mut finished = 0;
    for seed in 0..SEEDS {
        let (game, states) = play::<R>(seed);
        assert_replays(&game, &states);
        assert_only_the_truth_verifies(&game, seed);
        finished += u32::from(game.result().is_some());
    }
    assert!(finished >= SEEDS / 4, "only {finished} games were played to the end");
}

#[test]
fn random_play_of_pipe_runner() {
    random_play_holds::<RunnerRules>();
}

#[test]
fn random_play_of_netwalk() {
    random_play_holds::<NetwalkRules>();
}

#[test]
fn random_play_of_pipe_mania() {
    random_play_holds::<ManiaRules>();
}

#[test]
fn a_log_of_one_game_does_not_verify_as_another() {
    let log = log_of(&play::<NetwalkRules>(1).0);
    assert_eq!(codes::<ManiaRules>(&log, &ManiaRules::begin(1).1), ["wrong-format"]);
    assert_eq!(codes::<RunnerRules>(&log, &RunnerRules::begin(1).1), ["wrong-format"]);
}
