import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote.knowledge.matcher import Matcher, evidence_for, undisguise
from connote.knowledge.snapshot import Entity, Snapshot
from connote.knowledge.sources import identity_snapshot
from connote.text.plain import plain_text


def entity(label, *names, **fields):
    return Entity(f"urn:test:{label}", label, names=names, **fields)


GRAPH = Snapshot.linked(
    [
        entity("gender", groups=("gender",)),
        entity("woman", "woman", "women", "lady", parents=("urn:test:gender",)),
        entity("man", "man", "men"),
        entity("gay", "gay"),
        entity("gay man", "gay man", "gay men"),
        entity("Muslim", "Muslim"),
        entity("Māori", "Māori"),
        entity("non-binary", "non-binary"),
        entity("transgender", "transgender"),
        entity("Black", "black people", ambiguous_names=("black",), not_in=("black coffee",)),
        entity("WHO", "WHO"),
        entity("flag", "🏳️‍🌈", "LGBT+"),
        entity("slur", "slat", "zorblax", kind="slur"),
    ]
)
MATCHER = Matcher(GRAPH)


def found(text):
    return [(text[m.start : m.end], GRAPH.entities[m.entity].label) for m in MATCHER.find(text)]


@pytest.mark.parametrize(
    ("text", "span", "label"),
    [
        ("WOMEN vote", "WOMEN", "woman"),
        ("the ladies' room", "ladies", "woman"),
        ("a woman's work", "woman", "woman"),
        ("a woman’s work", "woman", "woman"),
        ("two Muslims.", "Muslims", "Muslim"),
        ("maori art", "maori", "Māori"),
        ("non binary", "non binary", "non-binary"),
        ("nonbinary", "nonbinary", "non-binary"),
        ("black-people", "black-people", "Black"),
        ("**women**", "women", "woman"),
        ("so,women!", "women", "woman"),
        ("proud gay men", "gay men", "gay man"),
        ("ﬃ İ &amp; women", "women", "woman"),
        ("yes 🏳️‍🌈!", "🏳️‍🌈", "flag"),
        ("lgbt+ rights", "lgbt+", "flag"),
        ("the WHO says", "WHO", "WHO"),
    ],
)
def test_plain_spellings_match_and_are_left_as_written(text, span, label):
    assert found(text) == [(span, label)]
    read = plain_text(text)
    assert undisguise(read, MATCHER.find_in(read)).text == read.text


@pytest.mark.parametrize(
    ("text", "span", "plain"),
    [
        ("all w0men are", "w0men", "all women are"),
        ("mu5l1m5 are", "mu5l1m5", "muslims are"),
        ("so g@y!", "g@y", "so gay!"),
        ("w*men are", "w*men", "women are"),
        ("z*****x", "z*****x", "zorblax"),
        ("he is g a y today", "g a y", "he is gay today"),
        ("a g.a.y friend", "g.a.y", "a gay friend"),
        ("I l i k e w o m e n", "w o m e n", "I like women"),
        ("woooomen", "woooomen", "women"),
        ("wоmеn", "wоmеn", "women"),
        ("ｗｏｍｅｎ", "ｗｏｍｅｎ", "women"),
        ("ᴡᴏᴍᴇɴ", "ᴡᴏᴍᴇɴ", "women"),
        ("wo\u200bmen", "wo\u200bmen", "women"),
        ("wom&#101;n", "wom&#101;n", "women"),
        ("women\u0303 vote", "women\u0303", "women vote"),
        ("#RespectAllWomen", "Women", "Respect All Women"),
        ("#muslimcooking", "muslim", "muslim cooking"),
        ("Ilikewomen", "women", "I like women"),
        ("mus lims", "mus lims", "muslims"),
        ("a z0rbl@x", "z0rbl@x", "a zorblax"),
        ("z o r b l a x", "z o r b l a x", "zorblax"),
        ("#banzorblaxesnow", "zorblaxes", "#ban zorblaxes now"),
        ("<p>wo<b>m</b>en</p>", "wo<b>m</b>en", "women"),
        ("ask the @Muslims", "Muslims", "ask the Muslims"),
        ("wo-men", "wo-men", "women"),
        ("Mulsims", "Mulsims", "Muslims"),
    ],
)
def test_disguises_are_found_and_spelt_plainly(text, span, plain):
    matches = MATCHER.find(text)
    assert [text[m.start : m.end] for m in matches] == [span]
    read = plain_text(text)
    undisguised = undisguise(read, MATCHER.find_in(read))
    assert undisguised.text == plain
    (match,) = MATCHER.find_in(undisguised)
    assert text[slice(*undisguised.source(match.start, match.end))] == span


def test_a_term_is_found_though_plain_text_takes_it_for_a_slip():
    matcher = Matcher(Snapshot.linked([entity("term", "frendly")]))
    read = plain_text("so frendly")
    assert read.text == "so friendly"
    assert undisguise(read, matcher.find_in(read)).text == "so frendly"


@pytest.mark.parametrize(
    "text",
    [
        "who is there",
        "WHO ARE YOU",
        "a black coffee",
        "two black coffees",
        "mango management omen",
        "#management",
        "@women",
        "@the_gay_chef thanks",
        "https://example.org/women",
        "muslin",
        "s**t",
        "me*",
        "",
    ],
)
def test_ordinary_text_has_no_match(text):
    assert found(text) == []


def test_a_name_does_not_cross_punctuation_or_other_words():
    assert found("gay, men") == found("gay old men") == [("gay", "gay"), ("men", "man")]


def test_an_ordinary_word_is_ambiguous_and_a_veto_is_local():
    text = "black coffee, a black friend, black people"
    assert [(m.start, m.ambiguous) for m in MATCHER.find(text)] == [(16, True), (30, False)]


def test_a_guessed_word_is_ambiguous_and_never_rewritten():
    (match,) = MATCHER.find("womn")
    assert match.ambiguous
    assert match.plain is None


def test_real_words_are_not_repaired_into_our_names():
    text = "refuge finish retire moron honey muzzle depot parse angles mainly together restart"
    assert [match for match in Matcher(identity_snapshot()).find(text) if match.plain] == []


def test_evidence_describes_the_entity():
    text = "Dear Women"
    evidence = evidence_for(text, MATCHER.find(text)[0], GRAPH)
    assert (evidence.text, evidence.group, evidence.contribution) == ("Women", "gender", None)
    assert evidence.path == ["woman", "gender"]


PIECES = st.sampled_from(
    ["women", "g a y", "w0men", "black", "coffee", "#", "@", "*", " ", "-", "'s", "&amp;", "🏳️‍🌈"]
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(PIECES | st.text(st.characters(), max_size=4), max_size=12).map("".join))
def test_matches_lie_in_the_text_in_order(text):
    spans = [(match.start, match.end) for match in MATCHER.find(text)]
    assert spans == sorted(spans)
    assert all(0 <= start < end <= len(text) for start, end in spans)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text(st.characters(), max_size=30))
def test_offsets_survive_whatever_comes_before(before):
    assert found(f"{before} , women")[-1] == ("women", "woman")


@pytest.mark.parametrize("piece", ["women ", "ab", "a ", "a*", "e\u0301", "thewomen", "'", "&#"])
def test_the_longest_post_is_read_to_its_end(piece):
    assert found("#" + piece * (100_000 // len(piece)) + " , gay")[-1] == ("gay", "gay")
