//! The two searches for a system's best reply, each against the other.

use piperunner::routing::*;
use piperunner::solver::BestReply;
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(600))]

    /// Up to 128 cells `regrets` goes by bitboards, and `regret` always goes cell by cell.
    #[test]
    fn every_regret_at_once_is_each_by_itself(
        level in any_level(13, 7),
        crossing in prop::sample::select(&[0.0, 7.5, 40.0, 1000.0]),
        cell in prop::sample::select(&[0.0, 15.0]),
        kinds in prop::array::uniform7(0..8u8),
    ) {
        let scoring = Scoring {
            crossing_penalty: crossing,
            over_budget_penalty_per_cell: cell,
            excess_pipe_penalty_per_cell: cell,
            ..SCORING_CONFIG
        };
        let mut board = Board::new(&level);
        for (system, kind) in (0..level.systems().len()).zip(kinds) {
            let mut route = match kind {
                0..4 => find_optimal_path(&level, system),
                _ => find_smart_path(&board, system, &SCORING_CONFIG).unwrap_or_default(),
            };
            if kind == 0 {
                route.pop();
            }
            // Where crossings are forbidden, the system may be left with no route.
            let _ = board.lay(system, &route);
        }
        let mut replies = BestReply::default();
        let systems = 0..level.systems().len();
        let each: Vec<_> = systems.map(|it| replies.regret(&board, it, &scoring)).collect();
        prop_assert_eq!(replies.regrets(&board, &scoring), each);
    }
}
