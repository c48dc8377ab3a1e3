"""Every route of the URLconf, and who may do what there. A route that is missing here fails the walk."""

import json
from dataclasses import dataclass, field, replace

from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.urls import get_resolver, reverse

from cases.models import Animal, Item, Place
from cases.models.stories import Story
from cases.models.wares import Accessory
from config.backup import automatic
from games.detective.solo import recording_links
from lobby.rules.game import GAMES

PLAYER = frozenset({"player"})
SUPERUSER = frozenset({"superuser"})
# The reader is staff with every right to view, and no other.
READERS = SUPERUSER | {"reader"}
STAFF = READERS | {"staff"}
EVERYONE = STAFF | {"stranger", "player", "neighbour"}
NOBODY = frozenset()


@dataclass(frozen=True)
class Visit:
    url: str
    # Who is served. Everyone else must be refused.
    get: frozenset = NOBODY
    post: frozenset = NOBODY
    # A form, or JSON as a string. It would change something if it got through.
    data: dict | str = field(default_factory=dict)
    # Secrets by name, and who is shown them here.
    shows: dict = field(default_factory=dict)
    # Tables in which anyone's request may alter a row that was there before.
    alters: tuple[str, ...] = ()
    # One of the admin's usual pages, which a model may have turned off for everyone.
    is_optional: bool = False


def patterns(entries=None, prefix=""):
    for entry in get_resolver("config.urls").url_patterns if entries is None else entries:
        route = prefix + str(entry.pattern).removeprefix("^")
        if hasattr(entry, "url_patterns"):
            yield from patterns(entry.url_patterns, route)
        else:
            yield route


def _page(url, who=EVERYONE, **more):
    """One that answers a POST as it does a GET, or has a form."""
    return Visit(url, who, who, **more)


def _rooms(home):
    for game in sorted(set(GAMES) - {"toy"}):
        yield _page(reverse(game), data={"form": "create", "name": "Eva"}, alters=("lobby_player",))
    yield Visit("/wer/", EVERYONE, PLAYER, {"task": "rename", "person": home.play.profile.person_id, "name": "Eva"})
    knock = {"data": {"name": "Eva"}, "alters": ("lobby_room", "lobby_player")}
    for room, secret in ((home.cards, "hand"), (home.village, "role")):
        url = room.get_absolute_url()
        yield _page(url, shows={secret: PLAYER, "invite token": PLAYER}, **knock)
        yield _page(f"{url}tv/", shows={"invite token": PLAYER})
        yield Visit(f"{url}qr.svg?origin=http://testserver", EVERYONE)


def _table(home):
    url, named = home.table.get_absolute_url(), {"table's name": PLAYER}
    inside = {**named, "invite token": PLAYER}
    yield _page(
        url, shows=inside, data={"name": "Eva"}, alters=("lobby_room", "lobby_player", "lobby_holding", "lobby_person")
    )
    yield _page(f"{url}tv/", shows=inside, alters=("lobby_room",))
    for path in ("", "saison/1/", "abend/1/"):
        yield Visit(f"{url}chronik/{path}", PLAYER, shows=named)
    yield _page(f"{url}stammtisch/", PLAYER, data={"task": "season"}, shows=named)
    # For all others the table is as good as gone, as after a second tap. They are sent to the hub, and alter nothing.
    yield Visit(f"{url}stammtisch/", PLAYER, EVERYONE, {"task": "delete"}, shows=named)


def _returning(home):
    """Someone waits at Anna's table. The player also has the host page's cookie."""
    asked, named = home.return_request, {"asker's name": PLAYER}
    nod = {"answer": f"{asked.pk}:{home.play.profile.person_id}"}
    yield _page("/wieder-da/", data={"name": "Anna"})
    yield _page(f"{home.table.get_absolute_url()}wieder-da/", data={"name": "Anna"})
    yield _page("/wieder-da/warten/")
    yield Visit("/wieder-da/stand/", EVERYONE)
    yield Visit("/wieder-da/anfragen/", EVERYONE, PLAYER, nod, shows=named)
    yield Visit("/gastgeber/", PLAYER, shows={"table's name": PLAYER, "invite token": PLAYER})
    yield Visit("/gastgeber/anmelden/", data={"key": "guessed"})
    yield Visit("/gastgeber/abmelden/", post=PLAYER)
    for path in ("", f"{asked.pk}/"):
        yield _page(f"/gastgeber/anfragen/{path}", PLAYER, data=nod, shows={**named, "table's name": PLAYER})


