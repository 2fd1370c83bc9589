"""The object that a researcher works with."""

from typing import TYPE_CHECKING

from .._files import StrPath
from . import export, privacy
from .measures.heatmaps import HeatmapKind
from .measures.review import WORK_PER_MOVE
from .measures.study import MeasuredStudy

if TYPE_CHECKING:
    from .figures.plots import Plots
    from .figures.widget import ReplayWidget

__all__ = ["HeatmapKind", "Study"]


class Study(MeasuredStudy):
    """Attempts as pandas frames, with analyses of them. `load` and `from_steps` make one.

    Methods return tables, and those of `plot` draw them. A level is a catalogue number, an id or a
    Level, and may be left out if the study has only one. An attempt is an `attempt_index`.
    """

    @property
    def plot(self) -> "Plots":
        """The figures. Each takes the arguments of the method with the same name."""
        from .figures.plots import Plots

        return Plots(self)

    def replay(self, attempt: int, *, work_limit: int = WORK_PER_MOVE) -> "ReplayWidget":
        """A notebook widget to scrub through one attempt."""
        from .figures.widget import ReplayWidget

        return ReplayWidget(self.review(attempt, work_limit=work_limit))

    def pseudonymise(self, key: str | bytes) -> "Study":
        """The study with its ids and file names replaced. One key always gives the same ones."""
        return Study(privacy.pseudonymise(self._data, key))

    def to_parquet(self, folder: StrPath) -> None:
        """Writes a Parquet file for each table."""
        export.to_parquet(self._data, folder)

    def to_csv(self, folder: StrPath, *, guard: bool = True) -> None:
        """Writes a CSV file for each table. A `'` guards text that a spreadsheet would alter."""
        export.to_csv(self._data, folder, guard)

    def to_open_game_data(
        self, path: StrPath, *, app_id: str = "PIPERUNNER", guard: bool = True
    ) -> None:
        """Writes the moves as an Open Game Data event file. A `'` guards an id like a formula."""
        export.to_open_game_data(self._data, path, app_id, guard)

    def to_html(
        self, path: StrPath, *, by: str | None = None, title: str = "Pipe Runner study"
    ) -> None:
        """Writes a report that needs no other file. `by` is a column whose groups it compares."""
        from .figures.report import write_report

        write_report(self, path, by, title)
