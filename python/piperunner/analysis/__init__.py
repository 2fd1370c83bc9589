"""Tables, statistics and figures from players' attempts. docs/analysis.md is the guide.

>>> from piperunner import analysis
>>> study = analysis.load(analysis.simulate(players=3, levels=[8], attempts=1))
>>> study.attempts[["player", "level", "simulated"]].values.tolist()[0]
['sim-1', 'level_8', True]
"""

import sys

from .._extras import needs_extra
from ._moved import MovedModules, moved_module

with needs_extra("analysis"):
    from .measures.choice_fit import ChoiceFit
    from .measures.distances import route_distance
    from .measures.intervals import AnalysisWarning
    from .measures.review import Review
    from .measures.strategies import Strategies
    from .puzzles import Puzzle
    from .read.logs import load
    from .read.problems import ProblemsWarning
    from .read.steps import from_steps
    from .simulation import simulate, simulate_steps
    from .study import Study

sys.meta_path.append(MovedModules())
__getattr__ = moved_module

__all__ = [
    "AnalysisWarning",
    "ChoiceFit",
    "ProblemsWarning",
    "Puzzle",
    "Review",
    "Strategies",
    "Study",
    "from_steps",
    "load",
    "route_distance",
    "simulate",
    "simulate_steps",
]
