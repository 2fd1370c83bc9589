"""The Pipe Runner commands."""

import dataclasses
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track
from rich.table import Table

import piperunner as pr

from .. import terminal
from .output import AsJson, SvgFile, console, errors, fault_data, print_json, say

LevelName = Annotated[
    str, typer.Argument(metavar="LEVEL", help="A catalogue number, a level file or a letter grid.")
]
TimeLimit = Annotated[float, typer.Option(help="Seconds that the search may take.")]
Puzzle = Annotated[int | None, typer.Option(help="Which of a file's letter grids, from 1.")]


def _load(name: str, puzzle: int | None) -> pr.Level:
    if not (name.isascii() and name.isdigit()):
        return pr.Level.load(name, puzzle=puzzle)
    if puzzle is not None:
        raise typer.BadParameter("it is for a file of letter grids", param_hint="--puzzle")
    return pr.level(int(name))


def levels(as_json: AsJson = False, svg: SvgFile = None) -> None:
    """List the 32 catalogue levels."""
    catalogue = [(level, pr.solve_level(level), pr.solve_best(level)) for level in pr.levels()]
    if svg:
        pictures = (level.draw(caption=f"{level.number} {level.title}") for level, *_ in catalogue)
        pr.sheet(pictures, columns=5).save(svg)
    rows = [
        {
            "number": level.number,
            "title": level.title,
            "difficulty": level.difficulty,
            "cols": level.cols,
            "rows": level.rows,
            "par_time": level.par_time,
            "systems": [system.id for system in level.systems],
            "optimal_length": naive.optimal_length,
            "naive_crossings": naive.crossings,
            "min_slack": naive.min_slack,
            "best_score": best.score,
        }
        for level, naive, best in catalogue
    ]
    if as_json:
        print_json(rows)
        return
    table = Table("", "Title", "Tier", "Grid", "Systems", "Best", box=None)
    for level, _, best in catalogue:
        systems = " ".join(system.id for system in level.systems)
        size = f"{level.cols}×{level.rows}"
        table.add_row(
            f"{level.number:2}", level.title, level.difficulty, size, systems, str(best.score)
        )
    console.print(table)


def show(
    name: LevelName, as_json: AsJson = False, svg: SvgFile = None, puzzle: Puzzle = None
) -> None:
    """Draw a level. With --json, print its level file."""
    level = _load(name, puzzle)
    if svg:
        level.draw().save(svg)
    if as_json:
        print_json(level.to_dict())
        return
    table = Table("System", "Shortest", "Budget", "Priority", box=None)
    for system in level.systems:
        figures = (
            str(figure or "–") for figure in (system.shortest, system.budget, system.priority)
        )
        table.add_row(terminal.plain(f"{system.id:4} {system.name}", system.color), *figures)
    footer = f"{level.difficulty}, par {level.par_time:g} s"
    console.print(terminal.framed(terminal.board(level), level.title, footer), table)
    for prose in filter(None, (level.scenario, level.description)):
        console.print(terminal.plain(prose))


def _describe_best(best: pr.BestSolution) -> str:
    if best.status == "optimal":
        return f"{best.score}, proved"
    if best.status == "feasible":
        return f"{best.score}, not proved (route cost {best.cost:g}, at least {best.bound:g})"
    if best.status == "impossible":
        return "none: it is proved that no routes exist"
    return "unknown: the search gave up; try a longer --time-limit"


