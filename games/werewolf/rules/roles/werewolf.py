from collections import Counter
from collections.abc import Sequence
from random import Random

from common.german import listed
from games.werewolf.rules.role import HUNT, Picks, Role, Step, Task, acting, everyone, everyone_but, in_vain
from games.werewolf.rules.state import Player, State
from lobby.rules.base import SeatId


class Werewolf(Role):
    key = "werewolf"
    name = "Werwolf"
    with_article = "ein Werwolf"
    order = 1
    side = "wolves"
    most = 9
    steps = (HUNT,)
    summary = "Jede Nacht wählt dein Rudel ein Opfer. Tagsüber bist du natürlich völlig unschuldig."
    details = (
        "Die Wölfe kennen einander, sehen nachts die Wahl der anderen und dürfen sich umentscheiden.",
        "Die meisten Stimmen zählen. Bei Gleichstand, oder wenn niemand wählt, entscheidet der Zufall.",
        "Ihr gewinnt, sobald ihr mindestens so viele seid wie alle anderen Lebenden.",
    )

    def pack(self, state: State) -> list[SeatId]:
        return [player.id for player in state.players if player.role == self.key]

    def task(self, state: State, me: Player, step: Step) -> Task:
        pack = self.pack(state)
        watched = tuple((wolf, whom) for wolf in pack if wolf != me.id for whom in state.phase.picks.get(wolf, ()))
        text = "Wen holt ihr euch? Pfoten zeigen dein Rudel." if len(pack) > 1 else "Wen holst du dir heute Nacht?"
        # Lovers read of each other at daybreak, which for a wolf in the first night would be too late.
        for entry in state.log:
            if entry.kind == "love" and entry.day == state.day and me.id in entry.readers:
                text = f"Wen holst du? Vorsicht: Du liebst jetzt {state.name(entry.targets[0])}."
        return Task("Dein Opfer", text, everyone_but(state, *pack), watched=watched)

    def resolve(self, state: State, step: Step, holders: Sequence[Player], picks: Picks, rng: Random) -> State:
        prey = everyone_but(state, *self.pack(state))
        votes = Counter(whom for wolf in holders for whom in picks.get(wolf.id, ()))
        # A couple that the others have left alone has won, and chance must not take that away.
        if not votes and (not prey or set(everyone(state)) == set(state.lovers)):
            return state
        state, most = acting(state, *holders), max(votes.values(), default=0)
        if not (favourites := [seat for seat in prey if votes[seat] == most]):
            return in_vain(state, votes.most_common(1)[0][0], *holders)
        victim = rng.choice(favourites)
        return state.in_night(victim=victim).noting(
            "attack",
            targets=(victim,),
            story=f"Die Wölfe schlichen zu {state.name(victim)}.",
            note=f"Die Jagd galt {state.name(victim)}.",
            readers=tuple(wolf.id for wolf in holders),
        )

    def belongings(self, state: State, me: Player) -> tuple[str, ...]:
        others = [state.name(wolf) for wolf in self.pack(state) if wolf != me.id]
        return (f"Dein Rudel: {listed(others)}" if others else "Du jagst allein.",)


ROLE = Werewolf()
