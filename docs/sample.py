"""python docs/sample.py: redraws docs/images/pictures.png, from concepts picked at random."""

import random
from pathlib import Path

from PIL import Image

from clipart_db import Library
from clipart_db.drawing.sheet import contact_sheet
from clipart_db.lexicon import Lexicon, rows

library = Library()
chosen = random.Random(0).sample(sorted(Lexicon(rows()).pictures.items()), 60)
tiles = [(concept, library.svg(picture)) for concept, picture in chosen]
sheet = contact_sheet(tiles, size=88, columns=10).quantize(method=Image.Quantize.FASTOCTREE)
sheet.save(Path(__file__).parent / "images" / "pictures.png", optimize=True)
