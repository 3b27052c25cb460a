"""What words mean, as vectors from two pretrained models. Only builders need them."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np
import onnxruntime
import spacy
from huggingface_hub import hf_hub_download
from sklearn.preprocessing import normalize
from tokenizers import Tokenizer
from tqdm import tqdm

SENTENCE_MODEL = "Xenova/all-MiniLM-L6-v2"
WORD_VECTORS = "en_core_web_lg"
_WIDTH = 384
_BATCH = 256


def embed(keys: Sequence[str], word_vectors: str = WORD_VECTORS) -> np.ndarray:
    return np.hstack([normalize(_static(keys, word_vectors)), sentence_vectors(keys)])


def _static(keys: Sequence[str], name: str) -> np.ndarray:
    vocab: Any = spacy.load(name, enable=["tok2vec"]).vocab
    return np.array([_unit_sum([vocab.get_vector(w) for w in key.split()]) for key in keys])


def _unit_sum(vectors: list[np.ndarray]) -> np.ndarray:
    return np.sum([vector / (np.linalg.norm(vector) + 1e-6) for vector in vectors], axis=0)


def sentence_vectors(keys: Sequence[str]) -> np.ndarray:
    """A row of unit length for each text."""
    tokenizer = Tokenizer.from_file(hf_hub_download(SENTENCE_MODEL, "tokenizer.json")).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    weights = hf_hub_download(SENTENCE_MODEL, "onnx/model_quantized.onnx")
    session = onnxruntime.InferenceSession(weights, options)
    tokens = [tokenizer.encode(key, padding=None).ids for key in keys]
    vectors = np.zeros((len(keys), _WIDTH), np.float32)
    # Keys of one length go together, so that nothing is padded.
    by_length = sorted(range(len(keys)), key=lambda index: len(tokens[index]))
    groups = [list(group) for _, group in groupby(by_length, lambda index: len(tokens[index]))]
    batches = [group[i : i + _BATCH] for group in groups for i in range(0, len(group), _BATCH)]
    for batch in tqdm(batches, "Embedding", mininterval=5):
        ids = np.array([tokens[index] for index in batch])
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vectors[batch] = session.run(None, feed)[0].mean(axis=1)
    return normalize(vectors)
