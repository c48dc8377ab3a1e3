"""From one phase to the next. Whatever was not decided in time gets its default here."""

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
    if objection := options.objection(seats):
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


def with_full_time(state: State, now: float) -> State:
    """Starts the phase's timer afresh."""
    phase = state.phase
    elapsed = (now if phase.paused_at is None else phase.paused_at) - phase.began
    return state.in_phase(seconds=elapsed + length(state, phase.kind, phase.step))


def awaited(state: State) -> list[SeatId]:
    """Who still has to tap in a phase that ends once all have. Never anyone at night."""
    kind = state.phase.kind
    asked = [p.id for p in state.living] if kind in ("roles", "dusk", "vote", "runoff") else []
    asked += state.shooters[:1] if kind == "shot" else ()
    return [s for s in asked if state.phase.picks.get(s) != state.picks_of(s) and state.player(s).present]


def settle(state: State, rng: Rng, now: float) -> State:
    ends_early = state.phase.kind in ("roles", "dusk", "vote", "runoff", "shot") and not state.narrating
    return advance(state, rng, now) if ends_early and state.phase.paused_at is None and not awaited(state) else state


def advance(state: State, rng: Rng, now: float) -> State:
    ending = state.phase.kind
    # What has just been told has decided the match, whoever leaves while reading it.
    if ending in TELLING and ending != "shot" and deaths.winner(state) and not deaths.shooters_here(state):
        return _end(state.but(shooters=()), rng, now)
    # Picks are carried out before leavers go, so that they mean what they meant when they were made.
    if ending == "night":
        state = night.resolve_step(state, rng)
    elif ending == "shot":
        state = deaths.shoot(state)
    state, walked_out = deaths.remove_leavers(state)
    if ending in ("roles", "dusk", "night", "day") and _is_decided(state, is_under_way=ending == "night"):
        return _end(sheep.bank(state), rng, now).in_phase(walked_out=walked_out)
    state, kind, step = _conclude(state, rng)
    is_over = kind not in TELLING and _is_decided(state, is_under_way=kind in ("night", "stirring", "runoff"))
    state = _end(state, rng, now) if is_over else _begin(state, kind, step, rng, now)
    return state.in_phase(walked_out=walked_out)


def _is_decided(state: State, *, is_under_way: bool) -> bool:
    """Leaving can decide the match. A night or a vote that is under way is played out first if it may change that."""
    winner = deaths.winner(state)
    is_night = state.phase.kind == "night"
    may_change = winner == "wolves" or (is_night and night.threatens_anyone(state))
    return winner is not None and not (is_under_way and may_change)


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


def _conclude(state: State, rng: Rng) -> tuple[State, PhaseKind, str]:
    match state.phase.kind:
        case "roles":
            return state, "dusk", ""
        case "dusk":
            return state, "night", night.steps(state)[0].key
        case "night":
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
            return state, "aftermath", ""
        case _:
            state = state if state.living else state.but(shooters=())
            return state, "shot" if state.shooters else state.after_deaths, ""


def _count_votes(state: State) -> tuple[State, PhaseKind, str]:
    """Every vote counts, also by or for someone who has left since. Their place never falls to the next in line."""
    votes = tuple((p.id, whom) for p in state.players for whom in state.phase.picks.get(p.id, ()))
    ballot = Ballot(day=state.day, votes=votes)
    state = state.but(ballots=(*state.ballots, ballot), after_deaths="dusk")
    top = tuple(player.id for player in state.living if player.id in ballot.leaders)
    if len(top) == len(ballot.leaders) == 1:
        return deaths.kill(state, [Death(seat=top[0], cause="vote")]), "verdict", ""
    if len(top) > 1 and state.phase.kind == "vote" and state.settings.tie == "runoff":
        story = f"Gleichstand zwischen {listed(map(state.name, top))}: Es kam zur Stichwahl."
        return state.but(candidates=top).noting("tie", story=story), "runoff", ""
    if gone := accused_who_left(state):
        return state.noting("accused_left", targets=gone), "verdict", ""
    return state.noting("spared", story="Das Dorf verurteilte niemanden."), "verdict", ""


def accused_who_left(state: State) -> tuple[SeatId, ...]:
    """Who led the last ballot, but was gone when it was counted."""
    return tuple(seat for seat in state.ballots[-1].leaders if state.player(seat).walked_out)
