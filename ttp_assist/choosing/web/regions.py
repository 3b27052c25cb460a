"""The image selection of Zhu and others (2007): the image that holds the most typical region."""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy.spatial.distance import pdist
from skimage.color.colorconv import rgb2luv
from skimage.segmentation import felzenszwalb
from sklearn.cluster import MeanShift

SIDE = 80
SCALE = 300
SMALLEST_REGION = 0.05  # of the image, which leaves "a few" regions
# Five bins of L, and five by five of (u, v), over what sRGB can show.
BINS = 5
LOWEST, HIGHEST = np.array([0, -84, -135]), np.array([100, 176, 108])
# The paper gives no bandwidth. Ours is this quantile of the distances between regions.
BANDWIDTH_QUANTILE = 0.2
LEAST_BANDWIDTH = 1e-6  # where the regions are all alike


def distances_from_typical(
    images: Sequence[Image.Image], quantile: float = BANDWIDTH_QUANTILE
) -> np.ndarray:
    """How far each image's nearest region is from the centre of the largest cluster of regions."""
    regions = [region_histograms(image) for image in images]
    centre = largest_cluster_centre(np.concatenate(regions), quantile)
    return np.array([np.linalg.norm(each - centre, axis=1).min() for each in regions])


def region_histograms(image: Image.Image) -> np.ndarray:
    """One row of 30 bins for each Felzenszwalb-Huttenlocher region."""
    pixels = np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BILINEAR))
    labels = felzenszwalb(pixels, SCALE, min_size=round(SMALLEST_REGION * SIDE**2))
    shares = (rgb2luv(pixels) - LOWEST) / (HIGHEST - LOWEST)
    lightness, u, v = np.moveaxis(np.clip(shares * BINS, 0, BINS - 1).astype(int), -1, 0)
    counts = np.zeros((labels.max() + 1, BINS + BINS**2))
    np.add.at(counts, (labels, lightness), 1)
    np.add.at(counts, (labels, BINS + BINS * u + v), 1)
    return counts / counts.sum(axis=1, keepdims=True)


def largest_cluster_centre(points: np.ndarray, quantile: float) -> np.ndarray:
    """Mean shift lists the densest cluster first."""
    if len(points) == 1:
        return points[0]
    bandwidth = max(float(np.quantile(pdist(points), quantile)), LEAST_BANDWIDTH)
    return MeanShift(bandwidth=bandwidth).fit(points).cluster_centers_[0]
