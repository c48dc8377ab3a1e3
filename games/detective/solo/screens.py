"""The current screen of a single player's case, as HTML."""

import json
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from markupsafe import Markup

from cases.logic.world import STATS
from cases.media.art import animals, features, objects, outfits, scenery, scenery_props, scenery_stage
from cases.media.recordings import sounds
from cases.script.talk import TOPICS
from games.detective.rules import hints, intro
from games.detective.rules import view as views
from games.detective.shop import wallet
from games.detective.solo import card_recordings, songs, town_3d
from games.detective.solo.plays import ME, Snapshot


def does(action: str, **fields: object) -> Markup:
    """The attribute that makes a button or form send an action."""
    return Markup('data-act="{}"').format(json.dumps({"type": action, **fields}))


ART = {
    "animal": animals.picture_url,
    "scene": scenery.scene_url,
    "story_object": objects.picture,
    "piece": outfits.icon_url,
    "trace": outfits.trace_url,
    "thing": scenery.thing_url,
    "props": scenery_props.props,
    "peek": scenery.peek_url,
    "arrange": scenery_stage.arrange,
    "feature": features.picture,
    "is_indoors": scenery.is_indoors,
}


def render(snapshot: Snapshot, *, awaits_words: bool = False) -> str:
    return render_to_string("detective/screen.html", context(snapshot) | {"awaits_words": awaits_words})


def context(snapshot: Snapshot) -> dict[str, Any]:
    case, happening = snapshot.case, snapshot.happening
    view, found = views.view(case, happening.state, ME), happening.found
    soundtrack = songs.soundtrack(teaser=view.intro if view.step == "intro" else None)
    return {
        "view": view,
        "art": ART,
        "does": does,
        "TOPICS": TOPICS,
        "STATS": STATS,
        "boards": intro.boards(view, soundtrack) if view.step == "intro" else (),
        "lesson": hints.lesson(case, happening.state, ME) if snapshot.play.teaches else "",
        "teaches": snapshot.play.teaches,
        "found": view.card(found.id) if found else None,
        "found_nothing": happening.found_nothing,
        "music": sounds.playable(snapshot.music),
        "soundtrack": soundtrack,
        "back_url": reverse("detective"),
        "onward": "",
        "to_court": False,
        "voiced": card_recordings.recordings(snapshot),
        "wares": wallet.summary(snapshot.play),
        "standing": snapshot.standing,
        "town": town_3d.setting(snapshot, view),
    }
