"""The target-group stages, in order, on a small made-up corpus."""

import json
import random
import runpy
from contextlib import chdir
from pathlib import Path
from pkgutil import resolve_name

import mlflow
import numpy as np
import pandas as pd
import pytest
import torch
import yaml
from scipy.special import expit, logit
from tiny import build_tiny_encoder, build_tiny_model

from connote.core.errors import SettingsError
from connote.core.labels import GROUPS
from connote.core.paths import GRAPH, SCORER_MODEL, TUNING
from connote.core.settings import read_settings
from connote.corpora.posts import LISTS, SCHEMA, read_posts, write_posts
from connote.groups.blend import TERMS, Blend, GroupModel
from connote.groups.design import HeadSettings
from connote.groups.files import BASELINES, BEST, GROUP_CANDIDATES, HYBRIDS, NO_FOLD, PREDICTIONS
from connote.groups.hybrid import load_hybrid
from connote.groups.learners import WordLearner
from connote.groups.protocol import fit_until_stalled, folds
from connote.groups.report.coverage import RECALL_SETS, evidence_recall
from connote.groups.settings import GroupSettings, ProtocolSettings, StoppingSettings
from connote.groups.tasks import paper_task
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.sources import extend_snapshot, identity_snapshot
from connote.metrics.sections import ReportTable, Section
from connote.pipeline.stages import STAGES
from connote.scorer.learnt import post_hashes
from connote.scorer.on_torch import torch_scorer
from connote.scorer.storage import load_model, save_model
from connote.scorer.windows import to_input
from connote.training import loop
from connote.training.resuming import resumable
from connote.training.settings import TrainingSettings
from connote.training.tracking import tracked_run

DOC_TABLES = Path(__file__).parents[2] / "scripts" / "doc_tables.py"
IN_ORDER = "graphs matches tune_hybrids hybrids group_hybrid group_baselines groups_report"
NAMES = {"women": "gender", "lesbians": "sexuality", "Muslims": "religion", "kettles": None}
PAPER_GRAPH = """
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
<urn:t:person> rdfs:label "person" .
<urn:t:women> rdfs:label "women" ; rdfs:subClassOf <urn:t:person> .
<urn:t:lesbian> rdfs:label "lesbian" ; rdfs:subClassOf <urn:t:women> .
<urn:t:kettle> rdfs:label "kettle" .
"""


def params(backbone="none"):
    training = {"epochs": 3, "batch_size": 16, "learning_rate": 0.03}
    tuning = {"trials": 0, "steps": 4, "learning_rate": {"low": 0.02, "high": 0.05}}
    fit = {"head": {"hidden": 32}, "training": training, "tuning": tuning}
    lr_h = {"weighting": "lr", "hierarchy": "average"}
    both = {"weighting": "log_ratio", "hierarchy": "inputs", "matchings": ["identity", "paper"]}
    groups = {"weighting": "binary", "hierarchy": "inputs"}
    block = {
        "protocol": {"folds": 2, "seed": 1},
        "hybrids": fit | {"variants": {"hybrid-lr-h": lr_h, "both": both}, "patience": 1},
        "roberta": fit | {"backbone": backbone, "layers": 1, "max_tokens": 24, "fold_steps": 1},
        "multilabel": fit | {"variants": {"groups": groups}, "encoder": {"contrasts": 8}},
        "resamples": 20,
    }
    block["roberta"]["tuning"] = tuning | {"trials": 2}
    block["roberta"]["stopping"] = {"every": 2, "patience": 1}
    block["multilabel"]["training"] = training | {"batch_size": 256, "epochs": 4}
    return {"graphs": {}, "groups": block}


def corpus(name, split, count, labelled=True):
    draw = random.Random(name + split)
    for number in range(count):
        word, group = draw.choice(list(NAMES.items()))
        post = {"id": f"{name}:{split}{number}", "corpus": name, "split": split, "hateful": 0.0}
        post["text"] = f"=the {word} are {draw.choice(['good', 'bad', 'slow'])}"
        if labelled:
            post |= {each: float(each == group) for each in GROUPS}
            wrong = name == "gab" and number < 6
            post["gender_or_sexuality"] = float((group in ("gender", "sexuality")) != wrong)
        yield post


def table(*corpora):
    posts = pd.DataFrame([post for each in corpora for post in each]).reindex(columns=SCHEMA.names)
    return posts.assign(**dict.fromkeys([*LISTS, "spans", "kind", "source"]), row=0, language="en")


