"""Generated photos, so that no real one has to be kept."""

from io import BytesIO
from math import cos, sin, tau

from PIL import Image, ImageDraw
from PIL.ExifTags import GPS, IFD, Base

PLACE = "Via dei Segreti 7"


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
