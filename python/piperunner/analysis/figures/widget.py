"""`<pipe-replay>` as a notebook widget. The engine stays on the Python side."""

import dataclasses
from pathlib import Path
from typing import Any

import anywidget
import pandas as pd
import traitlets

from ... import _core
from ...records import Branches, Routes
from ...scene import Scene
from ..measures.review import Review


def _as_data(scene: Scene) -> dict[str, Any]:
    """The scene as JavaScript has it, where a point is an object."""
    data = dataclasses.asdict(scene)
    for cell in data["cells"]:
        for shape in cell["shapes"]:
            shape["points"] = [{"x": x, "y": y} for x, y in shape["points"]]
    return data


class ReplayWidget(anywidget.AnyWidget):
    """The player's board and abandoned branches after `move`, the best finish and the optimum."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    move = traitlets.Int(0).tag(sync=True)
    last_move = traitlets.Int(0)
    mistakes = traitlets.List(traitlets.Int()).tag(sync=True)
    caption = traitlets.Unicode()
    title = traitlets.Unicode().tag(sync=True)
    times = traitlets.List(traitlets.Float()).tag(sync=True)
    shot = traitlets.Dict().tag(sync=True)

    def __init__(self, review: Review) -> None:
        self.review = review
        super().__init__(
            last_move=len(review.moves),
            mistakes=review.mistakes["move"].tolist(),
            title=review.level.title,
            times=review.moves["time"].astype(float).fillna(0).cummax().tolist(),
        )
        self._draw()

    @property
    def picture(self) -> str:
        """The boards on show, as SVG."""
        pictures = [
            self.review.level.draw(routes, caption=caption, abandoned=branches)
            for caption, routes, branches in self._boards()
        ]
        return str(_core.sheet(pictures, 3))

    @traitlets.validate("move")
    def _keep_in_range(self, proposal: dict[str, int]) -> int:
        return min(max(proposal["value"], 0), len(self.review.moves))

    def _boards(self) -> list[tuple[str, Routes | None, Branches | None]]:
        review, finish = self.review, self.review.finishes[self.move]
        player = "Simulated player" if review.is_simulated else "Player"
        return [
            (player, review.boards[self.move], review.abandoned(self.move)),
            ("Best finish from here" if finish else "No finish from here", finish, None),
            ("Optimum" if review.best.proved else "Best found", review.best.routes, None),
        ]

    @traitlets.observe("move")
    def _draw(self, _change: object = None) -> None:
        level = self.review.level
        player, *best = [
            {"caption": caption, "scene": _as_data(level.scene(routes, abandoned=branches))}
            for caption, routes, branches in self._boards()
        ]
        self.caption = self._describe()
        self.shot = {"player": player, "best": best, "caption": self.caption}

    def _describe(self) -> str:
        if self.move == 0:
            return f"Before the first of {self.last_move} moves"
        row = self.review.moves.iloc[self.move - 1]
        time = "" if pd.isna(row["time"]) else f" at {row['time']:.1f} s"
        outcome = f"refused ({row['reason']})" if pd.isna(row["effect"]) else row["effect"]
        text = (
            f"Move {self.move} of {self.last_move}{time}: {row['system']} {row['op']}, {outcome}."
        )
        if row["best_cost"] == float("inf"):
            return f"{text} {'This is a dead end.' if row['exact'] else 'No finish was found.'}"
        if row["change"] > 0:
            amount = f"{row['change']:g}" if row["exact"] else f"about {row['change']:g}"
            return f"{text} The best finish got {amount} points worse."
        return text