def solve(
    name: LevelName,
    time_limit: TimeLimit = 10,
    first: Annotated[bool, typer.Option("--first", help="Stop at the first solution.")] = False,
    as_json: AsJson = False,
    svg: SvgFile = None,
    puzzle: Puzzle = None,
) -> None:
    """Show the naive, hint-by-hint and best routes side by side."""
    level = _load(name, puzzle)
    naive, by_hints = pr.solve_level(level), pr.solve_by_hints(level)
    best = pr.solve_best(level, time_limit=time_limit, first_found=first)
    # Where crossings are forbidden, the naive routes may not be legal.
    naive_routes = naive.routes if level.allow_crossings or not naive.crossings else None
    candidates = {"Naive": naive_routes, "Hint by hint": by_hints, "Best": best.routes}
    shown = [
        (title, routes, pr.score_routes(level, routes))
        for title, routes in candidates.items()
        if routes
    ]
    if svg:
        pictures = [
            level.draw(routes, caption=f"{title}: {result.score}")
            for title, routes, result in shown
        ]
        pr.sheet(pictures or [level.draw()], columns=3).save(svg)
    if as_json:
        print_json({"level": level.id, "naive": naive, "by_hints": by_hints, "best": best})
    else:
        panels = [
            terminal.framed(
                terminal.board(level, routes),
                title,
                f"score {result.score} {terminal.stars(result.stars)}\n"
                f"crossings {result.crossings}",
            )
            for title, routes, result in shown
        ]
        say(level.title, "bold")
        console.print(terminal.side_by_side(panels))
        say(f"Best score at 0 s: {_describe_best(best)}")
    if best.routes is None:
        raise typer.Exit(1)


def check(
    name: LevelName,
    time_limit: TimeLimit = 10,
    as_json: AsJson = False,
    svg: SvgFile = None,
    puzzle: Puzzle = None,
) -> None:
    """Validate a level, and report what it allows and where it departs from its tier."""
    try:
        level = _load(name, puzzle)
    except pr.LevelError as error:
        if not as_json:
            raise
        print_json({"valid": False, "faults": [fault_data(fault) for fault in error.faults]})
        raise typer.Exit(1) from None
    report = pr.check_level(level, time_limit=time_limit)
    naive, best = report.naive, report.best
    if svg:
        level.draw(best.routes).save(svg)
    if as_json:
        print_json({"valid": True, "level": level.id, **dataclasses.asdict(report)})
    else:
        answers = {True: "yes", False: "no", None: "unknown"}
        slack = "no budgets" if naive.min_slack is None else f"least slack {naive.min_slack}"
        console.print(terminal.framed(terminal.board(level, best.routes), level.title))
        say(f"{level.id} is a valid {level.difficulty} level.")
        say(f"Naive routes: length {naive.optimal_length}, {naive.crossings} crossings, {slack}")
        say(f"Best score at 0 s: {_describe_best(best)}")
        say(f"Three stars: {answers[report.three_stars]}")
        say(f"Grade S at par time: {answers[report.grade_s]}")
        for departure in report.departures:
            say(f"Guideline: {departure}", "yellow")
    if best.status == "impossible":
        raise typer.Exit(1)


def generate(
    difficulty: Annotated[str, typer.Argument(help="easy, medium, hard or expert.")],
    seed: Annotated[int, typer.Option(help="The first seed.")] = 1,
    count: Annotated[int, typer.Option(min=1, help="How many seeds.")] = 1,
    cols: int | None = None,
    rows: int | None = None,
    systems: int | None = None,
    density: Annotated[float | None, typer.Option(help="The share of obstacles, to 0.4.")] = None,
    out: Annotated[Path, typer.Option(help="A folder, or a .json file for one level.")] = Path(),
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a line per level; write no files.")
    ] = False,
    svg: SvgFile = None,
) -> None:
    """Write generated level files."""
    is_file = out.suffix.lower() == ".json"
    if is_file and count > 1:
        raise typer.BadParameter("give a folder when --count is above 1", param_hint="--out")
    pictures = []
    is_quiet = count == 1 or as_json or not errors.is_terminal
    for each in track(range(seed, seed + count), "Generating", console=errors, disable=is_quiet):
        level = pr.generate_level(
            difficulty, each, cols=cols, rows=rows, systems=systems, density=density
        )
        if svg:
            pictures.append(level.draw())
        if as_json:
            print_json(level.to_dict())
            continue
        path = out if is_file else out / f"{level.id}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        level.save(path)
        if count == 1:
            console.print(terminal.framed(terminal.board(level), level.title))
            say(f"Wrote {path}")
    if svg:
        pr.sheet(pictures).save(svg)
    if count > 1 and not as_json:
        say(f"Wrote {count} levels to {out}")
