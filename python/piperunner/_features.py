"""A game of any kind: what it is called, and what the web games need to be told about it."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from ._causes import input_error
from ._core import Game, ManiaGame, NetwalkGame

AnyGame: TypeAlias = Game | NetwalkGame | ManiaGame
LONGEST_SIDE = 50
"""Of a Netwalk or Pipe Mania board on a page."""
_SWITCHES = {
    "runner": ("hint", "liveScore", "timer", "bestRoutes", "teaching", "replay"),
    "netwalk": ("hint", "timer", "teaching", "replay"),
    "mania": ("teaching", "replay"),
}


def kind_of(game: AnyGame) -> Literal["runner", "netwalk", "mania"]:
    """The name that the tables and the web code have for a game."""
    if isinstance(game, Game):
        return "runner"
    return "netwalk" if isinstance(game, NetwalkGame) else "mania"


def puzzle_name(setup: Mapping[str, Any], cols: int, rows: int) -> str:
    """What a board or a run is called, such as `netwalk_7x7_3`."""
    seed = f"_{setup['seed']}" if "seed" in setup else ""
    return f"{setup['game']}_{cols}x{rows}{seed}"


def check_fits_a_page(game: AnyGame) -> None:
    """Refuses a board that its element would."""
    if isinstance(game, Game):
        return
    least = 1 if isinstance(game, NetwalkGame) else 2
    for side, size in {"cols": game.grid.cols, "rows": game.grid.rows}.items():
        if not least <= size <= LONGEST_SIDE:
            raise input_error(side, "not-whole", got=size, least=least, most=LONGEST_SIDE)


def features_of(
    game: AnyGame,
    *,
    hint: bool,
    live_score: bool,
    timer: bool,
    show_best: bool,
    teaching: bool,
    replay: bool,
) -> dict[str, bool]:
    """The switches that the game has, as a log names them."""
    every = {
        "hint": hint,
        "liveScore": live_score,
        "timer": timer,
        "bestRoutes": show_best,
        "teaching": teaching,
        "replay": replay,
    }
    return {name: bool(every[name]) for name in _SWITCHES[kind_of(game)]}
