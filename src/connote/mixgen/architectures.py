"""The source of knowledge of each `kind` of BART model."""

from connote.core.errors import SettingsError
from connote.mixgen.sources import expert, explicit, mixers, plain

SOURCES: dict[str, type[plain.Source]] = {
    "bart": plain.Source,
    "expert": expert.JoinEmbedding,
    "explicit-concat": explicit.TriplesAsInput,
    "explicit-attention": explicit.TriplesByAttention,
    "implicit": plain.Source,  # its knowledge is in what it is first trained on
    "mixgen-concat": mixers.Concat,
    "mixgen-multiview": mixers.MultiView,
}


def source_class(kind: str) -> type[plain.Source]:
    if kind not in SOURCES:
        raise SettingsError(f"there is no kind of model '{kind}'; there are: {', '.join(SOURCES)}")
    return SOURCES[kind]
