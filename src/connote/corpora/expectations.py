"""What must hold of the table of posts, as Great Expectations."""

from collections.abc import Iterator

import pandas as pd
from great_expectations import expectations as gxe

from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.corpora.posts import LABELS, SCHEMA, SPLITS
from connote.text.cleaning import duplicate_key

# Low enough for a corpus at the natural rate of abuse, and for a user's rare label.
MIN_MINORITY_SHARE = 0.001


def column_expectations() -> Iterator[gxe.Expectation]:
    yield gxe.ExpectTableColumnsToMatchSet(
        column_set=SCHEMA.names, description="the table must have exactly Connote's columns"
    )


def post_facts(posts: pd.DataFrame) -> pd.DataFrame:
    """The table with numbers in place of its text, so that no result can quote a post."""
    keys = posts["text"].fillna("").map(duplicate_key)
    key = pd.Series(keys.factorize()[0], posts.index)
    split = posts["split"]
    return posts[["id", "split", *LABELS, "annotators"]].assign(
        length=keys.str.len(),
        post=posts.groupby(["corpus", "split", "text"], dropna=False)
        .ngroup()
        .mask(split == "test"),
        train_in_dev=(split == "train") & key.isin(key[split == "dev"]),
        train_in_test=(split == "train") & key.isin(key[split == "test"]),
        dev_in_test=(split == "dev") & key.isin(key[split == "test"]),
    )


def post_expectations() -> Iterator[gxe.Expectation]:
    for column in ("id", "split"):
        yield gxe.ExpectColumnValuesToNotBeNull(
            column=column, description=f"every post must have its {column}"
        )
    yield gxe.ExpectColumnValuesToBeInSet(
        column="split", value_set=SPLITS, description="the split must be train, dev or test"
    )
    yield gxe.ExpectColumnValuesToBeBetween(
        column="length", min_value=1, description="no post may be blank"
    )
    for label in LABELS:
        yield gxe.ExpectColumnValuesToBeBetween(
            column=label, min_value=0, max_value=1, description=f"'{label}' must be from 0 to 1"
        )
    yield gxe.ExpectColumnValuesToBeBetween(
        column="annotators", min_value=1, description="the number of annotators must be 1 or more"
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


def balance_facts(posts: pd.DataFrame) -> pd.DataFrame:
    """For each corpus that trains, the share of the rarer class under its best balanced label."""
    train = posts[posts["split"] == "train"]
    labels = train[[*SCORES, *GROUPS]]
    positive = (labels >= FLAG_THRESHOLD).astype(float).where(labels.notna())
    share = positive.groupby(train["corpus"]).mean()
    minority = share.where(share < 1 / 2, 1 - share).max(axis=1).fillna(0)
    return pd.DataFrame({"minority": minority}).rename_axis(None)


def balance_expectations() -> Iterator[gxe.Expectation]:
    yield gxe.ExpectTableRowCountToBeBetween(
        min_value=1, description="there must be posts to train on"
    )
    yield gxe.ExpectColumnValuesToBeBetween(
        column="minority",
        min_value=MIN_MINORITY_SHARE,
        description="label balance: some label must have both classes, each in at least "
        f"{MIN_MINORITY_SHARE:.1%} of the training posts",
    )
