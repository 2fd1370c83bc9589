"""Opens a game in a notebook. The widget is imported only then, since it is heavy."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from . import _core
from ._causes import input_error
from ._extras import needs_extra
from ._features import AnyGame, check_fits_a_page, features_of

if TYPE_CHECKING:
    from ._play_widget import PlayWidget

_FORMAT_OF_SETUP = {"netwalk": "piperunner-netwalk-attempt", "mania": "piperunner-mania-attempt"}


def _game_of(level: object) -> AnyGame:
    if isinstance(level, AnyGame):
        return level
    if isinstance(level, _core.Level):
        return _core.Game(level, intro=True)
    if isinstance(level, Mapping) and level.get("game") in _FORMAT_OF_SETUP:
        format = _FORMAT_OF_SETUP[level["game"]]
        return _core.replay({"format": format, "version": 1, "setup": level, "seconds": 0})
    if isinstance(level, SupportsIndex):
        return _core.Game(_core.level(int(level)), intro=True)
    raise input_error("level", "not-playable", got=type(level).__name__)


def play(
    level: int | _core.Level | AnyGame | Mapping[str, Any],
    *,
    player: str | int | None = None,
    labels: Mapping[str, str | float | bool] | None = None,
    hint: bool = True,
    live_score: bool = True,
    timer: bool = True,
    show_best: bool = False,
    teaching: bool = True,
    replay: bool = True,
    lang: str = "en",
    theme: Literal["blueprint", "light", "auto"] = "auto",
    height: int = 600,
) -> "PlayWidget":
    """The real game as a notebook widget, whose `logs` hold what is played in it.

    `level` is a Level or its number; a game of any of the three, which goes on from where it
    stands and is itself left as it is; or the `setup` of a NetwalkGame or a ManiaGame. `height` is
    in pixels.
    """
    game = _game_of(level)
    check_fits_a_page(game)
    with needs_extra("study"):
        from ._play_widget import PlayWidget

    features = features_of(
        game,
        hint=hint,
        live_score=live_score,
        timer=timer,
        show_best=show_best,
        teaching=teaching,
        replay=replay,
    )
    start = game.log(player=player, labels=labels, features=features)
    return PlayWidget(start, lang=lang, theme=theme, height=height)
