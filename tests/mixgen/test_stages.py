"""MixGEN's stages from posts to report, with every variant on tiny backbones."""

import json
import re
import runpy
import shutil
from contextlib import chdir
from pathlib import Path
from pkgutil import resolve_name

import mlflow
import pandas as pd
import pytest
import torch
from pydantic import ValidationError
from ruamel.yaml import YAML
from sklearn.linear_model import RidgeClassifier
from tiny import build_tiny_model
from tiny_mixgen import ANSWERS, POSTS, write_conceptnet

from connote import Analyzer
from connote.core.bundle import EXPLAINER, GRAPH_FILE, HYBRID, PACKAGED, SCORER, write_bundle
from connote.core.errors import DataError, ModelError
from connote.core.hashing import hash_path
from connote.core.paths import GRAPH, SCORER_MODEL
from connote.corpora.posts import SCHEMA, write_posts
from connote.groups.design import EntityInputs, HeadSettings
from connote.groups.hybrid import Hybrid, HybridNetwork
from connote.knowledge.snapshot import Snapshot
from connote.mixgen.config import START, read_config
from connote.mixgen.explainer import load_explainer
from connote.mixgen.generator import load_generator
from connote.mixgen.settings import MixGenSettings
from connote.mixgen.sources import SOURCES
from connote.mixgen.sources.implicit import PROMPTS
from connote.mixgen.sources.stereotypes import GraphReading, StereotypesAsInput
from connote.mixgen.training.best import save_explainer
from connote.mixgen.training.completions import COMPLETIONS, GROUPS
from connote.mixgen.training.experts import stored_attentions
from connote.mixgen.training.knowledge import knowledge_code
from connote.mixgen.training.outputs import (
    BEST,
    READINGS,
    ROOT,
    knowledge_folder,
    model_folder,
    parts_folder,
    read_statements,
    read_table,
    stored_lookups,
)
from connote.mixgen.training.posts import task_posts
from connote.mixgen.training.variants import (
    ExpertTrainer,
    ImplicitTrainer,
    MixerTrainer,
    VariantTrainer,
    variant_code,
)
from connote.networks.tensors import masked_mean, padded
from connote.pipeline.stages import STAGES
from connote.scorer.outputs import OUTPUTS
from connote.scorer.storage import save_model

MANUAL = Path(__file__).parents[2] / "docs" / "mixgen.md"
DOC_TABLES = Path(__file__).parents[2] / "scripts" / "doc_tables.py"
CPU = torch.device("cpu")
LABELS = ["offensive", "intent", "lewd", "group"]
BASES = ["expert-group", "explicit-concat", "explicit-stereotypes", "implicit-gpt2"]
EXPLAINED = "Women are such bad drivers."


def fit(steps, rate=0.01):
    return {"epochs": 100, "max_steps": steps, "batch_size": 8, "learning_rate": rate}


