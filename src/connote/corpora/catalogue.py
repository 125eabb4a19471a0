"""The public corpora, and the embedded sample that stands in for them."""

from pathlib import Path

from connote.corpora.readers import (
    cad,
    civil_comments,
    context_toxicity,
    convabuse,
    davidson,
    dynahate,
    edos,
    gab,
    goemotions,
    hatecheck,
    hatemoji_build,
    hatexplain,
    holisticbias,
    implicit_hate,
    jigsaw,
    jigsaw_toxic,
    mhs,
    sbic,
    toxic_spans,
    toxigen,
    xtremespeech,
)

PUBLIC_CORPORA = (
    sbic.CORPUS,
    implicit_hate.CORPUS,
    mhs.CORPUS,
    dynahate.CORPUS,
    civil_comments.CORPUS,
    jigsaw.CORPUS,
    toxic_spans.CORPUS,
    jigsaw_toxic.CORPUS,
    edos.CORPUS,
    hatemoji_build.CORPUS,
    davidson.CORPUS,
    convabuse.CORPUS,
    cad.CORPUS,
    context_toxicity.CORPUS,
    goemotions.CORPUS,
    hatexplain.CORPUS,
    gab.CORPUS,
    xtremespeech.CORPUS,
    hatecheck.CORPUS,
    holisticbias.CORPUS,
    toxigen.CORPUS,
)


SAMPLE = Path(__file__).parent / "sample"
"""A small, model-labelled stand-in for the `data` folder."""

_README = "README.md"
_HEADING = b"# Connote's embedded sample"


def is_sample(data: Path) -> bool:
    readme = data / _README
    return readme.is_file() and readme.read_bytes().startswith(_HEADING)


def remove_sample(data: Path) -> None:
    """Delete the sample's files from a data folder. One that the user has changed stays."""
    for original in SAMPLE.rglob("*"):
        copy = data / original.relative_to(SAMPLE)
        if original.is_file() and copy.is_file() and copy.read_bytes() == original.read_bytes():
            copy.unlink()
            if copy.parent != data and not any(copy.parent.iterdir()):
                copy.parent.rmdir()
    if is_sample(data):
        (data / _README).unlink()
