"""What each device shows of an episode."""

from collections import Counter
from dataclasses import replace

from cases.sagas.logic import clues
from games.detective.rules import shows
from games.detective.rules import view as solo
from games.detective.rules.saga import actions, court_view
from games.detective.rules.saga_together import courtroom, flow, moves, recap, regions, relay
from games.detective.rules.saga_together.episode import Staged
from games.detective.rules.saga_together.regions import Frame
from games.detective.rules.saga_together.state import SagaState
from games.detective.rules.soundtrack import Piece, Soundtrack
from games.detective.rules.together import phones
from games.detective.rules.together import view as team
from games.detective.rules.together.ballot import Ballot, ballot_on
from games.detective.rules.together.news import News
from games.detective.rules.together.options import SEAT_LIMITS
from games.detective.rules.together.state import Sleuth
from games.detective.rules.view import CaseView
from lobby.rules.base import Region, Sequel, View, Viewer

SILENCE = Soundtrack(prologue=Piece(), title=Piece(), winner=Piece())


def view(state: SagaState, viewer: Viewer) -> View:
    step, me = state.step, phones.holder(state, viewer)
    frame = _frame(state, viewer, me)
    if step == "rest":
        return _rest(state, viewer, frame)
    if step == "case":
        return _case(state, viewer, frame, me)
    shown = dict(phones.faces(state, viewer))
    if viewer.moderates and viewer.watching and len(state.seated) < SEAT_LIMITS[1]:
        shown["team"] = team.Team((), viewer.watching)
    if step == "hearing":
        ballot = _ballot(state, viewer)
        shown |= {"ballot": ballot} if ballot else {}
        news = News(None, state.setback, state.proposals)
        return shown | {"play": _courtroom(state, viewer, frame, me), "news": news}
    if step == "assembly":
        return shown | {"play": _assembly(state, frame)}
    return shown | {"play": _scene(state, viewer, frame, me) if step == "scene" else _staged(state, frame)}


def sequel(state: SagaState) -> Sequel:
    episode, pause = state.episode, "Für heute aufhören"
    if not state.sitting.is_done:
        return Sequel("Weiterspielen", pause)
    if not episode.is_last:
        return Sequel("Weiter zum Finale" if episode.part == episode.chapters else "Nächstes Kapitel", pause)
    return Sequel("Weiter im Arc", pause) if episode.saga and episode.arc else Sequel("Ein neuer Fall")


def _frame(state: SagaState, viewer: Viewer, me: Sleuth | None) -> Frame:
    episode = state.episode
    is_remote = viewer.has_screen and not (me and me.seat.id in state.sitting.shown_here)
    stop = None if state.is_over else flow.next_stop(state)
    stays = state.step in ("recap", "intro", "court_entry")
    return Frame(
        key=moves.phase(state),
        heading=regions.Heading(episode.name, episode.part, episode.chapters),
        detective=state.case.detective,
        device="television" if viewer.is_screen else "remote" if is_remote else "phone",
        may_act=me is not None,
        seat=me.seat.id if me else None,
        may_switch=me is not None and viewer.has_screen,
        next=stop.leg.kind if stop and not stays else "",
    )


def _staged(state: SagaState, frame: Frame) -> Region:
    step, episode, page = state.step, state.episode, state.sitting.page
    if frame.device == "remote":
        return regions.Remote(frame, state.progress.leg.kind if step == "show" else step)
    if page is not None:
        pages = recap.pages(state)
        cards = len(state.investigation.learned) if episode.start.investigation else None
        return regions.Recap(frame, pages[page], page + 1, len(pages), episode.great_case, cards)
    if step == "intro":
        return regions.Intro(frame, *flow.briefing(state), state.content.soundtrack)
    if step == "court_entry" and episode.bench:
        return regions.Show(frame, episode.bench.entry)
    assert state.stop.staged
    staged = state.stop.staged
    if isinstance(telling := staged.show, shows.Telling) and telling.music and not _has_triumphed(state):
        staged = Staged.of(replace(telling, music=None))
    return regions.Show(frame, staged, tuple(sleuth.seat.name for sleuth in state.people))


def _has_triumphed(state: SagaState) -> bool:
    """Where there is a fight, only that earns the winner's tune."""
    episode, progress = state.episode, state.progress
    if any(stop.leg.kind == "fight" for stop in episode.stops):
        return progress.has_won_fight(episode.part)
    return not episode.saga or episode.part in progress.solved


def _speaker(state: SagaState) -> str:
    return "" if state.sitting.speaker is None else state.sleuth(state.sitting.speaker).seat.name


def _assembly(state: SagaState, frame: Frame) -> Region:
    episode, meeting = state.episode, state.progress.meeting
    assert episode.hall and meeting
    won = next((card for card in episode.clues if card.id == episode.assembly_clue and meeting.has_yielded), None)
    seating = regions.Seating(episode.hall.chair, episode.hall.members, episode.hall.guests)
    extra = solo.known(clues.from_afar(won)) if won else None
    return regions.Assembly(frame, seating, meeting, extra, _speaker(state), state.sitting.talk is not None)


