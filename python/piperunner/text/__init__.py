"""Pipe Runner as a task for language models, with a reward that can be checked.

>>> import piperunner as pr
>>> from piperunner import text
>>> level = pr.level(9)
>>> question = text.prompt(level)
>>> text.reward(level, "Here it is:\\n" + text.answer(level, pr.solve_best(level).routes))
1.0

Importing `piperunner.text.reasoning_gym` registers it with reasoning-gym.
"""

from .judging import Reward, reward
from .writing import answer, prompt

__all__ = ["Reward", "answer", "prompt", "reward"]
