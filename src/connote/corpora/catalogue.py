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
    ftr,
    gab,
    gahd,
    germeval2018,
    goemotions,
    gold_standard_toxicity,
    hatecheck,
    hatemoji_build,
    hatexplain,
    holisticbias,
    implicit_hate,
    iwg_refugees,
    jigsaw,
    jigsaw_multilingual,
    jigsaw_toxic,
    mhs,
    poleval2019,
    sbic,
    tatoeba,
    told_br,
    toxic_spans,
    toxifrench,
    toxigen,
    tupy,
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
    jigsaw_multilingual.CORPUS,
    gold_standard_toxicity.CORPUS,
    told_br.CORPUS,
    tupy.CORPUS,
    ftr.CORPUS,
    toxifrench.CORPUS,
    gahd.CORPUS,
    germeval2018.CORPUS,
    iwg_refugees.CORPUS,
    poleval2019.CORPUS,
    tatoeba.CORPUS,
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
