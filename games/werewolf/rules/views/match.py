"""A running match as one viewer sees it."""

from collections import Counter

from games.werewolf.rules import flow, latecomers, moves, narration, sheep, story
from games.werewolf.rules.roles import ROLES, is_wolf
from games.werewolf.rules.state import Player, State
from games.werewolf.rules.views import backstage, ending, regions
from games.werewolf.rules.views.circle import circle, waiting_for
from games.werewolf.rules.views.sight import Sight, sight
from lobby.rules.base import Region, SeatId, View, Viewer

MOMENTS = {"dusk": "moon", "dawn": "sun", "vote": "scales", "end": "trophy"}
CHIMES = {"dusk": "bell", "vote": "chime", "runoff": "chime", "verdict": "gavel", "end": "fanfare"}
TITLES = {"roles": "Die Rollen", "vote": "Abstimmung", "runoff": "Stichwahl", "verdict": "Das Urteil", "end": "Ende"}
HURRY_LABELS = {"roles": "Nicht warten", "dusk": "Nicht warten", "day": "Jetzt abstimmen"}


def view(state: State, viewer: Viewer) -> View:
    eyes = sight(state, viewer)
    me, phase = eyes.me, state.phase
    parts: dict[str, Region] = {"narration": _narration(state, eyes), "soundtrack": _soundtrack(state, eyes)}
    if state.winner:
        parts["curtain"] = ending.curtain(state, me.id if me else None)
        return parts | {"story": ending.Story(ending.chapters(state))}
    if eyes.narrates:
        parts["prompter"] = backstage.prompter(state) if state.narrating else regions.WaitingNarrator()
    if me:
        parts["role-card"] = _role_card(state, me)
    if phase.kind == "runoff":
        parts["tied-ballot"] = regions.TiedBallot(_tallies(state)[-1])
    if phase.kind in ("dawn", "verdict", "aftermath"):
        parts["news"] = _news(state, eyes)
    elif not (me and _card_is_new(state, me)):
        parts["circle"] = circle(state, eyes)
    if me and me.alive and phase.kind == "night":
        if moves.may_write(state, me.id):
            parts["whispers"] = _whispers(state, me)
        flock = sheep.flock(phase) if phase.paused_at is None else ()
        points = me.dream_points + state.night.points.get(me.id, 0)
        parts["meadow"] = regions.Meadow(phase.began, flock, phase.caught.get(me.id, ()), points)
    if viewer.moderates:
        parts["host-desk"] = _host_desk(state, viewer)
    if eyes.sees_all:
        parts["backstage"] = backstage.backstage(state)
    return parts


def _is_loudspeaker(state: State, viewer: Viewer) -> bool:
    voice = state.settings.voice
    return voice == "all" or (voice == "host" and viewer.moderates) or (voice == "screen" and viewer.is_screen)


def _narration(state: State, eyes: Sight) -> regions.Narration:
    phase = state.phase
    is_dark = phase.kind in ("dusk", "night", "stirring")
    return regions.Narration(
        phase=phase.kind,
        title=TITLES.get(phase.kind) or f"{'Nacht' if is_dark else 'Tag'} {state.day}",
        line=narration.line(state),
        speech=narration.spoken_line(state) if _is_loudspeaker(state, eyes.viewer) and not state.narrating else "",
        moment=MOMENTS.get(phase.kind, ""),
        ends_at=None if state.narrating else flow.deadline(state),
        paused_with=None if phase.paused_at is None else round(phase.began + phase.seconds - phase.paused_at),
        has_card=eyes.me is not None and not state.winner and not _card_is_new(state, eyes.me),
        missing_narrator=_missing_narrator(state, eyes.viewer),
    )


def _missed(state: State, viewer: Viewer) -> frozenset[SeatId]:
    """By day phones are meant to lie on the table, locked or not."""
    return viewer.away - viewer.dozing if state.phase.kind == "day" else viewer.away


def _missing_narrator(state: State, viewer: Viewer) -> str:
    narrator = state.narrator if state.narrating and not state.winner else None
    return narrator.name if narrator and narrator.id in _missed(state, viewer) else ""