def run_stages(posts, settings, learnt=()):
    scorer = build_tiny_model(identity_snapshot())
    scorer.learnt = np.sort(post_hashes(learnt))
    save_model(scorer, SCORER_MODEL)
    write_posts(posts)
    Path("params.yaml").write_text(yaml.safe_dump(settings))
    for stage in IN_ORDER.split():
        resolve_name(STAGES[stage])()


def section(folder):
    content = json.loads((folder / "reports/groups/section.json").read_text())
    return content["note"], {part["title"]: part for part in content["parts"]}


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    folder = tmp_path_factory.mktemp("groups")
    files = {
        "gsso/graph.ttl": PAPER_GRAPH,
        "toxic_debias/word_based_bias_list_pruned.csv": (
            "word,categorization,gender/sex/sex_orientation\nwom[ae]n,harmless-minority,1\n"
        ),
        "published_predictions/gab.csv": "id,label,hybrid_lr_h,roberta_base,toxic_debias\n"
        + "".join(f"test{number},1,0.5,0.5,False\n" for number in range(30)),
    }
    for name, content in files.items():
        (folder / "data" / name).parent.mkdir(parents=True)
        (folder / "data" / name).write_text(content)
    posts = table(corpus("mhs", "train", 160), corpus("mhs", "dev", 40), corpus("gab", "test", 60))
    with chdir(folder), pytest.MonkeyPatch.context() as patch:
        patch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{folder}/mlflow.db")
        run_stages(posts, params(str(build_tiny_encoder(folder / "encoder"))))
    return folder


def test_every_model_is_a_run_with_its_figures(workspace):
    client = mlflow.MlflowClient(f"sqlite:///{workspace}/mlflow.db")
    runs = client.search_runs([client.get_experiment_by_name("connote").experiment_id])
    variants = {run.data.tags["variant"]: run.data for run in runs if "variant" in run.data.tags}
    assert set(variants) == {
        "hybrid-lr-h", "both", "control-words", "groups", "groups-encoder",
        "roberta", "toxic-debias",
    }  # fmt: skip
    assert variants["hybrid-lr-h"].metrics["folds.roc_auc"] > 0.95
    assert variants["control-words"].metrics["mhs.dev.roc_auc"] > 0.95
    tuned = json.loads((workspace / TUNING / "baselines/roberta.json").read_text())
    assert float(variants["roberta"].params["training.learning_rate"]) == tuned["learning_rate"]


def test_roberta_ends_with_the_weights_that_were_best_on_dev(workspace):
    client = mlflow.MlflowClient(f"sqlite:///{workspace}/mlflow.db")
    experiment = client.get_experiment_by_name("connote").experiment_id
    [run] = client.search_runs([experiment], "tags.variant = 'roberta'")
    history = client.get_metric_history(run.info.run_id, "roberta.dev_loss")
    *_, best, last = sorted(history, key=lambda each: each.step)
    assert best.value == min(each.value for each in history) < last.value
    assert (run.data.metrics["roberta.stalled"], run.data.metrics["steps"]) == (1, last.step)
    stored = pd.read_parquet(workspace / BASELINES / PREDICTIONS)
    dev = stored.query("variant == 'roberta' and split == 'dev'")
    loss = -np.log(np.where(dev["label"], dev["probability"], 1 - dev["probability"])).mean()
    assert loss == pytest.approx(best.value, abs=(last.value - best.value) / 2)