def _scene(state: SagaState, viewer: Viewer, frame: Frame, me: Sleuth | None) -> Region:
    turn, result, staged = state.sitting.relay, state.progress.scene, state.stop.staged
    assert staged
    cheers = sum(turn.cheers.values())
    if me and me.seat.id == turn.player:
        return regions.Playing(frame, staged, turn.turns, result, cheers)
    is_free = turn.player is None or turn.player in viewer.away
    mine = turn.cheers.get(me.seat.id, 0) if me else 0
    return regions.Watching(
        frame,
        staged,
        turn.turns,
        result,
        player="" if turn.player is None else state.sleuth(turn.player).seat.name,
        is_running=turn.is_running and not is_free,
        hero=turn.hero,
        foe=turn.foe,
        cheers=cheers,
        my_cheers=mine,
        cheers_left=relay.MOST_CHEERS - mine,
        may_take_over=is_free or not turn.hero,
        may_skip=is_free or viewer.moderates,
    )


def _ballot(state: SagaState, viewer: Viewer) -> Ballot | None:
    if not (motion := state.sitting.motion):
        return None
    wish, hearing, defendant = motion.wish, state.progress.trial.hearing, state.court.defendant
    cards: tuple[str, ...] = ()
    name, kind = hearing.accused if hearing else "", "adjourn" if isinstance(wish, actions.Adjourn) else "give_up"
    if isinstance(wish, actions.Charge):
        name, kind, cards = defendant or wish.suspect, "defend" if defendant else "accuse", wish.bag
    elif isinstance(wish, actions.Present):
        kind, cards = "present", (wish.card,)
    who = next(one.who for one in state.case.suspects if one.who.name == name)
    evidence = tuple(solo.known(state.case.card(card)) for card in dict.fromkeys(cards))
    return replace(ballot_on(state, motion, viewer, who, evidence), wish=kind)


def _courtroom(state: SagaState, viewer: Viewer, frame: Frame, me: Sleuth | None) -> Region:
    trial, is_heard = court_view.view(state.court, state.progress.trial), frame.device != "remote"
    assert trial.hearing
    hands, left = courtroom.hands(state, viewer.away), (*trial.hearing.finds, *trial.hearing.testimony)
    counts = Counter(hands[card.id] for card in left)
    return regions.Courtroom(
        frame,
        trial,
        case=team.case_of(state, me, ()) if me else None,
        hand=tuple(card for card in left if hands[card.id] in viewer.seats),
        holders=tuple((sleuth.seat.name, counts[sleuth.seat.id]) for sleuth in state.people),
        signs=recap.signs(state),
        ballot=_ballot(state, viewer),
        speaker=_speaker(state),
        awaits_words=state.sitting.talk is not None,
        soundtrack=state.content.soundtrack if is_heard else SILENCE,
        music=state.content.music if is_heard else "null",
        in_pictures=bool(me and state.readers and state.is_child(me.seat.id)),
    )


def _case(state: SagaState, viewer: Viewer, frame: Frame, me: Sleuth | None) -> View:
    episode, ending = state.episode, state.sitting.ending
    if frame.device == "remote":
        state = state.but(content=state.content.but(music="null", soundtrack=SILENCE))
    own = team.view(state, viewer, goes_to_court=episode.bench is not None)
    shown = {name: region for name, region in own.items() if name != "credits"}
    if ballot := _ballot(state, viewer):
        shown = {"ballot": ballot} | shown
    if isinstance(play := shown.get("play"), team.Solution):
        return {"play": regions.Unmasking(frame, _without_omens(play.case), state.content.soundtrack)}
    if not isinstance(play, team.Play):
        return shown
    if ballot:
        play = replace(play, ballot=ballot)
    dossier = None
    if play.case.resolution:
        play = replace(play, case=_without_omens(play.case), may_act=me is not None)
        if not episode.is_finale:
            dossier = regions.Dossier(
                episode.great_case, recap.dossier(state), episode.own_clue not in state.progress.clues
            )
    signs, noticed = recap.signs(state), state.progress.noticed
    sign = signs[-1][1] if signs and noticed.sighting and signs[-1][0] == episode.part else ""
    trial = court_view.view(state.court, state.progress.trial) if episode.bench else None
    return shown | {"play": regions.Chapter(play, trial, signs, sign, frame.next if ending else None, dossier)}


def _without_omens(case: CaseView) -> CaseView:
    """An older edition has its signs in its endings too."""
    return replace(case, resolution=replace(case.resolution, omens=())) if case.resolution else case


def _rest(state: SagaState, viewer: Viewer, frame: Frame) -> View:
    sitting, chapter = state.sitting, recap.chapters(state)[-1] if state.episode.saga else None
    rest = regions.Rest(frame.heading, chapter, sitting.ending, sitting.is_done, len(state.carried), viewer.is_screen)
    has_credits = sitting.ending and not viewer.is_screen
    return {"saga-rest": rest, "credits": team.shares(state, viewer, None)} if has_credits else {"saga-rest": rest}
