from collections.abc import Sequence
from random import Random

from games.werewolf.rules.role import Picks, Role, Step, Task, acting, everyone, in_vain
from games.werewolf.rules.state import Death, Player, State
from lobby.rules.base import SeatId

# Two steps of one pick each, so that using both potions takes no more taps than dreaming does.
HEAL = Step(
    "heal",
    name="Der Heiltrank der Hexe",
    order=30,
    share=0.6,
    lines=(
        "Im Hexenhaus brennt noch Licht. Es duftet nach Heilkräutern.",
        "Ein Kessel blubbert. Ob die Hexe heute jemanden rettet?",
        "Die Hexe hält ein Fläschchen gegen den Mond und überlegt.",
    ),
)
POISON = Step(
    "poison",
    name="Das Gift der Hexe",
    order=31,
    share=0.6,
    lines=(
        "Ganz hinten im Regal der Hexe steht noch ein zweites Fläschchen.",
        "Grüner Rauch steigt aus dem Schornstein. Das riecht nicht gesund.",
        "Ein Korken quietscht. Oder war es nur der Wind?",
    ),
)


class Witch(Role):
    key = "witch"
    name = "Hexe"
    with_article = "die Hexe"
    order = 3
    steps = (HEAL, POISON)
    summary = "Du hast einen Heiltrank und einen Gifttrank, jeden nur einmal im Spiel."
    details = (
        "Solange du den Heiltrank hast, erfährst du, wen die Wölfe gewählt haben, auch wenn die Person beschützt ist.",
        "Du darfst dich selbst heilen und beide Tränke in derselben Nacht verwenden.",
        "Gegen dein Gift hilft nichts. Wählst du nichts, behältst du deine Tränke.",
        "Vergiftest du das Opfer der Wölfe, ist dein Gift trotzdem verbraucht, auch wenn es ohnehin gestorben wäre.",
    )

    def task(self, state: State, me: Player, step: Step) -> Task | None:
        victim = state.night.victim
        if step.key in me.spent:
            return None
        if step is POISON:
            return Task("Dein Gift", "Wen vergiftest du? Niemanden? Dann tippe dich selbst an.", everyone(state))
        if victim is None or not state.is_here(victim):
            return None
        who = "dich" if victim == me.id else state.name(victim)
        text = f"Die Wölfe holen {who}. Heilen? Tippe {who} an, sonst jemand anderen."
        return Task("Dein Heiltrank", text, everyone(state), focus=victim)

    def potion_target(self, state: State, me: Player, step: Step, picked: Sequence[SeatId]) -> SeatId | None:
        """None if her pick declines the potion."""
        return next(
            (seat for seat in picked if (seat != me.id if step is POISON else seat == state.night.victim)), None
        )

    def describe(self, state: State, me: Player, step: Step, picked: Sequence[SeatId]) -> str:
        target = self.potion_target(state, me, step, picked)
        whom = "niemanden" if target is None else "sich selbst" if target == me.id else state.name(target)
        return f"{'vergiftet' if step is POISON else 'heilt'} {whom}"

    def resolve(self, state: State, step: Step, holders: Sequence[Player], picks: Picks, rng: Random) -> State:
        [me] = holders
        target = self.potion_target(state, me, step, picks.get(me.id, ()))
        if target is None:
            return state
        if not state.is_here(target):
            return in_vain(state, target, me)
        name = state.name(target)
        if step is POISON:
            state = state.in_night(doomed=(*state.night.doomed, Death(seat=target, cause="poison")))
            story, note = f"{me.name} vergiftete {name}.", f"Du hast {name} vergiftet."
        else:
            state = state.in_night(healed=(target,))
            story = f"{me.name} heilte {'sich selbst' if target == me.id else name}."
            note = f"Du hast {'dich' if target == me.id else name} geheilt."
        state = acting(state, me).spending(me.id, step.key)
        return state.noting(step.key, actor=me.id, targets=(target,), story=story, note=note, readers=(me.id,))

    def belongings(self, state: State, me: Player) -> tuple[str, ...]:
        potions = {HEAL.key: "Heiltrank", POISON.key: "Gifttrank"}
        return (", ".join(f"{name} {'leer' if key in me.spent else 'voll'}" for key, name in potions.items()),)


ROLE = Witch()
