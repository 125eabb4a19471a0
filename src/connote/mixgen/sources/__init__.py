"""The ways in which knowledge reaches BART, one file for each."""

from connote.core.errors import SettingsError
from connote.mixgen.sources import base, expert, explicit, implicit, mixers, stereotypes

SOURCES: dict[str, type[base.KnowledgeSource]] = {
    "bart": base.KnowledgeSource,
    "expert": expert.JoinEmbedding,
    "explicit-concat": explicit.TriplesAsInput,
    "explicit-attention": explicit.TriplesByAttention,
    "explicit-stereotypes": stereotypes.StereotypesAsInput,
    "implicit": implicit.PretrainedOnCompletions,
    "mixgen-concat": mixers.Concat,
    "mixgen-multiview": mixers.MultiView,
}


def source_class(kind: str) -> type[base.KnowledgeSource]:
    if kind not in SOURCES:
        raise SettingsError(f"there is no kind of model '{kind}'; there are: {', '.join(SOURCES)}")
    return SOURCES[kind]


def knowledge_classes() -> dict[str, type[base.Knowledge]]:
    """Those with a block under `mixgen.knowledge`, by name."""
    read = {source.knowledge.name: source.knowledge for source in SOURCES.values()}
    return {name: each for name, each in read.items() if name not in base.WITHOUT_SETTINGS}
