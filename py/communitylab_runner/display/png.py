"""Pictures as PNG, quickly.

Pillow tries five filters on every row. A figure is mostly flat colour, which unfiltered packs
smaller, and in a quarter of the time.
"""

import struct
import zlib

import numpy as np
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_EFFORT = 2  # Harder compression would take longer than the drawing.


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def to_png(image: Image.Image) -> bytes:
    """An RGBA image as a file, which has no alpha channel if it is opaque."""
    mode = "RGB" if image.getchannel("A").getextrema() == (255, 255) else "RGBA"
    pixels = np.frombuffer(image.tobytes("raw", mode), np.uint8).reshape(image.height, -1)
    rows = np.pad(pixels, ((0, 0), (1, 0)))  # Each begins with the number of its filter.
    header = struct.pack(">IIBBBBB", *image.size, 8, _COLOR_TYPES[mode], 0, 0, 0)
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(rows.data, _EFFORT)), (b"IEND", b"")
    return _SIGNATURE + b"".join(_chunk(*chunk) for chunk in chunks)
