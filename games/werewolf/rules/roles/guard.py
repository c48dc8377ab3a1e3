from collections.abc import Sequence
from random import Random

from games.werewolf.rules.role import HUNT, Picks, Role, Step, Task, acting, everyone_but, in_vain, picked_or_random
from games.werewolf.rules.state import Player, State


class Guard(Role):
    key = "guard"
    name = "Beschützer"
    with_article = "der Beschützer"
    order = 6
    steps = (HUNT,)
    summary = "Jede Nacht bewachst du eine Tür vor den Wölfen, aber nie zweimal nacheinander dieselbe."
    details = (
        "Du darfst dich selbst beschützen.",
        "Dein Schild hält nur Wölfe auf, kein Gift und keinen Schuss. Wer beschützt und geheilt wird, lebt.",
    )

    def task(self, state: State, me: Player, step: Step) -> Task:
        last = [seat for e in state.log if e.kind == "guard" and e.day == state.day - 1 for seat in e.targets]
        text = "Wen beschützt du? Nicht dieselbe Person wie gestern." if last else "Wen beschützt du heute Nacht?"
        return Task("Dein Schild", text, everyone_but(state, *last))

    def resolve(self, state: State, step: Step, holders: Sequence[Player], picks: Picks, rng: Random) -> State:
        [me] = holders
        for seat in picked_or_random(picks.get(me.id, ()), self.task(state, me, step).targets, 1, rng):
            if not state.is_here(seat):
                return in_vain(acting(state, me), seat, me)
            name = state.name(seat)
            state = acting(state, me).in_night(guarded=(seat,))
            state = state.noting(
                "guard",
                actor=me.id,
                targets=(seat,),
                story=f"{me.name} beschützte {'sich selbst' if seat == me.id else name}.",
                note=f"Du hast {'dich' if seat == me.id else name} beschützt.",
                readers=(me.id,),
            )
        return state


ROLE = Guard()
