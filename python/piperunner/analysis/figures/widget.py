"""A notebook widget to scrub through an attempt. The engine stays on the Python side."""

from pathlib import Path

import anywidget
import pandas as pd
import traitlets

from ... import _core
from ..measures.review import Review


class ReplayWidget(anywidget.AnyWidget):
    """The player's board and abandoned branches after `move`, the best finish and the optimum."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    move = traitlets.Int(0).tag(sync=True)
    last_move = traitlets.Int(0).tag(sync=True)
    mistakes = traitlets.List(traitlets.Int()).tag(sync=True)
    picture = traitlets.Unicode().tag(sync=True)
    caption = traitlets.Unicode().tag(sync=True)

    def __init__(self, review: Review) -> None:
        self.review = review
        super().__init__(last_move=len(review.moves), mistakes=review.mistakes["move"].tolist())
        self._draw()

    @traitlets.validate("move")
    def _keep_in_range(self, proposal: dict[str, int]) -> int:
        return min(max(proposal["value"], 0), len(self.review.moves))

    @traitlets.observe("move")
    def _draw(self, _change: object = None) -> None:
        review, finish = self.review, self.review.finishes[self.move]
        player = "Simulated player" if review.is_simulated else "Player"
        boards = [
            (player, review.boards[self.move], review.abandoned(self.move)),
            ("Best finish from here" if finish else "No finish from here", finish, None),
            ("Optimum" if review.best.proved else "Best found", review.best.routes, None),
        ]
        pictures = [
            review.level.draw(routes, caption=caption, abandoned=branches)
            for caption, routes, branches in boards
        ]
        with self.hold_sync():
            self.picture, self.caption = str(_core.sheet(pictures, 3)), self._describe()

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
