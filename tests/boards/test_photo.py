import struct
import subprocess
import sys
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageOps

from galoppo.formats.photo import read_photo
from galoppo.rules import Refusal
from tests.boards.pictures import PLACE, encoded, phone_tags, plain

KINDS = ["JPEG", "PNG", "WEBP"]


def opened(data):
    return Image.open(BytesIO(read_photo(data).jpeg))


def refusal_of(data):
    with pytest.raises(Refusal) as refused:
        read_photo(data)
    return refused.value


def quartered():
    picture = Image.new("RGB", (80, 40), "white")
    for colour, corner in (("red", (0, 0)), ("blue", (40, 0)), ("black", (0, 20))):
        picture.paste(Image.new("RGB", (40, 20), colour), corner)
    return picture


def quarters(picture):
    shares = [(x, y) for y in (0.25, 0.75) for x in (0.25, 0.75)]
    pixels = (picture.getpixel((x * picture.width, y * picture.height)) for x, y in shares)
    return [channel for pixel in pixels for channel in pixel]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_the_right_way_up(kind, orientation):
    data = encoded(quartered(), kind, exif=phone_tags(orientation))
    upright, got = ImageOps.exif_transpose(Image.open(BytesIO(data))), opened(data)
    assert got.size == ((40, 80) if orientation > 4 else (80, 40))
    assert quarters(got) == pytest.approx(quarters(upright), abs=12)


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_but_pixels_is_kept(kind):
    secret = PLACE.encode()
    data = encoded(quartered(), kind, exif=phone_tags(), xmp=secret, comment=secret) + secret
    assert data.count(secret) >= 2
    photo = read_photo(data)
    assert secret not in photo.jpeg and b"Telefonino" not in photo.jpeg
    assert [marker for marker, _ in Image.open(BytesIO(photo.jpeg)).applist] == ["APP0"]


@pytest.mark.parametrize(
    ("taken", "kept"), [((4032, 3024), (2000, 1500)), ((64, 48), (64, 48)), ((9000, 1), (2000, 1))]
)
def test_only_large_photos_are_scaled(taken, kept):
    assert read_photo(plain(size=taken)).size == kept


def test_a_jpeg_with_a_second_picture_inside_gives_the_first():
    data = encoded(quartered(), "MPO", save_all=True, append_images=[Image.new("RGB", (8, 8))])
    assert Image.open(BytesIO(data)).format == "MPO"
    assert quarters(opened(data)) == pytest.approx(quarters(quartered()), abs=12)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("I;16", 32896, "PNG", (128, 128, 128)),
        ("1", 0, "PNG", (0, 0, 0)),
        ("P", (255, 0, 0), "PNG", (255, 0, 0)),
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(mode, colour, kind, seen):
    data = encoded(Image.new(mode, (16, 16), colour), kind)
    assert opened(data).getpixel((8, 8)) == pytest.approx(seen, abs=4)


@pytest.mark.parametrize("kind", KINDS)
def test_unreadable_tags_do_not_cost_the_picture(kind):
    assert read_photo(encoded(quartered(), kind, exif=b"Exif\0\0nonsense")).size == (80, 40)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "photo_kind"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "photo_kind"),
        (plain(kind="GIF"), "photo_kind"),
        (plain(kind="TIFF"), "photo_kind"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "photo_heic"),
        *((plain(size=(400, 300), kind=kind)[:-60], "photo_damaged") for kind in KINDS),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_the_cause(data, code):
    assert refusal_of(data).code == code


@pytest.mark.parametrize("side", [5001, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    data = plain(kind="PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    refusal = refusal_of(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert (refusal.code, refusal.params) == ("photo_too_many_pixels", {"most": 25})


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", KINDS)
def test_a_photo_with_wrong_bytes_is_read_or_refused(kind):
    chance, refused = Random(5), 0
    for _ in range(150):
        data = bytearray(encoded(quartered(), kind, exif=phone_tags(6)))
        for _ in range(3):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert read_photo(bytes(data)).jpeg.startswith(b"\xff\xd8")
        except Refusal:
            refused += 1
    assert refused


def test_the_server_starts_without_pillow():
    script = "import sys, galoppo.server.app; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
