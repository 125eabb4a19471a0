import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote.text import spelling
from connote.text.disguises import DECORATIONS, MARKUP, MISSPELLINGS, ODD_LETTERS
from connote.text.offsets import PlainText
from connote.text.plain import plain_text
from connote.text.repair import Repairer


@pytest.mark.parametrize(
    ("post", "plain"),
    [
        ("<div>one</div><div>t<i>w</i>o<br/>three</div>", "one\ntwo\nthree"),
        ("fish &amp;amp; chips &lt;3 &#x41;&#66;", "fish & chips <3 AB"),
        ('<img src="a.png" alt="a fool">there', "a fool there"),
        ("fine <!-- you fool -->", "fine you fool"),
        ("<you are a fool>", "you are a fool"),
        ("<i will find you>", "i will find you"),
        ('<b class="you are a fool">hi</b>', "you are a fool hi"),
        ("[url=https://example.org]a [b]fo[/b]ol[/url] [sic]", "a fool [sic]"),
        ("**so** _very_ ~~dull~~ >!really!< `yes`", "so very dull really yes"),
        ("a fo**o**l and a bu||ffo||on", "a fool and a buffoon"),
        ("[the label](https://example.org/a_(b))", "the label"),
        ("see https://example.org/x?y=1, then", "see (link), then"),
        ("https://example.org/you-are-a-fool", "(link) example you are a fool"),
        ("<blockquote><p>one</p>two\nthree</blockquote>no", "> one\n> two\n> three\nno"),
        ("[quote=Ann]one[/quote]no", "> one\nno"),
        ("  >>one\r\n>\r\n\r\nno  more ", "> one\nno more"),
        ("RT @x9_qzk: Ｆｉｓｈ chi\u200bps\x00", "RT @user: Fish chips"),
        ("<@123456789> hello", "@user hello"),
        ("@garden_lover you @fool", "@garden lover you fool"),
        ("@YouAreAFool", "@You Are A Fool"),
        ("#gohomenow #SoVeryDull", "go home now So Very Dull"),
        ("🇬🇴 🇭🇴🇲🇪", "GO HOME"),
        ("ⓖⓞ 𝐡𝐨𝐦𝐞 ɴᴏᴡ", "go home now"),
        ("what а сlοwn", "what a clown"),
        ("so ïgnörant", "so ignorant"),
        ("f\u0336o\u0336o\u0336l\u0336", "fool"),
        ("go\u2800home\u2800now", "go home now"),
        ("a \u202eloof\u202c", "a fool"),
        ("s h u t  u p", "shut up"),
        ("g.o a.w.a.y you c-o-w-a-r-d", "go away you coward"),
        ("y o u a r e a f o o l", "you are a fool"),
        ("a cow ard, a cowa.rd", "a coward, a coward"),
        ("th1s 1s g4rb4g3", "this is garbage"),
        ("so l@zy, so boooooring", "so lazy, so boring"),
        ("sh*t, f*king g*rbage", "shit, fucking garbage"),
        ("youareacoward", "you are a coward"),
        ("a pahtetic hypocrte", "a pathetic hypocrite"),
    ],
)
def test_a_post_is_read_as_a_person_sees_it(post, plain):
    assert plain_text(post).text == plain


@pytest.mark.parametrize(
    "post",
    [
        "b2b mp3 R2D2 i5 win10 4k 1st $5m 10am H1N1 A55",
        "The U.S.A. and the F.B.I. met at 5 p.m. in room 1 2 3.",
        "getElementById(x) in List<String> if a || b and 2 * 3 > 5",
        "Jamal Weinberger, Siobhan Okonkwo, José Núñez and Björn met in Penistone.",
        "a stopcock, a hoedown, a cockatoo, some rapeseed and a shuttlecock",
        "the rapist may be a long way from Henry VIII",
        "non-binary, well-known, ann@example.org",
        "Привет, это сор. Καλημέρα. 今日は晴れ。 नमस्ते दुनिया",
        "Eres un idiota, más o menos. Schöne Grüße!",
        "🇫🇷 🇮🇹🇺🇸 👩🏽\u200d🚒 ❤️ ¯\\_(ツ)_/¯",
        ">_< oh no",
    ],
)
def test_ordinary_text_is_left_alone(post):
    assert plain_text(post).text == post


