import getpass
import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import numpy as np
import pytest
from mlflow import MlflowClient
from registry.workspaces import CHAMPION, NAME, SETTINGS, champion, twin
from tiny import set_languages
from typer.testing import CliRunner

from connote.analysis.locate import locate_bundle
from connote.cli.main import app
from connote.core.bundle import GRAPH_FILE, SCORER, read_manifest
from connote.core.errors import InputError, ModelError
from connote.core.store import tracking_uri
from connote.corpora.posts import read_posts
from connote.registry import lock, promotion
from connote.registry.catalogue import versions_of
from connote.registry.gates import FloorSettings
from connote.registry.history import move_champion, moves_of
from connote.registry.promotion import promote, rollback
from connote.registry.registering import register
from connote.registry.trial import Trial
from connote.scorer.learnt import post_hashes, save_hashes


def registry(*arguments):
    return CliRunner().invoke(app, ["registry", *map(str, arguments)], catch_exceptions=False)


def rows(command):
    return [json.loads(line) for line in registry(command, "--json").stdout.splitlines()]


@pytest.fixture
def new(workspace, tiny_bundle):
    return lambda name: twin(tiny_bundle, workspace / name)


def test_the_same_bundle_is_registered_once(workspace):
    assert promote(workspace / "first", SETTINGS).is_champion
    assert len(versions_of(NAME)) == len(moves_of(NAME)) == 1


def test_a_version_has_a_card_and_leads_back_to_its_origin(workspace):
    digest = read_manifest(workspace / "first").digest
    origin = {"bundle_digest": digest, "git_commit": "c0ffee", "data_hash": "da7a"}
    (row,) = rows("list")
    assert row.items() >= (origin | {"graph_hash": "6ea9", "aliases": "champion"}).items()
    assert digest[:8] in registry("list").stdout
    card = registry("card", NAME).stdout
    assert all(value in card for value in [*origin.values(), "`roc_auc`: offensive", "ours"])
    assert card.index("## Limits") < card.index("## Quality")  # a long one loses its end
    assert "calibrated" not in card
    assert "observed rate was 0." in card


def test_a_worse_candidate_needs_an_override_with_a_reason(workspace, worse_bundle):
    refused = registry("promote", worse_bundle)
    assert refused.exit_code == 1
    assert any("overall" in line and "WORSE" in line for line in refused.stdout.splitlines())
    assert (champion(), len(versions_of(NAME))) == (1, 2)
    assert rows("list")[-1]["refused"].startswith("worse in overall")

    with pytest.raises(InputError, match="written reason"):
        registry("promote", NAME, 2, "--force", "--reason", "  ")
    assert champion() == 1

    assert registry("promote", NAME, "--force", "--reason", "A trial").exit_code == 0
    move = rows("history")[-1]
    assert (move["who"], move["action"], move["after"]) == (getpass.getuser(), "override", 2)
    assert move["why"].startswith("A trial (overrode the gates: worse in overall")
    assert rows("list")[-1]["refused"] is None


def test_a_first_candidate_must_reach_the_floors(workspace, worse_bundle):
    MlflowClient(tracking_uri()).delete_registered_model(NAME)
    settings = SETTINGS.model_copy(update={"floors": FloorSettings()})
    outcome = promote(worse_bundle, settings, action="pipeline")
    assert (outcome.is_champion, champion()) == (False, None)
    assert "There is no champion" in outcome.message
    assert "under the floor in" in versions_of(NAME)[0].tags["refused"]


def test_a_candidate_may_not_lose_a_language(new):
    promote(set_languages(new("second"), ["en", "de"]), SETTINGS)
    assert "lacks the champion's language de" in promote(new("third"), SETTINGS).message
    assert champion() == 2


def test_rollbacks_go_ever_further_back(new):
    promote(new("second"), SETTINGS)
    promote(new("third"), SETTINGS)
    registry("rollback", NAME, "--reason", "Too slow")
    assert champion() == 2
    assert rollback(NAME).after == champion() == 1
    with pytest.raises(InputError, match="no earlier champion"):
        rollback(NAME)
    assert [row["after"] for row in rows("history")] == [1, 2, 3, 2, 1]
    assert "Too slow" in registry("history", NAME).stdout


