"""Photographs a sign, and checks that the installed command crosses out parking."""

import json
import shutil
import socket
import subprocess

from PIL import Image, ImageDraw, ImageFont

assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))] == []
assert not shutil.which("tesseract")

sign = Image.new("RGB", (900, 600), "white")
words, font = "DOUBLE\nPARKING\nPROHIBITED", ImageFont.load_default(96)
ImageDraw.Draw(sign).text((450, 300), words, "black", font, anchor="mm", align="center", spacing=24)
sign.save("sign.jpg")

call = ["ttp-assist", "show", "--photo", "sign.jpg", "--json", "-o", "board.png"]
(card,) = json.loads(subprocess.run(call, check=True, stdout=subprocess.PIPE).stdout)["cards"]
assert any(tile["mark"] == "no" and "parking" in tile["picture"]["name"] for tile in card["tiles"])
assert Image.open("board.png").width > 200
