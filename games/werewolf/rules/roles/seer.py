from collections.abc import Sequence
from random import Random

from games.werewolf.rules import roles
from games.werewolf.rules.role import HUNT, Picks, Role, Step, Task, acting, everyone_but, in_vain, picked_or_random
from games.werewolf.rules.state import Player, State


class Seer(Role):
    key = "seer"
    name = "Seherin"
    with_article = "die Seherin"
    order = 2
    steps = (HUNT,)
    summary = "Jede Nacht blickst du hinter eine Maske. Verrate dein Wissen nicht zu früh."
    details = (
        "Je nach Hausregel erfährst du die genaue Rolle oder nur, ob es ein Werwolf ist.",
        "Die Antwort kommt im Morgengrauen und steht danach auf deiner Rollenkarte.",
    )

    def task(self, state: State, me: Player, step: Step) -> Task:
        return Task("Dein Blick", "Hinter wessen Maske willst du schauen?", everyone_but(state, me.id))

    def resolve(self, state: State, step: Step, holders: Sequence[Player], picks: Picks, rng: Random) -> State:
        [me] = holders
        for seat in picked_or_random(picks.get(me.id, ()), self.task(state, me, step).targets, 1, rng):
            if not state.is_here(seat):
                return in_vain(acting(state, me), seat, me)
            seen = state.player(seat)
            is_wolf = roles.is_wolf(seen)
            side = "ein Werwolf" if is_wolf else "kein Werwolf"
            truth = roles.ROLES[seen.role].with_article if state.settings.seer_learns == "role" else side
            state = acting(state, me).noting(
                "vision",
                actor=me.id,
                targets=(seat,),
                value=is_wolf,
                story=f"{me.name} sah: {seen.name} ist {truth}.",
                note=f"{seen.name} ist {truth}.",
                readers=(me.id,),
            )
        return state


ROLE = Seer()
