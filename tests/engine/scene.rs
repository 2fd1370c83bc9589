//! What a picture has to show.

use std::collections::BTreeSet;

use piperunner::Cell;
use piperunner::routing::{self, Board, Game, Level};
use piperunner::scene::{Focus, Form, Ground, Role, Scene, SceneCell, Shape};
use proptest::prelude::*;

use crate::support::{any_level, board_with, easy, seeded, walk};

fn cell_at(scene: &Scene, x: i32, y: i32) -> &SceneCell {
    scene.cells.iter().find(|cell| (cell.x, cell.y) == (x, y)).unwrap()
}

/// Whether a line or a disc paints this point.
fn covers(shape: &Shape, x: f64, y: f64) -> bool {
    let radius = f64::from(shape.size) / 2.0;
    let from = |point: Cell| (x - f64::from(point.x), y - f64::from(point.y));
    let is_beside = |ends: &[Cell]| {
        let (dx, dy) = from(ends[0]);
        let (run, rise) = (f64::from(ends[1].x - ends[0].x), f64::from(ends[1].y - ends[0].y));
        let length = run.hypot(rise);
        (0.0..=length).contains(&((dx * run + dy * rise) / length))
            && (dx * rise - dy * run).abs() / length <= radius
    };
    match shape.form {
        Form::Line => shape.points.windows(2).any(is_beside),
        Form::Disc => from(shape.points[0]).0.hypot(from(shape.points[0]).1) <= radius,
        _ => false,
    }
}

/// The systems whose colour can be seen just inside one side of a cell, in order along it.
fn seen_along(scene: &Scene, cell: &SceneCell, (dx, dy): (i32, i32)) -> Vec<String> {
    let mut seen = Vec::new();
    for along in (-495..500).step_by(5).map(f64::from) {
        let (x, y) =
            if dx == 0 { (along, 497.0 * f64::from(dy)) } else { (497.0 * f64::from(dx), along) };
        let top = cell.shapes.iter().rev().find(|shape| covers(shape, x, y));
        seen.extend(top.and_then(|shape| scene.paints[usize::from(shape.paint)].system.clone()));
    }
    seen.dedup();
    seen
}

/// Every pipe shows on both sides of every border that it passes, and in the same order.
fn assert_traceable(board: &Board) {
    let scene = Scene::of_board(board, Focus::default());
    for (index, system) in board.level().systems().iter().enumerate() {
        for step in board.route(index).windows(2) {
            let (dx, dy) = (step[1].x - step[0].x, step[1].y - step[0].y);
            let leaving = seen_along(&scene, cell_at(&scene, step[0].x, step[0].y), (dx, dy));
            let entering = seen_along(&scene, cell_at(&scene, step[1].x, step[1].y), (-dx, -dy));
            assert!(leaving.contains(&system.id), "{} is hidden at {step:?}", system.id);
            assert_eq!(leaving, entering, "at {step:?}");
        }
    }
}

fn with_shortest_routes(level: &Level) -> Board {
    board_with(level, &routing::solve_level(level).routes)
}

#[test]
fn pipes_that_run_together_lie_side_by_side() {
    let level = easy(&["..........", "abc....CBA"]);
    let routes = [walk(0, 1, "URRRRRRRRRD"), walk(1, 1, "URRRRRRRD"), walk(2, 1, "URRRRRD")];
    let board = board_with(&level, &routes);
    assert_traceable(&board);
    let scene = Scene::of_board(&board, Focus::default());
    // In this order none has to cross another.
    assert_eq!(seen_along(&scene, cell_at(&scene, 4, 0), (1, 0)), ["a", "b", "c"]);
}

#[test]
fn no_pipe_is_hidden_on_any_catalogue_level() {
    for level in routing::levels() {
        assert_traceable(&with_shortest_routes(&level));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_pipe_is_hidden_on_a_crowded_board(level in any_level(8, 8)) {
        prop_assume!(level.spec().allow_crossings);
        assert_traceable(&with_shortest_routes(&level));
    }
}

#[test]
fn the_pipe_laid_last_is_on_top_and_a_hidden_one_is_left_out() {
    let mut game = Game::new(&easy(&[".b..", "a..A", ".B.c", "...C"]));
    game.route("b", &walk(1, 0, "DD")).unwrap().unwrap();
    game.route("a", &walk(0, 1, "RRR")).unwrap().unwrap();
    let stack = |game: &Game| {
        let scene = Scene::of_game(game);
        let pipes = cell_at(&scene, 1, 1).pipes.iter();
        pipes
            .map(|pipe| scene.paints[usize::from(pipe.paint)].system.clone().unwrap())
            .collect::<String>()
    };
    assert_eq!(stack(&game), "ba");
    game.toggle_layer("a").unwrap().unwrap();
    assert_eq!(stack(&game), "b");
    game.route("c", &walk(3, 2, "D")).unwrap().unwrap();
    assert_eq!(stack(&game), "ba", "a finished game hides nothing");
}

#[test]
fn systems_of_one_type_have_colours_of_their_own() {
    let scene = Scene::of_game(&Game::new(&easy(&["abcdefgh", "ABCDEFGH"])));
    let systems = scene.paints.iter().filter(|paint| paint.system.is_some());
    assert_eq!(systems.map(|paint| paint.color).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn a_draft_shows_as_much_as_can_be_made_out() {
    let draft = r##"{"grid": [".#?", "."], "systems": [{"id": "a", "start": [1, 0]}]}"##;
    assert!(Level::from_json(draft).is_err());
    let scene = Scene::of_draft(draft).unwrap();
    assert_eq!((scene.cols, scene.rows), (3, 2));
    let grounds: Vec<_> = scene.cells.iter().map(|cell| (cell.x, cell.y, cell.ground)).collect();
    let unknown = Ground::Unknown;
    assert_eq!(grounds, [(1, 0, Ground::Wall), (2, 0, unknown), (1, 1, unknown), (2, 1, unknown)]);
    assert!(cell_at(&scene, 1, 0).shapes.iter().any(|shape| shape.role == Role::Endpoint));
}
