"""A second, naive statement of the Pipe Runner rules, which shares no code with the engine.

The engine is played against it at random, and the playthroughs take their results from it.
"""

import math
from collections import Counter, deque
from fractions import Fraction

# Three-star reroutes and crossings, two-star crossings, and the two accuracy weights.
LIMITS = {
    "easy": (0, 0, 1, 15, 7),
    "medium": (0, 1, 2, 13, 5),
    "hard": (0, 2, 4, 11, 5),
    "expert": (1, 3, 5, 10, 3),
}
GRADES = {
    "easy": [(900, 95), (750, 80), (550, 70), (350, 50), (0, 0)],
    "medium": [(875, 90), (725, 80), (550, 60), (325, 40), (0, 0)],
    "hard": [(825, 85), (675, 70), (500, 50), (300, 30), (0, 0)],
    "expert": [(750, 75), (600, 60), (425, 40), (250, 20), (0, 0)],
}


def around(cell):
    x, y = cell
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


class Reference:
    """Each move returns whether it was accepted."""

    def __init__(self, level, intro=False):
        self.level = level
        self.systems = {system["id"]: system for system in level["systems"]}
        self.ends = {name: [tuple(s["start"]), tuple(s["end"])] for name, s in self.systems.items()}
        self.routes = {name: [] for name in self.systems}
        self.phase = "intro" if intro else "playing"
        self.time = Fraction(0)
        self.countdown = Fraction(3)
        self.reroutes = self.violations = 0
        self.hinted = self.drag_over = False
        self.active = self.next_system()

    def open_to(self, name, cell):
        x, y = cell
        grid = self.level["grid"]
        on_floor = 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == "."
        return on_floor and all(
            cell not in ends for other, ends in self.ends.items() if other != name
        )

    def shut_by_pipe(self, name, cell):
        taken = any(cell in route for other, route in self.routes.items() if other != name)
        return taken and not self.level.get("allowCrossings", True)

    def shortest(self, name):
        start, end = self.ends[name]
        lengths, queue = {start: 1}, deque([start])
        while end not in lengths:
            cell = queue.popleft()
            for near in around(cell):
                if near not in lengths and self.open_to(name, near):
                    lengths[near] = lengths[cell] + 1
                    queue.append(near)
        return lengths[end]

    def finished(self, name):
        return all(end in self.routes[name] for end in self.ends[name])

    def early(self, name):
        rank = self.systems[name].get("priority", 0)
        return any(
            s.get("priority", math.inf) < rank and not self.finished(other)
            for other, s in self.systems.items()
        )

    def waiting(self, name):
        return self.level["difficulty"] in ("easy", "medium") and self.early(name)

    def locked(self, name):
        return self.waiting(name) and not self.finished(name)

    def next_system(self):
        names = [name for name in self.systems if not self.finished(name) and not self.locked(name)]
        return min(
            names, key=lambda name: self.systems[name].get("priority", math.inf), default=None
        )

    def running(self):
        return self.phase == "playing" and self.active is not None

    def settle(self, name):
        self.active = name
        if self.finished(name):
            self.violations += self.early(name)
            self.drag_over = True
            self.active = self.next_system()
        return True

    def extend(self, cell):
        name = self.active
        route = self.routes[name]
        if not route or self.finished(name) or cell not in around(route[-1]) or cell in route:
            return False
        if not self.open_to(name, cell) or self.shut_by_pipe(name, cell):
            return False
        route.append(cell)
        self.drag_over = False
        return self.settle(name)

    def tap(self, x, y):
        if not self.running():
            return False
        route = self.routes[self.active]
        owner = next((name for name, ends in self.ends.items() if (x, y) in ends), None)
        if route[-1:] == [(x, y)] and not self.finished(self.active):
            route.pop()
        elif self.extend((x, y)):
            return True
        elif owner is None or not self.select(owner):
            return False
        elif len(self.routes[owner]) < 2:
            self.routes[owner] = [(x, y)]
        self.drag_over = False
        return True

    def heads_at(self, x, y):
        return [
            name
            for name, route in self.routes.items()
            if route[-1:] == [(x, y)] and not self.locked(name)
        ]

    def press(self, x, y):
        heads = self.heads_at(x, y)
        if not heads or not self.running():
            return self.tap(x, y)
        self.drag_over = False
        return self.select(self.active if self.active in heads else heads[0])

    def drag(self, x, y):
        if not self.running() or self.drag_over:
            return False
        name = self.active
        route = self.routes[name]
        if not route or self.finished(name):
            return False
        dx, dy = x - route[-1][0], y - route[-1][1]
        across, down = [(1 if dx > 0 else -1, 0)] * abs(dx), [(0, 1 if dy > 0 else -1)] * abs(dy)
        for index, step in enumerate(across + down if abs(dx) >= abs(dy) else down + across):
            cell = (route[-1][0] + step[0], route[-1][1] + step[1])
            if route[-2:-1] == [cell]:
                route.pop()
            elif self.finished(name) or not self.extend(cell):
                return index > 0
        return True

    def select(self, name):
        if not self.running() or self.locked(name):
            return False
        self.active = name
        return True

    def clear(self, name):
        if not self.running() or not self.routes[name]:
            return False
        stays = not self.finished(self.active) or self.active == name
        self.reroutes += len(self.routes[name]) >= 2
        self.routes[name] = []
        if not stays or self.locked(self.active):
            self.active = self.next_system()
        return True

    def route(self, name, cells):
        cells, old = [tuple(cell) for cell in cells], self.routes[name]
        if self.running() and self.finished(name) and cells == old:
            return True
        if (
            not self.running()
            or self.waiting(name)
            or any(self.shut_by_pipe(name, cell) for cell in cells)
        ):
            return False
        self.reroutes += len(old) >= 2 and cells[: len(old)] != old
        self.routes[name] = cells
        return self.settle(name)

    def hint(self, cells):
        """The route is the engine's to choose; other tests hold it against Dijkstra."""
        if not self.running() or self.hinted or self.finished(self.active) or cells is None:
            return False
        self.hinted = True
        self.routes[self.active] = list(cells)
        return self.settle(self.active)

    def toggle_layer(self, name):
        return self.running()

    def change_phase(self, before, after):
        if self.phase != before or self.active is None:
            return False
        self.phase = after
        return True

    def start(self):
        return self.change_phase("intro", "countdown")

    def pause(self):
        return self.change_phase("playing", "paused")

    def resume(self):
        return self.change_phase("paused", "playing")

    def tick(self, dt):
        dt = Fraction(str(dt))
        if self.phase == "countdown":
            self.countdown -= dt
            if self.countdown <= 0:
                self.phase, self.time = "playing", -self.countdown
        elif self.running():
            self.time += dt
        return True

    def result(self):
        """In the keys of the JavaScript API. Before the end, `score` is the live score."""
        tier, par = self.level["difficulty"], self.level["parTime"]
        use = Counter(cell for route in self.routes.values() for cell in route)
        crossings = sum(count - 1 for count in use.values())
        over = excess = 0
        optimal = self.active is None
        for name, system in self.systems.items():
            length, margin = len(self.routes[name]), self.shortest(name) + 2
            optimal &= length <= margin
            if "budget" in system:
                over += max(0, length - system["budget"])
            else:
                excess += max(0, length - margin)
        route_cost = 40 * crossings + 15 * over + 10 * excess - 50 * optimal
        conduct = 20 * self.reroutes + 30 * self.violations + 200 * self.hinted
        exact = max(0, 1000 - self.time / par * 120) - route_cost - conduct
        score = max(0, math.floor(exact + Fraction(1, 2)))
        reroutes, three, two, rework_weight, crossing_weight = LIMITS[tier]
        accuracy = max(0, 100 - self.reroutes * rework_weight - crossings * crossing_weight)
        stars = 2 if self.time <= 1.5 * par and crossings <= two else 1
        if self.time <= par and self.reroutes <= reroutes and crossings <= three and optimal:
            stars = 3
        met = [score >= points and accuracy >= percent for points, percent in GRADES[tier]]
        return {
            "score": score,
            "stars": stars,
            "grade": "SABCD"[met.index(True)],
            "accuracy": accuracy,
            "seconds": float(self.time) if self.time.denominator > 1 else int(self.time),
            "crossings": crossings,
            "reroutes": self.reroutes,
            "overBudgetCells": over,
            "excessCells": excess,
            "outOfOrder": self.violations,
            "hintUsed": self.hinted,
            "routeCost": route_cost,
        }
