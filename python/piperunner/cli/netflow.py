"""The Netwalk and Pipe Mania commands."""

import enum
import statistics
import sys
from typing import Annotated

import typer
from rich.progress import track
from rich.table import Table

import piperunner as pr

from .. import netflow, terminal
from .output import AsJson, SvgFile, console, errors, print_json, say

Wrap = Annotated[bool, typer.Option("--wrap", help="Join opposite borders.")]


class Strategy(enum.StrEnum):
    """The autopilot's strategies, for the option's choices."""

    GREEDY = "greedy"
    PLAN = "plan"


def _play_run(pilot: netflow.PipeAutopilot, rounds: int, as_json: bool, svg: SvgFile) -> None:
    run = pilot.run
    played = []
    pictures = []
    for _ in range(rounds):
        pilot.play_round()
        status = run.round
        title = f"Level {run.level}: {status.phase}"
        played.append({"level": run.level, "round": status, "lives": run.lives, "total": run.total})
        if svg:
            pictures.append(run.grid.draw(caption=title))
        if not as_json:
            footer = f"{status.filled}/{status.target} filled, {status.score:g} points"
            console.print(terminal.framed(terminal.tiles(run.grid), title, footer))
        if len(played) == rounds or not run.next():
            break
    if svg:
        pr.sheet(pictures, columns=3).save(svg)
    if as_json:
        print_json({"phase": run.phase, "level": run.level, "total": run.total, "rounds": played})
    else:
        say(f"Reached level {run.level} with {run.total:g} points and {run.lives} lives left.")


def autopilot(
    strategy: Annotated[
        Strategy | None, typer.Option(help="By default greedy for one run, and both for a table.")
    ] = None,
    level: Annotated[
        list[int] | None, typer.Option(help="The first level; for a table, repeat it for each row.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The seed, or the first of them.")] = 1,
    seeds: Annotated[
        int | None, typer.Option(min=1, help="Play one round per seed, and print the win rates.")
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, help="The most rounds of one run.")] = 50,
    cols: int = 10,
    rows: int = 7,
    wrap: Wrap = False,
    drain: Annotated[bool, typer.Option("--drain", help="Give each round a drain.")] = False,
    require_drain: Annotated[bool, typer.Option("--require-drain", help="Win only there.")] = False,
    pace: Annotated[float | None, typer.Option(help="Seconds between pieces: 0.8.")] = None,
    as_json: AsJson = False,
    svg: SvgFile = None,
) -> None:
    """Let the autopilot play Pipe Mania: one run, or a table of win rates over many seeds."""

    def pilot(player: Strategy, first_level: int, own_seed: int) -> netflow.PipeAutopilot:
        run = netflow.PipeRun(
            cols,
            rows,
            seed=own_seed,
            level=first_level,
            wrap=wrap,
            drain=drain or require_drain,
            require_drain=require_drain,
        )
        return netflow.PipeAutopilot(run, pace=pace, strategy=player.value)

    if seeds is None:
        if level and len(level) > 1:
            raise typer.BadParameter("one run starts on one level", param_hint="--level")
        _play_run(pilot(strategy or Strategy.GREEDY, (level or [1])[0], seed), rounds, as_json, svg)
        return
    if svg:
        raise typer.BadParameter("a table has no picture; leave out --seeds", param_hint="--svg")
    players = [strategy] if strategy else list(Strategy)
    results: dict[tuple[int, Strategy], list[netflow.PipeStatus]] = {
        (number, player): [] for number in level or range(1, 11) for player in players
    }
    games = ((row, each) for row in results for each in range(seed, seed + seeds))
    total, is_quiet = len(results) * seeds, not errors.is_terminal
    for (number, player), each in track(games, "Playing", total, console=errors, disable=is_quiet):
        playing = pilot(player, number, each)
        playing.play_round()
        results[number, player].append(playing.run.round)
    table, summary = Table("Level", "Strategy", "Won", "Mean score", box=None), []
    for (number, player), ends in results.items():
        won, score = (
            sum(end.phase == "won" for end in ends),
            statistics.fmean(e.score for e in ends),
        )
        table.add_row(str(number), player, f"{won / seeds:.1%}", f"{score:.0f}")
        summary.append(
            {"level": number, "strategy": player, "seeds": seeds, "won": won, "mean_score": score}
        )
    if as_json:
        print_json(summary)
    else:
        console.print(table)


def net(
    game_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="A Net game ID to solve, or - to read one.")
    ] = None,
    cols: int = 7,
    rows: int = 7,
    seed: int = 1,
    wrap: Wrap = False,
    branching: Annotated[float, typer.Option(help="From 0, winding, to 1, bushy.")] = 0,
    solve: Annotated[bool, typer.Option("--solve", help="Also solve a generated board.")] = False,
    time_limit: Annotated[float, typer.Option(help="Seconds that a search may take.")] = 10,
    as_json: AsJson = False,
    svg: SvgFile = None,
) -> None:
    """Generate a Netwalk board, or solve a game ID of Simon Tatham's Net."""
    if game_id is None:
        grid = netflow.FlowGrid(cols, rows, seed=seed, wrap=wrap)
        grid.generate_net(branching=branching)
    else:
        is_piped = game_id == "-"
        text = sys.stdin.buffer.read(pr._core.MAX_FILE_BYTES + 1) if is_piped else b""
        grid = netflow.FlowGrid.from_net_id(text.decode(errors="replace") if is_piped else game_id)
    boards = {"Puzzle": grid}
    report: dict[str, object] = {"id": grid.to_net_id()}
    count = None
    if solve or game_id is not None:
        count = grid.count_solutions(2, time_limit=time_limit)
        turns = grid.solve(time_limit=time_limit)
        report |= {"solutions": count, "turns": turns}
        if turns:
            boards["Solution"] = grid.clone()
            for y, row in enumerate(turns):
                for x, steps in enumerate(row):
                    boards["Solution"].rotate(x, y, steps)
    if svg:
        pr.sheet(board.draw(caption=title) for title, board in boards.items()).save(svg)
    if as_json:
        print_json(report)
    else:
        if grid.cols * grid.rows <= terminal.LARGEST_DRAWN:
            frames = [
                terminal.framed(terminal.tiles(board), name) for name, board in boards.items()
            ]
            console.print(terminal.side_by_side(frames))
        print(grid.to_net_id())
        if count is not None:
            say(["It has no solution.", "It has one solution.", "It has several solutions."][count])
    if count == 0:
        raise typer.Exit(1)
