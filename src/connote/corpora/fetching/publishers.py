"""Where each corpus and graph comes from."""

from dataclasses import dataclass

_GITHUB = "https://raw.githubusercontent.com"
_HOLISTICBIAS = f"{_GITHUB}/facebookresearch/ResponsibleNLP/main/holistic_bias/dataset/v1.1"


@dataclass(frozen=True)
class Download:
    folder: str
    url: str
    save_as: str = ""
    members: tuple[str, ...] = ()
    """For a tar archive, the names of the files to take from it."""

    @property
    def name(self) -> str:
        return self.save_as or self.url.rpartition("/")[2]

    @property
    def files(self) -> tuple[str, ...]:
        return self.members or (self.name,)


DOWNLOADS = (
    Download(
        "sbic",
        "https://maartensap.com/social-bias-frames/SBIC.v2.tgz",
        members=tuple(
            f"SBIC.v2{form}.{split}.csv" for form in ("", ".agg") for split in ("trn", "dev", "tst")
        ),
    ),
    Download(
        "mhs",
        "https://huggingface.co/datasets/ucberkeley-dlab/measuring-hate-speech/resolve/main/"
        "measuring-hate-speech.parquet",
    ),
    Download(
        "dynahate",
        f"{_GITHUB}/bvidgen/Dynamically-Generated-Hate-Speech-Dataset/main/"
        "Dynamically%20Generated%20Hate%20Dataset%20v0.2.3.csv",
        save_as="dynahate_v0.2.3.csv",
    ),
    *(
        Download("hatexplain", f"{_GITHUB}/hate-alert/HateXplain/master/Data/{name}.json")
        for name in ("dataset", "post_id_divisions")
    ),
    Download("hatecheck", f"{_GITHUB}/paul-rottger/hatecheck-data/main/test_suite_cases.csv"),
    *(
        Download("holisticbias", f"{_HOLISTICBIAS}/{name}.json")
        for name in ("nouns", "sentence_templates", "standalone_noun_phrases", "descriptors")
    ),
    Download("gsso", "http://purl.obolibrary.org/obo/gsso.owl"),
    Download(
        "conceptnet",
        "https://s3.amazonaws.com/conceptnet/downloads/2019/edges/"
        "conceptnet-assertions-5.7.0.csv.gz",
    ),
    Download(
        "conceptnet",
        "https://conceptnet.s3.amazonaws.com/downloads/2019/numberbatch/numberbatch-en-19.08.txt.gz",
    ),
)

_KAGGLE = "Kaggle's 'Jigsaw Unintended Bias in Toxicity Classification', which needs a login"

BY_HAND = {
    "implicit_hate": "implicit_hate_v1_stg1_posts.tsv and implicit_hate_v1_stg3_posts.tsv from "
    "https://github.com/SALT-NLP/implicit-hate, whose authors ask you to fill in a survey first",
    "civil_comments": f"train.csv or all_data.csv from {_KAGGLE}",
    "jigsaw": f"all_data.csv, with its identity columns, from {_KAGGLE}",
    "gab": "GabHateCorpus_annotations.tsv from https://osf.io/edua3",
    "toxigen": "annotated_train.csv and annotated_test.csv from the Hugging Face data set "
    "toxigen/toxigen-data, which is meant for research",
    "xtremespeech": "the CSV files for Kenya. They are not public, so ask the corpus's authors",
    "toxic_debias": "word_based_bias_list_pruned.csv from "
    "https://github.com/preyero/hate-speech-identities",
}
