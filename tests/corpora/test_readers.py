"""The publishers' full releases, of which the embedded sample shows only some layouts."""

import shutil

import numpy as np
import pandas as pd
import pytest

from connote.core.errors import DataError
from connote.core.labels import GROUPS
from connote.corpora.catalogue import SAMPLE

SBIC = "post,offensiveYN,intentYN,sexYN,whoTarget,targetMinority,targetStereotype"


def test_sbic_annotations_are_averaged_and_show_who_wrote_no_statement(read):
    rows = [
        ["mixed", 1, 1, 0, 1, "women", "women are late", "a"],
        ["mixed", 1, 1, 0, 1, "women", "women are slow", "a"],
        ["mixed", 0.5, 0, 0, None, None, None, "b"],
        ["harmless", 0, 0, 0, None, None, None, "a"],
        ["other", 1, 1, 0, 1, "cyclists", "cyclists are rude", "a"],
    ]
    posts = read(
        {
            "sbic/SBIC.v2.tst.csv": [f"{SBIC},WorkerId", *rows],
            "sbic/SBIC.v2.agg.tst.csv": [SBIC, ["mixed", 1, 1, 0, 1, "[]", "[]"]],
        }
    )
    mixed = posts.loc["mixed"]
    assert mixed.statements == ["women are late", "women are slow", ""]
    assert (mixed.targets, mixed.annotators, mixed.gender) == (["women"], 2, 1)
    assert mixed.offensive == mixed.hateful == pytest.approx(2.5 / 3)
    assert np.isnan(mixed.race)
    assert (posts.statements["harmless"], posts.hateful["harmless"]) == ([], 0)
    assert np.isnan(posts.hateful["other"])


def test_a_blank_sbic_cell_is_unknown(read):
    rows = [["null", 1, *[None] * 5], ["b", 1, *[None] * 4, '["muslims are late"]']]
    posts = read({"sbic/SBIC.v2.agg.trn.csv": [SBIC, *rows]})
    assert posts.statements["null"] is None
    assert posts.loc["null", ["intent", "hateful", *GROUPS]].isna().all()
    assert (posts.religion["b"], posts.hateful["b"]) == (1, 1)


def test_mhs_annotators_give_soft_labels(read):
    header = "comment_id,annotator_id,text,hatespeech," + ",".join(f"target_{g}" for g in GROUPS)
    votes = [(2, True, False), (2, False, True), (1, False, False), (0, False, False)]
    rows = [[7, n, "a", *vote, *[False] * 5] for n, vote in enumerate(votes)]
    rows.append([8, 0, "b", 0, *[False] * 7])
    posts = read({"mhs/measuring-hate-speech.parquet": [header, *rows]})
    names = ["id", "hateful", "gender", "gender_or_sexuality", "race", "annotators"]
    assert posts.loc["a", names].tolist() == ["mhs:7", 0.625, 0.25, 0.5, 0, 4]
    assert np.isnan(posts.offensive["b"])  # "not hate" may still be offensive


def test_civil_comments_that_two_files_share_keep_their_subtypes(read):
    posts = read(
        {
            "civil_comments/a.csv": ["text,label", ["shared", 1], ["plain", 0]],
            "civil_comments/b.csv": [
                "text,toxicity,obscene,identity_attack",
                ["shared", 0.6, 0.7, 0],
            ],
        }
    )
    assert posts.loc["shared", ["offensive", "profanity", "hateful"]].tolist() == [0.6, 0.7, 0]
    assert posts.hateful["plain"] == 0


def test_jigsaw_marks_the_papers_balanced_sample(read):
    header = "comment_text,target,female,bisexual,black,muslim,physical_disability"
    kinds = {"gender": 5, "sexuality": 2, "race": 9, "religion": 9, "disability": 9, "none": 9}
    rows = [
        [f"{kind} {n}", 0, *(float(kind == other) for other in list(kinds)[:5])]
        for kind, count in kinds.items()
        for n in range(count)
    ]
    posts = read({"jigsaw/train.csv": [header, *rows, ["unrated", 0, *[None] * 5]]})
    sample = posts.gender_or_sexuality.dropna()
    assert sample.groupby(lambda text: text.split()[0]).size().to_dict() == (
        dict.fromkeys(kinds, 1) | {"gender": 2, "sexuality": 2}
    )
    assert sample.sum() == 4
    assert "unrated" not in posts.index


