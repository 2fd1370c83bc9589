import json

import piperunner as pr
import piperunner.text.reasoning_gym
import pytest
import reasoning_gym
from piperunner import rl, text
from reasoning_gym.composite import DatasetSpec
from reasoning_gym.utils import extract_answer


def test_the_example(example, capsys):
    example("with_reasoning_gym")
    assert capsys.readouterr().out.split()[-5:] == ["1.0"] * 5


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard", "expert", "dense"])
def test_items_come_from_the_split_and_are_scored_from_json_alone(difficulty):
    options = {"difficulty": difficulty, "split": "test", "size": 20, "seed": 1}
    items = json.loads(json.dumps(list(reasoning_gym.create_dataset("piperunner", **options))))
    assert items == list(reasoning_gym.create_dataset("piperunner", **options))
    assert items != list(reasoning_gym.create_dataset("piperunner", **options | {"seed": 2}))
    levels = [pr.Level.from_dict(item["metadata"]["level"]) for item in items]
    assert len(set(levels) & set(rl.suite(difficulty, "test"))) == 20

    score = reasoning_gym.get_score_answer_fn("piperunner")
    for item, level in zip(items, levels, strict=True):
        assert score(extract_answer(f"So: <answer>{item['answer']}</answer>"), item) == 1
        assert 0 < score(text.answer(level, pr.solve_level(level).routes), item) < 1
        assert score(None, item) == score("", item) == 0


def test_it_mixes_with_other_tasks_and_has_a_curriculum():
    parts = [
        DatasetSpec("piperunner", 1, {"difficulty": "hard"}),
        DatasetSpec("leg_counting", 1, {}),
    ]
    mixed = reasoning_gym.create_dataset("composite", datasets=parts, size=20, seed=0)
    assert {item["metadata"]["source_dataset"] for item in mixed} == {"piperunner", "leg_counting"}
    assert all(mixed.score_answer(item["answer"], item) == 1 for item in mixed)

    curriculum = reasoning_gym.factory.create_curriculum("piperunner")
    curriculum.increment_attr_level("difficulty")
    assert curriculum.generate_configuration().difficulty == "medium"
    with pytest.raises(pr.InputError, match="difficulty"):
        reasoning_gym.create_dataset("piperunner", difficulty="simple")
