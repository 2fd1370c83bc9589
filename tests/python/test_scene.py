"""The figures and the environments' frames draw what the scene says."""

import gymnasium
import numpy as np
import piperunner as pr
import piperunner.rl
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from piperunner.analysis.figures import drawing
from piperunner.rl import render

LEVEL = pr.Level.from_dict(
    {
        "id": "together",
        "difficulty": "easy",
        "grid": ["." * 8] * 2,
        "systems": [
            {"id": name, "type": "electrical", "start": [x, 1], "end": [7 - x, 1]}
            for x, name in enumerate("abc")
        ],
    }
)
ROUTES = {
    name: [(left, 1), *((x, 0) for x in range(left, 8 - left)), (7 - left, 1)]
    for left, name in enumerate("abc")
}
COLOURS = [system.color.lower() for system in LEVEL.systems]


def pipes_down(column):
    seen = [to_hex(pixel[:3] / 255) for pixel in column]
    return list(dict.fromkeys(it for it in seen if it in COLOURS))


def test_a_figure_has_three_pipes_side_by_side():
    with drawing.canvas(None, "", is_simulated=False, heights=[1.5]) as ([axes], figure):
        drawing.draw_floor(axes, LEVEL)
        drawing.draw_routes(axes, LEVEL, ROUTES)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    x, _ = axes.transData.transform((4, 0))
    assert pipes_down(np.asarray(canvas.buffer_rgba())[:, int(x)]) == COLOURS


def test_a_frame_has_three_pipes_side_by_side():
    game = pr.Game(LEVEL)
    for name, route in ROUTES.items():
        game.route(name, route)
    frame = render.as_pixels(game, LEVEL.rows, LEVEL.cols)
    assert pipes_down(frame[: render.CELL, int(4.5 * render.CELL)]) == COLOURS


def test_a_netwalks_frame_lights_the_tiles_that_its_scene_does():
    env = gymnasium.make("piperunner/Netwalk-v0", render_mode="rgb_array")
    env.reset(seed=1)
    frame = env.render()
    scene = env.unwrapped.grid.scene()
    for cell in scene.cells:
        tile = frame[cell.y * render.CELL :, cell.x * render.CELL :][: render.CELL, : render.CELL]
        colours = {to_hex(pixel / 255) for pixel in np.unique(tile.reshape(-1, 3), axis=0)}
        assert scene.paints[cell.pipes[0].paint].color in colours


def test_a_draft_that_is_not_valid_can_be_drawn_and_its_text_stays_text():
    draft = {"grid": ["..", "."], "systems": [{"id": "<b>", "start": [0, 0]}]}
    assert [cell.ground for cell in pr.draft_scene(draft).cells] == ["floor", "unknown"]
    assert "<b>" not in str(pr.draw_draft(draft))
