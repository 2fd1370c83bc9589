//! Phases and time.

use piperunner::routing::*;

use crate::support::*;

#[test]
fn the_countdown_lasts_three_seconds_and_the_rest_of_its_last_tick_is_play() {
    let mut game =
        Game::with_options(&level(1).unwrap(), GameOptions { intro: true, ..Default::default() })
            .unwrap();
    game.tick(99.0).unwrap();
    assert_eq!(
        (game.phase(), game.tap(0, 0), game.start()),
        (Phase::Intro, Err(Refusal::WrongPhase), Ok(Effect::Phase))
    );
    for shown in [3, 2, 1] {
        game.tick(if shown == 3 { 0.5 } else { 1.0 }).unwrap();
        assert_eq!(
            (game.hud().countdown, game.seconds(), game.hint()),
            (Some(shown), 0.0, Err(Refusal::WrongPhase))
        );
    }
    game.tick(0.75).unwrap();
    assert_eq!((game.phase(), game.seconds(), game.hud().countdown), (Phase::Playing, 0.25, None));
}

#[test]
fn ticks_do_not_drift() {
    for rate in [7, 10, 30, 60, 90, 120, 144, 240, 1000] {
        let mut game = Game::new(&level(1).unwrap());
        (0..60 * rate).for_each(|_| game.tick(1.0 / f64::from(rate)).unwrap());
        game.route("CW", &find_optimal_path(game.level(), 0)).unwrap().unwrap();
        let result = game.result().unwrap();
        assert_eq!((result.seconds, result.stars, result.score), (60.0, 3, 930), "{rate} Hz");
    }
    assert_eq!(won(1, 60.000_001).result().unwrap().stars, 2);
}

#[test]
fn a_pause_stops_time_and_moves() {
    let mut game = Game::new(&level(1).unwrap());
    game.tick(2.0).unwrap();
    game.pause().unwrap();
    game.tick(50.0).unwrap();
    assert_eq!([game.tap(0, 0), game.hint(), game.clear("CW").unwrap()], [Err(Refusal::Paused); 3]);
    assert!(!game.hud().hint_available);
    game.resume().unwrap();
    assert_eq!((game.seconds(), game.resume()), (2.0, Err(Refusal::WrongPhase)));
}

#[test]
fn a_final_hint_stops_the_timer_and_shows_for_a_second_and_a_half() {
    let mut game = Game::new(&level(1).unwrap());
    game.tick(10.0).unwrap();
    game.hint().unwrap();
    for (dt, phase) in [(0.0, Phase::Playing), (1.499, Phase::Playing), (0.001, Phase::Results)] {
        game.tick(dt).unwrap();
        assert_eq!((game.phase(), game.hud().revealing), (phase, phase == Phase::Playing));
        assert_eq!(
            (game.seconds(), game.result().unwrap().score, game.clear("CW").unwrap()),
            (10.0, 830, Err(Refusal::Complete))
        );
    }
    assert_eq!(won(1, 5.0).phase(), Phase::Results);
}

#[test]
fn a_bad_tick_is_an_error_and_a_huge_one_is_not() {
    let mut game = Game::new(&level(1).unwrap());
    for dt in [f64::NAN, f64::INFINITY, -0.1] {
        assert_eq!(game.tick(dt).unwrap_err().faults[0].place, "dt");
    }
    assert_eq!(game, Game::new(game.level()));
    (0..3).for_each(|_| game.tick(f64::MAX).unwrap());
    assert_eq!((game.hud().score, Game::restore(&game.snapshot()).unwrap()), (0, game));
}
