import json
from contextlib import chdir
from pathlib import Path

import mlflow
import pandas as pd
import pytest
from mlflow.pyfunc import scoring_server
from registry.workspaces import CHAMPION, NAME, TEXTS, analyses

from connote.analysis.locate import locate_bundle, registry_version
from connote.core.bundle import PACKAGED
from connote.core.errors import InputError, ModelError
from connote.registry.catalogue import registered_models, versions_of
from connote.registry.registering import CARD_FILE


@pytest.fixture
def model(workspace):
    return mlflow.pyfunc.load_model(CHAMPION)


def test_the_pyfunc_gives_the_analyzers_results(workspace, model):
    expected = analyses(workspace / "first")
    assert any(each["explanation"] for each in expected)
    assert expected[-1]["scores"] is None
    frame = pd.DataFrame({"id": ["a", "b", "c"], "text": [*TEXTS[:2], None]}, index=[9, 4, 4])
    for posts in (TEXTS, frame, frame["text"], {"text": TEXTS}, frame.to_dict("records")):
        assert model.predict(posts) == expected
    assert model.predict([]) == []
    assert any(each["highlights"] for each in expected)
    for params in ({"explain": False}, {"highlight": False}):
        assert model.predict(TEXTS, params=params) == analyses(CHAMPION, **params)

    schema = model.metadata.get_input_schema()
    assert schema.input_names() == ["text"]
    assert model.metadata.get_output_schema().input_names() == list(expected[0])
    for request in ({"inputs": TEXTS}, {"inputs": [{"text": each} for each in TEXTS]}):
        reply = scoring_server.invocations(json.dumps(request), "application/json", model, schema)
        assert json.loads(reply.response)["predictions"] == expected
    assert not list(workspace.rglob("*.pkl"))


def test_the_pyfunc_decides_by_the_policy_that_the_environment_names(workspace, monkeypatch):
    (workspace / "policy.yaml").write_text("rules: [{terms: [zebra], action: block}]")
    monkeypatch.setenv("CONNOTE_POLICY", str(workspace / "policy.yaml"))
    results = mlflow.pyfunc.load_model(CHAMPION).predict(["a zebra", "a horse"])
    assert [each["decision"]["action"] for each in results] == ["block", "allow"]


def test_bad_input_is_refused_without_quoting_a_post(model):
    for posts, cause in [(pd.DataFrame({"body": TEXTS}), "'text'"), ([TEXTS[0], 7], "post 2")]:
        with pytest.raises(InputError, match=cause) as raised:
            model.predict(posts)
        assert "drivers" not in str(raised.value)


def test_a_copied_workspace_has_no_tie_to_the_original(workspace):
    assert locate_bundle(CHAMPION).is_relative_to(workspace)
    (locate_bundle(CHAMPION).parents[1] / CARD_FILE).write_text("the copy's")
    run = versions_of(NAME)[0].run_id
    card = mlflow.artifacts.download_artifacts(run_id=run, artifact_path=f"model/{CARD_FILE}")
    assert Path(card).read_text() == "the copy's"


def test_plain_mlflow_loads_from_a_moved_workspace_in_any_folder(workspace, tmp_path):
    expected = analyses(workspace / "first")
    moved = workspace.rename(tmp_path / "moved #2")
    with chdir(tmp_path):
        mlflow.set_tracking_uri(f"sqlite:///{moved}/mlflow.db")
        assert mlflow.pyfunc.load_model(f"models:/{NAME}/1").predict(TEXTS) == expected
        assert locate_bundle(CHAMPION).is_relative_to(moved)


def test_addresses(workspace):
    assert locate_bundle(None) == PACKAGED
    assert locate_bundle(workspace / "first") == workspace / "first"
    assert locate_bundle(f"models:/{NAME}/1") == locate_bundle(CHAMPION)
    assert registry_version(CHAMPION) == "1"
    for address, cause in [
        ("no/such/folder", "no model folder"),
        (f"models:/{NAME}", "not a registry address"),
        (f"models:/{NAME}@best", "alias best"),
        ("models:/connote-ful@champion", "connote-ful"),
    ]:
        with pytest.raises(ModelError, match=cause):
            locate_bundle(address)


def test_looking_for_a_store_does_not_create_one(nowhere):
    with pytest.raises(ModelError, match="no MLflow store"):
        locate_bundle(CHAMPION)
    assert registered_models() == {}
    assert list(nowhere.iterdir()) == []
