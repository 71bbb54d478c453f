import pytest

from spacy_menuner.corpus.convert import convert
from spacy_menuner.corpus.gold import Target, get_targets
from spacy_menuner.errors import InputError
from support import names

OPINIONS = """<?xml version="1.0" encoding="UTF-8"?>
<Reviews><Review><sentences><sentence>
<text>Fish &amp; chips, and pizzas.</text><Opinions>
<Opinion target="Fish &amp; chips" from="0" to="12"/>
<Opinion target="Fish &amp; chips" from="0" to="12"/>
<Opinion target="NULL" from="0" to="0"/>
<Opinion target="pizza" from="18" to="23"/>
</Opinions></sentence></sentences></Review></Reviews>"""


def read(tmp_path, text):
    (tmp_path / "a.xml").write_text(text)
    return convert(tmp_path / "a.xml")


def test_null_repeated_and_inner_targets_are_counted(tmp_path):
    conversion = read(tmp_path, OPINIONS)
    assert [names(doc) for doc in conversion.docs] == [["Fish & chips", "pizza"]]
    assert sorted(conversion.repairs.values()) == [[5], [6], [7]]


def test_aspect_terms(tmp_path):
    term = '<aspectTerms><aspectTerm term="fan" from="5" to="8"/></aspectTerms>'
    text = f"<sentences><sentence><text>Loud fan.</text>{term}</sentence></sentences>"
    (doc,) = read(tmp_path, text).docs
    assert [(entity.text, entity.label_) for entity in doc.ents] == [("fan", "ASPECT")]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('from="18"', 'from="19"', r"a\.xml:7: expected 'pizza' at 19-23"),
        ('to="23"', 'to="99"', r"a\.xml:7: expected from and to"),
        ("</text>", "", "not well-formed XML"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, OPINIONS.replace(old, new))


@pytest.mark.parametrize(
    ("first", "second", "polarity"),
    [
        ("positive", "positive", "positive"),
        ("positive", "negative", None),
        ("conflict", "conflict", None),
    ],
)
def test_a_target_has_the_polarity_that_its_opinions_agree_on(tmp_path, first, second, polarity):
    text = OPINIONS.replace('to="23"', 'to="23" polarity="neutral"')
    for value in (first, second):
        text = text.replace('to="12"/>', f'to="12" polarity="{value}"/>', 1)
    (doc,) = read(tmp_path, text).docs
    assert get_targets(doc) == [Target(0, 12, polarity), Target(18, 23, "neutral")]
