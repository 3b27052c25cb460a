"""From concreteness, which people have rated, towards imageability, which is what we want.

The two differ in known ways: feelings are abstract but easy to picture, and obscure things are
concrete but call up nothing. A few hundred model-labelled ratings weigh these corrections.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import Ridge

RATINGS = Path(__file__).with_name("imageability.txt")
# The labels are few and unchecked, so they move a score only this share of the way.
TRUST = 0.7


def read_ratings() -> dict[str, float]:
    lines = [line.split() for line in RATINGS.read_text("utf-8").splitlines() if line[0] != "#"]
    return {word: float(rating) for rating, *words in lines for word in words}


def correction(keys: Sequence[str], concreteness: np.ndarray, features: np.ndarray) -> np.ndarray:
    """What to add to each key's concreteness."""
    ratings = read_ratings()
    rated = [index for index, key in enumerate(keys) if key in ratings]
    imageability = [ratings[keys[index]] for index in rated]
    on_same_scale = np.polyval(np.polyfit(imageability, concreteness[rated], 1), imageability)
    model = Ridge(alpha=30).fit(features[rated], on_same_scale - concreteness[rated])
    return TRUST * model.predict(features)