def _soundtrack(state: State, eyes: Sight) -> regions.Soundtrack:
    phase = state.phase
    cues = [(cue.at, cue.sound, cue.volume) for cue in phase.cues if eyes.me and cue.seat == eyes.me.id]
    if phase.kind in CHIMES and _is_loudspeaker(state, eyes.viewer):
        cues.append((0.2, CHIMES[phase.kind], 0.6))
    return regions.Soundtrack(phase.began, tuple(cues) if phase.paused_at is None else ())


def _card_is_new(state: State, me: Player) -> bool:
    return state.phase.kind == "roles" or (me.id in state.newcomers and me.id not in state.phase.picks)


def _role_card(state: State, me: Player) -> regions.RoleCard:
    role, is_dealing = ROLES[me.role], state.phase.kind == "roles"
    # Tonight's notes wait for daybreak, when everyone has something to read.
    latest = state.day - 1 if state.phase.kind == "night" else state.day
    return regions.RoleCard(
        role=role.key,
        name=role.name,
        summary=role.summary,
        belongings=role.belongings(state, me),
        pack=tuple(player.id for player in state.players if is_wolf(me) and is_wolf(player)),
        notes=tuple(
            regions.Note(entry.day, entry.kind, entry.targets, entry.value, story.note(state, entry))
            for entry in state.log
            if me.id in entry.readers and entry.day <= latest
        ),
        deal=tuple((ROLES[key].name, count) for key, count in Counter(state.deal).items()),
        latecomers=sum(player.came_late for player in state.players),
        ballots=_tallies(state),
        is_new=_card_is_new(state, me),
        to_confirm=_card_is_new(state, me) and me.id not in state.phase.picks,
        waiting=waiting_for(state) if is_dealing and me.id in state.phase.picks else "",
    )


def _tallies(state: State) -> tuple[regions.Tally, ...]:
    names = {player.id: player.name for player in state.players}
    tallies: list[regions.Tally] = []
    for ballot in state.ballots:
        rows = []
        for seat, _ in Counter(whom for _, whom in ballot.votes).most_common():
            voters = tuple(who for who, whom in ballot.votes if whom == seat)
            rows.append((seat, names[seat], voters, tuple(names[voter] for voter in voters)))
        tallies.append(regions.Tally(ballot.day, tuple(rows), bool(tallies) and tallies[-1].day == ballot.day))
    return tuple(tallies)


def _news(state: State, eyes: Sight) -> regions.News:
    fallen = []
    for player in map(state.player, narration.announced(state)):
        role = ROLES[player.role] if eyes.knows_role(state, player) else None
        key, name = (role.key, role.name) if role else ("", "")
        fallen.append(regions.Fallen(player.name, player.persona, key, name, player is eyes.me))
    tally = _tallies(state)[-1] if state.phase.kind == "verdict" else None
    return regions.News(state.phase.kind, tuple(fallen), tally, bool(tally and flow.accused_who_left(state)))


def _whispers(state: State, me: Player) -> regions.Whispers:
    lines = [(state.name(whisper.author), whisper.text) for whisper in moves.whispers_read_by(state, me)]
    label = "Flüstere deinem Rudel" if is_wolf(me) else "Erzähl deinen Traum"
    return regions.Whispers(label, tuple(lines))


def _host_desk(state: State, viewer: Viewer) -> regions.HostDesk:
    kind = state.phase.kind
    needed = [*state.living, *map(state.player, state.shooters[:1] if kind == "shot" else ())]
    return regions.HostDesk(
        has_clock=not state.narrating,
        paused=state.phase.paused_at is not None,
        seconds=state.phase.seconds,
        offers_app_narrator=bool(_missing_narrator(state, viewer)),
        hurry_label=HURRY_LABELS.get(kind, "Weiter") if kind in moves.MAY_BE_HURRIED else "",
        dropped=tuple(player.name for player in needed if player.id in _missed(state, viewer)),
        admissible=tuple((s.id, s.name) for s in viewer.watching if latecomers.has_room_for(state, s.id)),
        joining=tuple(seat.name for seat in state.joining),
    )
