"""A moment of play as HTML."""

import json
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from markupsafe import Markup

from cases.art import animals, scenery
from cases.logic.talk import TOPICS
from cases.logic.world import STATS
from cases.recordings import sounds
from games.detective import voiced, walking, wallet
from games.detective.plays import ME, Moment
from games.detective.rules import hints, intro
from games.detective.rules import view as views


def does(action: str, **fields: object) -> Markup:
    """The attribute that makes a button or form send an action."""
    return Markup('data-act="{}"').format(json.dumps({"type": action, **fields}))


ART = {
    "animal": animals.picture_url,
    "scene": scenery.scene_url,
    "thing": scenery.thing_url,
    "props": scenery.props,
    "is_indoors": scenery.is_indoors,
}


def render(moment: Moment, *, awaits_words: bool = False) -> str:
    return render_to_string("detective/screen.html", context(moment) | {"awaits_words": awaits_words})


def context(moment: Moment) -> dict[str, Any]:
    case, happening = moment.case, moment.happening
    view, found = views.view(case, happening.state, ME), happening.found
    return {
        "view": view,
        "art": ART,
        "does": does,
        "TOPICS": TOPICS,
        "STATS": STATS,
        "boards": intro.boards(view) if view.step == "intro" else (),
        "lesson": hints.lesson(case, happening.state, ME) if moment.play.teaches else "",
        "found": views.known(found) if found else None,
        "puzzle": views.puzzle_for(case, found) if found and happening.is_new else "",
        "found_nothing": happening.found_nothing,
        "music": sounds.playable(moment.music),
        "back_url": reverse("detective"),
        "onward": "",
        "to_court": False,
        "voiced": voiced.recordings(moment),
        "wares": wallet.at_hand(moment),
        "town": walking.setting(moment, view),
    }
