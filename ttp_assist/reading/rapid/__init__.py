"""RapidOCR's PP-OCRv6 networks, run directly on onnxruntime."""

from importlib.metadata import distribution

import cv2
import numpy as np
import onnxruntime

from ttp_assist.reading.lines import Line, Pixels


def _session(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    path = distribution("rapidocr").locate_file(f"rapidocr/models/PP-OCRv6_{name}_small.onnx")
    return onnxruntime.InferenceSession(str(path), options)


class RapidEngine:
    def __init__(self) -> None:
        self._detector, self._recogniser = _session("det"), _session("rec")
        characters = self._recogniser.get_modelmeta().custom_metadata_map["character"]
        self._alphabet = ["", *characters.splitlines(), " "]

    def read(self, pixels: Pixels) -> list[Line]:
        boxes = self._detect(pixels, 480)
        if not 0 < len(boxes) < 12:
            boxes = self._detect(pixels, 960)
        lines = (self._recognise(pixels, corners) for corners in boxes)
        return [line for line in lines if line.confidence > 0.6]

    def _detect(self, pixels: Pixels, side: int) -> list[np.ndarray]:
        full = np.array(pixels.shape[1::-1])
        size = np.maximum(1, np.round(full * side / full.max() / 32)).astype(int) * 32
        small = cv2.resize(pixels, size.tolist(), interpolation=cv2.INTER_AREA)[..., ::-1]
        tensor = (small / 255 - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
        feed = {"x": tensor.transpose(2, 0, 1)[None].astype(np.float32)}
        heat = self._detector.run(None, feed)[0][0, 0]
        contours, _ = cv2.findContours(
            (heat > 0.2).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )
        boxes = []
        for contour in contours:
            centre, (width, height), angle = cv2.minAreaRect(contour)
            if min(width, height) < 3:
                continue
            grow = 1.4 * width * height / (width + height)
            points = cv2.boxPoints((centre, (width + grow, height + grow), angle))
            points = np.roll(points, -points.sum(axis=1).argmin(), axis=0)
            boxes.append((points * full / size).astype(np.float32))
        return boxes

    def _recognise(self, pixels: Pixels, corners: np.ndarray) -> Line:
        length, height = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1)
        width = max(16, round(48 * length / height))
        target = np.array([(0, 0), (width, 0), (0, 48)], np.float32)
        matrix = cv2.getAffineTransform(corners[[0, 1, 3]], target)
        strip = cv2.warpAffine(pixels, matrix, (width, 48), borderMode=cv2.BORDER_REPLICATE)
        tensor = strip[..., ::-1].transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
        chances = self._recogniser.run(None, {"x": tensor})[0][0]
        best = chances.argmax(axis=1)
        kept = (best != 0) & (np.diff(best, prepend=0) != 0)
        text = "".join(self._alphabet[index] for index in best[kept]).strip()
        return Line(text, corners, float(chances.max(axis=1)[kept].mean()) if text else 0.0)