def _detective(home):
    act = json.dumps({"type": "proceed", "step": "intro"})
    yield _page("/detective/", data={"campaign": home.campaign.pk})
    yield Visit("/detective/album/", EVERYONE)
    yield Visit("/detective/profile/", EVERYONE, PLAYER, {"task": "reset", "profile": home.play.profile_id})
    wish = {"task": "drive", "profile": home.play.profile_id, "ware": "standard", "price": 0, "earlier": 0}
    yield _page("/detective/laden/", data=wish)
    yield Visit(f"/detective/fall/{home.play.pk}/", PLAYER)
    yield Visit(f"/detective/fall/{home.play.pk}/weglegen/", PLAYER)
    yield Visit(f"/detective/fall/{home.play.pk}/act", post=PLAYER, data=act)
    yield Visit(f"/detective/reise/{home.journey.pk}/", PLAYER)
    yield Visit(f"/detective/reise/{home.journey.pk}/act", post=PLAYER, data=act)
    yield _page(f"/detective/arc/{home.arc.pk}/")
    yield Visit(f"/detective/saga/{home.saga.pk}/probe/", post=SUPERUSER)
    yield Visit(f"/detective/kampagne/{home.campaign.pk}/probe/", post=SUPERUSER)
    yield Visit(f"/detective/geschichte/{home.row_of(Story).pk}/probe/", post=SUPERUSER)
    yield Visit(recording_links.playable(home.speech, home.device)["url"], PLAYER)
    yield _page(f"/detective/druck/{home.campaign.pk}/", SUPERUSER)
    yield Visit(f"/detective/druck/{home.printout.pk}/", SUPERUSER)
    yield Visit(f"/detective/druck/{home.printout.pk}/loesung/", post=SUPERUSER, shows={"solution": SUPERUSER})
    yield Visit(f"/detective/druck/{home.printout.pk}/zuruecksetzen/", post=SUPERUSER)
    accusation = {"suspect": home.campaign.case.open().suspect_names[0]}
    yield _page(home.printout.get_absolute_url(), data=accusation, alters=("detective_printout",))
    yield Visit("/f/vertippt")
    yield Visit("/detective/lab/", STAFF)
    yield Visit("/detective/lab/buehne/", STAFF)
    yield Visit("/detective/lab/versuch/", post=STAFF)
    yield Visit("/detective/lab/probe/", post=STAFF)


def _arcade(home):
    for machine in ("santa", "robot"):
        yield Visit(f"/arcade/{machine}/", EVERYONE)
        yield Visit(f"/arcade/{machine}/runs/", post=EVERYONE)
    yield Visit(f"/arcade/runs/{home.run.pk}/", post=PLAYER, data={"points": 0})


def _public(home):
    yield Visit("/", EVERYONE, shows={"table's name": PLAYER})
    for url in (
        "/healthz",
        "/manifest.webmanifest",
        "/art/animals/neutral/head.svg?species=Fuchs&name=Fenja",
        "/art/scenery/market/south/0.svg",
        "/art/objects/mooing-clock/after.svg",
        "/art/outfits/icon/scarf-dotted.svg",
        f"/art/badged/head/{home.animal.picture.name}.svg",
        "/art/wares/cars/bus/aa3322.svg",
        "/werewolf/art/seer/figure.svg",
        "/werewolf/art/seer/portrait.svg",
        "/media/skin.svg?species=Fuchs",
        home.animal.picture.url,
        home.model.file.url,
        f"/media/recordings/{home.song.pk}",
    ):
        yield Visit(url, EVERYONE)
    yield Visit(f"/media/recordings/{home.speech.pk}")
    yield from map(_page, ("/favicon.ico", "/werewolf/regeln/", "/door/", "/admin/login/"))
    yield Visit(
        "/admin/setup/guessed/", data={"username": "eva", "password1": "Käse 7 Eulen", "password2": "Käse 7 Eulen"}
    )


