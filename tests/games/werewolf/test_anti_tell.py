"""What reaches a phone at night, byte for byte."""

import re
from dataclasses import replace
from random import Random

import pytest

from games.werewolf.rules import moves
from games.werewolf.rules.roles import ROLES
from lobby.live.frames import Renderer, render
from lobby.rules import timers
from tests import seeds
from tests.games.werewolf.village import Village
from tests.party import Party

NAMES = ("Anna", "Ben", "Cem", "Dora", "Emil", "Finn", "Gül", "Hans", "Ida", "Jan", "Kim")
DEAL = (*ROLES, "werewolf", "villager")


class Table:
    """Anna hosts. Everything that is sent to `watched` is kept."""

    def __init__(self, roles, watched, **rules):
        seeds.start("the same public dice")
        self.party = party = Party("werewolf", *NAMES)
        for role in set(ROLES) - {"villager"}:
            party.ask("Anna", "options", "role_count", role=role, count=DEAL.count(role))
        for name, value in rules.items():
            party.ask("Anna", "options", "rule", name=name, value=value)
        party.command("Anna", "start")
        players = tuple(player.but(role=role) for player, role in zip(party.state.players, roles, strict=True))
        party.evening = replace(
            party.evening, match=replace(party.evening.match, state=party.state.but(players=players))
        )
        self.watched, self.shown, self.frames = watched, None, []
        self.record()

    def record(self):
        current = self.party.screen(self.watched)
        if frame := Renderer().frame(self.shown, current):
            self.frames.append(frame)
        self.shown = current

    def act(self, name, type, **fields):
        self.party.act(name, type, **fields)
        self.record()

    def time_passes(self):
        party = self.party
        party.pulse = party.pulse.but(now=timers.next_due(party.evening))
        party.store(timers.advance(party.evening, party.now))
        self.record()

    def until(self, kind, step=""):
        while (self.party.state.phase.kind, self.party.state.phase.step) != (kind, step):
            self.time_passes()

    def named(self, role):
        return [player.name for player in self.party.state.players if player.role == role]


def deals(viewer, role, count=6):
    """Deals that differ in everything that this viewer may not know. Kim stays a villager and Jan a wolf for wolves."""
    fixed = {"Kim": "villager", **({viewer: role} if viewer else {}), **({"Jan": role} if role == "werewolf" else {})}
    rest = list(DEAL)
    for dealt in fixed.values():
        rest.remove(dealt)
    for seed in range(count):
        shuffled = iter(Random(seed).sample(rest, len(rest)))
        yield [fixed.get(name) or next(shuffled) for name in NAMES]


def first_night(table, random):
    """In public the same happens each time: Kim dies. In the dark everyone else does something else."""
    party, viewer = table.party, table.watched
    bystanders = [party.id(name) for name in NAMES if name not in ("Kim", viewer)]
    table.until("night", "love")
    while party.state.phase.kind == "night":
        for player in party.state.living:
            allowed = [seat for seat in moves.targets(party.state, player.id) if seat in bystanders]
            step = party.state.phase.step
            if (player.role, step) == ("werewolf", "hunt"):
                picks = [party.id("Kim")]
            elif (player.role, step) == ("witch", "poison"):
                picks = [player.id]
            else:
                picks = allowed[:2] if player.name == viewer else random.sample(allowed, 2)
            for target in picks:
                table.act(player.name, "pick", target=target)
            if step == "hunt":
                is_seen = player.name == viewer or player.role == "werewolf"
                table.act(player.name, "write", text="Kim?" if is_seen else str(random.random()))
        table.time_passes()
    table.until("vote")
    assert [player.name for player in party.state.players if not player.alive] == ["Kim"]


@pytest.mark.parametrize(
    ("viewer", "role"),
    [(None, None), ("Anna", "villager"), *(("Ben", role) for role in ROLES if role not in ("seer", "watchman"))],
)
def test_permuting_unknown_roles_leaves_a_viewers_frames_identical(viewer, role):
    """The seer's and the watchman's results depend on the deal; the contract suite holds theirs fixed."""
    streams, dealt = set(), set()
    for seed, roles in enumerate(deals(viewer, role)):
        table = Table(roles, viewer, whispers=True)
        first_night(table, Random(seed))
        streams.add(tuple(table.frames))
        dealt.add(tuple(roles))
    assert (len(dealt), len(streams)) == (6, 1)


