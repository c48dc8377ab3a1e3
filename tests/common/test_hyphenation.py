from common.hyphenation import BREAK, hyphenated


def test_long_words_get_breaks_between_syllables_and_stay_text():
    marked = str(hyphenated("<b> Einkaufswagen")).replace(BREAK, "|")
    assert marked == '&lt;b&gt; <span class="long-word">Einkaufs|wagen</span>'


def test_a_words_own_hyphen_is_not_doubled():
    marked = str(hyphenated("Wolfgang-Alexander")).replace(BREAK, "|")
    assert ("|" in marked, "-|" in marked, "|-" in marked) == (True, False, False)
