"""What an installed package has to be able to do, with none of its extras."""

import piperunner as pr
from piperunner import netflow

level = pr.level(1)
game = pr.Game(level)
game.tick(30)
game.route("CW", pr.solve_best(level).routes["CW"])
grid = netflow.FlowGrid.from_net_id("5x5:174c367964aaee659e5a81c14")
print(pr.verify(game.log(), level).result.score, grid.count_solutions())
