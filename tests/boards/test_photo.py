import subprocess
import sys
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageOps

from galoppo.formats.photo import read_photo
from galoppo.rules import Refusal
from tests.boards.pictures import (
    BRICK,
    BRICK_IN_SRGB,
    HEIC,
    PLACE,
    display_p3,
    encoded,
    grey_inks,
    jpeg_claiming,
    phone_tags,
    plain,
    png_claiming,
)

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


def test_a_large_picture_keeps_each_part_in_its_place():
    data = encoded(quartered().resize((4003, 1001)), "PNG", compress_level=0)
    assert quarters(opened(data)) == pytest.approx(quarters(quartered()), abs=12)


def test_a_jpeg_with_a_second_picture_inside_gives_the_first():
    data = encoded(quartered(), "MPO", save_all=True, append_images=[Image.new("RGB", (8, 8))])
    assert Image.open(BytesIO(data)).format == "MPO"
    assert quarters(opened(data)) == pytest.approx(quarters(quartered()), abs=12)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("I;16", 32896, "PNG", (128, 128, 128)),
        ("LA", (0, 128), "PNG", (127, 127, 127)),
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
        (b"", "photo_empty"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "photo_kind"),
        (plain(kind="GIF"), "photo_kind"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf", "photo_kind"),
        (plain(kind="TIFF"), "photo_raw"),
        (b"\0\0\0\x18ftypcrx \0\0\0\1crx isom", "photo_raw"),
        (plain(kind="PDF"), "photo_pdf"),
        (b"PK\3\4\x14\0", "photo_archive"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "photo_video"),
        (b"\0\0\0\x18ftypmp42\0\0\0\0isommp42", "photo_video"),
        (b"\x1aE\xdf\xa3\x9fB\x86\x81", "photo_video"),
        (HEIC, "photo_heic"),
        *((plain(kind=kind)[:18], "photo_damaged") for kind in KINDS),
        *((plain(size=(400, 300), kind=kind)[:-60], "photo_damaged") for kind in KINDS),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_the_cause(data, code):
    assert refusal_of(data).code == code


@pytest.mark.parametrize(
    ("data", "code", "most"),
    [
        (png_claiming(25_000_000, 1), "photo_too_long", 65_535),
        (png_claiming(1, 25_000_000), "photo_too_long", 65_535),
        (png_claiming(7300, 7300), "photo_too_many_pixels", 52),
        (png_claiming(60_000, 60_000), "photo_too_many_pixels", 52),
        (jpeg_claiming(15_000, 15_000), "photo_too_many_pixels", 210),
        (jpeg_claiming(9000, 9000, progressive=True), "photo_too_many_pixels", 65),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_too_many_pixels_are_refused_from_the_header_alone(data, code, most):
    refusal = refusal_of(data)
    assert (refusal.code, refusal.params) == (code, {"most": most})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [(12_000, 9000), (16_320, 12_240)])
def test_the_largest_photos_that_phones_take_are_read(size):
    assert read_photo(jpeg_claiming(*size)).size == (2000, 1500)


def test_a_jpeg_of_endless_scans_is_refused():
    data = encoded(quartered(), progressive=True)
    assert read_photo(data).size == (80, 40)
    last_scan = data[data.rindex(b"\xff\xda") : -2]
    assert refusal_of(data[:-2] + last_scan * 200 + data[-2:]).code == "photo_damaged"


def test_a_motion_photo_gives_its_still_picture():
    assert read_photo(plain() + b"\0\0\0\x18ftypmp42" + Random(1).randbytes(9999)).size == (40, 30)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "profile", "seen"),
    [
        *(("RGB", BRICK, kind, display_p3(), BRICK_IN_SRGB) for kind in KINDS),
        ("P", BRICK, "PNG", display_p3(), BRICK_IN_SRGB),
        ("RGBA", (*BRICK, 128), "PNG", display_p3(), (236, 169, 151)),
        ("CMYK", (255, 0, 0, 0), "JPEG", grey_inks(), (119, 119, 119)),
        ("RGB", BRICK, "JPEG", grey_inks(), BRICK),
        ("RGB", BRICK, "JPEG", b"not a profile", BRICK),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_colour_profile_is_applied_if_it_can_be(mode, colour, kind, profile, seen):
    data = encoded(Image.new(mode, (16, 16), colour), kind, icc_profile=profile)
    assert opened(data).getpixel((8, 8)) == pytest.approx(seen, abs=4)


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


@pytest.mark.slow
def test_the_servers_own_process_never_decodes_a_photo():
    script = """if True:
        import asyncio, sys, galoppo.server.app, galoppo.server.jobs
        jobs = galoppo.server.jobs.BackgroundJobs()
        photo = asyncio.run(jobs.prepare_photo(sys.stdin.buffer.read()))
        print(photo.size, "PIL" in sys.modules)
    """
    said = subprocess.check_output([sys.executable, "-c", script], input=plain(kind="PNG"))
    assert said.strip() == b"(40, 30) False"
