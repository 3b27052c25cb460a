import cv2
import numpy as np

from ttp_assist.reading.rapid.boxes import detected


class DrawnHeat:
    """Stands in for the detector: the picture is its own map of heat."""

    def heat(self, pixels):
        return pixels[..., 0] / np.float32(255)


def test_a_border_taken_for_print_neither_is_a_line_nor_hides_one():
    pixels = np.zeros((320, 640, 3), np.uint8)
    cv2.rectangle(pixels, (10, 10), (300, 300), (255,), 6)
    cv2.polylines(pixels, [np.array([(340, 10), (630, 10), (630, 300)])], False, (255,), 6)
    pixels[150:160, 100:200] = 255
    (box,) = detected(DrawnHeat(), pixels, 1)
    assert box.corners.mean(axis=0).round().tolist() == [150, 155]