def tiny_params(backbones):
    bert = {"backbone": str(backbones / "bert"), "max_tokens": 48}
    single = {"role": "single", "knowledge": "none", "training": fit(1, 0.001)}
    base = single | {"role": "base"}
    search = {"trials": 2, "steps": 1, "learning_rate": {"low": 1e-4, "high": 1e-3}, "k": [1, 2]}
    gpts = {kind: str(backbones / kind) for kind in ("gpt", "gpt2")}
    expert = {"kind": "expert", "knowledge": "experts"}
    explicit = {"knowledge": "conceptnet", "k": 2}
    implicit = {
        "kind": "implicit",
        "knowledge": "completions",
        "k": 2,
        "pretraining": fit(1, 0.001),
    }
    gpt = single | {"layers": None, "min_count": 0}
    mixer = single | {"knowledge": "bases", "bases": BASES, "with_post": True, "training": fit(15)}
    return {
        "posts": {"corpus": "sbic", "others": ["implicit_hate", "absent"], "held_out": 0.3},
        "start": {"backbone": str(backbones / "bart"), "min_count": 1, "post_tokens": 24}
        | {"encoder_layers": None, "decoder_layers": [1], "training": fit(60)}
        | {"frozen_layers": 0, "inner_dropout": False},
        "knowledge": {
            "experts": bert
            | {"frozen_layers": None, "attentions": LABELS}
            | {"classifiers": {label: fit(1) for label in LABELS}},
            "conceptnet": {"k": 2, "per_word": None},
            "completions": {"groups": fit(20), "stated_only": True, "max_posts": 6, "models": gpts}
            | {"k": 2, "beams": 3, "shared": False},
        },
        "generation": {"runs": 1, "post_tokens": 24, "decoding": {"beams": 2, "max_tokens": 8}},
        "variants": {
            **{kind: gpt | {"kind": kind, "backbone": path} for kind, path in gpts.items()},
            "bart": single | {"kind": "bart"},
            "own": single | {"kind": "bart", "abstention": "own", "with_held_out": True},
            **{f"expert-{label}": base | expert | {"labels": [label]} for label in LABELS[2:]},
            "expert-all": single | expert | {"labels": LABELS, "corpora": ["implicit_hate"]},
            "explicit-concat": base | explicit | {"kind": "explicit-concat"},
            "explicit-stereotypes": base
            | {
                "kind": "explicit-stereotypes",
                "knowledge": "stereotypes",
                "k": 2,
                "tuning": search,
            },
            "explicit-attention": single | explicit | {"kind": "explicit-attention"},
            "implicit-gpt": single | implicit | {"completions": "gpt"},
            "implicit-gpt2": base | implicit | {"completions": "gpt2", "tuning": search},
            **{kind: mixer | {"kind": kind} for kind in ("mixgen-concat", "mixgen-multiview")},
        },
        "nearest": bert | {"neighbours": 2, "temperature": 0.05},
        "report": {"bertscore_model": bert["backbone"], "bertscore_layer": 1, "examples": 8},
    }


def tiny_posts():
    rows = []
    for corpus, split, copies in [
        ("sbic", "train", 8), ("sbic", "dev", 2), ("sbic", "test", 2),
        ("implicit_hate", "train", 2), ("implicit_hate", "test", 1),
    ]:  # fmt: skip
        for post, (statement, target) in list(ANSWERS.items()) * copies:
            row = {"id": f"{corpus}:{len(rows)}", "corpus": corpus, "split": split}
            row |= {"text": f"{post} {len(rows)}", "language": "en", "lewd": 0.0}
            row |= dict.fromkeys(["offensive", "intent", "group_targeted"], float(bool(statement)))
            lists = {"statements": statement, "targets": target}
            rows.append(row | {name: [each] if each else [] for name, each in lists.items()})
    rows.append(rows[-2] | {"id": "explained", "text": EXPLAINED})
    return pd.DataFrame(rows).assign(**{n: None for n in SCHEMA.names if n not in rows[0]})


def save_tiny_scorer():
    """It finds a stereotype in those of the tiny posts that have one."""
    GRAPH.parent.mkdir(parents=True)
    shutil.copyfile(PACKAGED / GRAPH_FILE, GRAPH)
    model, posts = build_tiny_model(Snapshot.load(GRAPH)), tiny_posts()
    ids = padded([model.tokenizer.encode(text).ids for text in posts["text"]], 0)
    with torch.no_grad():
        states = masked_mean(model.encoder(ids, ids > 0).last_hidden_state, ids > 0)
        fitted = RidgeClassifier(0.01).fit(states, posts["offensive"])
        model.head.weight[OUTPUTS.implies] = torch.tensor(5 * fitted.coef_.ravel())
        model.head.bias[OUTPUTS.implies] = 5 * fitted.intercept_.item()
        model.head.bias[OUTPUTS.offensive] = 5
    save_model(model, SCORER_MODEL)


def run_stage(name, *item):
    resolve_name(STAGES[f"mixgen_{name}"])(*item)


