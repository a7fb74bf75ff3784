"""What an uploaded picture is and how large, from its first bytes. Nothing is decoded here."""

import re
import struct
from typing import Literal

from galoppo.rules import Refusal

Kind = Literal["JPEG", "PNG", "WEBP", "HEIF"]

# A plain JPEG is shrunk while it is decoded. The others need memory for every pixel.
MOST_MEGAPIXELS: dict[Kind, int] = {"JPEG": 210, "HEIF": 52, "PNG": 52, "WEBP": 25}
MOST_PROGRESSIVE_MEGAPIXELS = 65
MOST_PIXELS_A_SIDE = 65_535
# Each scan is a pass over the whole picture. Encoders write about ten.
_MOST_SCANS = 100
_MOST_SEGMENTS = 10_000

# Of an ISO media file, the brands after `ftyp` tell a picture from a film.
_KINDS: dict[Kind, bytes] = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "HEIF": rb"....ftyp(?:....){0,8}?(?:hei[cxms]|hev[cx])",
}
_MISTAKES = {
    "photo_empty": rb"\Z",
    "photo_pdf": rb"%PDF-",
    "photo_archive": rb"PK\x03\x04",
    "photo_raw": rb"II[*U]\0|MM\0\*|IIRO|FUJIFILMCCD|....ftypcrx ",
    "photo_video": (
        rb"....(?:ftyp(?!avi[fs]|m[is]f1|M4A )|moov|mdat|wide)|\x1aE\xdf\xa3|RIFF....AVI "
    ),
}
_JPEG_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}
_JPEG_SEGMENT = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])(..)", re.DOTALL)


def checked_kind(data: bytes) -> Kind:
    """Refuses what is not a picture, and a picture that would take too much memory."""
    kind = _kind_of(data)
    try:
        if kind == "JPEG":
            _check_jpeg(data)
        else:
            require_few_pixels(_size_of(kind, data), MOST_MEGAPIXELS[kind])
    except (struct.error, IndexError):
        raise Refusal("photo_damaged") from None
    return kind


def require_few_pixels(size: tuple[int, int], most_megapixels: int) -> None:
    if max(size) > MOST_PIXELS_A_SIDE:
        raise Refusal("photo_too_long", most=MOST_PIXELS_A_SIDE)
    if size[0] * size[1] > most_megapixels * 1_000_000:
        raise Refusal("photo_too_many_pixels", most=most_megapixels)


def _kind_of(data: bytes) -> Kind:
    for kind, signature in _KINDS.items():
        if re.match(signature, data, re.DOTALL):
            return kind
    causes = (code for code, start in _MISTAKES.items() if re.match(start, data, re.DOTALL))
    raise Refusal(next(causes, "photo_kind"))


def _size_of(kind: Kind, data: bytes) -> tuple[int, int]:
    if kind == "PNG":
        return struct.unpack_from(">II", data, 16)
    if kind == "HEIF":  # the picture, its tiles and its thumbnail each state a size
        stated = re.findall(rb"\0\0\0\x14ispe\0{4}(.{8})", data[: 2**20], re.DOTALL)
        return max((struct.unpack(">II", size) for size in stated), key=sum, default=(0, 0))
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return bits % 2**14 + 1, (bits >> 14) % 2**14 + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width % 2**14, height % 2**14


def _check_jpeg(data: bytes) -> None:
    at, width, height, channels, progressive = 2, 0, 0, 0, False
    for _ in range(_MOST_SEGMENTS):
        segment = _JPEG_SEGMENT.search(data, at, at + 2**16)
        if segment is None:
            break
        marker, body = segment[1][0], segment.end()
        if marker in _JPEG_FRAMES:
            height, width, channels = struct.unpack_from(">xHHB", data, body)
            progressive = marker % 4 == 2
        elif marker == 0xDA:  # the first scan, which starts with how many channels it holds
            in_passes = progressive or data[body] < channels
            most = MOST_PROGRESSIVE_MEGAPIXELS if in_passes else MOST_MEGAPIXELS["JPEG"]
            require_few_pixels((width, height), most)
            if in_passes and data.count(b"\xff\xda\0", body) > _MOST_SCANS:
                break
            return
        at = body + int.from_bytes(segment[2]) - 2
    raise Refusal("photo_damaged")
