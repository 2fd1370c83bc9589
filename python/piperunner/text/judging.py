"""What a reply is worth."""

from typing import Self

from .. import _core
from .._core import Level
from .._suites import best_of
from ..errors import RouteError
from .reading import last_answer
from .writing import check_level

_HALVING_COST = 100
"""A routing that costs this much more than the best earns a half."""


class Reward(float):
    """A number from 0 to 1 that knows why."""

    code: str
    """`best`, `legal`, `no-answer`, or the code of the first fault in the routes."""
    reason: str
    """The same in English."""

    def __new__(cls, value: float, code: str = "", reason: str = "") -> Self:
        """Pickle and copy give only the value, and set the rest afterwards."""
        reward = super().__new__(cls, value)
        reward.code = code
        reward.reason = reason
        return reward


def reward(level: Level, reply: object) -> Reward:
    """1 if the last answer in `reply` is a proved best routing; 100 ÷ (100 + what it costs more)
    if it is a legal one; and otherwise 0. No reply makes it raise.

    Where a level is too large for a proof, the solver's lower bound stands in for the best.
    """
    check_level(level)
    routes = last_answer(reply, level) if isinstance(reply, str) else {}
    if not routes:
        reason = "the reply has no system's name and then its route, with no words between cells"
        return Reward(0, "no-answer", reason)
    try:
        cost = _core.score_routes(level, routes).route_cost
    except RouteError as error:
        return Reward(0, error.faults[0].code, str(error))
    best = best_of(level)
    excess = cost - (best.bound or 0)
    if excess <= 0:
        return Reward(1, "best", f"the routes cost {cost:g}, and none cost less")
    reason = f"the routes cost {cost:g}, and the least possible is {best.bound:g}"
    if not best.proved:
        reason += " or more"
    return Reward(_HALVING_COST / (_HALVING_COST + excess), "legal", reason)
