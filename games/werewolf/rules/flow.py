"""From one phase to the next. Whatever was not decided in time gets its default here."""

from collections import Counter
from collections.abc import Sequence

from common.german import listed
from games.werewolf.rules import dealing, deaths, latecomers, night, sheep, soundscape
from games.werewolf.rules.options import Options
from games.werewolf.rules.roles import STEPS
from games.werewolf.rules.state import TELLING, Ballot, Death, Night, Phase, PhaseKind, Player, State
from lobby.rules.base import Refused, Seat, SeatId
from lobby.rules.chance import Rng

SECONDS: dict[PhaseKind, float] = {
    "roles": 90,
    "dusk": 60,
    "stirring": 8,
    "dawn": 14,
    "verdict": 14,
    "shot": 30,
    "aftermath": 10,
    "end": 0,
}
# A human narrator sets the pace. This timer only keeps a match from hanging on their dead phone.
NARRATED_SECONDS = 900


def start(seats: Sequence[Seat], options: Options, rng: Rng, now: float) -> State:
    players, narrator = options.players_among(seats), options.narrator_among(seats)
    counts = options.role_counts(len(players))
    if objection := dealing.objection(counts, len(players)):
        raise Refused(objection)
    deal, cast = dealing.cards(counts, len(players)), options.cast(players)
    state = State(
        settings=options.settings,
        deal=deal,
        players=tuple(
            Player(id=seat.id, name=seat.name, is_bot=seat.is_bot, persona=cast[seat.id], role=role)
            for seat, role in zip(players, rng.shuffled("deal", deal), strict=True)
        ),
        narrator=narrator,
        narrating=narrator is not None,
        phase=Phase(kind="roles", serial=0, began=now, seconds=0),
    )
    return _begin(state, "roles", "", rng, now)


def length(state: State, kind: PhaseKind, step: str) -> float:
    settings = state.settings
    if state.narrating:
        return NARRATED_SECONDS
    if kind == "night":
        return settings.night_seconds * STEPS[step].share
    if kind in ("vote", "runoff"):
        return settings.vote_seconds
    return settings.day_seconds if kind == "day" else SECONDS[kind]


def deadline(state: State) -> float | None:
    phase = state.phase
    return None if state.winner or phase.paused_at is not None else phase.began + phase.seconds


def awaited(state: State) -> list[SeatId]:
    """Who still has to tap in a phase that ends once all have. Never anyone at night."""
    kind = state.phase.kind
    asked = [p.id for p in state.living] if kind in ("roles", "dusk", "vote", "runoff") else []
    asked += state.shooters[:1] if kind == "shot" else ()
    return [seat for seat in asked if seat not in state.phase.picks and state.player(seat).present]


def settle(state: State, rng: Rng, now: float) -> State:
    ends_early = state.phase.kind in ("roles", "dusk", "vote", "runoff", "shot") and not state.narrating
    return advance(state, rng, now) if ends_early and state.phase.paused_at is None and not awaited(state) else state


def advance(state: State, rng: Rng, now: float) -> State:
    shooter = state.shooters[0] if state.phase.kind == "shot" else None
    state, walked_out = deaths.remove_leavers(state)
    # Leaving can decide the match, and then there is no night left to resolve.
    if state.phase.kind in ("roles", "dusk", "night", "day") and deaths.winner(state):
        return _end(sheep.bank(state), rng, now).in_phase(walked_out=walked_out)
    state, kind, step = _conclude(state, shooter, rng)
    is_decided = kind not in TELLING and deaths.winner(state)
    state = _end(state, rng, now) if is_decided else _begin(state, kind, step, rng, now)
    return state.in_phase(walked_out=walked_out)


def _end(state: State, rng: Rng, now: float) -> State:
    return _begin(state.but(winner=deaths.winner(state)), "end", "", rng, now)


def _begin(state: State, kind: PhaseKind, step: str, rng: Rng, now: float) -> State:
    phase = Phase(
        kind=kind,
        step=step,
        serial=state.phase.serial + 1,
        began=now,
        seconds=length(state, kind, step),
        dice=rng.stream("phase").getrandbits(32),
    )
    state = state.but(phase=phase, newcomers=())
    if kind == "dusk":
        state = latecomers.deal_in(state.but(day=state.day + 1, night=Night(), deaths=()), rng)
    return state.in_phase(cues=soundscape.cues(state, rng))


def _conclude(state: State, shooter: SeatId | None, rng: Rng) -> tuple[State, PhaseKind, str]:
    match state.phase.kind:
        case "roles":
            return state, "dusk", ""
        case "dusk":
            return state, "night", night.steps(state)[0].key
        case "night":
            state = night.resolve_step(state, rng)
            if later := [step for step in night.steps(state) if step.order > STEPS[state.phase.step].order]:
                return state, "night", later[0].key
            return night.daybreak(state, rng), "stirring", ""
        case "stirring":
            return deaths.kill(sheep.bank(state).but(after_deaths="day"), state.night.doomed), "dawn", ""
        case "day":
            return state.but(candidates=(), deaths=()), "vote", ""
        case "vote" | "runoff":
            return _count_votes(state)
        case "shot":
            picked = state.phase.picks.get(shooter, ()) if shooter in state.shooters else ()
            state = state.but(shooters=tuple(seat for seat in state.shooters if seat != shooter))
            return deaths.kill(state, [Death(seat=seat, cause="shot") for seat in picked]), "aftermath", ""
        case _:
            state = state if state.living else state.but(shooters=())
            return state, "shot" if state.shooters else state.after_deaths, ""


def _count_votes(state: State) -> tuple[State, PhaseKind, str]:
    picks = state.phase.picks
    votes = tuple((p.id, whom) for p in state.living for whom in picks.get(p.id, ()) if state.is_alive(whom))
    counts = Counter(whom for _, whom in votes)
    top = tuple(p.id for p in state.living if counts and counts[p.id] == max(counts.values()))
    state = state.but(ballots=(*state.ballots, Ballot(day=state.day, votes=votes)), after_deaths="dusk")
    if len(top) == 1:
        return deaths.kill(state, [Death(seat=top[0], cause="vote")]), "verdict", ""
    if top and state.phase.kind == "vote" and state.settings.tie == "runoff":
        story = f"Gleichstand zwischen {listed(map(state.name, top))}: Es kam zur Stichwahl."
        return state.but(candidates=top).noting("tie", story=story), "runoff", ""
    return state.noting("spared", story="Das Dorf verurteilte niemanden."), "verdict", ""
