"""Photos of real boards: from what a phone takes to a small, upright JPEG with no metadata."""

import struct
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from galoppo.rules import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES = 25
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
# A JPEG can be shrunk while it is decoded; the others need memory for every pixel.
MOST_MEGAPIXELS = {"JPEG": 65, "PNG": 25, "WEBP": 25}
LONGEST_SIDE = 2000

_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


@dataclass(frozen=True, slots=True)
class Photo:
    jpeg: bytes
    size: tuple[int, int]

    @property
    def name(self) -> str:
        return sha256(self.jpeg).hexdigest()


def read_photo(data: bytes) -> Photo:
    """Refuses a bad picture. Its format and size are checked before any pixel is decoded."""
    kind = kind_of(data)
    from PIL import Image

    too_large = Refusal("photo_too_many_pixels", most=MOST_MEGAPIXELS[kind])
    try:
        with Image.open(BytesIO(data), formats=[kind]) as taken:
            if taken.width * taken.height > MOST_MEGAPIXELS[kind] * 1_000_000:
                raise too_large
            picture = _shrunk_copy(taken)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise Refusal("photo_damaged") from error
    jpeg = BytesIO()
    picture.save(jpeg, "JPEG", quality=80)
    return Photo(jpeg.getvalue(), picture.size)


def kind_of(data: bytes) -> str:
    if data.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if data.startswith(b"\x89PNG"):
        return "PNG"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "WEBP"
    heic = data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS
    raise Refusal("photo_heic" if heic else "photo_kind")


def _shrunk_copy(taken: "Image") -> "Image":
    """Only pixels are copied onto the new picture, so no metadata can come along."""
    from PIL import Image

    turn = _orientation_fix(taken)
    shrink = max(1, max(taken.size) / LONGEST_SIDE)
    width, height = (max(1, round(side / shrink)) for side in taken.size)
    taken.draft(None, (width, height))
    if taken.mode.startswith("I"):  # 16-bit greys, which a plain conversion would clip to white
        taken = taken.convert("I").point(lambda grey: grey / 257)
    small = taken.convert("RGBA").resize((width, height), Image.Resampling.LANCZOS)
    picture = Image.new("RGB", small.size, "white")
    picture.paste(small, mask=small)
    return picture if turn is None else picture.transpose(Image.Transpose[turn])


def _orientation_fix(taken: "Image") -> str | None:
    """Not `exif_transpose`, which rewrites the other tags too and fails on a camera's odd ones."""
    from PIL.ExifTags import Base

    turns = {
        2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM", 5: "TRANSPOSE",
        6: "ROTATE_270", 7: "TRANSVERSE", 8: "ROTATE_90",
    }  # fmt: skip
    try:
        return turns.get(taken.getexif().get(Base.Orientation, 1))
    except (SyntaxError, struct.error):  # unreadable tags are no reason to refuse the picture
        return None
