"""Stores a table's place after each step, and books a chapter for its people the moment that it ends."""

from collections.abc import Mapping

from django.utils import timezone

from cases.models import SealedCase
from games.detective.models import Play
from games.detective.models.sagas import Journey
from games.detective.rules.saga import court
from games.detective.rules.saga_together.episode import part_of
from games.detective.rules.saga_together.state import SagaState
from games.detective.sagas import store
from games.detective.sagas.open_journey import chapter_key
from games.detective.shop import wallet
from games.detective.solo import plays, profiles
from lobby.rules.base import SeatId


def save_place(state: SagaState, room: int, *, is_start: bool) -> None:
    """If the saga is deleted meanwhile, its journey is gone and the match plays to its end all the same."""
    episode, now = state.episode, timezone.now()
    journey, has_ended = Journey(pk=episode.journey), state.progress.leg.kind == "end"
    journey.close(state.bookmark)
    columns: dict[str, object] = {
        "seal": journey.seal,
        "part": part_of(state.progress.leg) if episode.saga else 0,
        "played_at": now,
    }
    if has_ended:
        columns |= {"finished_at": now, "solved": episode.part in state.progress.solved}
    if not is_start:
        Journey.objects.filter(pk=episode.journey).update(**columns)
        return
    columns |= {
        "room_id": room,
        "table": episode.table,
        "edition_id": episode.start.edition,
        "station_id": episode.station,
        "arc_id": None if episode.saga else episode.arc,
    }
    Journey.objects.update_or_create(pk=episode.journey, defaults=columns)


def book(state: SagaState, people: Mapping[SeatId, int]) -> None:
    """As if each had played the chapter alone, and under the same names, so that none of it is given twice."""
    episode, ending, case = state.episode, state.sitting.ending, state.case
    assert ending and episode.saga
    key, sealed = chapter_key(episode.saga, episode.part, is_finale=episode.is_finale), SealedCase.keep(case)
    took_part = [sleuth for sleuth in state.contributors if sleuth.seat.id in people]
    # In one order everywhere, since each booking locks a profile.
    for sleuth in sorted(took_part, key=lambda sleuth: people[sleuth.seat.id]):
        own = state.investigation.but(actors={plays.ME: state.investigation.actors[sleuth.actor]}, talk=())
        play = Play(profile=profiles.of_person(people[sleuth.seat.id]), case=sealed, chapter=key)
        if episode.bench:
            trial = state.progress.trial.but(knew_the_culprit=plays.was_given_away(play, case))
            play.finished_at, play.solved = timezone.now(), ending.solved
            play.stars = court.stars(state.court, trial) if ending.solved else 0
        else:
            own = plays.conclude(play, case, own)
        play.close(own)
        play.save(force_insert=True)
        wallet.settle(play, own, own)
        if ending.solved:
            wallet.give(play.profile, f"gift/{key}", episode.gift)
            if episode.is_finale:
                store.pay_for_saga(play, case, episode.saga)
