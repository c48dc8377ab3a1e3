from collections.abc import Sequence
from random import Random

from games.werewolf.rules.role import Picks, Role, Step, Task, acting, everyone, in_vain, picked_or_random
from games.werewolf.rules.state import Player, State

MATCHMAKING = Step(
    "love",
    name="Amors Pfeile",
    order=10,
    picks=2,
    first_night_only=True,
    lines=(
        "Amor spannt seinen Bogen. Zwei Herzen ahnen noch nichts.",
        "Etwas Kleines mit Flügeln flattert über die Dächer und kichert.",
        "Zwei Pfeile schwirren durch die erste Nacht.",
    ),
)


class Cupid(Role):
    key = "cupid"
    name = "Amor"
    with_article = "Amor"
    order = 5
    steps = (MATCHMAKING,)
    summary = "In der ersten Nacht verkuppelst du zwei. Stirbt eine Hälfte, stirbt auch die andere."
    details = (
        "Du darfst dich selbst wählen. Die beiden erfahren im Morgengrauen voneinander, aber nicht ihre Rollen.",
        "Ein verliebter Wolf erfährt es schon vor der Jagd.",
        "Liebt ein Wolf jemanden aus dem Dorf, gewinnt das Paar allein, wenn nur noch die beiden leben.",
    )

    def task(self, state: State, me: Player, step: Step) -> Task:
        return Task("Deine Pfeile", "Welche zwei verlieben sich? Du darfst dabei sein.", everyone(state))

    def resolve(self, state: State, step: Step, holders: Sequence[Player], picks: Picks, rng: Random) -> State:
        [me] = holders
        state, picked = acting(state, me), picked_or_random(picks.get(me.id, ()), everyone(state), 2, rng)
        if gone := [seat for seat in picked if not state.is_here(seat)]:
            return in_vain(state, gone[0], me)
        if len(picked) < 2:
            return state
        one, other = picked
        couple = f"{state.name(one)} und {state.name(other)}"
        state = state.but(lovers=(one, other))
        state = state.noting(
            "match",
            actor=me.id,
            targets=(one, other),
            story=f"Amors Pfeile trafen {couple}.",
            note=f"Du hast {couple} verkuppelt.",
            readers=() if me.id in state.lovers else (me.id,),
        )
        for lover, beloved in ((one, other), (other, one)):
            note = f"Du bist in {state.name(beloved)} verliebt. Ihr lebt und sterbt gemeinsam."
            state = state.noting("love", targets=(beloved,), note=note, readers=(lover,))
        return state


ROLE = Cupid()