def _admin_tools(home):
    yield from (_page(f"/admin/{url}", STAFF) for url in ("", "password_change/"))
    yield from (Visit(f"/admin/{url}", STAFF) for url in ("jsi18n/", "password_change/done/"))
    # It sends those who are not logged in on to the first page.
    yield Visit("/admin/logout/", EVERYONE - STAFF, EVERYONE)
    yield _page("/admin/cases/", READERS)
    yield Visit("/admin/autocomplete/?app_label=cases&model_name=place&field_name=city", READERS)
    yield Visit("/admin/nirgends/")
    yield _page(f"/admin/r/{ContentType.objects.get_for_model(home.cards).pk}/{home.cards.pk}/", STAFF)
    for name in ("animal", "place", "item"):
        yield _page(f"/admin/cases/{name}/import/", SUPERUSER)
        yield _page(f"/admin/cases/{name}/pictures/", SUPERUSER)
    yield from (_page(f"/admin/cases/{name}/starter/", SUPERUSER) for name in ("animal", "city", "place", "item"))
    for model in (Animal, Place, Item, Accessory, Story):
        yield _page(f"/admin/cases/{model._meta.model_name}/{home.row_of(model).pk}/paint/", SUPERUSER)
    yield _page(f"/admin/cases/story/{home.row_of(Story).pk}/fall/", SUPERUSER)
    yield from (Visit(f"/admin/cases/story/{name}/", post=SUPERUSER) for name in ("vorschau", "vorschlaege"))
    yield _page(f"/admin/cases/campaign/{home.campaign.pk}/paint/", SUPERUSER)
    yield _page(f"/admin/cases/saga/{home.saga.pk}/paint/?teil=1", SUPERUSER)
    yield _page(f"/admin/cases/campaign/{home.campaign.pk}/akte/", SUPERUSER, shows={"solution": SUPERUSER})
    yield _page(f"/admin/cases/saga/{home.saga.pk}/akte/", SUPERUSER, shows={"saga's solution": SUPERUSER})
    yield _page(f"/admin/cases/saga/{home.saga.pk}/stand/", READERS)
    yield _page(f"/admin/cases/saga/{home.saga.pk}/erzeugen/", SUPERUSER)
    yield Visit("/admin/cases/mediajob/speak/", post=SUPERUSER, data={"text": "Hallo"})
    yield _page(f"/admin/cases/mediajob/{home.order.pk}/state/", SUPERUSER)
    yield Visit("/admin/cases/animal/photo/", post=SUPERUSER)
    yield _page("/admin/cases/gamesettings/reset/", SUPERUSER)
    yield _page("/admin/cases/gamesettings/prolog/", SUPERUSER)
    yield _page(f"/admin/cases/model3d/{home.model.pk}/file/", STAFF)
    # Whoever has the id of a recording has been shown its text.
    yield _page(f"/admin/cases/recording/{home.speech.pk}/listen/", STAFF)
    yield _page("/admin/bundle/", SUPERUSER)
    yield _page("/admin/backups/", SUPERUSER)
    automatic.folder().mkdir(exist_ok=True)
    (backup := automatic.folder() / "spieleabend-2026-01-01-200000-daily.zip").write_bytes(b"PK")
    yield _page(f"/admin/backups/{backup.name}", SUPERUSER)
    yield _page("/admin/cards/deck/import/", SUPERUSER)
    yield _page(f"/admin/cards/deck/{home.deck.pk}/export/", READERS, shows={"hand": READERS})
    yield _page(f"/admin/auth/user/{home.owner.pk}/password/", SUPERUSER)


def _admin_models(home):
    """The pages that Django makes for every registered model."""
    for model, page in admin.site._registry.items():
        base, pk = f"/admin/{model._meta.app_label}/{model._meta.model_name}/", home.row_of(model).pk
        is_private = model._meta.model_name in ("providerkey", "mediajob")
        who = SUPERUSER if is_private else READERS
        sealed = {name: {"sealed text": SUPERUSER} for name in ("narration", "saga", "arc")}
        shows = {"deck": {"hand": READERS}, **sealed}.get(model._meta.model_name, {})
        named = {"table's name": READERS} if model._meta.model_name == "table" else {}
        deletion = {"action": "delete_selected", "_selected_action": pk, "post": "yes"}
        yield Visit(base, who, SUPERUSER if hasattr(model, "get_solo") else who, deletion, named)
        usual = {
            "add/": _page(f"{base}add/", SUPERUSER),
            "<path:object_id>/change/": _page(f"{base}{pk}/change/", who, shows=shows, data={"name": "Anders"}),
            "<path:object_id>/delete/": _page(f"{base}{pk}/delete/", SUPERUSER, data={"post": "yes"}),
            "<path:object_id>/history/": _page(f"{base}{pk}/history/", who),
            "<path:object_id>/": _page(f"{base}{pk}/", STAFF),
            "<uuid:object_id>/": _page(f"{base}{pk}/", who),
            "<uuid:job_id>/progress/": _page(f"{base}{pk}/progress/", who),
            "^history/$": _page(f"{base}history/", who),
        }
        for route in (str(entry.pattern) for entry in page.urls):
            if route in usual:
                yield replace(usual[route], is_optional=True, shows=usual[route].shows | named)


def visits(home):
    for part in (_public, _rooms, _table, _returning, _detective, _arcade, _admin_tools, _admin_models):
        yield from part(home)
