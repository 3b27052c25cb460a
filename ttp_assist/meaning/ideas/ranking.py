"""TextRank whose random jumps favour picturable words (Zhu et al. 2007)."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

WINDOW = 5
DAMPING = 0.75
# 0.75 ** 32 is a ten-thousandth.
STEPS = 32


def text_rank(
    words: Iterable[tuple[int, str]], picturability: Callable[[str], float]
) -> dict[str, float]:
    """The stationary distribution over the candidate words, each given with its position."""
    placed = list(words)
    nodes = {word: node for node, word in enumerate(dict.fromkeys(word for _, word in placed))}
    if not nodes:
        return {}
    jump = np.array([picturability(word) for word in nodes]) + 1e-9
    sources, targets = np.array(sorted(_edges(placed, nodes)), dtype=int).reshape(-1, 2).T
    degree = np.bincount(sources, minlength=len(nodes))
    share = DAMPING / degree[sources]
    rank = jump
    for _ in range(STEPS):
        rank = jump + np.bincount(targets, rank[sources] * share, len(nodes))
    # Scaling last also shares out, as a jump would, the rank of words with no neighbour.
    return dict(zip(nodes, (rank / rank.sum()).tolist(), strict=True))


def _edges(placed: Sequence[tuple[int, str]], nodes: dict[str, int]) -> set[tuple[int, int]]:
    edges = set()
    for index, (position, word) in enumerate(placed):
        for later, other in placed[index + 1 : index + WINDOW]:
            if later - position < WINDOW and other != word:
                edges |= {(nodes[word], nodes[other]), (nodes[other], nodes[word])}
    return edges
