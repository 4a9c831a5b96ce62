"""What someone who has the files of a data folder can read in them."""

import re
from contextlib import suppress

import zstandard

from groundwatch._storage.results.packing import _DICTIONARY


def readable(folder):
    """The files' bytes, then all that can be decompressed from them, wherever it lies: in a row, a
    free page or the log. It misses a text that spans pages."""
    raw = b"".join(file.read_bytes() for file in folder.iterdir())
    decompressor, found = zstandard.ZstdDecompressor(_DICTIONARY), [raw]
    for frame in re.finditer(re.escape(zstandard.FRAME_HEADER), raw):
        with suppress(zstandard.ZstdError):
            found.append(
                decompressor.decompressobj().decompress(raw[frame.start() : frame.start() + 4096])
            )
    return b"".join(found)
