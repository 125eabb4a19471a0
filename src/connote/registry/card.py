"""The model card of a registered version."""

from connote.registry.gates import Figures
from connote.registry.tables import format_figure, text_table

CARD_FILE = "MODEL_CARD.md"

_CARD = """\
# {name} {digest}

Scores an English post for abuse, says which identity groups it mentions and on which words, and
states the stereotype that it implies, if any.

## Intended use

Ranking and routing posts for moderators, and research on hate speech. It is not meant for
sanctioning a person without review, nor for inferring anyone's identity.

## Quality on dev data

Measured at registration, on the dev posts of the workspace that registered it. The same split
guides tuning, so these figures rank versions and are not test results.

{figures}

Higher is better for `overall`, lower for the rest. `invented_rate` is the share of posts that
imply nothing and still got an explanation. `false_alarms` is the share of harmless mentions of a
group that were scored hateful; those posts are model-labelled.

## Dev data

{corpora}

## Origin

{origin}

## Limits

- It reads one post, with no thread, author or image, and can misjudge quotation, irony, dialect
  and reclaimed slurs.
- Scores are calibrated on the dev data. Check thresholds on your own posts: `connote evaluate`.
- `groups` says who is mentioned, not who is attacked.
- An explanation is generated. It restates a stereotype, can be wrong, and is never a claim of fact.
- A model trained on the embedded sample only shows that the pipeline works.
"""


def model_card(
    name: str, digest: str, origin: dict[str, str], figures: Figures, corpora: dict[str, int]
) -> str:
    measured = [(figure, format_figure(value)) for figure, value in figures.items()]
    return _CARD.format(
        name=name,
        digest=digest[:8],
        figures=text_table(["figure", "value"], measured),
        corpora=text_table(["corpus", "posts"], corpora.items()),
        origin=text_table(["tag", "value"], origin.items()),
    )
