import gymnasium
import minari
import numpy as np
import piperunner as pr
import pytest
from piperunner import analysis, netflow, rl
from piperunner.rl.minari import from_expert, from_logs

pytestmark = pytest.mark.filterwarnings("ignore:`.*` is set to None")


def assert_it_plays_again(dataset, deal_option):
    env = dataset.recover_environment()
    notes = dataset.storage.get_episode_metadata(dataset.episode_indices)
    for episode, note in zip(dataset, notes, strict=True):
        _, info = env.reset(seed=note["seed"], options=note["options"])
        assert info[deal_option] == episode.infos[deal_option][0]
        steps = [env.step(action) for action in episode.actions]
        assert [step[1] for step in steps] == episode.rewards.tolist()
        assert [step[2] for step in steps] == episode.terminations.tolist()
        stored, last = episode.observations, steps[-1][0]
        if isinstance(last, dict):
            stored, last = stored["board"], last["board"]
        assert len(stored) == len(steps) + 1
        np.testing.assert_array_equal(stored[-1], last)


def test_the_example(example):
    example("with_minari")
    expert = minari.load_dataset("piperunner/hard-expert-v0")
    best = [pr.solve_best(level).score for level in rl.suite("hard")[:50]]
    assert [episode.infos["score"][-1] for episode in expert] == best
    assert_it_plays_again(expert, "level")
    assert_it_plays_again(minari.load_dataset("piperunner/simulated-players-v0"), "level")


@pytest.mark.parametrize(("suite", "option"), [("netwalk", "board_seed"), ("mania", "run_seed")])
def test_the_grid_games_expert(suite, option):
    dataset = from_expert("grid-v0", suite, "test", episodes=3, options={"layout": "masked"})
    assert [episode.infos[option][0] for episode in dataset] == [0, 1, 2]
    assert_it_plays_again(dataset, option)


def test_a_long_attempt_and_an_abandoned_one_are_kept_whole():
    slow, abandoned = pr.Game(pr.level(1)), pr.Game(pr.level(1))
    route = pr.find_optimal_path(slow.level, "CW")
    slow.press(*route[0])
    for _ in range(100):
        slow.drag(*route[1])
        slow.drag(*route[0])
    slow.route("CW", route)
    abandoned.route("CW", route[:4])
    logs = [slow.log(player="secret"), abandoned.log(player="p2"), slow.log(player="secret")]
    dataset = from_logs("people-v0", logs)
    assert [len(episode) for episode in dataset] == [199 + len(route), 3, 199 + len(route)]
    assert [episode.infos["score"][-1] for episode in dataset] == [1050, 0, 1050]
    assert [episode.truncations[-1] for episode in dataset] == [False, True, False]
    notes = dataset.storage.get_episode_metadata(range(3))
    assert [(note["player"], note["exact"]) for note in notes] == [(0, 1), (1, 1), (0, 1)]


def test_netwalk_logs():
    games = [netflow.NetwalkGame(4, 4, seed=seed) for seed in (1, 2)]
    for game in games:
        while game.result is None:
            game.hint()
    dataset = from_logs("net-v0", [game.log() for game in games], game="Netwalk")
    assert [episode.infos["score"][-1] for episode in dataset] == [1000, 1000]
    assert_it_plays_again(dataset, "board_seed")


def test_a_failure_leaves_no_data_set_and_harms_none(monkeypatch):
    with pytest.warns(analysis.ProblemsWarning), pytest.raises(pr.InputError, match="none is an"):
        from_logs("none-v0", [netflow.NetwalkGame(3, 3).log()])
    with pytest.raises(pr.InputError, match="a name and a version"):
        from_expert("unversioned", "easy", episodes=2)
    from_expert("kept-v0", "easy", episodes=2)
    with pytest.raises(ValueError, match="already exists"):
        from_expert("kept-v0", "easy", episodes=3)
    monkeypatch.setattr(rl.RouteEnvV1, "expert_action", lambda _: 99)
    with pytest.raises(pr.InputError):
        from_expert("stopped-v0", "easy", episodes=2)
    assert {name: it["total_episodes"] for name, it in minari.list_local_datasets().items()} == {
        "kept-v0": 2
    }


@pytest.mark.filterwarnings("ignore:Implicitly cleaning up")
@pytest.mark.parametrize("options", [None, {"minari_autoseed": False}, {"level": 2}])
def test_minaris_own_collector(options):
    levels = [*rl.suite("easy", "test")[:5], {"difficulty": "easy", "seeds": range(3)}]
    env = minari.DataCollector(
        gymnasium.make("piperunner/Route-v1", levels=levels), record_infos=True
    )
    for _ in range(3):
        env.reset(options=options)
        while not env.step(env.unwrapped.expert_action())[2]:
            pass
    dataset = env.create_dataset("collected-v0")
    env.close()
    del env
    assert [episode.infos["is_success"][-1] for episode in dataset] == [True] * 3
    assert len(dataset.recover_environment().unwrapped.levels) == 8