@pytest.mark.parametrize("step", ["love", "hunt", "heal", "poison"])
@pytest.mark.parametrize("viewer", [None, "Anna"])
def test_frames_do_not_show_whose_pick_has_left(viewer, step):
    """Kim goes after all but the viewer have picked her, or else nobody has."""
    streams = set()
    for seed, roles in enumerate(deals(viewer, "villager", count=4)):
        table = Table(roles, viewer)
        party, kim = table.party, table.party.id("Kim")
        table.until("night", step)
        for name in NAMES[1:-1] if seed % 2 else ():
            table.act(name, "pick", target=kim)
        party.command("Kim", "leave")
        table.record()
        table.until("stirring")
        streams.add(tuple(table.frames))
    assert len(streams) == 1


def test_a_wolfs_pick_reaches_the_pack_and_nobody_else():
    sent = {}
    for name in (*NAMES, None):
        table = Table(DEAL, name)
        table.until("night", "hunt")
        before = len(table.frames)
        table.act(table.named("werewolf")[0], "pick", target=table.party.id("Kim"))
        sent[name] = len(table.frames) - before
    assert [name for name, count in sent.items() if count] == table.named("werewolf")


@pytest.mark.parametrize(
    ("kind", "step"), [("night", s) for s in ("love", "hunt", "heal", "poison")] + [("stirring", "")]
)
def test_every_living_player_gets_the_same_layout_clock_and_flock(kind, step):
    table = Table(DEAL, None, whispers=True)
    table.until(kind, step)
    shapes = set()
    for name in NAMES[1:]:
        regions = table.party.screen(name).regions
        markup = re.sub(r'<span class="mark.*?</span>', "", render(regions["circle"]), flags=re.S)
        tags = tuple(re.findall(r"<(\w+)", markup))
        shapes.add((tuple(regions), tags, regions["narration"], regions.get("meadow"), regions["circle"].picks))
        assert regions["circle"].text
    assert len(shapes) == 1


def test_only_the_narrator_learns_who_has_picked_at_night_and_waits_for_dreamers_too():
    village = Village("Wolf:werewolf Anna Ben Cem Dora", narrator="Erna").until("hunt")
    before = village.view("Dora"), village.view()
    view = village.pick(Wolf="Anna", Anna="Ben", Ben="Cem").view("Erna")
    assert (village.view("Dora"), village.view()) == before
    assert view["prompter"].waiting == "Warten auf Cem und Dora …"
    assert [chair.name for chair in view["circle"].chairs if chair.is_done] == ["Wolf", "Anna", "Ben"]
    assert len(view["backstage"].picks) == 1
    assert village.pick(Cem="Ben", Dora="Ben").view("Erna")["prompter"].waiting == "Alle haben gewählt."


def test_whoever_has_a_pick_to_make_is_told_to_tap_in_the_same_words():
    village = Village("Wolf:werewolf Anna:seer Ben Cem Dora").until("hunt")
    assert {village.view(name)["circle"].choice for name in village.seats} == {"Tippe auf eine Figur."}
    village.pick(Wolf="Dora").until("vote").pick(Anna="Wolf")
    choices = [village.view(name)["circle"].choice for name in ("Anna", "Ben", "Dora")]
    assert choices == ["Du stimmst gegen Wolf.", "Tippe auf eine Figur.", ""]


def test_a_late_arrival_is_told_when_they_join_and_then_sees_only_their_card():
    village = Village("Wolf:werewolf Anna Ben Cem Dora").until("day").arrive("Lena").admit("Lena")
    assert village.view()["circle"].choice == "Lena steigt ein, sobald es Nacht wird."
    view = village.until("dusk").view("Lena")
    assert view["role-card"].to_confirm
    assert "circle" not in view
    assert "tauschen" in village.view("Wolf", moderates=True)["circle"].choice
    assert "circle" in village.act("Lena", "ready").view("Lena")


def test_the_pack_can_read_back_all_of_tonights_whispers_and_nobody_else_any():
    village = Village("Wolf:werewolf Ulf:werewolf Anna Ben Cem", whispers=True).until("hunt")
    for number in range(6):
        village.act("Wolf", "write", text=f"Plan {number}")
    assert [len(village.view(name)["whispers"].lines) for name in ("Ulf", "Anna")] == [6, 0]


def test_in_ghost_mode_only_the_dead_see_behind_the_stage():
    table = Table(DEAL, None, ghosts=True, whispers=True)
    first_night(table, Random(1))
    assert [name for name in (*NAMES, None) if "Hinter der Bühne" in table.party.frame(name)] == ["Kim"]
