"""What typed questions are taken to mean. The questions are model-written, as children and adults type."""

import pytest

from cases.logic.kit import SLOT
from cases.logic.puzzle import Term
from cases.logic.world import Character
from cases.script.answers import answer_lines
from cases.script.subjects import Glossary
from cases.script.talk import TOPICS
from cases.script.understanding import intent_of, is_accusation, read

CAST = {"Ida": "Igel", "Jojo": "Frosch", "Selma": "Katze", "Hedi": "Hase", "Doktor Quirin": "Quokka"}
GLOSSARY = Glossary(
    [Character(name=name, species=species) for name, species in CAST.items()],
    [
        Term("place", "Alter Hafen", "im Alten Hafen"),
        Term("place", "Polarmuseum", "im Polarmuseum"),
        Term("place", "Bunte Straße", "in der Bunten Straße"),
        Term("place", "Lange Straße", "in der Langen Straße"),
        Term("time", "Malstunde", "während der Malstunde"),
        Term("time", "Mittag", "am Mittag"),
        Term("thing", "Waffel", "die Waffel"),
        Term("trait", "Schal", "Thema Schal"),
        Term("trait", "gepunktet", "trägt einen gepunkteten Schal", "Schal"),
        Term("trait", "gestreift", "trägt einen gestreiften Schal", "Schal"),
    ],
    ["Zettel der Putzfrau"],
)
# Put to Ida: the question, its intent, and what it is about.
QUESTIONS = """
WO WARST DU | where | Ida
wo wahrst du den | where | Ida
was hatte das quokka dabei | carried | Doktor Quirin
warst du im polar museum | where | Ida, Polarmuseum
stachelchen warst du es | denial |
krieg ich die waffel | permission | Waffel
wer war im jungel | strange_matter |
wer wars sag bitte | deed_who |
Waren Sie beide Male am selben Ort wie Jojo? | company | Ida, Jojo
Trug Hedi die Waffel bei sich? | carried | Hedi, Waffel
Sondern? | where |
Wer denn dann? | asking_back |
Und die von Jojo? | likewise | Jojo
weist du wo das quokka war | where | Doktor Quirin
war da noch wer | company | Ida
was hatest du dabei | carried | Ida
hast du mittags geschlafen | where | Ida, Mittag
Hedi will Sie am Hafen gesehen haben. | confront | Ida, Hedi, Alter Hafen
Wessen Aussage passt nicht zum Zettel? | who_lies | Zettel der Putzfrau
du sihst aus wie ein räuber | looks |
Darf ich fragen, wo Sie am Mittag waren? | where | Ida, Mittag
Würden Sie mir verraten, wie Sie die Malstunde verbracht haben? | where | Ida, Malstunde
Sie waren nicht zufällig im Polarmuseum? | where | Ida, Polarmuseum
An welcher Stelle befanden Sie sich? | where | Ida
Wissen Sie, was Hedi in der Pfote hatte? | carried | Hedi
Könnte es sein, dass Jojo im Museum war? | where | Jojo, Polarmuseum
Wer war schon da, bevor Sie kamen? | order | Ida
Jojo will dich im Museum gesehen haben | confront | Ida, Jojo, Polarmuseum
War das Polarmuseum leer? | who_at | Polarmuseum
was steht auf dem zettel | find_content | Zettel der Putzfrau
wem gehört der zettel | find_owner | Zettel der Putzfrau
Wen kannst du entlasten? | others_where |
sag einfach wers war | deed_who |
ist das dein hut | owning |
Polarmuseum, sehr merkwürdig | about | Polarmuseum
wo wasrt du | where | Ida
wo bisch gsi | where | Ida
wat haste mittags jemacht | where | Ida, Mittag
Hallo Ida, wo warst du, als es geklaut wurde? | where | Ida
Wo haben Sie sich während der Malstunde aufgehalten? | where | Ida, Malstunde
hast du ein alibi | where | Ida
warst du im musem | where | Ida, Polarmuseum
wohin bist du gegangen | where | Ida
nein ich meine selma | likewise | Selma
war das quokka im museum | where | Doktor Quirin, Polarmuseum
wo war ida | where | Ida
Wo war Jojo? | where | Jojo
wo war yoyo | where | Jojo
weisst du wo die katze steckte | where | Selma
hast du den hasen gesehn | where | Hedi
war sellma am alten hafen | where | Selma, Alter Hafen
quirin mittag wo | where | Doktor Quirin, Mittag
wer war in der bunten strasse | who_at | Bunte Straße
wer war bei dir | company | Ida
warst du mit jojo zusammen | company | Ida, Jojo
hast du was geseen | seen |
ist dir was aufgefalen | seen |
host wos gseng | seen |
wer kam nach dir | order | Ida
wer hatte die wafel | carried | Waffel
was hattest du dabei | carried | Ida
Wer trägt einen Schal? | trait | Schal
hat der frosch nen gestreiften schal | trait | Jojo, gestreift
was weist du uber selma | about | Selma
was weisst du ueber die andern | others |
was weist du den so | everything |
was ist mit dem zettel | find | Zettel der Putzfrau
Jojo sagt, du warst gar nicht da! | confront | Ida, Jojo
Kann das jemand bestätigen? | confirm |
und danach? | after |
und Jojo? | likewise | Jojo
wieso denn | why |
wea wa das | deed_who |
Hast du gesehen, wer es geklaut hat? | deed_who |
is jojo der dib | other_did_it | Jojo
lügt die selma | other_lies | Selma
bist du der teter | denial |
was ist pasiert | deed_what |
hast du einen tip | help |
magst du Hedi | opinion | Hedi
wi alt bis du | age |
wie heist du | name |
was ist dein hobbi | hobby |
malst du gerne | liking |
erzähl n witz | joke |
du blöde kuh | rudeness |
halo | greeting |
wie geht's? | feeling |
du bist nett | compliment |
wo war peter | stranger |
asdfgh | |
12345 | |
 ?! | |
"""


