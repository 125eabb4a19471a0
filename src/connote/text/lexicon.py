"""How common a word is, on the Zipf scale: 3 is once in a million words, 6 once in a thousand."""

from functools import cache
from itertools import takewhile

import numpy as np
import wordfreq
from numpy.typing import NDArray

ACCENTED = {
    "es": "áéíóúüñ¡ªº",
    "pt": "áàâãçéêíóôõúüªº",
    "fr": "àâæçéèêëîïôœùûüÿ",
    "de": "äöüß",
    "it": "àáèéìíòóùúªº",
    "pl": "ąćęłńóśźż",
    "nl": "áäéèêëíïóöúü",
}
"""The letters beyond ASCII of each other language that we can spell."""
NEIGHBOURS = tuple(ACCENTED)
"""No word of these languages is ever taken for misspelt English."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What people disguise. By frequency alone, "c*nt" would be "cant" and "g*y" would be "guy".
RUDE = _words(
    """
    arse arsehole arseholes ass asses asshole assholes bastard bastards bitch bitches bollocks
    bullshit chink chinks cock cocks cocksucker coon coons crap cum cunt cunts damn dick dickhead
    dicks douche dumbass dyke dykes fag faggot faggots fags fuck fucked fucker fuckers fuckin
    fucking fucks goddamn gook hell hoe hoes jackass kike kikes kys motherfucker motherfuckers
    motherfucking nigga niggas nigger niggers piss pissed porn prick pussies pussy rape raped rapist
    rapists retard retarded retards shit shithead shits shitty slut sluts spic spics stfu suck sucks
    tits trannies tranny twat wanker whore whores
    """
)
RUDE_IN = {
    "es": _words(
        """
        cabrón cabrona cabrones coño culo estúpida estúpido gilipollas idiota idiotas imbécil joder
        maricón maricones marica matar mierda pendeja pendejo perra polla puta putas puto putos
        subnormal verga violar zorra
        """
    ),
    "pt": _words(
        """
        arrombado babaca bicha bosta buceta caralho corno cu cuzão foda foder fuder idiota idiotas
        imbecil matar merda otário piranha porra puta putas puto vadia vagabunda viado
        """
    ),
    "fr": _words(
        """
        abruti bâtard bite con connard connards connasse conne cons crève cul débile enculé enculés
        gueule idiot merde nique niquer pédé putain pute putes salaud salope salopes tuer violer
        """
    ),
    "de": _words(
        """
        arsch arschloch fick ficken fotze fresse hure hurensohn idiot idioten kacke missgeburt nutte
        scheiß scheiße schlampe schwuchtel spast töten verpiss wichser
        """
    ),
    "it": _words(
        """
        ammazzo bastardo cazzo coglione coglioni cretino culo fanculo figa frocio idiota merda
        minchia puttana stronza stronzo troia vaffanculo zoccola
        """
    ),
    "pl": _words(
        """
        chuj chuja chuju cipa debil debilu dupa dziwka dziwko gówno idiota idioto jebać jebany kurwa
        kurwo kurwy pierdol pierdolę pizda skurwysyn spierdalaj suka suko szmato wypierdalaj zabiję
        """
    ),
    "nl": _words(
        """
        debiel eikel flikker godverdomme hoer hoeren idioot kanker klootzak klootzakken kut lul
        mongool neuken slet sukkel tering trut tyfus
        """
    ),
}
SENSITIVE = _words(
    """
    black blacks clown cretin dead die disgusting dumb freak gay gays hang hate idiot idiots
    imbecile jew jews kill killed lesbian loser losers moron morons murder muslim muslims nazi
    nazis pathetic pedo scum sex stab stupid subhuman suicide trans trash ugly vermin women
    worthless
    """
)
# These tell a sentence from a name, a file or a variable.
SENTENCE_WORDS = _words(
    "all are i im me must my should they u ur we will you your youre yourself yourselves"
)


@cache
def english() -> dict[str, float]:
    return {word: zipf for zipf, words in _bands("en", "large") for word in words}


@cache
def words_of(language: str) -> dict[str, float]:
    """Most frequent first, and case-folded. Only English has words below 3."""
    if language == "en":
        return english()
    return {word: zipf for zipf, words in _bands(language, "small") for word in words}


@cache
def frequent_words(least: float, language: str = "en") -> frozenset[str]:
    """Those with at least this Zipf value."""
    known = words_of(language)
    return frozenset(takewhile(lambda word: known[word] >= least, known))


def zipf(word: str) -> float:
    """Of a word in lower case, in English. 0 if it is unknown."""
    return english().get(word, 0.0)


def zipf_in(language: str, words: list[str]) -> NDArray[np.float32]:
    """Of case-folded words. 0 for any below 3."""
    hashes, values = _table(language)
    wanted = np.fromiter(map(hash, words), np.int64, len(words))
    at = hashes.searchsorted(wanted) % len(hashes)
    return values[at] * (hashes[at] == wanted)


def highest_zipf(word: str, languages: tuple[str, ...] = NEIGHBOURS) -> float:
    return float(zipfs(word.casefold(), languages).max())


def zipfs(word: str, languages: tuple[str, ...]) -> NDArray[np.float32]:
    """Of one case-folded word in each language. 0 where it is below 3."""
    hashes, columns, values = _joint_table(languages)
    found = slice(hashes.searchsorted(hash(word)), hashes.searchsorted(hash(word), "right"))
    row = np.zeros(len(languages), np.float32)
    row.put(columns[found], values[found])
    return row


@cache
def _joint_table(
    languages: tuple[str, ...],
) -> tuple[NDArray[np.int64], NDArray[np.uint8], NDArray[np.float32]]:
    """Sorted hashes, each with its language's place and its value, so one search serves all."""
    own_hashes, own_values = zip(*map(_table, languages), strict=True)
    columns = np.arange(len(languages), dtype=np.uint8).repeat(list(map(len, own_hashes)))
    hashes = np.concatenate(own_hashes)
    order = hashes.argsort(kind="stable")  # which merges sorted runs
    return hashes[order], columns[order], np.concatenate(own_values)[order]


@cache
def _table(language: str) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Sorted hashes take a tenth of the memory that the words would."""
    bands = _bands(language, "small")
    hashes = np.concatenate([np.fromiter(map(hash, words), np.int64) for _, words in bands])
    values = np.repeat([value for value, _ in bands], [len(words) for _, words in bands])
    order = hashes.argsort()
    return hashes[order], values[order].astype(np.float32)


def _bands(language: str, size: str) -> list[tuple[float, list[str]]]:
    bands = wordfreq.read_cBpack(wordfreq.available_languages(size)[language])
    return [(wordfreq.cB_to_zipf(-index), words) for index, words in enumerate(bands) if words]
