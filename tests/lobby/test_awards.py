from random import Random

from lobby.rules.awards import MOST, Part, award_of, give
from lobby.rules.game import GAMES


def test_an_award_for_the_best_goes_to_the_best_and_the_others_are_shared_out():
    given = give(
        [
            Part(1, "cards", 1, {"points": 4, "streak": 3, "first": 1, "judged": 1}),
            Part(2, "cards", 0, {"points": 1, "last": 1, "judged": 2}),
            Part(3, "cards", 0, {"unlucky": 1, "judged": 2}),
        ]
    )
    got = {award.key: (award.person, award.value) for award in given}
    assert (got["wins"], got["points"], got["unlucky"], got["last"]) == ((1, 1), (1, 4), (3, 1), (2, 1))


def test_in_any_evening_each_award_is_true_each_game_has_one_and_so_do_most_people():
    for seed in range(100):
        random = Random(seed)
        people = range(1, random.randint(3, 12))
        games = random.choices([key for key, game in GAMES.items() if game.awards], k=random.randint(1, 6))
        parts = [
            Part(person, game, random.randint(0, 1), {key: random.randint(0, 3) for key in GAMES[game].awards})
            for game in games
            for person in people
        ]
        given = give(parts)
        assert len(given) <= MOST
        assert {award.game for award in given} >= set(games)
        assert len({award.person for award in given}) > len(people) / 2
        for one in (one for one in given if one.game):
            award = award_of(one.game, one.key)
            total = sum if award.adds_up else max
            values = {p: total(x.feats[one.key] for x in parts if (x.person, x.game) == (p, one.game)) for p in people}
            assert one.value == values[one.person] >= award.at_least
            assert one.value == max(values.values()) or not award.only_to_the_best
