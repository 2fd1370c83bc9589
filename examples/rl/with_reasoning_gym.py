"""The text task in reasoning-gym. Its own answers stand in for a model's."""

import piperunner.text.reasoning_gym  # noqa: F401
import reasoning_gym

dataset = reasoning_gym.create_dataset("piperunner", difficulty="medium", size=5, seed=0)
print(dataset[0]["question"])
for entry in dataset:
    reply = f"Let me see.\n<answer>\n{entry['answer']}\n</answer>"
    print(dataset.score_answer(reply, entry))
