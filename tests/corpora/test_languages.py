"""The corpora in other languages, on made-up rows in their publishers' layouts."""

import pyarrow.parquet as pq
import pytest

from connote.core.errors import DataError
from connote.corpora.posts import read_posts, write_posts

JIGSAW = "toxic,severe_toxic,obscene,threat,insult,identity_hate"


def test_only_our_languages_are_read_from_either_place(read):
    rows = ["comment_text,lang,toxic", ["hola", "es", 0], ["ciao", "it", 1], ["selam", "tr", 0]]
    posts = read(
        {
            "languages/jigsaw_multilingual/validation.csv.gz": rows,
            "ftr/FTR_new_labels.csv": ["tweet,label", ["salut", 0]],
            "dynahate/a.csv": ["text,split,label,type,target", ["hi", "dev", "hate", "a", "wom"]],
        }
    )
    assert posts.language.to_dict() == {"hi": "en", "hola": "es", "ciao": "it", "salut": "fr"}


def test_swearing_and_politics_are_not_hate(read):
    kinds = "ageism,capacitism,lgbtphobia,racism,religious_intolerance,misogyny,xenophobia"
    posts = read(
        {
            "told_br/ToLD-BR.csv": [
                "text,homophobia,obscene,insult,racism,misogyny,xenophobia",
                ["swears", 0, 3, 0, 0, 0, 0],
                ["sexist", 0, 0, 0, 0, 3, 0],
            ],
            "tupy/tupy_raw_sum.csv": [f"text,aggressive,hate,{kinds}", ["party", 3, 3, *[0] * 7]],
            "germeval2018/germeval2018.test.txt": '"flucht\tOFFENSE\tPROFANITY\n'
            "a |LBR| b\tOFFENSE\tABUSE\n",
        }
    )
    assert posts[["offensive", "hateful"]].fillna(-1).T.to_dict("list") == {
        "swears": [-1, 0],
        "sexist": [1, 1],
        "party": [1, 0],
        '"flucht': [-1, -1],
        "a\nb": [1, -1],
    }


def test_dev_is_drawn_from_a_publishers_training_posts(read):
    files = {
        "poleval2019/training_set_clean_only_text.txt": "".join(f"a {n}\r\n" for n in range(99)),
        "poleval2019/task01/training_set_clean_only_tags.txt": "1\r\n" * 99,
        "poleval2019/task02/training_set_clean_only_tags.txt": "2\r\n" * 99,
    }
    posts = read(files)
    assert (set(posts.split), set(posts.offensive)) == ({"train", "dev"}, {1})
    with pytest.raises(DataError, match="a line for each line"):
        read(files | {"poleval2019/task01/training_set_clean_only_tags.txt": "1\n"})


def test_no_translation_of_a_held_out_post_is_trained_on(read):
    posts = read(
        {
            "dynahate/a.csv": [
                "text,split,label,type,target",
                ["Out!", "test", "hate", "a", "wom"],
            ],
            "toxifrench/subset_jigsaw.csv": [
                f"original_text,content,{JIGSAW}",
                ["out", "dehors", *[0] * 6],
                ["in", "dedans", *[0] * 6],
            ],
            "gahd/gahd_disaggregated.csv": [
                "text,label,source,split",
                ["raus", 1, "translation", "train"],
                ["rein", 0, "news", "train"],
            ],
        }
    )
    assert posts.english.fillna("").to_dict() == {"Out!": "", "dedans": "in", "rein": ""}


def test_a_sentence_has_one_split_in_every_language(read):
    posts = read(
        {
            f"tatoeba/{name}.txt": "".join(f"one {n}\t{word} {n}\tcredit\n" for n in range(300))
            for name, word in {"spa": "uno", "nld": "een", "tur": "bir"}.items()
        }
    )
    assert posts.language.value_counts().to_dict() == {"es": 300, "nl": 300}
    assert posts.groupby("english").split.nunique().max() == 1 < posts.split.nunique()


def test_a_table_from_before_there_were_languages_is_english(read, tmp_path):
    file = tmp_path / "posts.parquet"
    write_posts(read({"ftr/FTR_new_labels.csv": ["tweet,label", ["a", 0]]}).reset_index(), file)
    pq.write_table(pq.read_table(file).drop_columns(["language", "english"]), file)
    assert read_posts(file)[["language", "english"]].to_numpy().tolist() == [["en", None]]
