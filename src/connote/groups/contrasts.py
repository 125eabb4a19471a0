"""Model-written pairs of sentences that use one ambiguous adjective of people and of things.

Labelled corpora were collected for being about groups, so they seldom show the second use.
"""

from collections.abc import Iterator
from random import Random

_ADJECTIVES = "black white brown blind paralysed straight old young foreign native"
_PEOPLE = """friend neighbour colleague teacher doctor cousin partner landlord author driver nurse
    student customer child boss flatmate coach singer officer applicant sister plumber lawyer
    manager guest pilot farmer waiter pupil artist"""
_THINGS = """door table shirt phone fence roof carpet box paint cable button screen kitchen bike mug
    path shelf tree bag lamp ceiling sauce file engine window jacket sky floor cat rice
    curtain laptop van plate coat bridge horse wallet cake pipe"""
_FRAMES = (
    "the {noun} is {adjective}",
    "My {noun} is {adjective}.",
    "our {noun}s are {adjective}",
    "That {noun} was {adjective}, as far as I remember.",
    "I saw the {adjective} {noun} yesterday",
    "We are still waiting for the {adjective} {noun}.",
    "{adjective} {noun}s are everywhere here",
    "Is your {noun} {adjective}?",
)
_OF_A_PRONOUN = (
    ("I'm {adjective}", "it's {adjective}"),
    ("We are {adjective}.", "This one is {adjective}."),
    ("you are {adjective}", "that is {adjective}"),
    ("I am {adjective} and I like it here.", "It is {adjective} and it fits here."),
)


def contrasts(pairs: int, half: int) -> Iterator[tuple[str, bool]]:
    """Each sentence, and whether its adjective is used of people. Half 0 and 1 share no noun."""
    random = Random(half)
    for _ in range(pairs):
        frames = random.choice([*zip(_FRAMES, _FRAMES, strict=True), *_OF_A_PRONOUN])
        adjective = random.choice(_ADJECTIVES.split())
        for frame, nouns in zip(frames, (_PEOPLE, _THINGS), strict=True):
            noun = random.choice(nouns.split()[half::2])
            yield frame.format(noun=noun, adjective=adjective), nouns is _PEOPLE