def test_a_killed_fit_with_early_stopping_goes_on_to_the_same_weights(
    workspace, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{workspace}/mlflow.db")
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    posts = table(corpus("mhs", "train", 64), corpus("mhs", "dev", 20))
    # With dev's labels reversed, the best weights are from before the kill.
    posts["gender_or_sexuality"] = abs(posts["gender_or_sexuality"] - (posts["split"] == "dev"))
    task = paper_task(posts, ProtocolSettings(folds=0))
    learner, steps = WordLearner(task, HeadSettings(hidden=8), 20), []
    training = TrainingSettings(epochs=5, batch_size=16, learning_rate=0.03)

    def dying(rows):
        steps.append(rows)
        if len(steps) == 6:
            raise KeyboardInterrupt
        return WordLearner.collate(learner, rows)

    def fitted():
        stopping = StoppingSettings(every=2, patience=3)
        with resumable(tmp_path / "stage", "inputs"), tracked_run("words", training):
            return fit_until_stalled(learner, task.train, task.dev, training, "words", stopping)

    unbroken, losses = fitted()
    learner.collate = dying
    with pytest.raises(KeyboardInterrupt):
        fitted()
    resumed, resumed_losses = fitted()

    assert (len(losses), len(steps), resumed_losses) == (8, 8 + 1, losses)
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


def test_the_docs_table_sets_our_figures_above_the_published(workspace):
    rendered = runpy.run_path(str(DOC_TABLES))["render"]("groups-paper", workspace / "reports")
    header, _, ours, published, *_ = (line.split(" | ") for line in rendered.splitlines())
    gab = section(workspace)[1]["Transfer to Gab (the paper's Table 3)"]["rows"]
    f1 = next(row[2] for row in gab if row[0] == "hybrid-lr-h")

    assert header == ["| model", "cross-validation", "Gab |"]
    assert "HybridLR_h" in ours[0] and ours[2].startswith(f"{f1[1:5]} / ")
    assert published == ["| *published*", ".781 / .901 / .895", ".624 / .893 / .644 |"]
    assert {line.count("|") for line in rendered.splitlines()} == {4}
    assert rendered.count("the best on dev") == 1


def test_the_docs_table_of_evidence_has_both_ways_of_counting(tmp_path, workspace, monkeypatch):
    monkeypatch.chdir(workspace)
    women = read_posts().query("gender == 1")[:2].assign(hateful=1.0, religion=[1.0, 0.0])
    posts = pd.concat(women.assign(corpus=name, split=split) for name, split in RECALL_SETS.items())
    recall = ReportTable.from_frame("Evidence recall", evidence_recall(posts))
    Section(title="", parts=[recall]).write(tmp_path / "groups")

    rendered = runpy.run_path(str(DOC_TABLES))["render"]("groups-evidence", tmp_path)

    figures = [line.split(" | ", 1)[1] for line in rendered.splitlines()[2:]]
    assert figures == ["100.0% | 100.0% |", "66.7% | 66.7% |"]


def test_the_report_has_each_of_the_papers_parts(workspace):
    note, parts = section(workspace)
    assert "Left out: XtremeSpeech (not in the data); HateXplain" in note
    for figure in ("Transfer", "Cross-validation (the paper's Figure 3)"):
        assert (workspace / "reports/groups" / parts[figure]["file"]).stat().st_size > 5000
    transfer = {row[0]: row for row in parts["Transfer to Gab (the paper's Table 3)"]["rows"]}
    assert transfer["hybrid-lr-h"][1].startswith("0.900 [")
    assert transfer["hybrid-lr-h"][1].endswith("(0.906)")
    assert {row[3] for row in parts["Against the authors' own predictions"]["rows"]} == {30}
    assert "women" in parts["Audit (the paper's Table 5)"]["rows"][0][2]


def test_the_error_sample_is_the_wrong_labels_and_is_safe_in_a_spreadsheet(workspace):
    errors = pd.read_csv(workspace / "reports/groups/files/errors.csv")
    assert sorted(errors["id"]) == [f"gab:test{number}" for number in range(6)]
    expected = np.where(errors["label"] == 1, "no group language", "names a group member")
    assert errors["category"].tolist() == expected.tolist()
    assert not errors["text"].str.startswith("=").any()


def test_a_saved_hybrid_gives_the_stages_predictions(workspace):
    stored = pd.read_parquet(workspace / HYBRIDS / PREDICTIONS)
    stored = stored[(stored["variant"] == "hybrid-lr-h") & (stored["fold"] == NO_FOLD)]
    posts = stored.merge(read_posts(workspace / "artifacts/posts.parquet")[["id", "text"]])
    snapshot = Snapshot.load(workspace / "artifacts/graphs/paper.json")
    matches = list(map(Matcher(snapshot).find, posts["text"]))
    logits, _ = load_hybrid(workspace / HYBRIDS / "hybrid-lr-h", snapshot).logits(matches)
    np.testing.assert_allclose(expit(logits[:, 0]), posts["probability"], atol=1e-5)


@pytest.fixture(scope="module")
def predict(workspace):
    (workspace / "religion.txt").write_text("zorblax\n")
    snapshot = extend_snapshot(Snapshot.load(workspace / GRAPH), [workspace / "religion.txt"])
    hybrid, matcher = load_hybrid(workspace / BEST, snapshot), Matcher(snapshot)
    return lambda *texts: hybrid.logits([matcher.find(text) for text in texts])


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("a nice day", []),
        ("the wall is black", []),
        ("women and Muslims", ["gender", "religion"]),
        ("deaf people", ["disability"]),  # in the graph, and in no post
        ("a zorblax", ["religion"]),  # added after training
    ],
)
def test_the_group_hybrid_says_who_is_mentioned(predict, text, groups):
    (logits,), _ = predict(text)
    assert [group for group, each in zip(GROUPS, logits, strict=True) if each >= 0] == groups


