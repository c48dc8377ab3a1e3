"""A catalogue and plans that need no database."""

from random import Random

from hypothesis import strategies as st

from cases.logic.kit import built_in_kits
from cases.logic.variety import playable_kinds
from cases.logic.world import STATS, Character, Location, Stats, Thing
from cases.sagas.logic import edition
from cases.sagas.logic.plan import FINALE_KINDS, Appearance, ArcBrief, Assembly, Chapter, Finale, Plan, Possession
from cases.sagas.logic.prose import built_in_prose
from cases.sagas.logic.stock import Stock
from cases.sagas.logic.story import built_in_stories
from cases.staging.scenes import Chase
from tests.cases.specs import LEVELS, NAMES

DEMON, WITNESS = "Zarzagor", "Quirin"


def animal(name):
    random = Random(name)
    return Character(name=name, species="Fuchs", stats=Stats(**{key: random.randint(0, 10) for key in STATS}))


def city(name, size):
    return tuple(Location(name=f"{name} {n}", where=f"am Ort {name} {n}") for n in range(size))


STOCK = Stock(
    detective=animal("Wimpy"),
    suspects={name: animal(name) for name in (*NAMES, DEMON)},
    witnesses={WITNESS: animal(WITNESS)},
    cities={"Groß": city("Groß", 8), "Mittel": city("Mittel", 5), "Klein": city("Klein", 3), "Leer": ()},
    dormant=frozenset({DEMON}),
    things=tuple(Thing(name=f"Ding {n}", description=f"Nur Ding {n}.") for n in range(6)),
)


def cast(count):
    return tuple(Appearance(animal=name) for name in NAMES[:count])


def make(plan):
    return edition.assemble(plan, STOCK, built_in_prose(plan, STOCK))


def rarely(strategy, otherwise):
    return st.integers(0, 4).flatmap(lambda roll: strategy if roll == 4 else st.just(otherwise))


@st.composite
def any_plan(draw):
    """Every option takes part, and about half of the plans have a conflict."""
    count, names = draw(st.integers(2, 8)), draw(st.sampled_from([NAMES[:size] for size in range(3, 9)]))
    name, numbers = st.sampled_from(names), st.integers(1, count)
    cities = rarely(st.sampled_from(["Groß", "Klein"]), "")
    appearances = [
        Appearance(
            animal=who,
            from_chapter=draw(rarely(numbers, 1)),
            pauses=tuple(draw(rarely(st.sets(numbers), ()))),
            announces_return=draw(st.booleans()),
        )
        for who in (*names, *draw(st.sampled_from([(), (WITNESS,)])))
    ]
    chapters = [
        Chapter(
            city=draw(cities),
            kit=draw(rarely(st.sampled_from(list(built_in_kits())), "")),
            kind=draw(rarely(st.sampled_from(list(playable_kinds())), "")),
            culprit=draw(rarely(name, "")),
            motive=draw(rarely(st.just("Aus reiner Neugier."), "")),
            **(
                draw(st.sampled_from([{}, {"assembly": Assembly()}, {"chase": Chase(fugitive=names[0])}]))
                if number < count
                else {}
            ),
        )
        for number in range(1, count + 1)
    ]
    return Plan(
        seed=str(draw(st.integers(0, 10**6))),
        story=draw(st.sampled_from(["", *built_in_stories()])),
        mastermind=draw(rarely(name, "")),
        cast=draw(st.sampled_from([tuple(appearances), tuple(appearances), ()])),
        maturity=draw(st.sampled_from(["kindgerecht", "jugendlich", "erwachsen"])),
        difficulty=draw(st.sampled_from(LEVELS)),
        twist=draw(rarely(st.just(True), False)),
        possession=draw(rarely(st.builds(Possession, host=name, demon=st.just(DEMON)), None)),
        chapters=tuple(chapters),
        finale=Finale(
            kind=draw(st.sampled_from(list(FINALE_KINDS))), city=draw(cities), defendant=draw(rarely(name, ""))
        ),
        arc=draw(rarely(st.builds(ArcBrief, culprit=st.just("Hanne"), alias=st.just("Der Schatten")), None)),
    )
