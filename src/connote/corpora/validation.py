"""The stage that checks the table of posts, and traces each failure to its file and rows."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any

import great_expectations as gx
import pandas as pd
from great_expectations import expectations as gxe
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)
from pydantic import BaseModel

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD
from connote.core.paths import ARTIFACTS, POSTS
from connote.corpora.catalogue import PUBLIC_CORPORA
from connote.corpora.posts import (
    LABELS,
    SCHEMA,
    SPLITS,
    label_names,
    own_scores,
    read_posts,
    single_class_labels,
)
from connote.corpora.publishers import describe_fault
from connote.text.cleaning import duplicate_key

VALIDATION = ARTIFACTS / "validation.json"

# Low enough for a corpus at the natural rate of abuse, and for a user's rare label.
MIN_MINORITY_SHARE = 0.001


class Failure(BaseModel):
    file: str
    check: str
    rows: list[int] = []

    def __str__(self) -> str:
        return describe_fault(self.file, self.check, self.rows)


class Validation(BaseModel):
    """It holds no counts, so stages that depend on it do not rerun for its sake."""

    checks: list[str] = []
    failures: list[Failure] = []
    warnings: list[str] = []


def validate() -> None:
    """Check the table of posts. A failure stops the pipeline before anything trains."""
    validation = validate_posts(read_posts())
    if validation.failures:
        raise DataError(f"the data failed validation. {'. '.join(map(str, validation.failures))}")
    for warning in validation.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print(f"{len(validation.checks)} checks passed", file=sys.stderr)
    VALIDATION.write_text(validation.model_dump_json(indent=1))


def validate_posts(posts: pd.DataFrame) -> Validation:
    validation, own = Validation(), own_scores(posts)
    _check(validation, posts.head(0), _column_expectations(own), posts)
    if validation.failures:
        return validation
    _check(validation, _post_facts(posts), _post_expectations(own), posts)
    train = posts[posts["split"] == "train"]
    balance = _balance_facts(posts)
    _check(validation, balance, _balance_expectations(), train.set_index("corpus"))
    validation.warnings = list(_label_warnings(train))
    return validation


def _check(
    validation: Validation, facts: pd.DataFrame, expected: Iterable[Any], origins: pd.DataFrame
) -> None:
    """`origins` gives, under the index of `facts`, the file and row behind each fact."""
    for result in _run(facts, expected):
        check = result.expectation_config.description
        validation.checks.append(check)
        if result.success:
            continue
        if not (index := result.result.get("unexpected_index_list")):
            validation.failures.append(Failure(file=POSTS.as_posix(), check=check))
            continue
        for file, rows in origins.loc[index].groupby("source")["row"]:
            validation.failures.append(Failure(file=str(file), check=check, rows=sorted(rows)))


def _run(facts: pd.DataFrame, expected: Iterable[Any]) -> list[Any]:
    config = DataContextConfig(
        store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        progress_bars=ProgressBarsConfig(globally=False),
        analytics_enabled=False,
    )
    context = gx.get_context(project_config=config, mode="ephemeral")
    asset = context.data_sources.add_pandas("connote").add_dataframe_asset("facts")
    batch = asset.add_batch_definition_whole_dataframe("all").get_batch({"dataframe": facts})
    suite = gx.ExpectationSuite(name="posts", expectations=list(expected))
    return batch.validate(suite, result_format="COMPLETE").results


def _label_warnings(train: pd.DataFrame) -> Iterator[str]:
    if (train.hateful.notna() <= (train.offensive < FLAG_THRESHOLD)).all():
        train = train.assign(hateful=None)  # it was only inferred
    if unknown := [f"'{label}'" for label in label_names(train) if train[label].isna().all()]:
        yield f"this data cannot teach what no training post is labelled for: {', '.join(unknown)}"
    for name, answer in single_class_labels(train).items():
        yield f"'{name}' is always {answer} in the training posts, so this data cannot teach it"


def _column_expectations(own: list[str]) -> Iterator[gxe.Expectation]:
    yield gxe.ExpectTableColumnsToMatchSet(
        column_set=[*SCHEMA.names, *own],
        description="the table must have exactly Connote's columns",
    )


def _post_facts(posts: pd.DataFrame) -> pd.DataFrame:
    """The table with numbers in place of its text, so that no result can quote a post."""
    keys = posts["text"].fillna("").map(duplicate_key)
    key = pd.Series(keys.factorize()[0], posts.index)
    split = posts["split"]
    return posts[["id", "split", "language", *LABELS, *own_scores(posts), "annotators"]].assign(
        length=keys.str.len(),
        spans_fit=[
            all(0 <= start < end <= len(text) for start, end in spans or ())
            for text, spans in zip(posts["text"], posts["spans"], strict=True)
        ],
        post=posts.groupby(["corpus", "split", "text"], dropna=False)
        .ngroup()
        .mask(split == "test"),
        train_in_dev=(split == "train") & key.isin(key[split == "dev"]),
        train_in_test=(split == "train") & key.isin(key[split == "test"]),
        dev_in_test=(split == "dev") & key.isin(key[split == "test"]),
    )


def _post_expectations(own: list[str]) -> Iterator[gxe.Expectation]:
    for column in ("id", "split", "language"):
        yield gxe.ExpectColumnValuesToNotBeNull(
            column=column, description=f"every post must have its {column}"
        )
    yield gxe.ExpectColumnValuesToBeInSet(
        column="split", value_set=SPLITS, description="the split must be train, dev or test"
    )
    yield gxe.ExpectColumnValuesToBeBetween(
        column="length", min_value=1, description="no post may be blank"
    )
    for label in (*LABELS, *own):
        yield gxe.ExpectColumnValuesToBeBetween(
            column=label, min_value=0, max_value=1, description=f"'{label}' must be from 0 to 1"
        )
    yield gxe.ExpectColumnValuesToBeBetween(
        column="annotators", min_value=1, description="the number of annotators must be 1 or more"
    )
    yield gxe.ExpectColumnValuesToBeInSet(
        column="spans_fit", value_set=[True], description="spans must lie inside their post"
    )
    yield gxe.ExpectColumnValuesToBeUnique(column="id", description="ids must be unique")
    yield gxe.ExpectColumnValuesToBeUnique(
        column="post", description="a corpus may not have duplicate posts in train or dev"
    )
    for column in ("train_in_dev", "train_in_test", "dev_in_test"):
        split, _, held_out = column.split("_")
        yield gxe.ExpectColumnValuesToBeInSet(
            column=column,
            value_set=[False],
            description=f"no {held_out} post may leak into {split}",
        )


def _balance_facts(posts: pd.DataFrame) -> pd.DataFrame:
    """For each corpus that trains, the share of the rarer class under its best balanced label."""
    train = posts[posts["split"] == "train"]
    labels = train[label_names(train)]
    positive = (labels >= FLAG_THRESHOLD).astype(float).where(labels.notna())
    share = positive.groupby(train["corpus"]).mean()
    minority = share.where(share < 1 / 2, 1 - share).max(axis=1).fillna(0)
    minority[minority.index.isin([each.name for each in PUBLIC_CORPORA if each.one_sided])] = None
    return pd.DataFrame({"minority": minority}).rename_axis(None)


def _balance_expectations() -> Iterator[gxe.Expectation]:
    yield gxe.ExpectTableRowCountToBeBetween(
        min_value=1, description="there must be posts to train on"
    )
    yield gxe.ExpectColumnValuesToBeBetween(
        column="minority",
        min_value=MIN_MINORITY_SHARE,
        description="label balance: some label must have both classes, each in at least "
        f"{MIN_MINORITY_SHARE:.1%} of the training posts",
    )
