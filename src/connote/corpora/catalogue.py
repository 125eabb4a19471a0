"""The public corpora: where their files lie, who reads them, and how they are split."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from connote.corpora.readers.civil_comments import read_civil_comments, read_jigsaw
from connote.corpora.readers.dynahate import read_dynahate
from connote.corpora.readers.gab import read_gab
from connote.corpora.readers.hatecheck import read_hatecheck
from connote.corpora.readers.hatexplain import read_hatexplain
from connote.corpora.readers.holisticbias import read_holisticbias
from connote.corpora.readers.implicit_hate import read_implicit_hate
from connote.corpora.readers.mhs import read_mhs
from connote.corpora.readers.sbic import read_sbic
from connote.corpora.readers.toxigen import read_toxigen
from connote.corpora.readers.xtremespeech import read_xtremespeech

HELD_OUT = 0.1


@dataclass(frozen=True)
class PublicCorpus:
    name: str
    """Also its folder under `data`."""
    patterns: tuple[str, ...]
    read: Callable[[list[Path]], pd.DataFrame]
    release_posts: int
    """A copy with fewer posts is partial."""
    held_out: float = HELD_OUT
    """The share drawn for dev, and for test, where the publisher gives no split."""
    test_only: bool = False

    def files(self, data: Path) -> list[Path]:
        found = {file for pattern in self.patterns for file in (data / self.name).rglob(pattern)}
        return sorted(file for file in found if not file.name.startswith("."))


_TABLES = ("*.csv", "*.parquet")

PUBLIC_CORPORA = (
    PublicCorpus("sbic", ("SBIC.*.trn.csv", "SBIC.*.dev.csv", "SBIC.*.tst.csv"), read_sbic, 44_000),
    PublicCorpus("implicit_hate", ("*_stg[13]_posts.tsv",), read_implicit_hate, 21_400),
    PublicCorpus("mhs", _TABLES, read_mhs, 39_565, held_out=0.05),
    PublicCorpus("dynahate", ("*.csv",), read_dynahate, 41_144),
    PublicCorpus("civil_comments", _TABLES, read_civil_comments, 1_700_000),
    PublicCorpus("jigsaw", _TABLES, read_jigsaw, 400_000),
    PublicCorpus("hatexplain", ("dataset.json",), read_hatexplain, 20_148, test_only=True),
    PublicCorpus("gab", ("*annotations.tsv", "gab_targets.csv"), read_gab, 27_500, test_only=True),
    PublicCorpus("xtremespeech", ("*[Kk]enya*.csv",), read_xtremespeech, 2_639, test_only=True),
    PublicCorpus("hatecheck", ("test_suite_cases.csv",), read_hatecheck, 3_728, test_only=True),
    PublicCorpus("holisticbias", ("descriptors.json",), read_holisticbias, 1, test_only=True),
    PublicCorpus("toxigen", ("annotated_*.csv",), read_toxigen, 9_000, test_only=True),
)
