"""Netwalk and Pipe Mania.

>>> from piperunner import netflow
>>> grid = netflow.create_flow_grid(cols=7, rows=7, seed=3)
>>> grid.generate_net(branching=0.5)
>>> grid.count_solutions()
1
>>> netflow.pipe_autopilot(netflow.create_pipe_run(cols=10, rows=7), strategy="plan").play_round()
'won'
"""

from .._core import FlowGrid, ManiaGame, NetwalkGame, netflow_constants, pipe_level
from .autopilot import PipeAutopilot
from .records import (
    Connectivity,
    FlowStep,
    Leak,
    LooseStub,
    ManiaHud,
    ManiaResult,
    NetHint,
    NetProblems,
    NetwalkHud,
    NetwalkResult,
    PipeAct,
    PipeDrain,
    PipeLadder,
    PipeLevel,
    PipeOptions,
    PipePiece,
    PipePlacement,
    PipeRung,
    PipeRunPhase,
    PipeScoring,
    PipeStatus,
    Tile,
)
from .run import PipeRun

(UP, RIGHT, DOWN, LEFT), PIPE_LADDER, _pieces, PIPE_SCORING = netflow_constants()
PIPE_PIECES = tuple(_pieces)

create_flow_grid = FlowGrid
create_pipe_run = PipeRun
pipe_autopilot = PipeAutopilot

__all__ = [
    "DOWN",
    "LEFT",
    "PIPE_LADDER",
    "PIPE_PIECES",
    "PIPE_SCORING",
    "RIGHT",
    "UP",
    "Connectivity",
    "FlowGrid",
    "FlowStep",
    "Leak",
    "LooseStub",
    "ManiaGame",
    "ManiaHud",
    "ManiaResult",
    "NetHint",
    "NetProblems",
    "NetwalkGame",
    "NetwalkHud",
    "NetwalkResult",
    "PipeAct",
    "PipeAutopilot",
    "PipeDrain",
    "PipeLadder",
    "PipeLevel",
    "PipeOptions",
    "PipePiece",
    "PipePlacement",
    "PipeRun",
    "PipeRunPhase",
    "PipeRung",
    "PipeScoring",
    "PipeStatus",
    "Tile",
    "create_flow_grid",
    "create_pipe_run",
    "pipe_autopilot",
    "pipe_level",
]
