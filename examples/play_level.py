"""Plays the last catalogue level by press and drag, as a player would, and prints the result."""

import piperunner as pr
from piperunner import terminal
from rich.console import Console

SECONDS_PER_CELL = 1.5

level = pr.level(32)
routes = pr.solve_best(level).routes
assert routes is not None

game = pr.Game(level)
for system in level.routing_order:
    first, *rest = routes[system]
    game.press(*first)
    for cell in rest:
        game.tick(SECONDS_PER_CELL)
        game.drag(*cell)

Console().print(terminal.game_summary(game))
