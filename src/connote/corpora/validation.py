"""Running the expectations, and tracing each failure to its file and rows."""

from collections.abc import Iterable, Iterator
from typing import Any

import great_expectations as gx
import pandas as pd
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)
from pydantic import BaseModel

from connote.core.labels import GROUPS, SCORES
from connote.core.paths import POSTS
from connote.corpora import expectations
from connote.corpora.faults import describe_fault
from connote.corpora.posts import single_class_labels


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


def validate_posts(posts: pd.DataFrame) -> Validation:
    validation = Validation()
    _check(validation, posts.head(0), expectations.column_expectations(), posts)
    if validation.failures:
        return validation
    _check(validation, expectations.post_facts(posts), expectations.post_expectations(), posts)
    train = posts[posts["split"] == "train"]
    balance = expectations.balance_facts(posts)
    _check(validation, balance, expectations.balance_expectations(), train.set_index("corpus"))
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
    for label in (*SCORES, *GROUPS):
        if train[label].isna().all():
            yield f"no training post has the label '{label}', so this data cannot teach it"
    for name, answer in single_class_labels(train).items():
        yield f"'{name}' is always {answer} in the training posts, so this data cannot teach it"