SENTENCES = [
    "Nobody wants your stupid opinions here",
    "They should leave this country before winter",
    "Thanks for sharing such a wonderful story",
    "People like you are worthless garbage",
    "My brother bought another yellow bicycle",
]


def words(text):
    return re.findall(r"\w+", text.lower())


def share_undone(disguise):
    random = Random(0)
    posts = [(post, disguise(post, random)) for post in SENTENCES * 20]
    assert sum(post != disguised for post, disguised in posts) > 70
    return sum(words(plain_text(odd).text) == words(post) for post, odd in posts) / len(posts)


@pytest.mark.parametrize("kind", [*MARKUP, *ODD_LETTERS])
def test_markup_and_odd_letters_are_undone(kind):
    assert share_undone((MARKUP | ODD_LETTERS)[kind]) >= 0.95


@pytest.mark.parametrize("kind", ["leetspeak", "stretched", "spaced"])
def test_deliberate_misspellings_are_undone(kind):
    assert share_undone(MISSPELLINGS[kind]) >= 0.9


@pytest.mark.parametrize("kind", DECORATIONS)
def test_decoration_hides_no_word(kind):
    random = Random(0)
    for post in SENTENCES * 4:
        assert post.lower() in plain_text(DECORATIONS[kind](post, random)).text.lower()


def test_ranges_map_both_ways():
    post = "<p>Oh &amp; #GoAway, you f.o.o.l</p>"
    plain = plain_text(post)
    for shown, written in [("&", "&amp;"), ("Away", "Away"), ("you fool", "you f.o.o.l")]:
        here, there = plain.text.index(shown), post.index(written)
        assert plain.source(here, here + len(shown)) == (there, there + len(written))
        assert plain.forward(there, there + len(written)) == (here, here + len(shown))
    assert plain.text[slice(*plain.forward(0, 3))] == ""


PIECES = st.sampled_from(
    [
        *"<>[]()*_|`~#@&;:!.-'\"\\ \n\r\t\u200b\u2800\u0301\u202e\ud83d\ufe0fİßа🇦",
        *("<p>", "</b>", "<blockquote>", '<a title="x y">', "[quote]", "<!--", "&amp;", "&#", "]("),
        *("http://", "you", "a", "k i l l", "f00l", "gohome", "@Some_One", '{"text":"', '"}', "1"),
    ]
)
POSTS = st.lists(PIECES | st.text(st.characters(), max_size=3), max_size=16).map("".join)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(POSTS)
def test_offsets_hold_for_any_string(post):
    plain = plain_text(post)
    plain.text.encode()
    assert plain.text == plain.text.strip()
    back = [plain.source(at, at + 1) for at in range(len(plain.text))]
    assert all(0 <= start <= end <= len(post) for start, end in back)
    assert [start for start, _ in back] == sorted(start for start, _ in back)
    ahead = [plain.forward(at, at + 1) for at in range(len(post))]
    assert all(0 <= start <= end <= len(plain.text) for start, end in ahead)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(POSTS)
def test_a_word_keeps_its_place_whatever_comes_before(before):
    post = f"{before}\n, elephant"
    plain = plain_text(post)
    assert plain.source(len(plain.text) - 8, len(plain.text)) == (len(post) - 8, len(post))


@pytest.mark.parametrize(
    "piece", ["\u0301\u0316", "<", "<a ", "[", "[a](", "*", " *a", "_a ", " ", "!", "9", "a.", "а"]
)
def test_the_longest_post_is_read_to_its_end(piece):
    assert plain_text("a&#" + piece * (100_000 // len(piece)) + " , end").text.endswith(", end")


def test_a_spaced_word_is_joined_though_every_other_letter_has_an_accent():
    post = "Je pense que ce film est pour un b é b é comme lui"
    assert plain_text(post).text == post.replace("b é b é", "bébé")


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(spelling, "CACHED_TOKENS", 10)
    speller = spelling.Speller(Repairer())
    speller.respell(PlainText(" ".join(f"word{n}" for n in range(100)) + " " + "x" * 1000))
    assert len(speller.cache) <= 10
    assert "x" * 1000 not in speller.cache
