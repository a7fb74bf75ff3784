"""Generated photos, so that no real one has to be kept."""

import struct
import zlib
from io import BytesIO
from math import cos, sin, tau
from pathlib import Path

from PIL import Image, ImageCms, ImageDraw
from PIL.ExifTags import GPS, IFD, Base

PLACE = "Via dei Segreti 7"
# One colour in Display P3 and in sRGB, by the matrices of CSS Color 4.
BRICK, BRICK_IN_SRGB = (200, 90, 60), (216, 82, 48)
# A real HEIC file, written once with pillow-heif.
HEIC = Path(__file__).with_name("turned.heic").read_bytes()


def encoded(picture, kind="JPEG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def plain(colour="red", size=(40, 30), kind="JPEG"):
    return encoded(Image.new("RGB", size, colour), kind)


def phone_tags(orientation=1):
    tags = Image.Exif()
    tags[Base.Orientation] = orientation
    tags[Base.Make] = "Telefonino"
    tags.get_ifd(IFD.GPSInfo)[GPS.GPSMapDatum] = PLACE
    return tags


def png_claiming(width, height):
    data = plain(kind="PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def jpeg_claiming(width, height, progressive=False):
    """A decoder fills in the missing part with grey."""
    data = encoded(Image.new("RGB", (16, 16)), progressive=progressive)
    at = data.index(b"\xff\xc2" if progressive else b"\xff\xc0") + 5
    return data[:at] + struct.pack(">HH", height, width) + data[at + 4 :]


def _srgb():
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def display_p3():
    """sRGB's profile with P3's primaries."""
    profile = bytearray(_srgb())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (at,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, at + 8, *(round(value * 65_536) for value in xyz))
    return bytes(profile)


def grey_inks():
    """A CMYK profile in which any ink at full strength prints a middle grey."""
    ramp, unit = bytes(range(256)), struct.pack(">9i", *[65_536, 0, 0, 0] * 2, 65_536)
    corners = bytes([255, 128, 128] + [128, 128, 128] * 14 + [0, 128, 128])
    table = b"mft1\0\0\0\0\4\3\2\0" + unit + ramp * 4 + corners + ramp * 3
    header = struct.pack(">I4xI", 144 + len(table), 0x2100000) + b"prtrCMYKLab " + _srgb()[24:128]
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def squares_in_a_ring(count):
    """Their centres, in shares of the picture's width and height."""
    return [
        (0.5 + 0.4 * cos(tau * at / count), 0.5 + 0.38 * sin(tau * at / count))
        for at in range(count)
    ]


def cardboard(count, width=2400, height=1800):
    """A hand-made board, as a phone held upright saves it: on its side, with a tag to say so."""
    picture = Image.new("RGB", (width, height), "#c49a62")
    pen, side = ImageDraw.Draw(picture), width / count * 0.9
    for at, (x, y) in enumerate(squares_in_a_ring(count)):
        box = (x * width - side, y * height - side, x * width + side, y * height + side)
        pen.rounded_rectangle(box, side / 4, f"hsl({at * 47}, 70%, 65%)", "black", 8)
    return encoded(picture.transpose(Image.Transpose.ROTATE_90), exif=phone_tags(6))
