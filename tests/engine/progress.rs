//! Unlocks, bests, saves and merging.

use piperunner::ErrorKind;
use piperunner::routing::*;
use serde_json::{Value, json};

use crate::support::*;

fn after(games: &[Game]) -> Progress {
    let mut progress = Progress::default();
    for (game, now) in games.iter().zip(1..) {
        progress.update(game, f64::from(now)).unwrap();
    }
    progress
}

#[test]
fn a_completion_unlocks_the_next_level_and_only_the_first_is_reported() {
    let mut progress = Progress::default();
    assert_eq!([1, 2].map(|number| progress.get(number).unwrap().unlocked), [true, false]);
    let first = progress.update(&won(1, 30.0), 5.0).unwrap();
    assert_eq!(
        (first.first_completion, first.unlocked, first.cumulative_score),
        (true, Some(2), 990)
    );
    let mut loaded = Progress::from_json(&progress.to_json()).unwrap();
    let second = loaded.update(&won(2, 60.0), 6.0).unwrap();
    assert_eq!(
        (second.first_completion, second.unlocked, second.cumulative_score),
        (false, Some(3), 990 + 930)
    );
    assert_eq!(loaded.update(&won(32, 0.0), 7.0).unwrap().unlocked, None);
}

#[test]
fn each_best_is_kept_on_its_own() {
    let mut quick = Game::new(&level(1).unwrap());
    quick.tick(1.25).unwrap();
    quick.route("CW", &walk(0, 0, "R")).unwrap().unwrap();
    quick.clear("CW").unwrap().unwrap();
    quick.hint().unwrap();
    let save: Value = serde_json::from_str(&after(&[won(1, 30.0), quick]).to_json()).unwrap();
    let record = json!({ "bestTimeMs": 1250, "stars": 3, "unlocked": true, "completedAt": 1, "attempts": 2, "bestScore": 990, "bestAccuracy": 100 });
    assert_eq!((&save["levelProgress"]["level_1"], &save["lastPlayedLevel"]), (&record, &json!(1)));
}

#[test]
fn only_finished_catalogue_levels_under_the_default_scoring_count() {
    let mut progress = Progress::default();
    let first = level(1).unwrap();
    assert_eq!(progress.update(&Game::new(&first), 0.0).unwrap_err().kind, ErrorKind::Input);
    let generous =
        GameOptions { scoring: Scoring { hint_penalty: 0.0, ..SCORING_CONFIG }, intro: false };
    for mut game in [
        Game::new(&edited(&first, |spec| spec.par_time = 999.0)),
        Game::with_options(&first, generous).unwrap(),
    ] {
        game.hint().unwrap();
        assert_eq!(progress.update(&game, 0.0).unwrap(), ProgressUpdate::default());
    }
    assert_eq!(progress, Progress::default());
}

#[test]
fn merging_keeps_every_best_in_either_order_and_however_often() {
    let (a, b) =
        (after(&[won(1, 30.0), won(2, 10.0)]), after(&[won(3, 0.0), won(1, 5.0), won(1, 50.0)]));
    let merged = a.merged(&b);
    assert_eq!(merged.cumulative_score(), 1040 + 1030 + 1050);
    let first = merged.get(1).unwrap();
    assert_eq!(
        (first.attempts, first.completed_at, first.best_time_ms),
        (2, Some(1.0), Some(5000.0))
    );
    assert_eq!([b.merged(&a), merged.merged(&a).merged(&b)], [merged.clone(), merged]);
}

