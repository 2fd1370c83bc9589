"""A study as one HTML file."""

import base64
import warnings
from collections.abc import Iterator
from html import escape

import pandas as pd

from ..._files import StrPath, write_atomically
from ..measures.study import HeatmapKind, MeasuredStudy
from .drawing import Picture
from .plots import Plots

_MOST_LEVELS = 32
_MOST_ROWS = 200
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem;
  color: #1b2430; background: white }}
h2 {{ border-bottom: 2px solid #0072b2; margin-top: 2.5rem }}
img {{ max-width: 100% }} img.half {{ width: min(100%, 34rem) }} div {{ overflow-x: auto }}
table {{ border-collapse: collapse; font-size: 14px; margin: 1rem 0 }}
th, td {{ padding: .2rem .6rem; text-align: left; border-bottom: 1px solid #d8dde4 }}
</style>
<h1>{title}</h1>
{body}
</html>
"""


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _table(table: pd.DataFrame) -> str:
    shown = table.head(_MOST_ROWS).round(2).astype(object)
    html = shown.where(shown.notna(), "").to_html(index=False, border=0, justify="left")
    rest = f"The first {_MOST_ROWS} of {len(table):,} rows are shown."
    return f"<div>{html}</div>" + _tag("p", rest) * (len(table) > _MOST_ROWS)


def _image(figure: Picture, description: str) -> str:
    data = base64.b64encode(figure._repr_png_()).decode()
    size = "half" if figure.get_figwidth() < 7 else "whole"
    return f'<img class="{size}" alt="{escape(description)}" src="data:image/png;base64,{data}">'


def _level_section(study: MeasuredStudy, by: str | None) -> Iterator[str]:
    plot = Plots(study)
    [(name, level)] = study.levels.items()
    yield _tag("h2", name if level.title == name else f"{level.title} ({name})")
    kinds: list[HeatmapKind] = ["use", "crossings"]
    if study._data.moves is not None:
        kinds += (
            ["retraction", "hesitation"] if study.attempts["seconds"].count() else ["retraction"]
        )
    yield from (_image(plot.heatmap(kind=kind), f"Heatmap of {kind}") for kind in kinds)
    if by and study.attempts[by].nunique() == 2:
        yield _image(plot.heatmap_difference(by=by), f"Difference in use by {by}")
    if study.attempts["completed"].any():
        yield _image(plot.strategies(), "Typical routes")
        yield _table(study.strategies().summary)
        if any(system.priority for system in level.systems):
            yield _image(plot.routing_order(), "Routing order against priority")


def _sections(study: MeasuredStudy, by: str | None) -> Iterator[str]:
    if study.is_simulated:
        yield _tag("p", "This study includes simulated players. They are not real people.")
    counts = f"Attempts: {len(study):,}, of which {study.attempts['completed'].sum():,} completed."
    method = "Means are over players, and each interval is a 95% bootstrap over players."
    yield _tag("p", f"{counts} Players: {len(study.players):,}. {method}")
    if len(study.problems):
        yield _tag("h2", f"Problems in the input: {len(study.problems):,}") + _table(study.problems)
    if not len(study):
        return
    plot = Plots(study)
    difficulty = study.difficulty()
    yield _tag("h2", "Levels") + _image(plot.difficulty(), "Level difficulty")
    yield _table(
        difficulty[[it for it in difficulty.columns if not it.endswith(("_low", "_high"))]]
    )
    yield _tag("h2", "Learning") + _image(plot.learning_curve(by=by), "Learning curve")
    if by:
        yield _tag("h2", f"Groups by {by}")
        for metric in ("completed", "score", "regret"):
            yield _image(plot.compare(metric, by), f"{metric} by {by}")
            yield _table(study.compare(metric, by))
    busiest = set(difficulty.nlargest(_MOST_LEVELS, "attempts")["level"])
    if len(difficulty) > _MOST_LEVELS:
        yield _tag("p", f"The {_MOST_LEVELS} most played levels follow.")
    for name in study.levels:
        if name in busiest:
            yield from _level_section(study.filter(level=name), by)
    yield _tag("h2", "Players") + _table(study.players)


def write_report(study: MeasuredStudy, path: StrPath, by: str | None, title: str) -> None:
    """Every name from the logs is escaped, and the page allows no script."""
    with warnings.catch_warnings():
        # The tables beside a figure have any name that its font cannot draw.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        body = "\n".join(_sections(study, by))
    write_atomically(path, _PAGE.format(title=escape(title), body=body))