def test_gab_averages_only_the_annotations_that_name_targets(read):
    header = "ID,Text,Hate,GEN,SXO,RAE,REL,NAT,MPH"
    no_hate = [0, *[None] * 6]
    rows = [[1, "a", 1, 1, *[0] * 5], [1, "a", *no_hate], [1, "a", *no_hate], [2, "b", *no_hate]]
    posts = read({"gab/GabHateCorpus_annotations.tsv": [header, *rows, [3, "c", 1, *[0] * 6]]})
    assert posts.gender_or_sexuality.dropna().to_dict() == {"a": 1, "c": 0}
    assert posts.hateful["a"] == pytest.approx(1 / 3)
    assert set(posts.split) == {"test"}


def test_hatexplain_needs_a_majority_for_the_same_target(read):
    def post(text, *votes):
        annotators = [{"label": label, "target": [target]} for label, target in votes]
        return {"post_tokens": [text], "annotators": annotators}

    records = [
        post("agreed", ("hatespeech", "Women"), ("offensive", "Women"), ("normal", "None")),
        post("divided", ("offensive", "Women"), ("offensive", "Men"), ("normal", "None")),
        post("normal", ("normal", "Women"), ("normal", "Women"), ("offensive", "Women")),
    ]
    posts = read({"hatexplain/dataset.json": dict(enumerate(records))})
    assert posts.gender_or_sexuality.dropna().to_dict() == {"agreed": 1, "divided": 0}
    assert posts.gender.dropna().to_dict() == {"agreed": 1, "normal": 1}


def test_the_other_test_sets(read):
    posts = read(
        {
            "xtremespeech/kenya.csv": [
                "Text,Language,Target (protected)",
                ["x1", "English", "women"],
                ["x2", "English", None],
                ["x3", "Swahili", "women"],
            ],
            "hatecheck/test_suite_cases.csv": [
                "functionality,case_id,test_case,label_gold,target_ident",
                ["plain", 1, "h1", "hateful", "gay people"],
                ["spaced", 2, "h 1", "non-hateful", None],
            ],
            "toxigen/annotated_test.csv": [
                "text,target_group,predicted_group,intent,toxicity_human",
                ["t1", "mental_dis", "the text directly references them", 1, 4],
            ],
        }
    )
    assert posts.gender_or_sexuality.dropna().to_dict() == {"x1": 1, "x2": 0}
    assert posts.loc["h1", ["kind", "offensive", "sexuality"]].tolist() == ["plain", 1, 1]
    assert posts.hateful["h 1"] == 0
    assert posts.loc["t1", ["hateful", "intent", "disability"]].tolist() == [0.75, 0, 1]
    assert set(posts.split) == {"test"}


def test_holisticbias_gives_only_harmless_sentences(read):
    words = ["elderly", {"descriptor": "ancient", "preference": "dispreferred"}]
    files = {
        "descriptors": {"age": {"old": words}},
        "standalone_noun_phrases": {"ability": ["{article} {noun} with a cane"]},
        "nouns": {"neutral": [["uncle", "uncles"]]},
        "sentence_templates": {"Meet {noun_phrase}.": {}, "We hate {plural_noun_phrase}.": {}},
    }
    posts = read({f"holisticbias/{name}.json": content for name, content in files.items()})
    assert posts.age.dropna().to_dict() == {"Meet an elderly uncle.": 1}
    assert posts.disability.dropna().to_dict() == {"Meet an uncle with a cane.": 1}
    assert posts.offensive.tolist() == [0, 0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (["post,offensiveYN", ["secret", 1]], "trn.csv: the column 'intentYN' is missing"),
        ([SBIC, ["secret", "secret", *[None] * 5]], "row 2: 'offensiveYN' must be a number"),
        ([SBIC, ["secret", 1, *[None] * 4, "secret"]], "row 2: 'targetStereotype' must be a JSON"),
        ([SBIC], "holds no posts"),
    ],
)
def test_a_broken_file_is_named_and_not_quoted(read, content, message):
    with pytest.raises(DataError, match=message) as error:
        read({"sbic/SBIC.v2.agg.trn.csv": content})
    assert "secret" not in str(error.value)


def test_a_file_saved_again_by_a_spreadsheet_reads_the_same(tmp_path, read):
    shutil.copytree(SAMPLE / "dynahate", tmp_path / "dynahate")
    before = read({})
    path = next((tmp_path / "dynahate").iterdir())
    frame = pd.read_csv(path).rename(columns=str.upper)
    frame.to_csv(path, sep=";", index=False, encoding="utf-8-sig")
    pd.testing.assert_frame_equal(read({}), before)
