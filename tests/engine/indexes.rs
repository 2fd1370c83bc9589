//! An index that names no system is a refusal, an error or an empty answer, and never a panic.

use piperunner::Cell;
use piperunner::routing::*;

#[test]
fn nothing_panics_on_a_system_that_the_level_does_not_have() {
    let level = level(8).unwrap();
    let cells = [Cell::new(0, 0)];
    for system in [level.systems().len(), 64, 99, usize::MAX] {
        let mut game = Game::new(&level);
        let mut state = game.state().clone();
        assert!(state.select(system).is_err() && state.clear(system).is_err());
        assert!(state.route(system, &cells).is_err());
        assert_eq!(&state, game.state());
        for action in [Move::Select(system), Move::Clear(system), Move::Layer(system, false)] {
            assert!(game.play(action).is_err());
        }
        assert_eq!(game, Game::new(&level));

        let mut board = Board::new(&level);
        assert!(board.lay(system, &cells).is_err() && check_route(&level, system, &cells).is_err());
        assert!(Board::with_routes(&level, [(system, &cells.to_vec())]).is_err());
        assert!(board.route(system).is_empty() && find_optimal_path(&level, system).is_empty());
        assert!(board.head(system).is_none() && level.slack(system).is_none());
        assert!(find_smart_path(&board, system, &SCORING_CONFIG).is_none());
        assert!(!board.is_finished(system) && !is_path_complete(&level, system, &cells));
        let _ = (state.is_locked(system), game.is_visible(system), level.shortest_length(system));
        let _ =
            (board.has_unfinished_predecessor(system), level.symbol(system), level.color(system));
        let _ = effective_crossing_cost(&level, system, &SCORING_CONFIG);
    }
}
