import io
from dataclasses import asdict

import pytest
from PIL import Image
from playwright.sync_api import expect

from cases.logic.world import Character
from cases.media.art.animal_looks import look_of
from cases.media.art.animal_species import SPECIES
from cases.media.figures.skins import skin_url
from tests.browser.phones import sees
from tests.cases.glb_files import CLIPS, PACKED

MODULES = ("animal", "car", "building", "clips")
CAR = {"url": "", "shape": "bus", "colour": "#00aa00", "size": 1, "heading": 0, "closed": False}


def animal(species, name="Bo", url=""):
    skin = skin_url(Character(name=name, species=species))
    return {"name": name, "url": url, "skin": skin, "look": asdict(look_of(species, name))}


@pytest.fixture
def run(phones):
    """Runs a function in a page that has the modules' exports, `THREE` and `boxOf` as globals."""
    page = phones.new()
    page.route("**/packed.glb", lambda route: route.fulfill(path=PACKED))
    page.route("**/cut.glb", lambda route: route.fulfill(body=PACKED.read_bytes()[:2000]))
    page.goto("/healthz")
    page.evaluate(
        """async (names) => {
          for (const name of names) Object.assign(window, await import(`/static/3d/figures/${name}.js`));
          window.THREE = await import("/static/vendor/three/three.js");
          window.boxOf = (object) => (object.updateMatrixWorld(true), new THREE.Box3().setFromObject(object, true));
        }""",
        MODULES,
    )
    return page.evaluate


def species_with_every_part():
    seen = set()
    for words, look in SPECIES.items():
        parts = {
            (key, getattr(look, key)) for key in ("head", "ears", "snout", "mane", "hair", "tail", "feet", "hands")
        }
        if parts - seen:
            seen |= parts
            yield words.split()[0]


def test_every_part_of_the_portrait_kit_makes_a_whole_figure_within_the_budget(run):
    specs = [animal(species, species) for species in species_with_every_part()] + [animal("Galago", "Wimpy")]
    figures = run(
        """async (specs) => Promise.all(specs.map(async (spec) => {
          const { object, height } = await makeAnimal(spec);
          const meshes = object.getObjectsByProperty("isMesh", true).map((mesh) => mesh.geometry);
          const corners = meshes.map((g) => Math.min(g.drawRange.count, g.attributes.position.count));
          const isWhole = Object.values(meshes[0].attributes).every(({ array }) => array.every(Number.isFinite));
          return [spec.name, meshes.length, (corners[0] + corners[1]) / 3, height, isWhole];
        }))""",
        specs,
    )
    for name, calls, triangles, height, is_whole in figures:
        assert calls == 2 and 2000 < triangles <= 6000 and 1.5 < height < 2.4 and is_whole, (name, triangles, height)
    tables = run(
        """async () => Object.fromEntries(Object.entries(Object.assign({}, ...await Promise.all(
          ["hair", "tails", "snouts"].map((name) => import(`/static/3d/figures/${name}.js`)),
        ))).map(([name, table]) => [name, Object.keys(table)]))"""
    )
    for key, table in {"hair": "HAIR", "mane": "MANES", "tail": "TAILS", "snout": "SNOUTS"}.items():
        # These two snouts are flat, and only printed.
        assert {getattr(look, key) for look in SPECIES.values()} - {"", "plain", "wide"} <= set(tables[table])


def test_motions_differ_and_an_animal_falls_sits_and_gets_up(run):
    heights, poses = run(
        """async (spec) => {
          const fox = await makeAnimal(spec), heights = {}, poses = new Set();
          for (const motion of "walk run windup strike cast roll hurt cheer sit fall idle".split(" ")) {
            fox.play(motion);
            fox.update(0.2);
            poses.add(JSON.stringify(boxOf(fox.object)));
            for (let frame = 0; frame < 60; frame++) fox.play(motion), fox.update(1 / 30);
            heights[motion] = boxOf(fox.object).max.y / fox.height;
          }
          return [heights, poses.size];
        }""",
        animal("Fuchs"),
    )
    assert poses == 11
    assert heights["fall"] < 0.55 < heights["sit"] < 0.92 < heights["idle"]


@pytest.mark.parametrize("url", ["/cut.glb", "/media/models/gone.glb"])
def test_what_does_not_load_falls_back(run, url):
    assert run(
        """async ([spec, car]) => {
          const [fox, bus] = [await makeAnimal(spec), await makeCar(car)];
          return [fox.height > 1.5, fox.clips ?? null, bus.isUploaded, await loadBuilding(car)];
        }""",
        [animal("Fuchs", url=url) | {"skin": "/gone.svg"}, CAR | {"url": url}],
    ) == [True, None, False, None]