@pytest.mark.parametrize("line", QUESTIONS.strip().splitlines(), ids=ascii)
def test_a_question_is_read_as_it_was_meant(line):
    text, intent, about = (part.strip() for part in line.split("|"))
    meaning = read(text, GLOSSARY, "Ida").meaning
    assert (meaning.intent, ", ".join(subject.name for subject in meaning.subjects)) == (intent, about)


def test_a_name_that_fits_two_places_is_not_guessed():
    reading = read("wer war auf der straße", GLOSSARY, "Ida")
    assert [place.name for place in reading.doubt] == ["Bunte Straße", "Lange Straße"]


def test_ordinary_words_name_nothing():
    assert GLOSSARY.named("ich hasse das selber, und die idee hast du lange gehabt") == []


@pytest.mark.parametrize("question", TOPICS.values())
def test_a_buttons_question_can_be_typed(question):
    assert intent_of(question) and not is_accusation(question)


@pytest.mark.parametrize(
    ("stern", "harmless"),
    [
        ("Du warst es!", "Du warst es bestimmt nicht."),
        ("warst du das", "warst du das ganze fest über da"),
        ("das warst du", "wo warst du"),
        ("gib's doch zu", "gib mir einen tipp"),
        ("GIB ES ZU", "gibt es zucker"),
        ("du luegst", "du liegst"),
        ("du lügts", "du lügst nicht"),
        ("lügner!!!", "wer ist der lügner"),
        ("du bist der dib", "du bist nicht der dieb"),
        ("hast du den kuchen geklaut", "du hast nichts geklaut"),
        ("du hast es versteckt", "hast du eine ahnung wo es versteckt ist"),
        ("ich weiß, dass du es warst", "ich glaube nicht, dass du es warst"),
        ("du hast die torte gegessen", "was hast du gegessen"),
        ("ich glaub dir nicht", "ich glaube dir"),
    ],
)
def test_accusations_are_told_from_their_neighbours(stern, harmless):
    assert is_accusation(stern)
    assert not is_accusation(harmless)


def test_only_the_start_of_a_very_long_text_is_read():
    padding = "lirum larum " * 50_000
    assert intent_of(f"alibi {padding}") == "where"
    assert intent_of(f"{padding} alibi") == ""
    assert intent_of("\x00\ud800") == ""


def test_small_talk_uses_only_the_slots_that_are_always_filled():
    for lines in answer_lines().chat.values():
        assert set(SLOT.findall(" ".join(lines))) <= {"name", "species", "detective", "city", "here"}
