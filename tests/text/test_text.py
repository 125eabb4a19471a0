from hypothesis import given, settings
from hypothesis import strategies as st

from connote.text.cleaning import duplicate_key
from connote.text.sentences import PASSAGE_WORDS, passage_ranges, sentence_ranges

WORDS = st.lists(st.sampled_from(["so", "well.", "no!", "\n", "“yes.”", "  ", "a,b"]), max_size=300)


def test_duplicates_differ_only_in_form():
    assert duplicate_key("@a Nice day!") == duplicate_key("nice   DAY https://example.org")
    assert duplicate_key("🙂") != duplicate_key("🙁")


def test_a_disguise_is_no_duplicate():
    """Splits are drawn by the key, so they must not move when `plain_text` changes."""
    assert duplicate_key("so b0ring") != duplicate_key("so boring")


def test_sentences_end_after_closing_quotes():
    text = 'He said "go." We went.\nBye'
    found = [text[start:end] for start, end in sentence_ranges(text, 0, len(text))]
    assert found == ['He said "go."', "We went.", "Bye"]


def test_a_stretch_that_begins_at_a_closing_quote_keeps_its_sentences():
    text = 'He said "go."  We went. \n\n Bye now'
    found = [text[start:end] for start, end in sentence_ranges(text, 12, len(text) - 3)]
    assert found == ['"', "We went.", "Bye"]


@settings(derandomize=True, max_examples=60)
@given(WORDS)
def test_passages_are_short_and_leave_no_word_out(words):
    text = " ".join(words)
    ranges = passage_ranges(text)
    assert all(len(text[start:end].split()) <= PASSAGE_WORDS for start, end in ranges)
    covered = {index for start, end in ranges for index in range(start, end)}
    assert all(index in covered for index, letter in enumerate(text) if not letter.isspace())


def test_a_phrase_in_an_endless_sentence_lies_whole_in_some_passage():
    for before in range(50, 130):
        text = "la " * before + "one two three four five" + " la" * 100
        assert any("one two three four five" in text[a:b] for a, b in passage_ranges(text))
