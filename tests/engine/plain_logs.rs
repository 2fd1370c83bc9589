//! The quick ways of reading a log give what the general reader gives.

use piperunner::Budget;
use piperunner::attempt::{Attempt, Entry};
use piperunner::routing::*;
use proptest::prelude::*;

use crate::support::*;

fn read_plain(text: &str) -> Option<LogEntry> {
    let (entry, rest) = LogEntry::read_plain(text.as_bytes())?;
    rest.is_empty().then_some(entry)
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_move_that_is_read_plainly_is_the_move_that_serde_reads(
        t in "-?[0-9]{0,9}(\\.[0-9]{0,12})?(e1)?|[0-9]\\.[0-9]{1,14}",
        op in "tap|press|drag|Drag|dragx|hint",
        x in "[0-9]{1,2}|-?[0-9]{0,4}(\\.0)?",
        real in "(,\"real\":[0-9]{1,2}(\\.[0-9]{0,9})?)?",
        refused in "(,\"refused\":\"(obstacle|own-pipe|own)\")?",
        is_spaced in any::<bool>(),
    ) {
        let mut text = format!(r#"{{"t":{t},"op":"{op}","x":{x},"y":7{real}{refused}}}"#);
        if is_spaced {
            text = text.replace(':', ": ").replace(',', ", ");
        }
        if let Some(entry) = read_plain(&text) {
            prop_assert_eq!(entry, serde_json::from_str::<LogEntry>(&text).unwrap());
        }
    }
}

#[test]
fn the_moves_that_a_page_or_python_writes_are_read_plainly() {
    for text in [
        r#"{"t":0,"op":"tap","x":0,"y":255}"#,
        r#"{"t":104.016666667,"op":"drag","x":11,"y":9,"real":107.25,"refused":"own-pipe"}"#,
        r#"{"t": 4.945, "op": "press", "x": 2, "y": 6, "real": 8.0}"#,
    ] {
        assert_eq!(read_plain(text), Some(serde_json::from_str(text).unwrap()));
    }
}

#[test]
fn a_list_of_moves_is_not_taken_to_end_at_a_later_bracket() {
    let game = won(1, 30.0);
    let setup = RunnerSetup { level: game.level().clone(), scoring: SCORING_CONFIG };
    let log = game.as_ref().log_text(AttemptInfo::default()).unwrap();
    let codes = |after_moves: &str| {
        let log = log.replace(r#"],"seconds""#, &format!(r#"]{after_moves},"seconds""#));
        let verdict = Attempt::<RunnerRules>::verify(&log, &setup, &Budget::unlimited()).unwrap();
        verdict.faults.iter().map(|fault| fault.code).collect::<Vec<_>>()
    };
    assert_eq!(codes(r#","player":"a]b","labels":[]"#), [""; 0]);
    assert_eq!(codes(r#","extra":[1]"#), ["unknown-key"]);
    assert_eq!(codes(r#","moves":[]"#), ["repeated-key"]);
    assert_eq!(codes("]"), ["not-json"]);
}
