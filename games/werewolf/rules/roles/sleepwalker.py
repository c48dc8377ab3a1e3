from games.werewolf.rules.role import Role
from games.werewolf.rules.state import Player, State

LUCK = "luck"


class Sleepwalker(Role):
    key = "sleepwalker"
    name = "Schlafwandler"
    with_article = "der Schlafwandler"
    order = 8
    summary = "Beim ersten Angriff der Wölfe liegst du gar nicht im Bett. Du überlebst ihn."
    details = (
        "Im Morgengrauen erfährst du, dass sie da waren. Beim zweiten Mal finden sie dich.",
        "Wirst du beschützt oder geheilt, bleibt dir dein Glück für später. Gegen Gift hilft es nicht.",
    )

    def when_attacked(self, state: State, me: Player) -> State | None:
        if LUCK in me.spent:
            return None
        return state.spending(me.id, LUCK).noting(
            "escape",
            actor=me.id,
            story=f"Doch das Bett war leer: {me.name} spazierte schlafend übers Dach.",
            note="Pfotenspuren vor deinem Bett! Zum Glück warst du unterwegs.",
            readers=(me.id,),
        )

    def belongings(self, state: State, me: Player) -> tuple[str, ...]:
        return ("Dein Glück ist aufgebraucht.",) if LUCK in me.spent else ()


ROLE = Sleepwalker()
