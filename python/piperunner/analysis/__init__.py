"""Tables, statistics and figures from players' attempts. docs/analysis.md is the guide.

>>> from piperunner import analysis
>>> study = analysis.load(analysis.simulate(players=3, levels=[8], attempts=1))
>>> study.attempts[["player", "level", "simulated"]].values.tolist()[0]
['sim-1', 'level_8', True]
"""

from .._extras import needs_extra

with needs_extra("analysis"):
    from .distances import route_distance
    from .loading import load
    from .problems import ProblemsWarning
    from .review import Review
    from .simulation import simulate
    from .steps import from_steps
    from .strategies import Strategies
    from .study import Study

__all__ = [
    "ProblemsWarning",
    "Review",
    "Strategies",
    "Study",
    "from_steps",
    "load",
    "route_distance",
    "simulate",
]
