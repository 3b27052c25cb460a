from io import BytesIO
from xml.etree.ElementTree import fromstring

import pytest
import resvg_py
from PIL import Image, ImageColor

from clipart_db.drawing import drawing_svg
from clipart_db.drawing.palette import COLOURS
from clipart_db.drawing.people.figure import figure, poses
from clipart_db.drawing.people.head import EXPRESSIONS, head


def test_every_pose_is_different():
    assert len({figure({"pose": pose}) for pose in poses()}) == len(poses())


def test_every_expression_is_different():
    assert len({head({"view": "front", "face": face}) for face in EXPRESSIONS}) == len(EXPRESSIONS)


def test_a_joint_is_placed_in_the_coordinates_of_the_tile():
    person = fromstring(figure({"pose": "walk", "hand": "55,20"}))
    hand = person.findall("circle")[-1]
    assert float(person.get("x")) + float(hand.get("cx")) == 55
    assert float(person.get("y")) + float(hand.get("cy")) == 20


@pytest.mark.parametrize("part", ["eye", "ear"])
@pytest.mark.parametrize(("side", "badge"), [("left", "dark-blue"), ("right", "dark-green")])
def test_the_badge_for_a_side_is_on_that_side(part, side, badge):
    png = resvg_py.svg_to_bytes(drawing_svg(f"{side} {part}"), width=72, skip_system_fonts=True)
    picture = Image.open(BytesIO(png)).convert("RGB")
    colour = ImageColor.getrgb(COLOURS[badge])
    columns = [x for x in range(72) for y in range(72) if picture.getpixel((x, y)) == colour]
    assert {"left" if x < 36 else "right" for x in columns} == {side}
