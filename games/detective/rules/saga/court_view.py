"""What a player may see of a trial."""

from dataclasses import dataclass

from cases.logic.world import Character
from games.detective.rules import view as views
from games.detective.rules.saga import court, points
from games.detective.rules.saga.court import Court, Hearing, Trial
from games.detective.rules.view import Known


@dataclass(frozen=True)
class HearingView:
    state: Hearing
    accused: Character
    # In per cent.
    conviction: int
    patience: int
    full_patience: int
    finds: tuple[Known, ...]
    # What is said about the animal in question comes first.
    testimony: tuple[Known, ...]
    # Once it is won.
    stars: int
    culprit: Character | None
    story: tuple[str, ...]


@dataclass(frozen=True)
class TrialView:
    judge: Character
    defendant: str
    task: str
    dismissed: tuple[str, ...]
    attempts_left: int
    may_retry: bool
    # The finds that are ticked for the bag.
    packed: tuple[str, ...]
    is_escape: bool
    hearing: HearingView | None


def view(room: Court, trial: Trial) -> TrialView:
    finds = [card for card in room.investigation.cards(room.case) if card.thing]
    # Telling the deciding clues from the rest is the player's part, unless the case is an easy one.
    obvious = [card for card in finds if card.is_deciding] if room.case.difficulty == "leicht" else []
    packed = [card.id for card in (finds if len(finds) <= court.BAG else obvious)]
    return TrialView(
        judge=room.judge,
        defendant=room.defendant,
        task=_task(room),
        dismissed=trial.dismissed,
        attempts_left=max(court.attempts_left(room, trial), 1),
        may_retry=court.may_retry(trial),
        packed=tuple(packed) if len(finds) <= court.BAG else trial.last_bag or tuple(packed),
        is_escape=room.expects_escape,
        hearing=_hearing(room, trial, trial.hearing) if trial.hearing else None,
    )


def _task(room: Court) -> str:
    judge, name = room.judge.name, room.defendant
    if name:
        return (
            f"{name} ist angeklagt, und du verteidigst. Beweise {judge}, wann es geschah und dass {name} es nicht war."
        )
    return f"Dieser Fall kommt vor Gericht. Sammle Beweise, denn {judge} glaubt nur, was du vorlegen kannst."


def _hearing(room: Court, trial: Trial, hearing: Hearing) -> HearingView:
    case, cast = room.case, {resident.who.name: resident.who for resident in room.case.suspects}
    still_open, admitted = court.open_points(room, hearing), list(map(case.card, hearing.admitted))
    cards = [card for card in court.at_hand(room, hearing) if not points.repeats(card, admitted)]
    in_question = still_open[0].suspect if still_open else ""
    testimony = sorted((c for c in cards if not c.thing), key=lambda card: (card.suspect != in_question, card.suspect))
    is_won = hearing.outcome == "won"
    return HearingView(
        state=hearing,
        accused=cast[hearing.accused],
        conviction=100 - 100 * len(still_open) // len(court.all_points(room, hearing)),
        patience=court.patience(room, hearing),
        full_patience=court.PATIENCE[case.difficulty],
        finds=tuple(views.known(card) for card in cards if card.thing),
        testimony=tuple(map(views.known, testimony)),
        stars=court.stars(room, trial) if is_won else 0,
        culprit=cast[case.culprit] if is_won else None,
        story=tuple(filter(None, (case.motive, case.account, case.turn, case.ending))) if is_won else (),
    )
