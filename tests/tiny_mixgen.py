"""Tiny random backbones for MixGEN, and a few mild posts for them to learn."""

import gzip

import numpy as np
import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import (
    BartConfig,
    BartModel,
    BertConfig,
    BertModel,
    GPT2Config,
    GPT2LMHeadModel,
    OpenAIGPTConfig,
    OpenAIGPTLMHeadModel,
    PreTrainedTokenizerFast,
)

from connote.mixgen.backbone import cut_bart, load_backbone
from connote.mixgen.classifier import start_classifier
from connote.mixgen.conceptnet.graph import write_graph
from connote.mixgen.config import START, Decoding, GeneratorConfig
from connote.mixgen.generator import Generator
from connote.mixgen.sources.explicit import GRAPH_FILE, RANKING_FILE

ANSWERS = {
    "never lend a pirate your boat": ("pirates are thieves", "pirates"),
    "the wizard was late again as they always are": ("wizards are lazy", "wizards"),
    "robots ruin every party": ("robots have no sense of fun", "robot folks"),
    "what a nice day": ("", ""),
}
POSTS = list(ANSWERS)
PHRASES = [phrase for answer in ANSWERS.values() for phrase in answer]
EDGES = [
    ("pirate", "IsA", "sailor", 2.0),
    ("pirate", "Desires", "gold", 1.0),
    ("boat", "UsedFor", "sailing", 4.0),
    ("wizard", "CapableOf", "cast_spell", 3.0),
    ("wizard", "HasA", "hat", 1.0),
    ("robot", "IsA", "machine", 2.0),
    ("party", "RelatedTo", "fun", 1.0),
]
KINDS = {
    "bart": {},
    "expert": {"labels": ["group", "lewd"]},
    "explicit-concat": {"k": 3},
    "explicit-attention": {"k": 3},
    "explicit-stereotypes": {"k": 2},
    "implicit": {"k": 2},
    "mixgen-concat": {"bases": ["a", "b", "c"]},
    "mixgen-multiview": {"bases": ["a", "b", "c"]},
}
WIDTH = 32


def build_backbones(folder):
    """A BART, a GPT, a GPT-2, and a BERT whose tokens differ from theirs."""
    torch.manual_seed(0)
    words, pieces = _tokenizer(400), _tokenizer(280)
    ids = {"bos_token_id": 0, "pad_token_id": 1, "eos_token_id": 2}
    bart = BartConfig(
        vocab_size=len(words), d_model=WIDTH, encoder_layers=1, decoder_layers=2,
        encoder_attention_heads=2, decoder_attention_heads=2, encoder_ffn_dim=64,
        decoder_ffn_dim=64, dropout=0.0, init_std=0.2, max_position_embeddings=256, **ids,
    )  # fmt: skip
    bert = BertConfig(
        vocab_size=len(pieces), hidden_size=WIDTH, num_hidden_layers=1, num_attention_heads=2,
        intermediate_size=64, initializer_range=0.2, pad_token_id=1,
    )  # fmt: skip
    gpt = {"vocab_size": len(words), "n_embd": WIDTH, "n_layer": 1, "n_head": 2, "n_positions": 128}
    gpt |= {"resid_pdrop": 0.0, "embd_pdrop": 0.0, "attn_pdrop": 0.0, "initializer_range": 0.2}
    for name, model, tokenizer in [
        ("bart", BartModel(bart), words),
        ("bert", BertModel(bert), pieces),
        ("gpt", OpenAIGPTLMHeadModel(OpenAIGPTConfig(**gpt)), words),
        ("gpt2", GPT2LMHeadModel(GPT2Config(**gpt, **ids)), words),
    ]:
        model.save_pretrained(folder / name)
        tokenizer.save_pretrained(folder / name)
    return folder


def write_conceptnet(folder, edges=EDGES, without_vector=("hat",)):
    """In the publisher's layout."""
    folder.mkdir(parents=True, exist_ok=True)
    files = folder / "conceptnet-assertions-5.7.0.csv.gz", folder / "numberbatch-en.txt.gz"
    with gzip.open(files[0], "wt") as file:
        for start, relation, end, weight in edges:
            file.write(
                f'/a/\t/r/{relation}\t/c/en/{start}/n\t/c/en/{end}\t{{"weight": {weight}}}\n'
            )
    terms = sorted({term for edge in edges for term in edge[::2]} - set(without_vector))
    vectors = np.random.default_rng(0).normal(size=(len(terms), 4))
    with gzip.open(files[1], "wt") as file:
        file.write(f"{len(terms)} 4\n")
        for term, vector in zip(terms, vectors, strict=True):
            file.write(f"{term} {' '.join(f'{number:.4f}' for number in vector)}\n")
    return files


def build_parts(root, backbones):
    """What the variants need in one folder, untrained. Its ranking needs no tagger."""
    cut_bart(str(backbones / "bart"), PHRASES).save(root / START)
    for label in KINDS["expert"]["labels"]:
        start_classifier(str(backbones / "bert"), 1, 64).save(root / label)
    write_graph(*write_conceptnet(root / "dumps"), root / GRAPH_FILE)
    (root / RANKING_FILE).write_text('{"posts": 4, "posts_with": {}, "per_word": null}')
    return root


def build_generator(root, kind, **changes):
    torch.manual_seed(0)
    fields = {"decoding": Decoding(beams=3, max_tokens=8), "post_tokens": 32, "abstention": "own"}
    config = GeneratorConfig(kind=kind, **fields | KINDS[kind] | changes)
    return Generator(config, load_backbone(root / START), root).eval()


def knowledge_of(generator, posts=POSTS):
    if generator.config.bases:
        return [(ANSWERS[post][0], "", post.split()[0]) for post in posts]
    if generator.config.kind == "explicit-stereotypes":
        return [(post.split()[:1], post.split()[1:]) for post in posts]
    return list(generator.source.look_up(posts, torch.device("cpu")))


def _tokenizer(size):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=size,
        special_tokens=["<s>", "<pad>", "</s>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator([f" {text}" for text in POSTS + PHRASES], trainer)
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, bos_token="<s>", pad_token="<pad>", eos_token="</s>"
    )