def test_a_contribution_is_the_fall_in_the_logit_without_the_entity(predict):
    logits, (falls, _, none) = predict("women, girls and more women", "girls", "")
    np.testing.assert_allclose(falls[0], logits[0] - logits[1], atol=1e-4)
    assert (falls[0] == falls[2]).all()
    assert none.shape == (0, len(GROUPS))
    assert (predict("girls")[0] == logits[1]).all()


def served(model, folder, posts):
    predictions = torch_scorer(model).predict(posts)
    probabilities, falls = GroupModel(folder, model).predict(posts, predictions)
    return logit(probabilities), falls, np.array([each.logits for each in predictions])


def test_the_groups_that_are_served_beat_the_scorers_on_dev(workspace):
    model = load_model(workspace / SCORER_MODEL, Snapshot.load(workspace / GRAPH))
    dev = read_posts(workspace / "artifacts/posts.parquet").query("split == 'dev'")
    posts = [to_input(text, Matcher(model.snapshot)) for text in dev["text"][:12]]
    ours, _, scorers = served(model, workspace / BEST, posts)
    signs = 1 - 2 * dev[list(GROUPS)][:12].to_numpy()
    losses = [
        np.logaddexp(0, signs * each).sum() for each in (ours, scorers[:, model.outputs.groups])
    ]
    assert losses[0] < losses[1] / 2
    stored = json.loads((workspace / GROUP_CANDIDATES).read_text())
    assert list(stored["candidates"]) == ["scorer", "groups", "groups-encoder"]
    assert not stored["candidates"][stored["best"]]["worse_groups"]


def test_a_blend_reads_the_context_and_its_contributions_are_true(workspace, tmp_path):
    model = load_model(workspace / SCORER_MODEL, Snapshot.load(workspace / GRAPH))
    load_hybrid(workspace / BEST, model.snapshot).save(tmp_path)
    random = np.random.default_rng(1)
    weights = random.uniform(0.1, 0.5, (len(GROUPS), len(TERMS)))
    Blend(weights, random.normal(size=model.encoder.config.hidden_size + 1) / 3).save(tmp_path)
    texts = [
        "I am black",
        "the wall is black",
        "Black, white or old. She is black, and women vote.",
        "hi",
    ]
    posts = [to_input(text, Matcher(model.snapshot)) for text in texts]
    logits, falls, _ = served(model, tmp_path, posts)
    assert falls[0][0, GROUPS.index("race")] != pytest.approx(falls[1][0, GROUPS.index("race")])
    assert falls[3].shape == (0, len(GROUPS))

    post = posts[2]
    without = [
        post._replace(matches=[other for other in post.matches if other.entity != match.entity])
        for match in post.matches
    ]
    assert len(without) > 4
    np.testing.assert_allclose(falls[2], logits[2] - served(model, tmp_path, without)[0], atol=1e-3)


def test_a_workspace_with_only_a_users_file_gets_through(workspace, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{workspace}/mlflow.db")
    learnt = list(corpus("mine", "dev", 5))
    posts = table(corpus("mine", "train", 20, labelled=False), learnt)
    run_stages(posts, params(), [post["text"] for post in learnt])
    assert "Left out: the paper's comparison" in section(tmp_path)[0]
    # Its only dev posts are ones that the scorer learnt from, so nothing can be shown to be better.
    assert json.loads((BEST / "run.json").read_text())["variant"] == "scorer"


@pytest.mark.parametrize("jigsaw", [0, 30])
def test_no_fold_scores_a_post_that_weights_were_fitted_on(jigsaw):
    posts = table(
        corpus("jigsaw", "train", jigsaw), corpus("mhs", "train", 100), corpus("mhs", "dev", 9)
    )
    protocol = ProtocolSettings(folds=5)
    task = paper_task(posts, protocol)
    scored = np.concatenate(list(folds(task, protocol)))
    assert sorted([*scored, *task.weighting]) == list(range(jigsaw + 100))
    assert set(task.posts["corpus"].iloc[task.weighting]) == {"jigsaw" if jigsaw else "mhs"}


def test_one_fold_is_refused_by_name(tmp_path):
    settings = params()
    settings["groups"]["protocol"]["folds"] = 1
    (tmp_path / "params.yaml").write_text(yaml.safe_dump(settings))
    with pytest.raises(SettingsError, match=r"groups\.protocol\.folds"):
        read_settings("groups", GroupSettings, tmp_path / "params.yaml")
