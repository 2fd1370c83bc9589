"""Starts a study's folder, backs its data up, and deletes from it. The server may be running."""

import os
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from .._causes import input_error
from .._study import database


def init(folder: Path) -> Path:
    """Writes the example study.toml, unless there is one."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / database.STUDY_FILE
    example = Path(__file__).with_name(database.STUDY_FILE).read_bytes()
    try:
        with path.open("xb") as file:
            file.write(example)
    except FileExistsError:
        raise input_error(str(path), "study-exists") from None
    return path


def back_up(path: Path, target: Path) -> None:
    """Copies the database as it stands at one moment. An earlier copy stays until that is done."""
    if target.suffix != ".sqlite" or target.is_dir():
        raise input_error(str(target), "not-a-backup")
    if target.resolve().parent == path.resolve().parent:
        raise input_error(str(target), "backup-over-store")
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with closing(database.connect(path)) as connection, database.naming_errors(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            draft.touch(0o600)
            connection.execute("VACUUM INTO ?", [str(draft.absolute())])
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _scrub(connection: sqlite3.Connection, path: Path) -> None:
    """Deleted rows linger in free space and in the write-ahead log, until both are written anew."""
    connection.execute("VACUUM")
    is_busy = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    if is_busy:
        raise input_error(str(path), "traces-remain")


def delete_participant(path: Path, id: str) -> None:
    """Removes them, their answers and their logs, and leaves no trace in the store's files."""
    with database.naming_errors(path), closing(database.connect(path)) as connection:
        deleted = connection.execute("DELETE FROM participants WHERE id = ?", [id]).rowcount
        # This comes first so that running the command again finishes one that was cut short.
        _scrub(connection, path)
    if not deleted:
        raise input_error(id, "no-such-participant")
