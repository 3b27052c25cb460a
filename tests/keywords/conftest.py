import json
import random

import pytest
from PIL import Image, ImageDraw

THINGS = {
    "ball": ("red", "A stylish red ball. It rolls. Ten year guarantee."),
    "box": ("blue", "A stylish blue box. It opens. Ten year guarantee."),
    "fence": ("green", "A stylish green fence. It stands. Ten year guarantee."),
}


@pytest.fixture(scope="session")
def draw():
    """A picture of a heap of one kind of thing, different for each seed."""

    def picture(thing, seed):
        rng = random.Random(f"{thing}{seed}")
        image = Image.new("RGB", (256, 192), "white")
        pen = ImageDraw.Draw(image)
        for _ in range(25):
            x, y, size = rng.randrange(230), rng.randrange(170), rng.randrange(16, 30)
            if thing == "ball":
                pen.ellipse((x, y, x + size, y + size), "red", "black")
            elif thing == "box":
                pen.rectangle((x, y, x + size, y + size), "blue", "black")
            else:
                pen.line((x, y, x + size, y + 2 * size), "green", 5)
        return image

    return picture


@pytest.fixture(scope="session")
def pairs_file(tmp_path_factory, draw):
    folder = tmp_path_factory.mktemp("pairs")
    (folder / "photos").mkdir()
    lines = []
    for thing, (_, text) in THINGS.items():
        for seed in range(12):
            draw(thing, seed).save(folder / f"photos/{thing}{seed}.png")
            lines.append(json.dumps({"file": f"photos/{thing}{seed}.png", "text": text}))
    (folder / "pairs.jsonl").write_text("\n".join(lines))
    return folder / "pairs.jsonl"