@pytest.fixture(scope="module")
def trained(tmp_path_factory, backbones):
    folder, params = tmp_path_factory.mktemp("mixgen"), tiny_params(backbones)
    with chdir(folder), pytest.MonkeyPatch.context() as patch:
        patch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{folder}/mlflow.db")
        YAML().dump({"mixgen": params}, Path("params.yaml"))
        write_posts(tiny_posts())
        write_conceptnet(Path("data/conceptnet"))
        save_tiny_scorer()
        run_stage("readings")
        run_stage("start")
        for name in params["knowledge"]:
            run_stage("knowledge", name)
        for name in params["variants"]:
            run_stage("variant", name)
        run_stage("best")
        run_stage("report")
        yield MixGenSettings(**params)


def test_every_variant_is_a_tagged_run_and_trials_are_nested(trained):
    runs = mlflow.search_runs(experiment_names=["connote"])
    runs.index = runs["tags.mlflow.runName"].str.rpartition("-")[0].rename(None)

    tags = runs["tags.variant"].dropna().to_dict()
    assert tags == {name: name for name in trained.variants} | {"own": "bart"}
    assert runs.loc["bart", "metrics.sbic.test_stated.rouge_l"] > 0.9
    for name in ("explicit-stereotypes", "implicit-gpt2"):
        chosen = json.loads(Path(f"artifacts/tuning/{name}.json").read_text())
        assert runs.loc[name, "params.k"] == str(chosen["k"])
        assert runs.loc[name, "params.training.learning_rate"] == str(chosen["learning_rate"])
        parent = runs.loc[f"{name}-trial-1", "tags.mlflow.parentRunId"]
        assert parent == runs.loc[f"tune-{name}", "run_id"]


def test_implicit_knowledge_is_completions_of_prompts_about_the_predicted_group(trained):
    groups, completions = read_table(GROUPS)["group"], read_table(COMPLETIONS)

    assert len(set(PROMPTS)) == 18
    assert set(groups) <= {target for _, target in ANSWERS.values()}
    for post, group in groups.items():
        for sentences in completions.loc[post]:
            prompts = [{p for p in PROMPTS if s.startswith(f"the {group} {p}")} for s in sentences]
            assert all(prompts) and len(prompts) == 2 and prompts[0] != prompts[1]


def test_the_completions_reach_the_implicit_model(trained):
    trainer = ImplicitTrainer("implicit-gpt", trained.variants["implicit-gpt"])
    logits = []
    for source in ("gpt", "gpt", "gpt2"):
        trainer.variant = trainer.variant.model_copy(update={"completions": source})
        with mlflow.start_run():
            generator = trainer.start(
                trainer.variant.config(trained.generation), trainer.variant.training
            )
        logits.append(
            generator(**generator.collate([generator.example(POSTS[0], None, [("a", "")])])).loss
        )

    assert logits[0] == logits[1] != logits[2]


def test_mixers_learn_from_posts_that_no_base_model_learnt_from(trained):
    posts = task_posts()
    learnt = set(posts.index[posts["split"] == ExpertTrainer.learns_from])
    mixed = set(posts.index[posts["split"] == MixerTrainer.learns_from])
    written = set(read_statements("expert-group", "base").index)

    assert mixed and mixed <= written and not learnt & written
    assert set(read_table(COMPLETIONS).index) <= learnt
    both = VariantTrainer("own", trained.variants["own"])._training_posts()
    assert set(both.index) == learnt | mixed


def test_the_scorer_decides_for_every_variant_but_those_that_abstain_alone(
    trained, tmp_path, monkeypatch
):
    monkeypatch.chdir(shutil.copytree(".", tmp_path / "copy"))
    scores = pd.read_csv("reports/mixgen/files/scores.csv").query("posts == 'sbic test'")
    assert not scores.query("model == 'bart'")[["invented", "missed"]].any(axis=None)
    assert read_statements("bart", "single").map(bool).all()

    pd.read_parquet(READINGS).assign(explains=False).to_parquet(READINGS)
    run_stage("best")

    assert json.loads((BEST / "run.json").read_text())["name"] == "own"


