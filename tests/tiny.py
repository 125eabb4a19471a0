"""Tiny random models, so that tests need no download."""

import string
import tempfile
from pathlib import Path

import torch
from transformers import BertConfig, BertModel, BertTokenizer

from connote.core.bundle import MANIFEST_FILE, MULTILINGUAL, SCORER, read_manifest, write_bundle
from connote.knowledge.stereotypes.graph import NAMESPACE
from connote.scorer.config import Confidence
from connote.scorer.export import export_graphs
from connote.scorer.network import start_model
from connote.scorer.outputs import OUTPUTS
from connote.scorer.storage import save_model
from connote.text.lexicon import NEIGHBOURS

_COMMON = "the a i you are is not and all people women men old bad good drivers nice day so"


def build_tiny_encoder(folder, seed=0):
    """A two-layer BERT in Hugging Face's layout, with mostly single letters for tokens."""
    letters = string.ascii_lowercase + string.digits
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    pieces = [*special, *letters, *(f"##{c}" for c in letters), *".,!?'", *_COMMON.split()]
    vocabulary = {piece: index for index, piece in enumerate(dict.fromkeys(pieces))}
    BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    torch.manual_seed(seed)
    config = BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        initializer_range=0.2,
    )
    BertModel(config).save_pretrained(folder)
    return Path(folder)


def build_tiny_model(snapshot, seed=0):
    """Its scores are random, but it flags most posts and reads in them that a group is lazy."""
    with tempfile.TemporaryDirectory() as folder:
        model = start_model(str(build_tiny_encoder(folder, seed)), snapshot)
    with torch.no_grad():
        model.head.bias[[OUTPUTS.offensive, OUTPUTS.implies]] = 0.7
        model.claim_head.bias[model.stereotypes.index[NAMESPACE + "lazy"]] = 3
        for weights in (model.claim_head.weight, model.focus.weight):
            weights.normal_(std=0.01)
        model.target_marker.bias[0] = 3  # every word, so any group that a post names
    model.confidence = Confidence(attack=[0, 0, 0, 0, 2])
    return model.cpu().eval()


def bundle_model(model, folder, multilingual=None):
    with tempfile.TemporaryDirectory() as scratch:
        graph, parts = Path(scratch, "graph.json"), {}
        model.snapshot.save(graph)
        for part, each in {SCORER: model, MULTILINGUAL: multilingual}.items():
            if each:
                parts[part] = Path(scratch, part)
                save_model(each, parts[part], quantised=True)
                export_graphs(parts[part])
        provenance = {"git_commit": "none", "data_hash": "none", "graph_hash": "none"}
        write_bundle(Path(folder), "connote-compact", graph, parts, provenance, ("en", *NEIGHBOURS))
    return Path(folder)


def build_tiny_multilingual(snapshot):
    model = build_tiny_model(snapshot, seed=7)
    model.languages = ("en", *NEIGHBOURS)
    return model


def set_languages(bundle, languages):
    manifest = read_manifest(bundle).model_copy(update={"languages": tuple(languages)})
    (bundle / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2) + "\n")
    return bundle


def build_tiny_bundle(folder, seed=0, multilingual=False):
    from connote.knowledge.sources import identity_snapshot

    snapshot = identity_snapshot()
    second = build_tiny_multilingual(snapshot) if multilingual else None
    return bundle_model(build_tiny_model(snapshot, seed), folder, second)
