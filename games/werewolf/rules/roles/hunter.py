from games.werewolf.rules.role import Role


class Hunter(Role):
    key = "hunter"
    name = "Jäger"
    with_article = "der Jäger"
    order = 4
    shoots_when_dying = True
    summary = "Wenn du stirbst, hast du noch einen letzten Schuss. Ziele gut."
    details = (
        "Du schießt nach jedem Tod: durch Wölfe, Gift, Abstimmung oder gebrochenes Herz.",
        "Du darfst die Flinte auch sinken lassen. Erst nach deinem Schuss steht fest, wer gewonnen hat.",
    )


ROLE = Hunter()
