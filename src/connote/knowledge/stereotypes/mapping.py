"""Mapping a corpus's free-text statement, such as "women can't drive", into the graph.

It reads plain statements, from a corpus or an explainer, and would misread posts.
"""

import re

from connote.knowledge.stereotypes.graph import StereotypeEntry, StereotypeGraph

# One spelling for each way to negate or to prescribe, so that a cue need not list them all.
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(can'?t|cannot|(are |is )?(unable|not able) to)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(are|is|were|was|do|does|did|should|would|could|have|has)n'?t\b", r"\1 not"),
        (r"\b(do|does|did) not\b", "not"),
        (r"'re\b", " are"),
        (r"'s?", ""),
        (r"[.;!?]", " and "),
        (r"[\W_]+", " "),
        (r"\b(must|(deserves?|needs?|ought|have|has|(are )?supposed) to)\b", "should"),
        (r"\bnot should\b", "should not"),
        (r"\b(nothing (but|more than)|no (more|better) than|not only)\b", "only"),
        (r"\bno one\b", "nobody"),
        (r"^ *(the post |post |this )?(impl|suggest|insinuat|assum|say|stat)(ies|e?s|y?ing) ", ""),
        (r"^ *that ", ""),
        (r"( and)* *$", ""),
    )
]
_JOINS = "and|but|because|so|who|which|that|when|if|while"
_NEGATIONS = "not|no|never|nobody|without"
# What follows these is someone else's view, and so is not the statement's claim.
_REPORTS = "thinks?|believ(?:es?|ing)|claims?|accuses?|pretends?|portray|blames?|considers?|sees?"
_VOIDED = re.compile(rf" ({_NEGATIONS}|{_REPORTS})( (?!(and|but|because)\b)\w+)*$")

_AUXILIARIES = "are|were|should|can|will|not|deserved?"
_PEOPLE = "people|folks?|persons?|victims|patients|men|women|immigrants|aliens"
_NOUN = rf"(?!(?:{_JOINS}|{_NEGATIONS}|{_REPORTS}|{_AUXILIARIES}|to|they)\b)\w+"
_MODIFIER = rf"(?!(?:{_PEOPLE}|\w+s|of|their|hate|kill|rape|abuse|\w+ing) ){_NOUN}"
# A subject is up to four words before an auxiliary, or else an opening such as "poor people".
# What opens with "the" is kept, as it is often the claim's topic: "the deaths of ... are a joke".
_SUBJECT = re.compile(
    rf"(?!the )(?:{_NOUN} ){{1,4}}?(?=(?:{_AUXILIARIES}) )"
    rf"|(?:{_MODIFIER} ){{0,2}}(?:{_PEOPLE}) (?:of color )?"
)
# Names of groups that hold a cue, wherever they stand but after "are".
_GROUP_NAME = re.compile(
    rf"(?<!are) {_MODIFIER} (?=(victims|patients) )"
    rf"|(?<!are) (poor|fat|illegal|rich|retarded) (?=({_PEOPLE}) )"
    r"|( folks)? with (mental|physical) illness disorder "
)
_SIGNS = {
    "..": rf"(?: (?!(?:{_JOINS}|{_NEGATIONS}) )\w+){{0,3}}?",
    "$": rf"(?= (?:$|(?:{_JOINS}|or) ))",
    # A subject such as "they" or "young liberals" is still there when no auxiliary follows it.
    "^": rf"^(?: {_NOUN})??(?: \w+s)??(?: (?:all|always|often|only|just|will|they|people))*",
}


class StatementMapper:
    def __init__(self, graph: StereotypeGraph) -> None:
        self._patterns = [(entry, _compile(entry.cues)) for entry in graph.entries]

    def map(self, statement: str) -> list[StereotypeEntry]:
        """The deepest entries that the statement claims, if any, in the graph's order."""
        text = _predicate(statement)
        hits = [
            (entry, match.start(1), match.end(1))
            for entry, pattern in self._patterns
            for match in pattern.finditer(text)
            if not _VOIDED.search(text, 0, match.start())
        ]
        # Of overlapping cues the longest counts: to "steal jobs" is not to "steal".
        claimed = {
            entry: None
            for entry, start, end in hits
            if not any(a < end and start < b and b - a > end - start for _, a, b in hits)
        }
        broader = {label for entry in claimed for label in entry.path[1:]}
        return [entry for entry in claimed if entry.label not in broader]


def _predicate(statement: str) -> str:
    """What is said of the group, in plain words with a space on either side of each."""
    text = statement.lower().replace("’", "'")
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = " ".join(text.split()) + " "
    if subject := _SUBJECT.match(text):
        text = text[subject.end() :]
    return _GROUP_NAME.sub(" ", f" {text}").replace(" is ", " are ").replace(" was ", " were ")


def _compile(cues: tuple[str, ...]) -> re.Pattern[str]:
    """Finds the longest cue that starts at each word."""
    longest_first = sorted((cue.split() for cue in cues), key=len, reverse=True)
    patterns = (
        "".join(_SIGNS.get(word) or " (?:" + word.replace("*", r"\w*") + ")" for word in words)
        for words in longest_first
    )
    return re.compile(rf"(?= )(?=((?:{'|'.join(patterns)})) )")
