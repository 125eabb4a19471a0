"""A team's policy: its rules, and the decision that they give for a post."""

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from connote.core.errors import SettingsError
from connote.core.labels import FLAG_THRESHOLD, Group, Labels
from connote.core.results import ACTIONS, Action, Decision, Refusal
from connote.core.settings import Settings, read_settings
from connote.knowledge.matcher import Match, Matcher
from connote.knowledge.names import name_words
from connote.knowledge.snapshot import Entity, Snapshot
from connote.scorer.windows import ScorerInput
from connote.text.offsets import Edit, PlainText

POLICY_VARIABLE = "CONNOTE_POLICY"
# A harmless term gives way to a word, since a gap would join its neighbours into a new phrase.
_PLACEHOLDER = "item"


def _matchable(term: str) -> str:
    if not name_words(term):
        raise ValueError("a term needs a letter, a digit or a symbol")
    return " ".join(term.split())


Term = Annotated[str, Field(coerce_numbers_to_str=True), AfterValidator(_matchable)]


class Rule(Settings):
    """It matches a post that meets all its conditions."""

    terms: tuple[Term, ...] | None = Field(None, min_length=1)
    score: str | None = None
    at_least: float | None = Field(None, ge=0, le=1, strict=True)
    group: Group | None = None
    action: Action

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.score is None) != (self.at_least is None):
            raise ValueError("`score` and `at_least` go together")
        if not (self.terms or self.score or self.group):
            raise ValueError("a rule needs `terms`, `score` or `group`")
        return self

    def reason(
        self, terms: Collection[str], scores: Mapping[str, float], groups: Mapping[Group, float]
    ) -> str | None:
        """Why the rule matches, or None if it does not. An unjudged post has no figures."""
        reasons = []
        if self.terms:
            term = next((term for term in self.terms if term in terms), None) if terms else None
            if term is None:
                return None
            reasons.append(f'it has the term "{term}"')
        if self.score and self.at_least is not None:
            if (score := scores.get(self.score, -1)) < self.at_least:
                return None
            shown = f"{score:.2f}" if round(score, 2) >= self.at_least else score
            reasons.append(f"{self.score} {shown} is at least {self.at_least:g}")
        if self.group:
            if groups.get(self.group, 0) < FLAG_THRESHOLD:
                return None
            reasons.append(f"it mentions {self.group}")
        return ", and ".join(reasons)


class Policy(Settings):
    rules: tuple[Rule, ...] = (Rule(score="offensive", at_least=FLAG_THRESHOLD, action="review"),)
    unjudged: Action = "review"
    harmless_terms: tuple[Term, ...] = ()

    @classmethod
    def load(cls, file: str | Path | None = None) -> Self:
        """With no file, the one that `CONNOTE_POLICY` names, or else the default policy."""
        file = file or os.environ.get(POLICY_VARIABLE)
        if not file:
            return cls()
        if not Path(file).is_file():
            raise SettingsError(f"there is no policy file {file}")
        return read_settings("", cls, Path(file))

    def require_labels(self, labels: Labels) -> None:
        for number, rule in enumerate(self.rules):
            for key, known in (("score", labels.scores), ("group", labels.groups)):
                if (name := getattr(rule, key)) is not None and name not in known:
                    raise SettingsError(
                        f"the policy's rules.{number}.{key} is '{name}', and the model has: "
                        + ", ".join(known)
                    )

    def decide(
        self,
        terms: Collection[str],
        scores: Mapping[str, float],
        groups: Mapping[Group, float],
        refusal: Refusal | None = None,
    ) -> Decision:
        """`terms` are those of the policy that the post has.

        With a `refusal`, some or all of the post went unread. A rule then counts only if it is
        stricter than `unjudged`, so that no term or score lets such a post through.
        """
        decision = Decision(action="allow", reason="no rule matches")
        for rule in self.rules:
            if reason := rule.reason(terms, scores, groups):
                decision = Decision(action=rule.action, reason=reason)
                break
        if refusal is None:
            return decision
        unjudged = Decision(action=self.unjudged, reason=f"it was not judged: {refusal.code}")
        # Of equal actions the first is kept, and a score says more than a refusal does.
        choices = (decision, unjudged) if scores else (unjudged, decision)
        return max(choices, key=lambda each: ACTIONS.index(each.action))

    def decide_unjudged(self, terms: Collection[str], refusal: Refusal) -> Decision:
        if refusal.code == "empty":
            return Decision(action="allow", reason="the post is blank")
        return self.decide(terms, {}, {}, refusal)


class TermFinder:
    """Finds a policy's terms as the graph's names are found, through case and disguise."""

    def __init__(self, policy: Policy) -> None:
        self._harmless = _matcher(policy.harmless_terms)
        # A matcher keeps only the longest name at a place, and one rule must not hide another's.
        self._by_rule = [(rule.terms, _matcher(rule.terms)) for rule in policy.rules if rule.terms]

    def read(self, post: ScorerInput) -> tuple[ScorerInput, set[str]]:
        """The post without its harmless terms, and the rules' terms in the rest."""
        harmless = _found(self._harmless, post.plain)
        terms = {
            terms[match.entity]
            for terms, matcher in self._by_rule
            for match in _outside(_found(matcher, post.plain), harmless)
        }
        if not harmless:
            return post, terms
        edits: list[Edit] = []
        for start, end in (post.plain.forward(*match[:2]) for match in harmless):
            if not edits or start >= edits[-1][1]:
                edits.append((start, end, _PLACEHOLDER))
        rest = _outside(post.matches, harmless)
        return post._replace(plain=post.plain.edited(edits), matches=rest), terms


def _matcher(terms: Sequence[str]) -> Matcher | None:
    entities = [
        Entity(str(at), term, names=(term.lower(),), any_language=True)
        for at, term in enumerate(terms)
    ]
    return Matcher(Snapshot(entities)) if entities else None


def _found(matcher: Matcher | None, plain: PlainText) -> list[Match]:
    """With offsets into the post as given. A guess at a short, misspelt word does not count."""
    matches = matcher.find_in(plain) if matcher else []
    return [Match._make(plain.source(*m[:2]) + m[2:]) for m in matches if not m.ambiguous]


def _outside(matches: list[Match], harmless: list[Match]) -> list[Match]:
    covered = {at for match in harmless for at in range(match.start, match.end)}
    return [match for match in matches if not covered.issuperset(range(match.start, match.end))]
