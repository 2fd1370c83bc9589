"""The least route cost by OR-Tools CP-SAT: the solver's independent check, and its peer.

Each system sends one unit of flow along arcs. The model knows the score formula and nothing else
of the engine.
"""

import dataclasses
import math
from collections.abc import Mapping
from itertools import pairwise

import piperunner as pr
from ortools.sat.python import cp_model


def least_cost(
    level: pr.Level,
    scoring: Mapping[str, int] | None = None,
    keep: pr.Routes | None = None,
    time_limit: float = math.inf,
    work_limit: float = math.inf,
) -> tuple[str, float | None]:
    """The status, in the words of `solve_best`, and the least cost found."""
    terms = {name: int(value) for name, value in dataclasses.asdict(pr.SCORING_CONFIG).items()}
    terms.update(scoring or {})
    model = cp_model.CpModel()
    floor = [
        (x, y) for y, row in enumerate(level.grid) for x, glyph in enumerate(row) if glyph == "."
    ]
    endpoints = {cell for system in level.systems for cell in (system.start, system.end)}
    users: dict[pr.Cell, list[cp_model.LinearExprT]] = {cell: [] for cell in floor}
    bonus = model.new_bool_var("bonus")
    costs: list[cp_model.LinearExprT] = [-terms["efficiency_bonus"] * bonus]

    for system in level.systems:
        laid = (keep or {}).get(system.id) or [system.start]
        source, target = laid[0], system.end if laid[0] == system.start else system.start
        near = {cell: [] for cell in floor if cell not in endpoints or cell in (source, target)}
        for x, y in near:
            near[x, y] = [
                cell for cell in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)] if cell in near
            ]
        arcs = {
            (a, b): model.new_bool_var("")
            for a in near
            for b in near[a]
            if b != source and a != target
        }
        for cell, neighbours in near.items():
            entering = sum(arcs.get((other, cell), 0) for other in neighbours)
            leaving = sum(arcs.get((cell, other), 0) for other in neighbours)
            model.add(leaving - entering == (cell == source) - (cell == target))
            model.add(entering <= 1)
            users[cell].append(entering)
        for step in pairwise(laid):
            model.add(arcs[step] == 1)
        length = 1 + sum(arcs.values())
        model.add(length >= system.shortest)
        model.add(length <= system.shortest + 2).only_enforce_if(bonus)
        surplus = model.new_int_var(0, len(floor), "")
        model.add(surplus >= length - (system.budget or system.shortest + 2))
        costs.append(
            terms[
                "over_budget_penalty_per_cell" if system.budget else "excess_pipe_penalty_per_cell"
            ]
            * surplus
        )

    for present in users.values():
        crossings = model.new_int_var(0, len(present) if level.allow_crossings else 0, "")
        model.add(crossings >= sum(present) - 1)
        costs.append(terms["crossing_penalty"] * crossings)

    model.minimize(sum(costs))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = time_limit
    solver.parameters.max_deterministic_time = work_limit
    found = {cp_model.OPTIMAL: "optimal", cp_model.FEASIBLE: "feasible"}
    status = solver.solve(model)
    if status in found:
        return found[status], round(solver.objective_value)
    return "impossible" if status == cp_model.INFEASIBLE else "gave-up", None


def agrees(best: pr.BestSolution, status: str, cost: float | None) -> bool:
    """A proof has to match ours, and anything else must at least not beat it."""
    if status in ("optimal", "impossible"):
        return (best.status, best.cost) == (status, cost)
    return best.proved and (cost is None or (best.cost is not None and best.cost <= cost))
