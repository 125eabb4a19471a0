"""The little that the matcher knows about ordinary English."""

from pathlib import Path

from connote.knowledge import spelling

# Words that people run together with a name, as in "Ihatewomen" or "#nomoremuslims".
COMMON = frozenset(
    """
    a about after again against all also always am an and anti any are as at attack awful back
    bad ban be because been being belong best big blame bloody boycott burn but by can cant care
    community could crime crimes culture damn day dead death deport deserve despise destroy detest
    did die dirty disgust disgusting do does dont down dumb end equal equality even ever every evil
    fake few filthy for free from fuck fucking gas get go good got great had hang happy has hate
    hated hater haters hates hating have he help her here him his history home how i if im in into
    is just keep kick kill killing know lazy less let lets life like lives loathe lot love make
    many matter me month more most much murder must my need never no not nothing now of off ok on
    one only or other our out over own people power pride pro problem proud rape real really remove
    respect right rights save say scum see send shall she shit shoot should sick so some stand still
    stop stupid such suck support than that the their them then there these they think this those to
    too trash true ugly up us very vile want war was we week were what when which who why will with
    without worst worthless would you your
    """.split()  # noqa: SIM905
)

# Swear words that people mask. "s**t" is more likely one of these than a slur.
MASKED = frozenset(
    """
    arse arsehole ass asses asshole assholes bastard bastards bullshit cock crap damn dick dicks
    fuck fucked fucken fucker fuckers fuckin fucking fucks hell kill piss pissed porn rape shit
    shits shitty suck
    """.split()  # noqa: SIM905
)

# Real words that are one slip or one join away from a name, such as "finish" and "transition".
_INNOCENT = (Path(spelling.__file__).parent / "innocent.txt").read_text().split()

ORDINARY = COMMON.union(MASKED, _INNOCENT)

_SIBILANTS = ("s", "x", "z", "ch", "sh")


def plurals(word: str) -> tuple[str, ...]:
    if len(word) < 2 or not word[-1].isalpha():
        return ()
    if word.endswith(_SIBILANTS):
        return (word + "es",)
    if word[-1] == "y" and word[-2] not in "aeiou":
        return word[:-1] + "ies", word + "s"
    if word[-1] == "o" and len(word) > 3:
        return word + "s", word + "es"
    if word.endswith("man") and len(word) > 5:
        return word + "s", word[:-2] + "en"
    return (word + "s",)