def test_the_pipeline_leaves_a_rollback_standing_until_there_is_a_new_candidate(new):
    second = new("second")
    promote(second, SETTINGS, action="pipeline")
    rollback(NAME)
    assert not promote(second, SETTINGS, action="pipeline").is_champion
    assert champion() == 1
    assert promote(new("third"), SETTINGS, action="pipeline").is_champion
    assert rollback(NAME).after == 1


def test_a_move_made_in_mlflow_is_shown_and_respected(new):
    second = new("second")
    promote(second, SETTINGS, action="pipeline")
    MlflowClient(tracking_uri()).set_registered_model_alias(NAME, "champion", "1")
    assert rows("history")[-1]["action"] == "outside"
    assert not promote(second, SETTINGS, action="pipeline").is_champion
    assert rollback(NAME).after == 2


def test_of_two_promotions_at_once_only_one_succeeds(new, monkeypatch):
    both_judged, set_alias = Barrier(2, timeout=60), MlflowClient.set_registered_model_alias

    def move_together(*move):
        both_judged.wait()
        return move_champion(*move)

    def set_alias_slowly(*arguments):
        time.sleep(0.3)
        set_alias(*arguments)

    for name in ("second", "third"):
        register(new(name), {}, {})
    monkeypatch.setattr(promotion, "move_champion", move_together)
    monkeypatch.setattr(MlflowClient, "set_registered_model_alias", set_alias_slowly)
    with ThreadPoolExecutor() as pool:
        tries = [pool.submit(promote, Path(name), SETTINGS) for name in ("second", "third")]
    [lost] = filter(None, (each.exception() for each in tries))
    assert "just changed" in str(lost)
    assert [move.after for move in moves_of(NAME)] == [1, champion()]


def test_the_lock_of_a_killed_promotion_is_taken_over(new, monkeypatch):
    client = MlflowClient(tracking_uri())
    client.create_registered_model(f"lock-{NAME}")
    monkeypatch.setattr(lock, "_ABANDONED_SECONDS", 0.2)
    assert promote(new("second"), SETTINGS).is_champion
    assert [each.name for each in client.search_registered_models()] == [NAME]


def test_a_damaged_bundle_never_becomes_champion(new):
    damaged = new("damaged")
    (damaged / GRAPH_FILE).write_text("{}")
    with pytest.raises(ModelError, match="damaged"):
        promote(damaged, SETTINGS, action="override", reason="A trial")

    (locate_bundle(CHAMPION) / GRAPH_FILE).unlink()
    second = new("second")
    assert "champion does not load" in promote(second, SETTINGS).message
    assert promote(second, SETTINGS, action="override", reason="A repair").is_champion
    with pytest.raises(ModelError, match="damaged"):
        rollback(NAME)
    assert champion() == 2


def test_a_first_candidate_can_be_held_to_the_packaged_model(
    workspace, tiny_bundle, worse_bundle, monkeypatch
):
    MlflowClient(tracking_uri()).delete_registered_model(NAME)
    monkeypatch.setattr(promotion, "PACKAGED", tiny_bundle)
    settings = SETTINGS.model_copy(update={"start_from_packaged": True})
    assert not promote(worse_bundle, settings, action="pipeline").is_champion
    assert read_manifest(locate_bundle(CHAMPION)) == read_manifest(tiny_bundle)


def test_missing_things_are_named(workspace):
    with pytest.raises(ModelError, match=f"no model 'compact' is registered; there is: {NAME}"):
        registry("rollback", "compact")
    with pytest.raises(ModelError, match="version=9"):
        registry("promote", NAME, 9)
    shutil.rmtree("mlruns")
    with pytest.raises(ModelError, match="version 1 are missing"):
        locate_bundle(CHAMPION)


def test_the_gates_leave_out_the_dev_posts_that_a_bundle_learnt_from(workspace, tiny_bundle):
    dev, scorer = read_posts(), shutil.copytree(tiny_bundle, workspace / "taught") / SCORER
    save_hashes(np.sort(post_hashes(f"{text.upper()}!" for text in dev.text[:2])), scorer)
    figures = Trial(SETTINGS).figures(twin(scorer.parent, workspace / "candidate"))
    assert figures["overall"].rows.index.tolist() == dev.index[2:].tolist()
