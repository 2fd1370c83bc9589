"""Replaces ids with keyed hashes."""

import dataclasses
import hmac
from typing import Any

import pandas as pd

from .._causes import input_error
from .data import Data

_PREFIXES = {"player": "p", "session": "s", "attempt": "a", "file": "f"}


def pseudonymise(data: Data, key: str | bytes) -> Data:
    """Session ids, attempt ids and file names go too, since they often hold a player's name."""
    if not key or not isinstance(key, str | bytes):
        raise input_error("key", "not-a-secret")
    secret = key.encode() if isinstance(key, str) else key

    def hidden(table: pd.DataFrame) -> pd.DataFrame:
        columns: dict[str, Any] = {}
        for name in _PREFIXES.keys() & table.columns:
            ids: Any = pd.Categorical(table[name]).remove_unused_categories()
            digests = (
                hmac.digest(secret, f"{name}:{it}".encode(), "sha256") for it in ids.categories
            )
            ids = ids.rename_categories([f"{_PREFIXES[name]}_{it[:10].hex()}" for it in digests])
            # The old order would give away the alphabetical order of the real ids.
            ids = ids.reorder_categories(sorted(ids.categories))
            is_categorical = isinstance(table[name].dtype, pd.CategoricalDtype)
            columns[name] = ids if is_categorical else ids.astype(table[name].dtype)
        return table.assign(**columns)

    return dataclasses.replace(
        data,
        attempts=hidden(data.attempts),
        routes=hidden(data.routes),
        moves=None if data.moves is None else hidden(data.moves),
        # A reason may quote the input.
        problems=hidden(data.problems).assign(reason=data.problems["kind"]),
    )