def test_only_posts_that_the_scorer_learnt_have_their_claims_lowered(trained):
    posts, readings = task_posts().join(read_table(READINGS)), stored_lookups("stereotypes", "all")
    posts = posts[posts["rank"].notna()]
    unseen = posts["split"].isin(["dev", "test"])

    assert (posts["given_rank"] == posts["rank"])[unseen].all()
    assert (posts["given_rank"] > posts["rank"])[~unseen].any()
    for post, rank in posts["given_rank"][posts["text"].str.contains("wizard")].items():
        assert ("people are lazy" in readings[post][1][:1]) == (rank == 1)


def test_connote_full_gives_a_mixers_base_the_knowledge_that_it_trained_with(
    trained, tmp_path, monkeypatch
):
    save_explainer("mixgen-concat", tmp_path / "explainer")
    inputs = EntityInputs([], Snapshot.load(GRAPH), "inputs", fallback=True)
    Hybrid(HybridNetwork(torch.ones(1, 7), HeadSettings()), inputs).save(tmp_path / "hybrid")
    parts = {SCORER: SCORER_MODEL, HYBRID: tmp_path / "hybrid", EXPLAINER: tmp_path / "explainer"}
    write_bundle(tmp_path / "full", "connote-full", GRAPH, parts, {}, ("en",))
    given, read = [], StereotypesAsInput.read

    def spy(source, text, knowledge):
        given.append(knowledge)
        return read(source, text, knowledge)

    monkeypatch.setattr(StereotypesAsInput, "read", spy)

    quiet, explained = Analyzer.load(tmp_path / "full").analyze([POSTS[3], EXPLAINED])

    assert explained.explanation and not quiet.explanation
    entities, claims = stored_lookups("stereotypes", "all")["explained"]
    assert [(each.entities, each.claims[0]) for each in given] == [(entities, claims[0])]
    assert (entities, claims[0]) == (["women"], "people are lazy")


def test_stored_knowledge_is_what_a_model_looks_up_later(trained):
    post, text = next(iter(task_posts()["text"].items()))

    def look_up(name):
        folder, parts = model_folder(name), parts_folder(trained.variants[name].knowledge)
        generator = load_generator(read_config(folder), folder, ROOT / START, parts)
        return generator.source.look_up([text], CPU)[0]

    triples = list(map(list, look_up("explicit-attention")))
    assert triples == stored_lookups("conceptnet", "embedded")[post] != []
    (stored,), (live,) = stored_attentions(["group"])[post], look_up("expert-group")
    assert live.weights == pytest.approx(stored.weights, abs=0.02)


@pytest.mark.parametrize("name", ["experts", "conceptnet", "completions"])
def test_knowledge_comes_out_the_same_so_that_no_variant_reruns(name, trained):
    before = hash_path(knowledge_folder(name))
    shutil.rmtree(knowledge_folder(name))

    run_stage("knowledge", name)

    assert hash_path(knowledge_folder(name)) == before


def test_an_item_has_only_its_own_code(trained):
    def names(code):
        return {each.__name__ for each in code}

    assert names(variant_code("gpt")) == {"GptVariant", "GptTrainer"}
    assert names(variant_code("expert-all")) == {"ExpertVariant", "ExpertTrainer", "JoinEmbedding"}
    assert names(knowledge_code("experts")) == {"ExpertKnowledge", "ExpertSettings", "fit_experts"}


