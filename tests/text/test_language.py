import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote.text.language import main_foreign_language, readable_part
from connote.text.plain import plain_text


@pytest.mark.parametrize(
    "post",
    [
        "nah fam dat aint it",
        "da fuq",
        "Ahahahahaha",
        "okie dokie",
        "u r s0 wr0ng m8",
        "sdfg hjkl qwer uiop zxcv",
        "Maria del Carmen de la Torre",
        "for x in xs: total += fn(x)",
        "(づ｡◕‿‿◕｡)づ ಠ_ಠ",
        "@q9_zx https://example.org/es/hola",
        "",
    ],
)
def test_what_is_no_language_is_not_foreign(post):
    plain = plain_text(post)
    assert (plain.foreign, main_foreign_language(plain)) == ((), None)


@pytest.mark.parametrize(
    ("post", "language"),
    [
        ("eres muy tonto", "es"),
        ("Du Trottel", "de"),
        ("tais-toi", "fr"),
        ("<p>Dziękuję za pomoc</p>", "pl"),
        ("bugün hava çok güzel", "tr"),
        ("это очень хорошо", "ru"),
        ("今日はいい天気ですね", "ja"),
        ("გამარჯობა", "und"),
    ],
)
def test_other_languages_are_named(post, language):
    assert main_foreign_language(plain_text(post)) == language


def test_only_the_foreign_sentence_is_foreign():
    plain = plain_text("I have read all of this twice. Das ist mir egal. See you at the meeting.")
    ((start, end, language),) = plain.foreign
    assert (plain.text[start:end].strip(), language) == ("Das ist mir egal.", "de")
    assert main_foreign_language(plain) is None


def test_the_english_part_keeps_its_place_in_the_post():
    post = "<b>Das ist mir egal</b>, you should leave now. Мне всё равно."
    part = readable_part(plain_text(post), ["en"])
    assert part.text == "\nyou should leave now\n"
    assert post[slice(*part.source(1, len(part.text) - 1))] == "you should leave now"


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(), max_size=30))
def test_parts_lie_in_the_text(post):
    plain = plain_text(post)
    assert all(0 <= start < end <= len(post) for start, end, _ in plain.foreign)


@pytest.mark.parametrize(
    ("post", "plain"),
    [
        ("¡Eres un 1d10t4 y un imb3cil!", "¡Eres un idiota y un imbecil!"),
        ("eres muy e s t ú p i d o", "eres muy estúpido"),
        ("Das ist doch Sch**ße #GutenMorgen", "Das ist doch Scheiße Guten Morgen"),
        ("il y a 5ans, c'était nuuuul", "il y a 5ans, c'était nul"),
        ("Y a mí no me da igual. You are a l0ser.", "Y a mí no me da igual. You are a loser."),
    ],
)
def test_each_sentence_is_spelt_in_its_own_language(post, plain):
    assert plain_text(post).text == plain


def test_offsets_lead_back_through_every_language():
    post = "<b>Eres muy t0nt0 y lo sabes.</b> And you are s t u p i d too. Du bist so duuumm."
    plain = plain_text(post)
    for word, written, language in [
        ("tonto", "t0nt0", "es"),
        ("stupid", "s t u p i d", "en"),
        ("dumm", "duuumm", "de"),
    ]:
        start = plain.text.index(word)
        assert post[slice(*plain.source(start, start + len(word)))] == written
        assert plain.language_at(start) == language


def test_what_is_read_covers_each_language_that_is_asked_for():
    plain = plain_text(
        "Jag vill inte gå till skolan i dag eftersom det är så kallt, halt endlich die Klappe. "
        "No me gusta nada este lugar. Vi ses i morgon på stationen, och det är bra."
    )
    assert readable_part(plain, ["en", "es"]).text.strip() == "No me gusta nada este lugar."
    assert readable_part(plain, ["en", "de"]).text.strip().endswith("endlich die Klappe")
