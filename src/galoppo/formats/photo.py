"""Photos of real boards: from what a phone takes to a small, upright JPEG with no metadata."""

import struct
import sys
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from galoppo.rules import Refusal

from .photo_header import MOST_MEGAPIXELS, Kind, checked_kind, require_few_pixels

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES = 80
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
LONGEST_SIDE = 2000


@dataclass(frozen=True, slots=True)
class Photo:
    jpeg: bytes
    size: tuple[int, int]

    @property
    def name(self) -> str:
        return sha256(self.jpeg).hexdigest()


def read_photo(data: bytes) -> Photo:
    """Refuses a bad picture. Its format and size are checked before any pixel is decoded."""
    kind = checked_kind(data)
    try:
        with _opened(kind, data) as taken:
            require_few_pixels(taken.size, MOST_MEGAPIXELS[kind])
            picture = _shrunk_copy(taken)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise Refusal("photo_damaged") from error
    jpeg = BytesIO()
    picture.save(jpeg, "JPEG", quality=80)
    return Photo(jpeg.getvalue(), picture.size)


def _opened(kind: Kind, data: bytes) -> "Image":
    """Not `Image.open`, whose own limit on pixels is below what phones take."""
    if kind == "HEIF":
        _require_whole_heif(data)
        if sys.version_info >= (3, 15):
            from pillow_heif import HeifImageFile
        else:
            from pi_heif import HeifImageFile

        heif: Image = HeifImageFile(BytesIO(data))
        return heif
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile
    from PIL.WebPImagePlugin import WebPImageFile

    if kind == "JPEG":
        return JpegImageFile(BytesIO(data))
    return PngImageFile(BytesIO(data)) if kind == "PNG" else WebPImageFile(BytesIO(data))


def _require_whole_heif(data: bytes) -> None:
    """Newer decoders make up the part of the picture that a file cut short lacks."""
    at = 0
    for _ in range(64):  # a photo has three or four boxes; mdat holds its pixels
        size = int.from_bytes(data[at : at + 4])
        if size == 1:
            size = int.from_bytes(data[at + 8 : at + 16])
        if data[at + 4 : at + 8] == b"mdat" and at + size > len(data):
            raise Refusal("photo_damaged")
        at += size


def _shrunk_copy(taken: "Image") -> "Image":
    """Only pixels are copied onto the new picture, so no metadata can come along."""
    from PIL import Image

    turn, profile = _orientation_fix(taken), taken.info.get("icc_profile")
    shrink = max(1, max(taken.size) / LONGEST_SIDE)
    width, height = (max(1, round(side / shrink)) for side in taken.size)
    taken.draft(None, (width, height))
    small = _blendable(taken).resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)
    picture = Image.new("RGB", small.size, "white")
    picture.paste(_in_srgb(small, profile), mask=small if small.mode == "RGBA" else None)
    return picture if turn is None else picture.transpose(Image.Transpose[turn])


def _blendable(taken: "Image") -> "Image":
    """In a mode that can be scaled smoothly. A photo already is, and is not copied."""
    if taken.mode.startswith("I"):  # 16-bit greys, which a plain conversion would clip to white
        return taken.point(lambda grey: grey / 257).convert("L")
    if taken.mode == "RGBA" or (
        taken.mode in ("L", "RGB", "CMYK") and not taken.has_transparency_data
    ):
        return taken
    return taken.convert("RGBA" if taken.has_transparency_data else "RGB")


def _in_srgb(picture: "Image", profile: bytes | None) -> "Image":
    """Browsers take a JPEG that has no profile for sRGB. An unusable profile is ignored."""
    from PIL import ImageCms

    if profile:
        with suppress(ImageCms.PyCMSError):
            source, srgb = ImageCms.getOpenProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, source, srgb, outputMode="RGB") or picture
    return picture.convert("RGB")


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
