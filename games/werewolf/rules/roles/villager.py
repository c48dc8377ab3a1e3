from games.werewolf.rules.role import Role


class Villager(Role):
    key = "villager"
    name = "Dorfbewohner"
    with_article = "ein Dorfbewohner"
    order = 0
    most = 20
    summary = "Nachts träumst du, tagsüber zählt deine Stimme. Hör gut zu und finde die Wölfe."
    details = ("Du hast keine Sonderfähigkeit, aber ohne dich gewinnt das Dorf keine Abstimmung.",)


ROLE = Villager()
