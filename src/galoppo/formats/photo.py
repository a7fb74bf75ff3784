"""Photos of real boards: from what a phone takes to a small, upright JPEG with no metadata."""

import re
import struct
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

from galoppo.rules import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES = 80
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
LONGEST_SIDE = 2000

# A plain JPEG is shrunk while it is decoded. The others need memory for every pixel.
MOST_MEGAPIXELS = {"JPEG": 210, "MPO": 210, "PNG": 52, "WEBP": 25}
MOST_PROGRESSIVE_MEGAPIXELS = 65
MOST_PIXELS_A_SIDE = 65_535
# Each scan of a JPEG is a pass over the whole picture. Encoders write about ten.
_MOST_SCANS = 100

# Each of these refusals is given to an unreadable file that begins with its pattern.
_UNREADABLE = {
    "photo_empty": rb"\Z",
    "photo_damaged": rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP",
    "photo_heic": rb"....ftyp(?:....){0,8}?(?:hei[cxms]|hev[cx])",
    "photo_pdf": rb"%PDF-",
    "photo_archive": rb"PK\x03\x04",
    "photo_raw": rb"II[*U]\0|MM\0\*|IIRO|FUJIFILMCCD|....ftypcrx ",
    "photo_video": (
        rb"....(?:ftyp(?!avi[fs]|m[is]f1|M4A )|moov|mdat|wide)|\x1aE\xdf\xa3|RIFF....AVI "
    ),
}


@dataclass(frozen=True, slots=True)
class Photo:
    jpeg: bytes
    size: tuple[int, int]

    @property
    def name(self) -> str:
        return sha256(self.jpeg).hexdigest()


def read_photo(data: bytes) -> Photo:
    """Shrink a JPEG, PNG or WebP. One that is too large is refused before any pixel is decoded."""
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is below what phones take.
    try:
        with Image.open(BytesIO(data), formats=("JPEG", "PNG", "WEBP")) as taken:
            _require_affordable(taken, data)
            picture = _shrunk_copy(taken)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, MemoryError) as error:
        raise unreadable(data) from error
    jpeg = BytesIO()
    picture.save(jpeg, "JPEG", quality=80)
    return Photo(jpeg.getvalue(), picture.size)


def unreadable(data: bytes) -> Refusal:
    """Return the refusal that explains why a file could not be decoded."""
    causes = (code for code, start in _UNREADABLE.items() if re.match(start, data, re.DOTALL))
    return Refusal(next(causes, "photo_kind"))


def _require_affordable(taken: "Image", data: bytes) -> None:
    progressive = taken.info.get("progressive")
    most = MOST_PROGRESSIVE_MEGAPIXELS if progressive else MOST_MEGAPIXELS[str(taken.format)]
    if max(taken.size) > MOST_PIXELS_A_SIDE:
        raise Refusal("photo_too_long", most=MOST_PIXELS_A_SIDE)
    if taken.width * taken.height > most * 1_000_000:
        raise Refusal("photo_too_many_pixels", most=most)
    if data.count(b"\xff\xda\0") > _MOST_SCANS and taken.format in ("JPEG", "MPO"):
        raise Refusal("photo_damaged")


def _shrunk_copy(taken: "Image") -> "Image":
    """Only pixels are copied onto the new picture, so no metadata can come along."""
    from PIL import Image

    turn, profile = _orientation_fix(taken), taken.info.get("icc_profile")
    shrink = max(1, max(taken.size) / LONGEST_SIDE)
    width, height = (max(1, round(side / shrink)) for side in taken.size)
    taken.draft(None, (width, height))
    small = _reduced(taken).resize((width, height), Image.Resampling.LANCZOS)
    picture = Image.new("RGB", small.size, "white")
    picture.paste(_in_srgb(small, profile), mask=small if small.mode == "RGBA" else None)
    return picture if turn is None else picture.transpose(Image.Transpose[turn])


def _reduced(taken: "Image") -> "Image":
    """Shrink by a whole factor, a band at a time, so that the full picture is never copied."""
    from PIL import Image

    factor = max(1, max(taken.size) // LONGEST_SIDE)
    size = (ceil(taken.width / factor), ceil(taken.height / factor))
    reduced = Image.new(_blendable(taken.crop((0, 0, 1, 1))).mode, size)
    for top in range(0, taken.height, 64 * factor):
        band = taken.crop((0, top, taken.width, min(taken.height, top + 64 * factor)))
        reduced.paste(_blendable(band).reduce(factor), (0, top // factor))
    return reduced


def _blendable(taken: "Image") -> "Image":
    """Return the picture in a mode that scales smoothly. An ordinary photo is not copied."""
    if taken.mode.startswith("I"):  # A plain conversion would clip 16-bit greys to white.
        return taken.point(lambda grey: grey / 257).convert("L")
    if taken.mode == "RGBA" or (
        taken.mode in ("L", "RGB", "CMYK") and not taken.has_transparency_data
    ):
        return taken
    return taken.convert("RGBA" if taken.has_transparency_data else "RGB")


def _in_srgb(picture: "Image", profile: bytes | None) -> "Image":
    """Convert to sRGB, which browsers assume. An unusable colour profile is ignored."""
    from PIL import ImageCms

    if profile:
        with suppress(ImageCms.PyCMSError):
            source, srgb = ImageCms.getOpenProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, source, srgb, outputMode="RGB") or picture
    return picture.convert("RGB")


def _orientation_fix(taken: "Image") -> str | None:
    """Name the turn that makes the picture upright. `exif_transpose` fails on odd cameras' tags."""
    from PIL.ExifTags import Base

    turns = {
        2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM", 5: "TRANSPOSE",
        6: "ROTATE_270", 7: "TRANSVERSE", 8: "ROTATE_90",
    }  # fmt: skip
    try:
        return turns.get(taken.getexif().get(Base.Orientation, 1))
    except (SyntaxError, struct.error):  # Unreadable tags are no reason to refuse the picture.
        return None
