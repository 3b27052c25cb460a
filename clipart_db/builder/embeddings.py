"""Sentence embeddings from all-MiniLM-L6-v2, on one thread."""

from collections.abc import Sequence

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Padding, Tokenizer, Truncation

MODEL = "Xenova/all-MiniLM-L6-v2"
BATCH = 64
MOST_TOKENS = 32


class Embedder:
    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(
            hf_hub_download(MODEL, "onnx/model.onnx"), options
        )

    def __call__(self, texts: Sequence[str]) -> dict[str, np.ndarray]:
        """A unit vector for each text."""
        ordered = sorted(set(texts), key=len)
        vectors: dict[str, np.ndarray] = {}
        for start in range(0, len(ordered), BATCH):
            batch = ordered[start : start + BATCH]
            encoded = self._tokenizer.encode_batch(
                batch, padding=Padding(), truncation=Truncation(MOST_TOKENS)
            )
            ids = np.array([each.ids for each in encoded], np.int64)
            mask = np.array([each.attention_mask for each in encoded], np.int64)
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
            sums = (self._model.run(None, inputs)[0] * mask[..., None]).sum(axis=1)
            vectors.update(zip(batch, sums / np.linalg.norm(sums, axis=1)[:, None], strict=True))
        return vectors
