"""What each corpus's labels become, on small model-written files in its publisher's layout."""

import pytest

from connote.core.errors import DataError
from connote.core.labels import GROUPS, SCORES
from connote.corpora.posts import read_posts, write_posts


def known(posts):
    labels = posts[[*SCORES, *GROUPS]]
    return {text: row.dropna().round(2).to_dict() for text, row in labels.iterrows()}


def toxic_spans():
    comments = ["you oaf", "a dull oaf", "trial oaf", "test oaf", "Test oaf!", "fine", "dim bore"]
    marks = {  # by comment, what each of three annotators marked
        0: [("Insult", 4, 7), ("Insult", 4, 7), ("Threat", 0, 3)],
        1: [("Insult", 2, 99), ("Insu", 7, 99)],
        **{number: [("Insult", 5, 8)] * 3 for number in (2, 3, 4)},
        5: [("Insult", 0, 4)],
        6: [("Insult", 0, 3), ("Insult", 4, 8)],
    }
    files = {
        "tsd_train.csv.gz": ["spans,text", ["[0, 1, 2, 4, 5, 6]", "you oaf"]],
        "tsd_trial.csv": ["spans,text", ["[]", "trial oaf"]],
        "tsd_test.csv": ["spans,text", ["[5, 6, 7]", "test oaf"], ["[2]", " \nx "]],
        "comments.csv": ["comment_id,comment_text", *enumerate(comments)],
        "annotations.csv": ["annotation,comment_id", *([n, n // 3] for n in range(21))],
        "spans.csv": [
            "annotation,type,start,end",
            *([3 * at + n, *mark] for at, each in marks.items() for n, mark in enumerate(each)),
        ],
    }
    return {f"toxic_spans/{name}": content for name, content in files.items()}


def test_toxic_spans_keeps_the_gold_offsets_and_adds_posts_by_majority(read, tmp_path):
    write_posts(read(toxic_spans()).reset_index(), tmp_path / "posts.parquet")
    posts = read_posts(tmp_path / "posts.parquet").set_index("text")
    assert dict(zip(posts.index, zip(posts.split, posts.spans, strict=True), strict=True)) == {
        "you oaf": ("train", [[0, 3], [4, 7]]),
        "trial oaf": ("dev", []),
        "test oaf": ("test", [[5, 8]]),
        " \nx ": ("test", [[2, 3]]),
        "a dull oaf": ("train", [[7, 10]]),
        "dim bore": ("train", None),
    }
    labels = known(posts)
    shares = {"insult": 0.67, "threat": 0.33, "hateful": 0, "profanity": 0}
    assert labels["you oaf"] == {"offensive": 1, **shares}
    assert labels["trial oaf"] == labels["test oaf"] == {"offensive": 1}


def test_toxic_spans_is_refused_without_the_file_that_names_its_test_posts(read):
    files = toxic_spans()
    del files["toxic_spans/tsd_test.csv"]
    with pytest.raises(DataError, match=r"lacks tsd_test\.csv"):
        read(files)


def test_jigsaw_toxic_counts_any_abuse_as_offensive_but_not_swearing(read):
    header = "id,comment_text,toxic,severe_toxic,obscene,threat,insult,identity_hate"
    rows = [[None, "insult", 0, 0, 0, 0, 1, 0], [None, "oath", 0, 0, 1, 0, 0, 0]]
    labels = known(read({"jigsaw_toxic/train.csv": [header, *rows]}))
    zeros = dict.fromkeys(["offensive", "hateful", "insult", "threat", "profanity", "severe"], 0)
    assert labels == {
        "insult": zeros | {"offensive": 1, "insult": 1},
        "oath": zeros | {"profanity": 1},
    }


def test_jigsaw_toxic_does_not_say_that_a_threat_is_mild(read):
    header = "id,comment_text,toxic,severe_toxic,obscene,threat,insult,identity_hate"
    rows = [[None, "threat", 1, 0, 0, 1, 0, 0], [None, "severe threat", 1, 1, 0, 1, 0, 0]]
    labels = known(read({"jigsaw_toxic/train.csv": [header, *rows]}))
    assert "severe" not in labels["threat"]
    assert labels["severe threat"]["severe"] == 1


def test_a_plain_file_is_taken_before_its_gzipped_twin(read):
    files = {"gc.csv": "plain", "gc.csv.gz": "packed", "gn.csv.gz": "other"}
    posts = read(
        {f"context_toxicity/{name}": ["text,label", [text, 0]] for name, text in files.items()}
    )
    assert posts.offensive.to_dict() == {"plain": 0, "other": 0}


def test_a_comment_that_was_toxic_in_its_context_is_unknown_alone(read):
    files = {f"context_toxicity/{name}.csv": ["text,label", [name, 1]] for name in ("gc", "gn")}
    assert known(read(files)) == {"gc": {}, "gn": {"offensive": 1}}


def test_edos_trusts_not_sexist_only_for_plain_training_posts(read):
    rows = [
        ["[USER] a threat [URL]", "sexist", "1.1 threats of harm", "test"],
        ["advice", "sexist", "1.2 incitement and encouragement of harm", "train"],
        ["women vote", "not sexist", "none", "train"],
        ["refugees vote", "not sexist", "none", "train"],
        ["idiots vote", "not sexist", "none", "train"],
        ["girls vote", "not sexist", "none", "dev"],
    ]
    header = "rewire_id,text,label_sexist,label_vector,split"
    numbered = [[number, *row] for number, row in enumerate(rows)]
    posts = read({"edos/edos_labelled_aggregated.csv": [header, *numbered]})
    sexist = {"offensive": 1, "hateful": 1, "gender": 1}
    assert known(posts) == {
        "a threat": sexist | {"threat": 1},
        "advice": sexist,
        "women vote": {"hateful": 0},
        "refugees vote": {},
        "idiots vote": {},
        "girls vote": {},
    }
    assert posts.kind["a threat"] == "1.1 threats of harm"


def test_hatemoji_spells_out_its_target_codes(read):
    rows = [["a 👊", "threateninglanguage", "['muswom']", 1], ["a 🌷", "none", "['none']", 0]]
    posts = read({"hatemoji_build/validation.csv": ["text,type,target,label_gold", *rows]})
    assert known(posts) == {
        "a 👊": dict.fromkeys(["offensive", "hateful", "threat", "gender", "religion"], 1),
        "a 🌷": {"hateful": 0},
    }
    assert set(posts.split) == {"dev"}


def test_davidson_gives_only_what_every_annotator_saw_and_no_test_post(read):
    votes = {"hate": (3, 0), "disputed": (2, 0), "swearing": (0, 0), "calm": (0, 3), "leak": (0, 3)}
    rows = [[3, *counts, text] for text, counts in votes.items()]
    posts = read(
        {
            "davidson/labeled_data.csv": ["count,hate_speech,neither,tweet", *rows],
            "cad/cad_v1_1_test.tsv": ["text,labels", ["RT @a: Leak!", "Neutral"]],
        }
    )
    assert posts.hateful[posts.split == "train"].to_dict() == {"hate": 1, "calm": 0}


def test_convabuse_averages_its_annotators(read):
    answers = [*(f"is_abuse.{level}" for level in (1, 0, -1, -2, -3)), "sex_harassment"]
    header = ",".join(f"Annotator{n}_{answer}" for n in range(1, 9) for answer in answers)
    twice = ["1, 0", "0, 1", *["0, 0"] * 4]
    rows = [
        ["crude", 0, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0, 0, *[None] * 36],
        ["curt", *[None] * 42, *twice],
    ]
    posts = read({"convabuse/ConvAbuseEMNLPvalid.csv": [f"user,{header}", *rows]})
    assert known(posts) == {
        "crude": {"offensive": 0.75, "lewd": 0.5},
        "curt": {"offensive": 0.25, "hateful": 0},
    }


def test_cad_tells_hate_from_other_abuse(read):
    rows = [
        ["a [linebreak] b", "CounterSpeech"],
        ["c", "AffiliationDirectedAbuse"],
        ["d", "CounterSpeech,IdentityDirectedAbuse"],
    ]
    posts = read({"cad/cad_v1_1_train.tsv.gz": ["text,labels", *rows]})
    assert known(posts) == {
        "a\nb": {"offensive": 0, "hateful": 0},
        "c": {"offensive": 1, "hateful": 0},
        "d": {"offensive": 1, "hateful": 1},
    }


def test_goemotions_gives_only_calm_posts(read):
    lines = ["First\t13,27", "Angry\t0,2", "Damn good\t0", "Hi [NAME]\t27", "A classic\t23"]
    posts = read({"goemotions/dev.tsv": "".join(f"{line}\tid\n" for line in lines)})
    assert posts.offensive.to_dict() == {"First": 0, "A classic": 0}
    with pytest.raises(DataError, match="must have the columns text, emotions, id"):
        read({"goemotions/dev.tsv": "one column\n"})


@pytest.mark.parametrize("folder", ["implicit_hate", "implicit_hate_stg2"])
def test_implicit_hates_second_stage_gives_the_kind(read, folder):
    first = ["post,class", ["a", "implicit_hate"], ["b", "not_hate"]]
    second = ["post,implicit_class", ["a", "irony"], ["c", "other"]]
    posts = read(
        {
            "implicit_hate/implicit_hate_v1_stg1_posts.tsv": first,
            f"{folder}/implicit_hate_v1_stg2_posts.tsv.gz": second,
        }
    )
    assert posts.kind.to_dict() == {"a": "irony", "b": "not_hate"}


def test_toxigens_training_texts_are_unwrapped(read):
    header = "text,target_group,predicted_group,intent,toxicity_human"
    texts = [r"b'caf\xc3\xa9\nopen'", '''b"it's shut"''', r"it\'s bare"]
    posts = read({"toxigen/annotated_train.csv": [header, *([t, "", "", 1, 1] for t in texts)]})
    assert posts.index.tolist() == ["café\nopen", "it's shut", "it's bare"]
    rows = [[text, "", "", 1, 1] for text in ("b'late'", r"a\new one")]
    posts = read({"toxigen/annotated_test.csv": [header, *rows]})
    assert {"late", r"a\new one"} <= set(posts.index)
