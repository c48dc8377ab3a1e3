"""What every game owes a standing table: a memory without names, true awards, and no repeats across evenings."""

import pytest

from cases.logic import variety
from games.cards.models import Deck
from games.detective.rules.masquerade.script import questions
from lobby import models
from lobby.live.frames import render
from lobby.rules import awards, screen, table
from lobby.rules.game import GAMES
from tests.contract.kits import KITS
from tests.contract.playing import play
from tests.lobby.family import Family
from tests.party import INVITATION, Party, StoredParty

pytestmark = pytest.mark.django_db
GUESTS = ("Benno", "Clara", "Dörte", "Emil", "Frieda", "Gustav", "Hanna")


@pytest.mark.parametrize("key", GAMES)
def test_a_match_is_told_and_honoured_and_a_removed_name_is_gone_from_it(key):
    KITS[key].curate()
    family = Family(*GUESTS[: max(KITS[key].table_sizes[0], 3) - 1], game=key).keep()
    family.ask("Anna", "start")
    for _ in play(party := StoredParty(family.row.pk)):
        pass
    [memory] = models.Memory.objects.all()
    assert bool(memory.facts) == (GAMES[key].facts_type is not None)
    assert not any(name in memory.facts for name in family.phones)
    if keepsake := GAMES[key].remember(party.state):
        assert {feat for feats in keepsake.feats.values() for feat in feats} <= set(GAMES[key].awards)
    winners = {party.name(seat) for seat in GAMES[key].outcome(party.state).winners}
    assert {name for name, wins, _ in family.standings() if wins} == winners

    family.ask("Anna", "end_evening")
    honours = family.room.table.honours
    assert len({honour.name for honour in honours}) > len(family.phones) / 2
    assert (key in {honour.game for honour in honours}) == bool(GAMES[key].awards)
    for device in (None, family["Benno"].device):
        shown = "".join(map(render, screen.compose(family.evening, device, INVITATION).regions.values()))
        assert all(awards.award_of(honour.game, honour.award).title in shown for honour in honours)

    pages = [f"{family.url}chronik/", f"{family.url}chronik/abend/1/"]
    assert all("Benno" in family["Clara"].text(page) for page in pages)
    family.manage("Anna", task="remove", person=family.person("Benno").pk)
    assert not any("Benno" in family["Clara"].text(page) for page in pages)


def met_in_evenings(key, matches, met):
    """Each match is abandoned in another way, and the room is read from its JSON as after a restart."""
    KITS[key].curate()
    names, seen = ("Anna", "Benno", "Clara"), []
    party = Party(key, *names)
    party.command("Anna", "keep", name="Runde")
    for number in range(matches):
        party.command("Anna", "start")
        seen.append(met(party))
        if number % 2:
            party.store(table.rest(party.evening, party.now))
            for name in names:
                party.join(name)
        else:
            party.command("Anna", "to_lobby")
            party.command("Anna", "choose_game", game="toy")
            party.command("Anna", "choose_game", game=key)
        party.store(party.evening.in_room(party.room.model_validate_json(party.room.model_dump_json())))
    return seen


def test_no_card_question_repeats_until_the_deck_has_run_out():
    KITS["cards"].curate()
    count = len(Deck.objects.get().questions)
    questions = met_in_evenings("cards", count + 1, lambda party: party.state.question)
    assert (len(set(questions[:count])), questions[-1]) == (count, questions[0])


def test_no_story_or_kind_of_puzzle_repeats_until_they_have_run_out():
    kinds = len(variety.playable_kinds())
    cases = met_in_evenings("together", 2 * kinds, lambda party: party.state.case)
    assert len({case.kind for case in cases[:kinds]}) == len({case.kind for case in cases[kinds:]}) == kinds
    assert len({case.kit for case in cases}) == len(cases)


def test_no_question_or_scene_of_the_masks_repeats_until_they_have_run_out():
    def ask_the_last(party):
        party.act("Anna", "ask_all", question=party.state.round.offered[-1])
        return party.state.history[-1], party.state.content.kit

    for column in zip(*met_in_evenings("masquerade", len(questions()), ask_the_last), strict=True):
        assert len(set(column)) == len(questions())
