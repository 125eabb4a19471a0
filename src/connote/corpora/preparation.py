"""The stage that makes the table of posts, and reports what went into it."""

import sys

import pandas as pd

from connote.core.labels import FLAG_THRESHOLD
from connote.core.paths import DATA, REPORTS
from connote.core.settings import read_settings
from connote.corpora.assembly import LoadedCorpus, assemble, load_corpora
from connote.corpora.catalogue import is_sample
from connote.corpora.posts import SPLITS, label_names, write_posts
from connote.corpora.settings import DataSettings
from connote.metrics.sections import ReportTable, Section

_SAMPLE_NOTE = (
    "This run used the embedded sample, which is small and model-labelled. "
    "Its figures show that the pipeline works. They are not results."
)


def prepare() -> None:
    """Turn whichever corpora `data` holds into one table of posts, and report what was used."""
    settings = read_settings("data", DataSettings)
    corpora = list(load_corpora(DATA, settings))
    if {corpus.status for corpus in corpora if len(corpus.posts)} == {"own"}:
        corpora = [corpus for corpus in corpora if corpus.status == "own"]
    posts, dropped = assemble(corpora, settings)
    write_posts(posts)

    used = _corpus_table(corpora, posts)
    print(used.drop(columns="note").to_string(index=False), file=sys.stderr)
    for corpus in corpora:
        for note in corpus.notes if corpus.status == "own" else []:
            print(f"warning: {corpus.name}: {note}", file=sys.stderr)
    section = Section(
        title="Data",
        summary=[_summary(used)],
        note=_SAMPLE_NOTE if is_sample(DATA) else "",
        parts=[
            ReportTable.from_frame("Corpora", used, "The posts of each split, after dropping."),
            ReportTable.from_frame(
                "Rows dropped",
                dropped.reindex(used["corpus"]).dropna().astype(int).reset_index(),
                "A repeated post is merged into its first row. A post that any corpus holds out "
                "leaves every training split, and one that any corpus tests on leaves dev too. "
                "A post that we wrote also leaves if it is a near copy of a test post.",
            ),
            ReportTable.from_frame(
                "Labels", _label_table(posts), "Unknown labels are not counted."
            ),
        ],
    )
    counts = {split: int(posts["split"].eq(split).sum()) for split in SPLITS}
    metrics = {**counts, "dropped": int(dropped.sum().sum()), "embedded_sample": is_sample(DATA)}
    section.save(REPORTS / "data", {"data": metrics})


def _summary(used: pd.DataFrame) -> str:
    present = used[used[list(SPLITS)].sum(axis=1) > 0]
    train, dev, test = (f"{present[split].sum():,}" for split in SPLITS)
    corpora = ", ".join(present["corpus"])
    summary = f"The data has {train} training, {dev} dev and {test} test posts, from {corpora}."
    partial = ", ".join(present["corpus"][present["state"] == "partial"])
    return f"{summary} These copies are partial: {partial}." if partial else summary


def _corpus_table(corpora: list[LoadedCorpus], posts: pd.DataFrame) -> pd.DataFrame:
    counts = posts.value_counts(["corpus", "split"])
    return pd.DataFrame(
        {
            "corpus": corpus.name,
            "state": corpus.status,
            "read": len(corpus.posts),
            **{split: counts.get((corpus.name, split), 0) for split in SPLITS},
            "note": "; ".join(corpus.notes),
        }
        for corpus in corpora
    )


def _label_table(posts: pd.DataFrame) -> pd.DataFrame:
    columns = {}
    for split in SPLITS:
        labels = posts.loc[posts["split"] == split, label_names(posts)]
        columns[f"{split} yes"] = (labels >= FLAG_THRESHOLD).sum()
        columns[f"{split} no"] = (labels < FLAG_THRESHOLD).sum()
    return pd.DataFrame(columns).reset_index(names="label")
