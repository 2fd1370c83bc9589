"""Scripted calls, made on the engine and on the reference. Run it to rewrite the playthroughs."""

import json
import random
import re
from pathlib import Path

import piperunner as pr
from reference import Reference, around

PLAYTHROUGHS = Path(__file__).parent.parent / "playthroughs"


def snake(name):
    return re.sub("[A-Z]", lambda match: "_" + match[0].lower(), name)


def lines_of(name):
    return [json.loads(line) for line in (PLAYTHROUGHS / name).read_text().splitlines()]


def call_engine(game, call):
    result = getattr(game, snake(call[0]))(*call[1:])
    return result is None or result.ok


def call_reference(model, level, call):
    if call == ["hint"]:
        return model.hint(model.active and pr.find_smart_path(level, model.active, model.routes))
    return getattr(model, snake(call[0]))(*call[1:])


def random_call(rng, model, level):
    name = rng.choice(list(model.systems))
    route = model.routes.get(model.active) or [rng.choice(model.ends[name])]
    near = rng.choice([*around(route[-1]), route[-1]])
    anywhere = (rng.randint(-1, level.cols), rng.randint(-1, level.rows))
    grabbed = rng.choice([anywhere, *(route[-1] for route in model.routes.values() if route)])
    path = pr.find_optimal_path(level, name)[:: rng.choice([1, -1])]
    weighted = [
        (12, ["tap", *near]),
        (2, ["tap", *rng.choice([anywhere, *model.ends[name]])]),
        # The reference does not know which of two heads in one cell lies on top.
        (3 * (len(model.heads_at(*grabbed)) < 2), ["press", *grabbed]),
        (5, ["drag", *anywhere]),
        (1, ["select", name]),
        (0.5, ["clear", name]),
        (1, ["route", name, path[: rng.choice([len(path), rng.randint(1, len(path))])]]),
        (0.3, ["hint"]),
        (0.5, ["toggleLayer", name]),
        (0.5, ["pause"]),
        (0.3 if model.phase == "playing" else 12, ["resume"]),
        (0.1 if model.phase == "playing" else 12, ["start"]),
        (6, ["tick", rng.randint(1, 250) / 100]),
    ]
    return rng.choices([call for _, call in weighted], [weight for weight, _ in weighted])[0]


def _script(level, intro, make_calls):
    model, calls, refused = Reference(level.to_dict(), intro), [], []
    for call in make_calls(model, level):
        if not call_reference(model, level, call):
            refused.append(len(calls))
        calls.append(call)
    assert model.active is None
    return {
        "level": level.number or level.to_dict(),
        "options": {"intro": intro},
        "result": model.result(),
        "calls": calls,
        "refused": refused,
        "routes": model.routes,
    }


def _at_par(model, level):
    routes = pr.solve_best(level).routes
    yield from (["start"], ["tick", 3])
    for name in level.routing_order:
        yield ["press", *routes[name][0]]
        yield ["tick", level.par_time / len(routes)]
        yield from (["drag", *cell] for cell in routes[name][1:])


def _messy(model, level):
    rng = random.Random(level.id)
    for _ in range(70):
        yield random_call(rng, model, level)
    yield from (["start"], ["tick", 3], ["resume"])
    if not level.allow_crossings:
        yield from (["clear", name] for name in level.routing_order)
    routes = pr.solve_best(level).routes
    for name in [*reversed(level.routing_order), *level.routing_order]:
        if not model.finished(name):
            yield ["route", name, routes[name]]
            yield from (["hint"], ["tick", 0.35]) if level.allow_crossings else ()


def _write(name, items):
    text = "".join(json.dumps(item, separators=(",", ":")) + "\n" for item in items)
    (PLAYTHROUGHS / name).write_text(text)


if __name__ == "__main__":
    flow = pr.Level.from_letters("A...B\n.C...\n...#.\n..C..\nA...B", "flow")
    messy = [*(pr.level(number) for number in [1, 7, 10, 12, 16, 20, 22, 25, 27, 28, 30, 32]), flow]
    _write("at-par.jsonl", (_script(level, True, _at_par) for level in pr.levels()))
    _write("messy.jsonl", (_script(level, level.cols > 8, _messy) for level in messy))
