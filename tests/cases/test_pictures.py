import io

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from PIL import Image, ImageCms

from cases.media.pictures.matching import Matcher, Target
from cases.media.pictures.reading import MAX_MEGABYTES, BadPicture, read_picture
from cases.media.pictures.sticker import SIDE, Crop, cut_sticker
from cases.media.pictures.storage import as_webp
from cases.models import Animal, City, Place
from tests.cases.catalogue_files import BLUE, RED, halves, is_near, upload
from tests.cases.sound_files import sample


def converted(file, size=(100, 100)):
    return Image.open(as_webp(read_picture(file), size))


def test_a_phone_photo_comes_out_upright_small_and_anonymous():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Omas Handy"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    image = converted(upload(image=halves(400, 200), format="JPEG", exif=exif, icc_profile=profile))
    assert (image.format, image.size) == ("WEBP", (50, 100))
    assert is_near(image.getpixel((25, 10)), RED)
    assert not {"exif", "icc_profile", "xmp"} & set(image.info)


def test_a_heic_photo_is_turned_once_and_keeps_its_wide_colours():
    """It lies on its side by both its own rotation and its Exif data, and its red is (200, 60, 60) in Display P3."""
    image = converted(io.BytesIO(sample("photo.heic")))
    assert image.size == (50, 100)
    assert image.getpixel((25, 20)) == pytest.approx((217, 42, 52), abs=5)
    assert is_near(image.getpixel((25, 80)), BLUE)
    assert "exif" not in image.info


def test_a_large_photo_is_reduced_at_once_and_still_turned(monkeypatch):
    monkeypatch.setattr("cases.media.pictures.reading.DECODED_SIZE", (20, 20))
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = read_picture(upload(exif=exif))
    assert (photo.size, photo.getpixel((10, 5))) == ((20, 40), RED)


@pytest.mark.parametrize(("mode", "format"), [("RGBA", "PNG"), ("LA", "PNG"), ("RGBA", "GIF"), ("RGBA", "WEBP")])
def test_transparency_is_kept(mode, format):
    image = Image.new(mode, (40, 40))
    image.paste("white", (20, 0, 40, 40))
    result = converted(upload(image=image, format=format))
    assert (result.getpixel((5, 5))[3], result.getpixel((35, 5))[3]) == (0, 255)


def test_sixteen_bit_grey_stays_grey():
    assert is_near(converted(upload(image=Image.new("I;16", (8, 8), 0x8000))).getpixel((4, 4)), (128, 128, 128))


BAD = {
    "SVG": lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>',
    "unvollständig": lambda: sample("photo.heic")[:-60],
    "ist beschädigt": lambda: b"\0\0\0\x18ftypheic" + bytes(30),
    "kein Bild": lambda: upload(format="TIFF").read(),
    "beschädigt": lambda: upload().read()[:-60],
    "Megapixel": lambda: upload(image=Image.new("1", (8001, 8000))).read(),
    "größer als": lambda: upload().read() + bytes(MAX_MEGABYTES * 1024 * 1024),
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_files_are_refused_with_the_cause(cause):
    with pytest.raises(BadPicture, match=cause):
        read_picture(io.BytesIO(BAD[cause]()))


@pytest.mark.parametrize(("crop", "colour"), [(Crop(0, 0, 1), RED), (Crop(0.6, 1, 6), BLUE)])
def test_a_sticker_shows_its_crop_in_a_white_rounded_frame(crop, colour):
    sticker = cut_sticker(halves(), crop)
    assert sticker.getpixel((5, 5))[3] == 0
    assert sticker.getpixel((10, SIDE // 2)) == (255, 255, 255, 255)
    assert all(is_near(sticker.getpixel((x, SIDE // 2)), colour) for x in (60, SIDE - 60))


def test_file_names_find_their_entries():
    places = [Place(city=City(name=city), name=name) for city, name in [("Köln", "Café Süd"), ("Ulm", "Café Süd")]]
    owners = [Animal(pk=1, name="Rübe"), Animal(pk=2, name="Bär"), Place(city=City(name="Ulm"), name="Bar"), *places]
    matcher = Matcher([Target.of(owner) for owner in owners])
    for name in ("RÜBE.PNG", "ruebe.jpg", "rube.png", "Ru\u0308be.webp"):
        assert matcher.find(name).owner.name == "Rübe"
    assert [matcher.find(name).owner.name for name in ("bar.png", "baer.png")] == ["Bar", "Bär"]
    assert matcher.find("Koeln_cafe-sued.png").owner is places[0]
    with pytest.raises(BadPicture, match="mehreren"):
        matcher.find("cafe-sued.png")
    with pytest.raises(BadPicture, match="Kein Eintrag"):
        matcher.find("IMG_0001.jpg")


@pytest.mark.django_db
def test_only_pictures_are_served(client):
    name = default_storage.save("pictures/served.webp", ContentFile(b"pixels"))
    response = client.get(f"/media/{name}")
    assert (response.content, response["Content-Type"]) == (b"pixels", "image/webp")
    assert "immutable" in response["Cache-Control"]
    others = [default_storage.save(other, ContentFile(b"x")) for other in ("pictures/page.html", "private/a.webp")]
    for other in [*others, "pictures/missing.webp", "pictures/../private/a.webp"]:
        assert client.get(f"/media/{other}").status_code == 404
