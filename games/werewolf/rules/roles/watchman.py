from common.german import listed
from games.werewolf.rules.role import Role
from games.werewolf.rules.state import Player, State


class Watchman(Role):
    key = "watchman"
    name = "Nachtwächter"
    with_article = "der Nachtwächter"
    order = 7
    summary = "Jede Nacht erfährst du, wie viele deiner beiden Nachbarn wirklich wach waren."
    details = (
        "Deine Nachbarn sind die nächsten Lebenden links und rechts von dir.",
        "Wach sind Werwölfe, Seherin und Beschützer, Amor in der ersten Nacht und die Hexe, wenn sie Tränke nutzt.",
    )

    def at_daybreak(self, state: State, me: Player) -> State:
        neighbours = tuple(seat for seat in dict.fromkeys(state.neighbours(me.id)) if seat != me.id)
        if not neighbours:
            return state
        awake = sum(seat in state.night.active for seat in neighbours)
        finding = ("war niemand", "war genau eine Person", "waren beide")[awake]
        note = f"Von {listed(map(state.name, neighbours))} {finding} wach."
        story = f"{me.name} lauschte: {note}"
        return state.noting(
            "watch", actor=me.id, targets=neighbours, value=awake, story=story, note=note, readers=(me.id,)
        )


ROLE = Watchman()
