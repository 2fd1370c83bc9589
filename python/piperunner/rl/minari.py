"""Expert play and people's logs as Minari data sets, for offline learning."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np

from .. import _suites
from .._causes import input_error
from .._extras import needs_extra
from .runner import Deal
from .runner_v1 import DEAL_OPTIONS
from .v1 import as_json_data

with needs_extra("minari"):
    import minari
    from minari.data_collector import EpisodeBuffer

    from ..analysis.read.sources import Logs
    from . import demonstrations


def _stacked(values: Sequence[Any]) -> Any:
    if isinstance(values[0], dict):
        return {key: _stacked([value[key] for value in values]) for key in values[0]}
    return np.array(values)


def _episode(env: Any, start: dict[str, Deal], actions: Iterable[int]) -> EpisodeBuffer:
    """It is truncated if the actions run out first."""
    observation, info = env.reset(seed=0, options=start)
    observations, infos = [observation], [info]
    taken, rewards, terminations = [], [], []
    for action in actions:
        observation, reward, terminated, _, info = env.step(action)
        observations.append(observation)
        infos.append(info)
        taken.append(action)
        rewards.append(reward)
        terminations.append(terminated)
        if terminated:
            break
    truncations = [False] * (len(taken) - 1) + [not terminations[-1]]
    return EpisodeBuffer(
        # With these two, Minari's usual replay deals the same again.
        seed=0,
        options=as_json_data(start),
        observations=_stacked(observations),
        actions=np.array(taken),
        rewards=rewards,
        terminations=terminations,
        truncations=truncations,
        infos=_stacked(infos),
    )


def _store(
    dataset_id: str,
    env: Any,
    episodes: Iterable[EpisodeBuffer],
    notes: Sequence[Mapping[str, object]],
    metadata: Mapping[str, Any],
) -> minari.MinariDataset:
    """Writes one episode at a time, and leaves no data set behind if it is stopped."""
    # Minari would leave a folder behind that stops it listing any data set.
    if not re.search(r"-v[0-9]+$", dataset_id):
        raise input_error("dataset_id", "not-a-dataset-id", got=dataset_id)
    metadata = {"eval_env": env, **metadata}
    storage = minari.create_dataset_from_buffers(dataset_id, [], env, **metadata).storage
    try:
        storage.update_episodes(episodes)
        storage.update_episode_metadata(notes)
    except BaseException:
        minari.delete_dataset(dataset_id)
        raise
    return minari.load_dataset(dataset_id)


def _forever(action: Callable[[], int]) -> Iterator[int]:
    while True:
        yield action()


def from_expert(
    dataset_id: str,
    suite: str,
    split: str = "train",
    *,
    episodes: int | None = None,
    options: Mapping[str, Any] | None = None,
    **metadata: Any,
) -> minari.MinariDataset:
    """Stores the expert's play of each level of a split, or of the first `episodes`.

    `options` are the v1 environment's. `metadata` is Minari's: `author`, `description` and so on.
    """
    deals = _suites.suite(suite, split)
    if episodes is not None and episodes not in range(1, len(deals) + 1):
        raise input_error("episodes", "not-whole", got=episodes, least=1, most=len(deals))
    deals = deals[:episodes]
    game = _suites.game_of(suite)
    pool = {"levels": {"suite": suite, "split": split}} if game == "Route" else {"seeds": deals}
    env: Any = gymnasium.make(f"piperunner/{game}-v1", **pool, **(options or {}))
    expert = _forever(env.unwrapped.expert_action)
    played = (_episode(env, {DEAL_OPTIONS[game]: deal}, expert) for deal in deals)
    notes = [{"exact": True}] * len(deals)
    return _store(dataset_id, env, played, notes, {"algorithm_name": "expert", **metadata})


def from_logs(
    dataset_id: str,
    logs: Logs,
    *,
    game: str = "Route",
    options: Mapping[str, Any] | None = None,
    **metadata: Any,
) -> minari.MinariDataset:
    """Stores each attempt at `Route` or `Netwalk` in what `analysis.load` reads, detours and all.

    An episode's metadata has `player`, a number in place of the id, and `exact`, which is false if
    the player did what no action can. `options` and `metadata` are as in `from_expert`.
    """
    if game not in demonstrations.GAMES:
        raise input_error("game", "not-one-of", got=game, allowed=demonstrations.GAMES)
    attempts = demonstrations.read(logs, game)
    if not attempts:
        raise input_error("logs", "no-demonstrations", game=game)
    deals = list(dict.fromkeys(attempt.deal for attempt in attempts))
    settings = {"levels" if game == "Route" else "seeds": deals, **attempts[0].board}
    env: Any = gymnasium.make(f"piperunner/{game}-v1", **settings | dict(options or {}))

    def steps_allowed(deal: Deal) -> int:
        return int(env.reset(options={DEAL_OPTIONS[game]: deal})[1]["steps_left"])

    if any(len(attempt.actions) >= steps_allowed(attempt.deal) for attempt in attempts):
        # People have no step limit, so theirs is one that none of them meets.
        longest = max(len(attempt.actions) for attempt in attempts)
        settings["max_steps"] = max(longest + 1, *map(steps_allowed, deals))
        env = gymnasium.make(f"piperunner/{game}-v1", **settings | dict(options or {}))

    players: dict[str | None, int] = {}
    notes = [
        {"player": players.setdefault(attempt.player, len(players)), "exact": attempt.is_exact}
        for attempt in attempts
    ]
    played = (_episode(env, {DEAL_OPTIONS[game]: it.deal}, it.actions) for it in attempts)
    return _store(dataset_id, env, played, notes, {"algorithm_name": "attempt logs", **metadata})