#[test]
fn a_save_needs_no_version_and_a_damaged_one_is_refused() {
    let save = json!({ "levelProgress": { "level_4": { "stars": 2, "bestScore": 700, "bestTimeMs": null } }, "lastPlayedLevel": null });
    let progress = Progress::from_value(&save).unwrap();
    assert_eq!((progress.cumulative_score(), progress.get(5).unwrap().unlocked), (700, true));
    for (save, expected) in [
        (json!({ "version": 2 }), "version: version 2 comes from a newer piperunner"),
        (
            json!({ "levelProgress": { "level_33": {} } }),
            "levelProgress.level_33: expected level_1 to level_32",
        ),
        (
            json!({ "levelProgress": { "level_1": { "stars": 4 } } }),
            "levelProgress.level_1.stars: got 4",
        ),
        (
            json!({ "levelProgress": { "level_1": { "starz": 1 } } }),
            "levelProgress.level_1.starz: unknown key",
        ),
        (json!({ "levelProgress": {}, "lastPlayedLevel": 0 }), "lastPlayedLevel: got 0"),
        (json!({}), "levelProgress: this key is required"),
    ] {
        let message = Progress::from_value(&save).unwrap_err().to_string();
        assert!(message.starts_with(&format!("invalid save: {expected}")), "{message}");
    }
}

fn corridor(id: &str, length: usize) -> Level {
    let row = format!("a{}A", ".".repeat(length));
    edited(&easy(&[&row]), |spec| spec.id = id.to_owned())
}

fn won_on(level: &Level, seconds: f64) -> Game {
    let mut game = Game::new(level);
    game.tick(seconds).unwrap();
    game.route(&level.systems()[0].id, &find_optimal_path(level, 0)).unwrap().unwrap();
    game
}

#[test]
fn a_campaign_opens_in_turn_and_is_scored_as_the_catalogue_is() {
    let campaign =
        [corridor("say \"a\"", 1), level(9).unwrap(), corridor("c", 2), corridor("c", 2)];
    let open = |progress: &Progress| -> Vec<bool> {
        progress.campaign(&campaign).levels.iter().map(|level| level.unlocked).collect()
    };
    let mut progress = Progress::default();
    assert_eq!(open(&progress), [true, false, false, false]);

    // Half the par time costs 60 of the 1,050 points.
    let first = progress.update_in(&campaign, &won_on(&campaign[0], 30.0), 1.0).unwrap();
    let expected = ProgressUpdate {
        counted: true,
        first_completion: true,
        unlocked: Some(2),
        new_best_score: true,
        cumulative_score: 990,
    };
    assert_eq!(first, expected);
    let slower = progress.update_in(&campaign, &won_on(&campaign[0], 60.0), 2.0).unwrap();
    assert_eq!(
        slower,
        ProgressUpdate { counted: true, cumulative_score: 990, ..Default::default() }
    );

    let mut progress = Progress::from_json(&progress.to_json()).unwrap();
    assert_eq!(open(&progress), [true, true, false, false]);
    progress.update_in(&campaign, &won(9, 0.0), 3.0).unwrap();
    let last = progress.update_in(&campaign, &won_on(&campaign[2], 0.0), 4.0).unwrap();
    assert_eq!((last.cumulative_score, progress.cumulative_score()), (990 + 1050 + 1050, 1050));
    let record = progress.campaign(&campaign).levels[0];
    assert_eq!((record.attempts, record.completed_at), (2, Some(1.0)));
    assert_eq!(Progress::default().merged(&progress), progress);
}

#[test]
fn a_campaign_counts_only_its_own_levels_with_the_rules_that_they_have_now() {
    let campaign = [corridor("a", 1)];
    let mut progress = Progress::default();
    let stranger = progress.update_in(&campaign, &won_on(&corridor("a", 2), 0.0), 1.0).unwrap();
    assert!(!stranger.counted && !progress.to_json().contains("customLevels"));

    progress.update_in(&campaign, &won_on(&campaign[0], 0.0), 1.0).unwrap();
    let retitled = edited(&campaign[0], |spec| spec.title = "Other".to_owned());
    let scores = [retitled, corridor("a", 2)].map(|it| progress.campaign(&[it]).cumulative_score);
    assert_eq!(scores, [1050, 0]);

    let damaged = json!({ "levelProgress": {}, "customLevels": { "a@0": { "stars": 4 } } });
    let message = Progress::from_value(&damaged).unwrap_err().to_string();
    assert!(message.contains("customLevels.a@0.stars: got 4"), "{message}");
}
