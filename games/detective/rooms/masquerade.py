"""„Wer steckt dahinter?“, in which players hide among the animals, as the room engine sees it."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from cases.catalogue import casting
from cases.logic.case import CardKind, Case
from cases.logic.world import MIN_SUSPECTS, Character
from cases.providers import claude
from cases.script.masks import GRADES, REPLIES
from cases.script.talk import Topic
from games.detective.rooms import base
from games.detective.rules.masquerade import bot, memory, model_requests, moves, rounds, view
from games.detective.rules.masquerade import options as lobby_rules
from games.detective.rules.masquerade.options import Options, SetPace
from games.detective.rules.masquerade.state import Content, MaskAction, Role, Setting, State
from games.detective.solo import songs
from lobby.rules.base import Effect, Outcome, Seat, SeatId, View, Viewer
from lobby.rules.chance import Rng

# The cards that an animal knows on each topic of the questions.
KINDS: dict[Topic, tuple[CardKind, ...]] = {
    "everything": ("claim", "statement", "alibi", "refutation", "trait"),
    "whereabouts": ("claim",),
    "seen": ("statement", "alibi", "refutation"),
    "others": ("statement", "trait"),
}


def _role(case: Case, who: Character) -> Role:
    """One card for each topic, so that a role fits on a phone."""
    told = {topic: c.text for c in case.cards for topic in KINDS if c.speaker == who.name and c.kind in KINDS[topic]}
    return Role(who=who, knows=tuple((topic, told[topic]) for topic in KINDS if topic in told))


class Masquerade(base.DetectiveGame[Options, Content, State]):
    key = "masquerade"
    title = "Wer steckt dahinter?"
    options_type = Options
    content_type = Content
    state_type = State
    actions = TypeAdapter(MaskAction)
    option_actions = TypeAdapter(SetPace)
    facts_type = memory.Masks
    awards = memory.AWARDS

    start = staticmethod(rounds.start)
    act = staticmethod(moves.act)
    on_roster = staticmethod(rounds.on_roster)
    view = staticmethod(view.view)
    deadline = staticmethod(rounds.deadline)
    on_deadline = staticmethod(rounds.on_deadline)
    bot = staticmethod(bot.move)
    remember = staticmethod(memory.remember)
    effects = staticmethod(model_requests.pending)

    def offer(self, options: Options) -> Options:
        return options.but(animals=casting.most_suspects(), payer=options.payer or base.new_payer())

    def seat_limits(self, options: Options) -> tuple[int, int]:
        return options.seat_limits

    def configure(self, options: Options, lineup: Sequence[Seat], seat: SeatId, action: SetPace) -> Options:
        return lobby_rules.configure(options, action)

    def lobby_view(self, options: Options, lineup: Sequence[Seat], viewer: Viewer) -> View:
        return lobby_rules.lobby_view(options, viewer)

    def after_match(self, options: Options, state: State) -> Options:
        return lobby_rules.remembering(options, state.history, state.content.kit)

    @base.as_refusal()
    def prepare(self, options: Options) -> Content:
        """A case lends the scene and the testimony. Its solution is thrown away."""
        seed = casting.new_seed()
        order = casting.draw_spec(seed, "mittel", max(options.animals, MIN_SUSPECTS))
        case = casting.with_built_in_kit(order, seed, met=options.kits_played)
        setting = Setting(
            detective=case.detective,
            deed=case.deed,
            place=case.places[0],
            city=case.city,
            weather=case.weather,
            music=base.music(),
            winner=songs.soundtrack().winner,
        )
        return Content(
            setting=setting,
            roles=tuple(_role(case, resident.who) for resident in case.residents),
            questions=options.questions,
            seconds=options.seconds,
            payer=base.paying(options.payer),
            asked_before=options.asked_before,
            kit=case.kit,
        )

    def seated(self, state: State) -> Sequence[SeatId]:
        return [player.seat.id for player in state.seated]

    def phase(self, state: State) -> str:
        return f"{state.round.number}-{len(state.history)}-{state.step}"

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(winners=tuple(view.winners(state))) if state.step == "over" else None

    async def perform(self, effect: Effect) -> str:
        """Gives "" where the script or the table must stand in."""
        call = model_requests.CALLS.validate_json(effect.request)
        if isinstance(call, model_requests.Chorus):
            replies = await claude.answer_for_all(call.hearing, (call.payer,))
            return REPLIES.dump_json(replies).decode() if replies else ""
        grades = await claude.referee(call.performances, (call.payer,))
        return GRADES.dump_json(grades).decode() if grades else ""

    def on_effect(self, state: State, key: str, result: str | None, rng: Rng, now: float) -> State:
        return model_requests.finish(state, result, rng, now)
