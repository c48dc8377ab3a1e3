"""The chase, the showdown and the credits drive as shows. All that the browser needs to play one is in its `spec`."""

from typing import Any, get_args

from cases.logic.world import Character, Mood
from cases.media.art.animals import picture_url
from cases.media.figures import specs
from cases.media.recordings import sounds
from cases.models.figures import Car
from cases.staging.scenes import Chase, Credits, Fight
from cases.staging.towns import arena_or_standard
from games.detective.rules.shows import Scene
from games.detective.solo import songs

STATEMENT = "Schon gut, schon gut, ihr habt mich. Aber glaubt bloß nicht, dass das schon alles war!"
CHALLENGE = "Ihr habt meinen Wagen, aber mich habt ihr noch lange nicht. Komm doch, wenn du dich traust!"
LAST_WORDS = "Merk dir eins: Es war ein verflixt guter Plan. Und niemand außer dir hätte ihn je durchschaut."
DARE = (
    ("sly", "", "Zwei Flaschen Cognac, jede so lang wie ein Laternenpfahl. Wer traut sich?", "Korken ziehen"),
    ("surprised", "Plopp!", "Die Korken fliegen bis übers Dach. Und jetzt ganz tief schnuppern …", "Schnuppern"),
    ("happy", "Huiii!", "Das zieht! Bestanden, Korken drauf: Wer fährt, bleibt nüchtern.", "Ab zum Wagen"),
)


def chase(
    plan: Chase,
    *,
    driver: Character,
    passenger: Character | None,
    fugitive: Character,
    car: Car | None,
    maturity: str,
    seed: int,
    before: Fight | None = None,
) -> Scene:
    """`before` is the showdown that follows: its opponent flees, in the model that he will fight in."""
    has_dare = plan.dare and maturity in ("jugendlich", "erwachsen")
    return Scene(
        {
            "kind": "chase",
            "seed": seed % 2**32,
            "world": specs.world(plan.world),
            "crew": _crew(driver, passenger),
            "car": specs.car(car),
            "getaway": specs.fugitive_car(),
            "fugitive": _actor(fugitive, before.model if before else None),
            "statement": plan.statement.strip() or (CHALLENGE if before else STATEMENT),
            "dare": [dict(zip(("mood", "noise", "text", "button"), panel, strict=True)) for panel in DARE if has_dare],
            "song": sounds.chosen(plan.song, usual="chase"),
        }
    )


def fight(plan: Fight, *, hero: Character, opponent: Character, seed: int) -> Scene:
    return Scene(
        {
            "kind": "fight",
            "seed": seed % 2**32,
            "town": specs.town(arena_or_standard(plan.arena)),
            "level": plan.level,
            "hero": _actor(hero),
            "opponent": _actor(opponent, plan.model),
            "size": plan.size,
            "lastWords": plan.last_words.strip() or LAST_WORDS,
            "song": sounds.chosen(plan.song, usual="fight"),
            "winner": songs.winner(),
        }
    )


def drive(plan: Credits, *, driver: Character, passenger: Character | None, car: Car | None) -> Scene | None:
    """`car` is the player's, driven unless the plan names another. Without a song there is no drive."""
    song = sounds.playable(plan.song)
    if song is None:
        return None
    chosen = Car.objects.filter(pk=plan.drive.car).first() if plan.drive.car else None
    return Scene(
        {
            "kind": "drive",
            "world": specs.world(plan.drive.world),
            "crew": _crew(driver, passenger),
            "car": specs.car(chosen or car),
            "text": plan.text,
            "song": song,
        }
    )


def _crew(driver: Character, passenger: Character | None) -> list[dict[str, Any]]:
    return [_actor(driver)] + ([_actor(passenger)] if passenger and passenger.name != driver.name else [])


def _actor(who: Character, model_id: int | None = None) -> dict[str, Any]:
    return {
        "name": who.name,
        "figure": specs.animal(who, model_id),
        "head": picture_url(who, crop="head"),
        "portraits": {mood: picture_url(who, mood) for mood in get_args(Mood)},
    }
