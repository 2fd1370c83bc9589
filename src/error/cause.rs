//! Everything that can be wrong: a stable code, its values and its English sentence.
//!
//! A code and the names of its values are a promise. The wording is not.

use serde_json::Value;

use super::sentence::Detail;

/// What is wrong, before it is given a place.
#[derive(Clone, Debug)]
pub struct Cause {
    pub(super) code: &'static str,
    pub(super) template: &'static str,
    pub(super) values: Vec<(&'static str, Value)>,
}

impl Cause {
    #[cold]
    #[inline(never)]
    fn new(row: Row, values: Vec<(&'static str, Value)>) -> Self {
        let (code, template) = FAULT_SENTENCES[row as usize];
        Self { code, template, values }
    }
}

macro_rules! causes {
    ($($name:ident($($value:ident),*) = $code:literal: $template:literal;)+) => {
        /// Each fault's code and English sentence, in which `{name}` stands for a value, and
        /// `{name:?}` for one that is quoted.
        pub const FAULT_SENTENCES: &[(&str, &str)] = &[$(($code, $template)),+];

        #[expect(non_camel_case_types, reason = "the rows are named as their functions are")]
        enum Row {
            $($name),+
        }

        $(
            #[doc = concat!("`", $template, "`")]
            #[cold]
            pub fn $name($($value: impl Detail),*) -> Cause {
                Cause::new(Row::$name, vec![$((stringify!($value), $value.detail())),*])
            }
        )+
    };
}

causes! {
    other(message) = "other": "{message}";
    stopped() = "stopped": "the work was stopped";

    // Values.
    not_whole(got, least, most) = "not-whole":
        "got {got:?}, expected a whole number from {least} to {most}";
    not_a_count(got) = "not-a-count": "got {got}, expected a whole number of at least 1";
    not_a_limit(got) = "not-a-limit":
        "got {got}, expected a whole number of at least 1, or infinity";
    out_of_range(got, least, most) = "out-of-range":
        "got {got}, expected a number from {least} to {most}";
    negative(got) = "negative": "got {got}, expected a finite number of at least 0";
    not_positive(got) = "not-positive": "got {got}, expected a finite number above 0";
    not_a_number(got) = "not-a-number": "got {got:?}, expected a finite number";
    not_a_flag(got) = "not-a-flag": "got {got:?}, expected true or false";
    not_text(got) = "not-text": "got {got:?}, expected text";
    not_a_list(got) = "not-a-list": "got {got:?}, expected a list";
    not_an_object(got) = "not-an-object": "expected an object, not {got:?}";
    not_one_of(got, allowed) = "not-one-of": "got {got:?}, expected one of {allowed}";
    not_a_cell(got) = "not-a-cell": "got {got:?}, expected a cell such as [2, 5]";
    wrong_length(got, length) = "wrong-length": "got a list of {got}, expected one of {length}";
    too_many_items(most) = "too-many-items": "it has more than the limit of {most} items";
    not_plain_data(got) = "not-plain-data":
        "got {got}, expected plain data: dicts, lists, text, numbers or booleans";
    key_not_text(got) = "key-not-text": "got {got}, expected text as a key";
    off_board(x, y, cols, rows) = "off-board": "({x}, {y}) is off the {cols}×{rows} board";

    // Documents.
    too_large() = "too-large": "it is larger than the limit of 64 MiB";
    not_utf8() = "not-utf-8": "the text is not UTF-8; save the file as UTF-8";
    damaged_utf16() = "damaged-utf-16": "the UTF-16 text is damaged or cut off";
    empty() = "empty": "it is empty";
    cut_off(line, column) = "cut-off": "the JSON is cut off at line {line} column {column}";
    not_json(got, line, column) = "not-json":
        "this is not valid JSON: it goes wrong by {got:?} at line {line} column {column}";
    too_deep(most) = "too-deep": "values nest more than {most} deep";
    repeated_key(key) = "repeated-key": "the key {key:?} appears twice";
    unknown_key(key, allowed) = "unknown-key": "unknown key {key:?}; the keys are {allowed}";
    missing_key() = "missing-key": "this key is required";

    wrong_format(got, allowed) = "wrong-format": "got {got:?}, expected {allowed}";
    newer_version(got, newest) = "newer-version":
        "version {got} comes from a newer piperunner, and this one reads up to version {newest}; \
         upgrade piperunner to open it";

    // Levels.
    id_length(got, most) = "id-length": "got {got:?}, expected a name of 1 to {most} characters";
    id_control(got) = "id-control": "got {got:?}, expected a name without control characters";
    id_reserved(got) = "id-reserved":
        "got {got:?}, expected another name, since JavaScript cannot use this one as a key";
    id_repeated(got, index) = "id-repeated": "duplicate id {got:?}, already used by systems[{index}]";
    row_count(got, most) = "row-count": "got {got} rows, expected 1 to {most}";
    column_count(got, most) = "column-count": "got {got} columns, expected 1 to {most}";
    ragged(got, cols) = "ragged": "the grid is ragged: this row has {got} cells, expected {cols}";
    unknown_terrain(got, x, y, count) = "unknown-terrain":
        "got '{got}' at ({x}, {y}), expected only . # W J M C; the row has {count} such";
    no_systems(most) = "no-systems": "got none, expected 1 to {most}";
    too_many_systems(most) = "too-many-systems": "got more than the limit of {most}";
    off_grid(x, y, cols, rows) = "off-grid": "({x}, {y}) is off the {cols}×{rows} grid";
    endpoint_blocked(x, y) = "endpoint-blocked":
        "({x}, {y}) is inside a wall or structure, expected a '.' cell";
    endpoint_taken(x, y, index) = "endpoint-taken":
        "({x}, {y}) is already an endpoint of systems[{index}]";
    unreachable(x, y, from_x, from_y, system) = "unreachable":
        "({x}, {y}) is unreachable from ({from_x}, {from_y}): walls, structure or other endpoints \
         cut {system:?} off";
    unknown_system(got, allowed) = "unknown-system": "got {got:?}, but this level has {allowed}";
    system_index(got, count) = "system-index": "got index {got}, but there are {count} systems";
    no_room_for_systems(got, open, most) = "no-room-for-systems":
        "got {got}, but {open} open cells have room for {most} at most";
    no_such_level(difficulty, cols, rows, obstacles, systems) = "no-such-level":
        "found no {difficulty} level of {cols}×{rows} cells with {obstacles} obstacles and \
         {systems} systems whose naive routes collide and that allows three stars; ask for more \
         room, fewer systems or a lower density";

    // Letter grids.
    grid_too_large(most) = "grid-too-large": "it is larger than the limit of {most}×{most}";
    unknown_letter(got) = "unknown-letter":
        "got '{got}', expected a letter, a number, ASCII punctuation, '.' or '#'";
    unpaired(got, count, x, y) = "unpaired":
        "'{got}' appears {count} time(s), first at ({x}, {y}), expected twice";
    unpaired_sign(got, count, x, y) = "unpaired-sign":
        "got '{got}' {count} time(s), first at ({x}, {y}), expected a pair, or '.' for an empty cell";
    wrong_size(first, second, cols, rows) = "wrong-size":
        "the first line gives the size {first} by {second}, but the grid is {cols}×{rows}";
    several_puzzles(count) = "several-puzzles":
        "the file holds {count} puzzles; pick one with the option puzzle, from 1 to {count}";

    // Routes.
    not_cells() = "not-cells": "expected a list of (x, y) cells";
    not_routes() = "not-routes": "expected a dict from system id to cells";
    two_routes() = "two-routes": "this system is given two routes";
    no_cells() = "no-cells": "got no cells; use clear to remove a route";
    route_blocked(x, y) = "route-blocked": "({x}, {y}) is inside a wall or structure";
    route_on_endpoint(x, y) = "route-on-endpoint": "({x}, {y}) is another system's endpoint";
    route_start(x, y, start_x, start_y, end_x, end_y) = "route-start":
        "({x}, {y}) is not an endpoint; begin at ({start_x}, {start_y}) or ({end_x}, {end_y})";
    route_overrun(x, y, end_x, end_y) = "route-overrun":
        "({x}, {y}) comes after the route has ended at ({end_x}, {end_y})";
    route_gap(x, y, from_x, from_y) = "route-gap":
        "({x}, {y}) is not next to the cell before it, ({from_x}, {from_y})";
    route_crosses(x, y) = "route-crosses":
        "({x}, {y}) holds another pipe, and this level allows no crossings";
    route_repeats(x, y) = "route-repeats": "({x}, {y}) is on the route twice";
    route_unfinished(x, y) = "route-unfinished": "the route is unfinished: it stops at ({x}, {y})";
    route_missing() = "route-missing": "the route is missing, and a score needs every one";
    route_empty() = "route-empty": "a route with no cells has no distance";
    hint_incomplete() = "hint-incomplete": "a hint's cells must join the active system's endpoints";

    // Progress.
    game_unfinished() = "game-unfinished": "only a finished game counts as progress";
    not_a_level_id(count) = "not-a-level-id": "expected level_1 to level_{count}";

    // Logs.
    not_an_id(got) = "not-an-id": "got {got:?}, expected text or a whole number";
    not_a_label(got) = "not-a-label": "expected text, a number or a boolean, not {got:?}";
    not_a_time(got) = "not-a-time":
        "got {got:?}, expected a time in UTC or with its offset, such as 2030-01-31T09:30:00Z";
    unknown_level(got) = "unknown-level":
        "unknown level {got:?}: it is not in the catalogue or the log";
    other_level(got, expected) = "other-level":
        "the log is of another level: got {got:?}, expected {expected:?}";
    other_puzzle(got, expected) = "other-puzzle":
        "the log is of another puzzle: got {got}, expected {expected}";
    missing_operand(op) = "missing-operand": "this key is required in a {op} move";
    move_after_end() = "move-after-end": "this move comes after the game was completed";
    impossible_move(op, reason, sentence) = "impossible-move":
        "this {op} is impossible ({reason}): {sentence}";
    other_refusal(op, logged, reason) = "other-refusal":
        "this {op} is logged as {logged}, but it is {reason}";
    false_refusal(op, logged) = "false-refusal":
        "this {op} is logged as refused ({logged}), but it is legal";
    clock_stopped(got, seconds) = "clock-stopped":
        "got {got}, but the clock stands still at {seconds} here";
    time_backwards(got, seconds) = "time-backwards":
        "got {got}, but time cannot run back from {seconds}";
    real_time_backwards(got, seconds) = "real-time-backwards":
        "got {got}, but real time cannot run back from {seconds}";
    scoring_beside_setup() = "scoring-beside-setup":
        "it is for Pipe Runner; the setup of another game holds its own";
    no_such_wait(got) = "no-such-wait": "got {got}, but no countdown or reveal lasts that long here";
    false_claim(key, got, expected) = "false-claim":
        "the log claims {key} {got}, but its moves give {expected}";
    claims_finished() = "claims-finished":
        "the log claims a result, but its moves give an unfinished attempt";
    claims_unfinished() = "claims-unfinished":
        "the log claims an unfinished attempt, but its moves give a result";

    // Netwalk.
    net_seed() = "net-seed":
        "this is a random seed, which only Net itself can expand; in Net choose Game > Specific \
         and copy the ID with a colon in it";
    not_a_net_id(got) = "not-a-net-id": "got {got:?}, expected a size, a colon and the tiles";
    net_size(got, most) = "net-size":
        "got the size {got:?}, expected one such as 7x5 or 7x5w, with sides from 1 to {most}";
    net_too_long(count, size) = "net-too-long": "it has more than the {count} tiles of {size}";
    net_too_short(got, count) = "net-too-short": "it is cut off: it has {got} of the {count} tiles";
    net_letter(got, count) = "net-letter":
        "got {got:?} after {count} tiles, expected a hex digit, or v or h after one";
    beside_net_id() = "beside-net-id": "it cannot be given together with a Net ID";
    search_limit() = "search-limit":
        "the search reached its limit; the board may still have a solution";

    // Pipe Mania.
    not_an_edge(got) = "not-an-edge":
        "got {got}, expected one edge: UP (1), RIGHT (2), DOWN (4) or LEFT (8)";
    not_a_piece(got) = "not-a-piece":
        "got {got}, expected a mask with two edges (3, 5, 6, 9, 10 or 12) or a cross (15)";
    not_a_drain(got) = "not-a-drain":
        "got {got:?}, expected true, false, or an object with the keys at, entry";
    piece_count(got, most) = "piece-count": "got {got} pieces, expected 1 to {most}";
    rung_not_finite(start, step, limit) = "rung-not-finite":
        "got {start}, {step} and {limit}, expected finite numbers";
    exit_required() = "exit-required": "it is required with start";
    cell_locked() = "cell-locked": "that cell is locked";
    drain_on_start() = "drain-on-start": "that is the start's cell";
    drain_faces_out() = "drain-faces-out": "it faces off the board";
    no_room_for_start() = "no-room-for-start": "the board has no room: no free cell faces another";
    no_room_for_drain() = "no-room-for-drain":
        "the board has no room: beside the start, no free cell faces another";
    in_callback() = "in-callback": "the callback may read the run, but not change or copy it";
    no_round() = "no-round": "the grid has no round; restart the run";

    // Snapshots.
    not_a_layer(rows, cols) = "not-a-layer": "expected {rows} rows of {cols} hex digits";
    not_a_generator() = "not-a-generator": "expected 32 hex digits";
    impossible_state() = "impossible-state": "play could not have led to this beside the rest";

    // Environments.
    no_levels() = "no-levels": "there are none left to play";
    level_too_large(max_cols, max_rows, level, cols, rows) = "level-too-large":
        "got {max_cols}×{max_rows}, but level {level:?} is {cols}×{rows}";
    level_too_crowded(got, level, count) = "level-too-crowded":
        "got {got}, but level {level:?} has {count}";
    one_cell() = "one-cell": "a board of one cell has nothing to turn";
    environment_index(got, count) = "environment-index":
        "got {got}, but there are {count} environments";
    moves_altered() = "moves-altered": "they could not have been played in this order";
    buffer_sizes() = "buffer-sizes": "their sizes are not those of the batch";
    action_count(got, count) = "action-count": "got {got} actions, expected {count}";
    unknown_action(got, most) = "unknown-action": "got {got}, expected 0 to {most}";
    state_count(got, count) = "state-count": "got {got} states, expected {count}";
    episode_over() = "episode-over": "the episode is over; reset it";
    other_options() = "other-options": "the state is from an environment with other options";
    other_game() = "other-game": "the state is from another game";
    no_finish() = "no-finish": "the solver found no way to finish this level";
}
