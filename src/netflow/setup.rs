//! What the two games' setups share: each is plain data that names its game and its puzzle.

use crate::attempt::differences;
use crate::document::{Fields, Json};
use crate::error::{ErrorKind, Fault, Result, cause};

/// Refuses a `game` key that names another game. It may be left out.
pub(super) fn check_game(fields: &mut Fields<'_>, game: &str) -> Result<()> {
    match fields.optional::<String>("game")? {
        Some(got) if got != game => {
            Err(ErrorKind::Input.because("game", cause::not_one_of(&got, [game].as_slice())))
        }
        _ => Ok(()),
    }
}

/// The setup in a log.
pub(super) fn read_logged<Setup>(
    log: &mut Fields<'_>,
    read: fn(Fields<'_>) -> Result<Setup>,
) -> Result<Setup> {
    let setup = log.required::<Json<'_>>("setup")?.fields(ErrorKind::Input).and_then(read);
    setup.map_err(|error| error.within(ErrorKind::Log, "setup"))
}

/// A fault for each key in which a log's setup is not the one that it is verified against.
pub(super) fn compare(logged: &str, trusted: &str) -> Vec<Fault> {
    let fault = |[key, got, expected]: [String; 3]| {
        Fault::new(&format!("setup.{key}"), cause::other_puzzle(&got, &expected))
    };
    differences(logged, trusted).into_iter().map(fault).collect()
}