def test_the_source_in_the_manual_goes_through_every_stage(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(".", tmp_path / "copy"))
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{Path.cwd()}/mlflow.db")
    blocks, example = dict(re.findall(r"```(\w+)\n(.*?)```", MANUAL.read_text(), re.DOTALL)), {}
    exec(blocks["python"], example)
    monkeypatch.setitem(SOURCES, "glossary", example["GlossaryAsInput"])
    params = YAML().load(Path("params.yaml"))
    for key, added in YAML().load(blocks["yaml"])["mixgen"].items():
        params["mixgen"][key].update(added)
    YAML().dump(params, Path("params.yaml"))
    Path("data/glossary").mkdir()
    Path("data/glossary/meanings.json").write_text('{"wizard": "a wizard casts spells"}')

    run_stage("knowledge", "glossary")
    run_stage("variant", "glossary")
    run_stage("best")
    run_stage("report")
    save_explainer("glossary", tmp_path / "explainer")

    assert ["a wizard casts spells"] in stored_lookups("glossary", "all").values()
    assert "glossary" in set(pd.read_csv("reports/mixgen/files/scores.csv")["model"])
    monkeypatch.chdir(tmp_path)
    explainer = load_explainer(tmp_path / "explainer", CPU)
    assert explainer.explain([f"{POSTS[0]} 7"])[0].statement == ANSWERS[POSTS[0]][0]
    source = explainer._generators["glossary"].source
    assert source.look_up(POSTS[:2], CPU) == [[], ["a wizard casts spells"]]


def test_plain_bart_needs_no_knowledge(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(".", tmp_path / "copy"))
    params = YAML().load(Path("params.yaml"))
    params["mixgen"].update(knowledge={}, variants={"bart": params["mixgen"]["variants"]["bart"]})
    YAML().dump(params, Path("params.yaml"))
    for name in trained.knowledge:
        shutil.rmtree(knowledge_folder(name))

    run_stage("best")
    run_stage("report")

    assert json.loads(Path("reports/mixgen/metrics.json").read_text())["best"] == "bart"


def test_absent_conceptnet_says_how_to_get_it_or_do_without(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(".", tmp_path / "copy"))
    shutil.rmtree("data/conceptnet")

    with pytest.raises(DataError, match=r"connote data fetch.*mixgen\.knowledge\.conceptnet"):
        run_stage("knowledge", "conceptnet")


def test_the_best_has_the_highest_overlap_on_dev(trained):
    scores = pd.read_csv("reports/mixgen/files/scores.csv").query("posts == 'sbic dev'")
    overlaps = scores.set_index("model")[["bleu", "rouge_l"]].mean(axis=1)

    best = json.loads((BEST / "run.json").read_text())["name"]
    assert overlaps[best] == overlaps[overlaps.index.isin(trained.variants)].max()


@pytest.mark.parametrize("winner", ["bart", "mixgen-concat", "mixgen-multiview"])
def test_an_explainer_explains_unseen_posts_from_a_folder_of_its_own(
    winner, trained, tmp_path, monkeypatch
):
    save_explainer(winner, tmp_path / "built")
    moved = shutil.move(tmp_path / "built", tmp_path / "moved")
    monkeypatch.chdir(tmp_path)
    posts, reading = [f"{post} 7" for post in POSTS[:3]], GraphReading([], ["people are lazy"])

    explainer = load_explainer(moved, CPU)
    together = explainer.explain([*posts, "x " * 50_000], [reading] * 4)[:-1]

    said = [(each.statement, each.target) if each else ("", "") for each in together]
    assert said == list(ANSWERS.values())[:3]
    (alone,) = explainer.explain(posts[1:2], [reading])
    assert alone.statement == together[1].statement
    assert alone.confidence == pytest.approx(together[1].confidence, abs=1e-5)
    assert explainer.explain([]) == []
    assert json.loads((moved / "run.json").read_text())["variant"] == winner
    texts = [file.read_text() for file in moved.rglob("*.json")]
    assert not any(str(tmp_path.parent) in text for text in texts)


def test_an_explainer_of_a_later_format_is_refused(tmp_path):
    (tmp_path / "explainer.json").write_text('{"format": 3, "generator": "bart"}')

    with pytest.raises(ModelError, match="later Connote"):
        load_explainer(tmp_path, CPU)