def test_clips_are_chosen_in_order(run):
    idles = {
        ("restpose", "Idle_3", "Hip_Hop_Dance", "Armature|Idle_11"): ["Idle_3", "Armature|Idle_11"],
        ("restpose", "Walking", "Mirror_Viewing", "Stand_and_Drink", "Punch_Combo"): [
            "Mirror_Viewing",
            "Stand_and_Drink",
        ],
        ("restpose", "Armature|clip0|baselayer"): ["Armature|clip0|baselayer"],
        ("Take 001",): ["Take 001"],
        ("Running", "restpose", "Roll_Dodge", "Block2", "Jump_Idle"): ["restpose"],
        ("Running",): [],
    }
    assert run("(lists) => lists.map(idleClips)", [list(names) for names in idles]) == list(idles.values())
    defeats = ["Sleep_Normally", "Catching_Breath", "Knock_Down"]
    assert run("(names) => [1, 2, 3].map((n) => clipFor(names.slice(0, n), 'fall'))", defeats) == defeats


def test_an_upload_changes_its_idles_but_not_at_the_wheel_and_falls_by_its_clip(run):
    played = run(
        """async (spec) => {
          const egg = await makeAnimal(spec), played = {};
          for (const motion of ["idle", "sit", "run", "fall"]) {
            egg.play(motion);
            played[motion] = Array.from({ length: 40 }, () => {
              egg.update(0.9);
              return Math.round(egg.object.getObjectByName("Hips").position.length());
            });
          }
          return played;
        }""",
        animal("Fuchs", url="/packed.glb"),
    )
    assert {motion: {CLIPS[lift] for lift in lifts} for motion, lifts in played.items()} == {
        "idle": {"Idle_3", "Idle_11"},
        "sit": {"Idle_3"},
        "run": {"Running"},
        "fall": {"Knock_Down"},
    }


def test_every_car_is_as_long_as_its_size_says_and_opens_its_doors(run):
    shapes = ["kleinwagen", "limousine", "sportwagen", "bus", "pickup"]
    cars = [CAR | {"shape": shape} for shape in shapes] + [CAR | {"url": "/packed.glb", "heading": 90}]
    *built_in, uploaded = run(
        """(specs) => Promise.all(specs.map(async (spec) => {
          const car = await makeCar({ ...spec, size: 2 });
          const shut = boxOf(car.object);
          car.setDoor(1);
          car.update(0.1, 5, 0);
          const rolled = car.object.getObjectByName("rearL")?.rotation.x;
          const door = boxOf(car.object).max.x - shut.max.x;
          return { length: shut.max.z - shut.min.z, floor: shut.min.y, door, rolled };
        }))""",
        cars,
    )
    for car in [*built_in, uploaded]:
        assert (car["length"], car["floor"]) == (pytest.approx(7, abs=0.2), pytest.approx(0, abs=0.05))
    assert all(car["door"] > 1 and car["rolled"] > 0 for car in built_in)


def magenta_pixels(page):
    picture = Image.open(io.BytesIO(page.locator(".figure-view").screenshot())).convert("RGB")
    return sum(count for count, (r, g, b) in picture.getcolors(10**6) if min(r, b) > 2 * g + 40)


def test_a_curator_uploads_a_car_and_sizes_it_in_the_preview(phones):
    page = phones.admin(500, 700)
    page.goto("/admin/cases/car/add/")
    sees(page, "3,50 m lang")
    with page.expect_popup() as opening:
        page.locator("#add_id_model").click()
    popup = opening.value
    popup.get_by_label("Name:").fill("Ei")
    popup.get_by_label("Art:").select_option("car")
    popup.get_by_label("GLB-Datei").set_input_files(PACKED)
    sees(popup, "3,50 m lang")
    popup.locator("[name=_save]").click()
    # It lies across the road, until it is turned.
    sees(page, "3,50 m breit")
    page.get_by_label("Ausrichtung").fill("90")
    status = page.locator(".figure-preview").get_by_role("status")
    expect(status).to_contain_text("3,50 m lang, 1,75 m breit")
    small = magenta_pixels(page)
    page.get_by_label("Größe").fill("1.6")
    expect(status).to_contain_text("5,60 m lang")
    assert magenta_pixels(page) > 2 * small > 0
