"""A model whose scores differ from the code's, in their names and in their order."""

from types import SimpleNamespace

import bentoml
import pytest
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from connote.core.labels import GROUPS, SCORES, Labels
from connote.service.app import api
from connote.service.metrics import ServiceMetrics
from connote.service.queues import Queues

POST = "Women are bad drivers."


class Relabelled:
    """The real Analyzer, with three scores. Its `spam` is the real one's `lewd`."""

    labels = Labels(scores=("spam", "insult", "offensive"))

    def __init__(self, analyzer):
        self.real, self.languages, self.policy = analyzer, analyzer.languages, analyzer.policy

    def analyze(self, texts, **options):
        results = self.real.analyze(texts, **options)
        for result in results:
            scores = {"spam": result.scores["lewd"], **result.scores}
            result.scores = {name: scores[name] for name in self.labels.scores}
        return results


@pytest.fixture
def client(analyzer, monkeypatch):
    queues = Queues(SimpleNamespace(analyzer=Relabelled(analyzer), threads=1, workers=1))
    monkeypatch.setattr(bentoml, "get_current_service", lambda: SimpleNamespace(queues=queues))
    return TestClient(api)


def test_metrics_keep_each_score_under_its_name_across_a_swap(analyzer):
    metrics = ServiceMetrics()

    def by_score(name):
        families = text_string_to_metric_families(metrics.exposition())
        samples = (sample for family in families for sample in family.samples)
        return {sample.labels["score"]: sample.value for sample in samples if sample.name == name}

    for model in (analyzer, Relabelled(analyzer)):
        metrics.use_model("a model", "", "cpu", model.labels)
        assert set(model.labels.scores) <= set(by_score("connote_score_count"))
        metrics.observe(model.analyze([POST]))
    scores = analyzer.analyze([POST])[0].scores
    counts = {**dict.fromkeys(SCORES, 1), "spam": 1, "insult": 2, "offensive": 2}
    assert by_score("connote_score_count") == counts
    sums = {name: count * scores.get(name, scores["lewd"]) for name, count in counts.items()}
    assert by_score("connote_score_sum") == pytest.approx(sums)


def test_an_attribute_whose_score_the_model_lacks_is_unsupported(client, analyzer):
    path = "/v1alpha1/comments:analyze"
    body = {"comment": {"text": POST}, "requestedAttributes": {"TOXICITY": {}, "THREAT": {}}}
    error = client.post(path, json=body).json()["error"]
    assert (error["code"], error["details"][0]["errorType"]) == (400, "INVALID_REQUEST")
    assert "THREAT (the model has no score 'threat')" in error["message"]
    answer = client.post(path, json={**body, "dropUnsupportedAttributes": True}).json()
    values = {name: got["summaryScore"]["value"] for name, got in answer["attributeScores"].items()}
    assert values == {"TOXICITY": analyzer.analyze([POST])[0].scores["offensive"]}


def test_the_page_is_told_the_models_labels(client):
    labels = client.get("/review/model").json()
    meanings = [(name, SCORES[name].meaning) for name in ("insult", "offensive")]
    assert list(labels["scores"].items()) == [("spam", ""), *meanings]


def test_corrections_have_the_models_columns_and_keep_an_earlier_models_label(client):
    def download(**labels):
        corrections = [{"text": POST, "labels": labels}]
        return client.post("/review/labels", json={"corrections": corrections, "format": "jsonl"})

    row = download(spam=True, threat=False).json()
    assert list(row) == ["text", "spam", "insult", "offensive", *GROUPS, "threat"]
    assert (row["spam"], row["insult"], row["threat"]) == (1, None, 0)
    assert download(scam=True).json()["scam"] == 1
    assert download(**{"no model's label": True}).status_code == 400