def test_the_report_has_controls_in_every_table_of_scores(trained):
    parts = json.loads(Path("reports/mixgen/section.json").read_text())["parts"]
    tables = {
        p["title"]: pd.DataFrame(p["rows"], columns=p["columns"]) for p in parts if "rows" in p
    }
    scored = [table.set_index("model") for table in tables.values() if "missed" in table]

    assert len(scored) >= 3 + 4
    for table in scored:
        assert {"always empty", "fixed sentence", "nearest posts"} <= set(table.index)
        assert {"missed", "word BLEU, stated", "distinct"} <= set(table)
    assert scored[0].loc["always empty", "ROUGE-L"].startswith("0.250")
    assert "expert-all" not in scored[0].index  # it learnt another corpus
    assert {"Side by side", "Error types on dev", "sbic test: does knowledge help?"} <= set(tables)
    assert {"What explicit-stereotypes reads", "Challenge types"} <= set(tables)
    stated = tables["sbic test: on the posts that have a statement"].set_index("model")
    assert set(stated.loc["explicit-stereotypes", "measure"]) >= {"character BLEU", "right claim"}
    assert (
        tables["sbic test: beside the paper"].set_index("model")["ROUGE-L, paper"]["bart"] == 0.476
    )
    metrics = json.loads(Path("reports/mixgen/metrics.json").read_text())
    assert metrics["sbic_test"]["rouge_l"] > 0.9


def test_the_docs_tables_are_written_from_the_report(trained):
    render = runpy.run_path(str(DOC_TABLES))["render"]
    scores, gains = (render(f"mixgen-{name}", Path("reports")) for name in ("scores", "gains"))

    assert "| always empty | .250 | .250 | 0.0% | 100.0% | .000 | | .000 / .000 | |" in scores
    assert re.search(r"^\| \**BART.* \| \.505 / \.476 \|$", scores, re.MULTILINE)
    assert re.search(r"^\| \**explicit-stereotypes.* \| bart \|", gains, re.MULTILINE)
    for table in (scores, gains):
        assert len({line.count("|") for line in table.splitlines()}) == 1
        assert table.count("the best on dev") == 1


def test_only_english_posts_are_learnt_and_explained(trained, tmp_path, monkeypatch):
    english = task_posts().index
    shutil.copy("params.yaml", tmp_path)
    monkeypatch.chdir(tmp_path)
    posts = tiny_posts()
    write_posts(pd.concat([posts, posts.assign(id="de:" + posts["id"], language="de")]))

    assert task_posts().index.equals(english)


def test_a_corpus_without_statements_is_named(trained, tmp_path, monkeypatch):
    shutil.copy("params.yaml", tmp_path)
    monkeypatch.chdir(tmp_path)
    write_posts(tiny_posts().query("corpus != 'sbic'"))

    with pytest.raises(DataError, match="'sbic' has no train posts with a statement"):
        run_stage("start")


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("variants.mixgen-concat.bases", ["bart"], "no variant 'bart' with the role base"),
        ("variants.mixgen-concat.abstention", "own", "its mixer must too"),
        ("variants.mixgen-concat.role", "base", r"variants.mixgen-concat.role\s+Input should be"),
        ("variants.explicit-attention.k", 3, "k is above knowledge.conceptnet.k"),
        ("variants.explicit-stereotypes.k", 21, "k is above 20"),
        ("variants.expert-group.with_held_out", True, "not for a mixer or a base model"),
        ("variants.implicit-gpt.k", 3, "k is above knowledge.completions.k"),
        ("variants.implicit-gpt.completions", "gpt3", "'gpt3' is not in knowledge.completions"),
        ("variants.bart.kind", "wordnet", "must be one of"),
        ("variants.expert-all.knowledge", "none", "knowledge must be experts"),
        ("knowledge.experts.attentions", ["group"], "'lewd' is not in knowledge.experts"),
        ("knowledge.wordnet", {}, r"knowledge.wordnet\s+Extra inputs"),
        ("knowledge", {}, "needs knowledge.conceptnet"),
    ],
)
def test_a_broken_reference_is_refused_by_name(path, value, fault):
    block = params = json.loads(json.dumps(tiny_params(Path())))
    *parents, key = path.split(".")
    for parent in parents:
        block = block[parent]
    block[key] = value

    with pytest.raises(ValidationError, match=fault):
        MixGenSettings(**params)
