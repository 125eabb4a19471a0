"""The baselines, each set up as well as we know how, as a function that takes posts."""

import tempfile
from pathlib import Path

import ctranslate2
import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModelForSequenceClassification, AutoTokenizer, pipeline

from connote.networks.arrays import sigmoid

DETOXIFY = "unitary/toxic-bert"
BART = "facebook/bart-base"
BATCH = 16
STATEMENT_TOKENS = 10


def detoxify_on_transformers():
    classify = pipeline("text-classification", DETOXIFY, top_k=None, truncation=True, device="cpu")
    return lambda posts: classify(sorted(posts, key=len), batch_size=BATCH)


def bart_on_ctranslate2(threads):
    """One of MixGEN's seven generators. Untrained it would copy the post, so it is cut short."""
    tokenizer = AutoTokenizer.from_pretrained(BART)
    with tempfile.TemporaryDirectory() as folder:
        converter = ctranslate2.converters.TransformersConverter(BART)
        converter.convert(folder, quantization="int8", force=True)
        translator = ctranslate2.Translator(folder, compute_type="int8", intra_threads=threads)

    def write(posts):
        ids = tokenizer(posts, truncation=True)["input_ids"]
        tokens = list(map(tokenizer.convert_ids_to_tokens, ids))
        return translator.translate_batch(
            tokens, beam_size=10, max_decoding_length=STATEMENT_TOKENS, max_batch_size=BATCH
        )

    return write


def detoxify_on_onnx(threads):
    """In dynamic int8, with batches sorted by length."""
    tokenizer = AutoTokenizer.from_pretrained(DETOXIFY)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    with tempfile.TemporaryDirectory() as folder:
        session = onnxruntime.InferenceSession(_export(Path(folder), tokenizer), options)

    def score(posts):
        ids = tokenizer(posts, truncation=True)["input_ids"]
        order = np.argsort([len(each) for each in ids])
        scores = np.empty((len(posts), 6))
        for first in range(0, len(posts), BATCH):
            rows = order[first : first + BATCH]
            batch = tokenizer.pad({"input_ids": [ids[row] for row in rows]}, return_tensors="np")
            scores[rows] = sigmoid(session.run(None, dict(batch))[0])
        return scores

    return score


def _export(folder, tokenizer):
    model = AutoModelForSequenceClassification.from_pretrained(
        DETOXIFY, attn_implementation="eager"
    )
    example = tokenizer(["a short post", "a rather longer post"], padding=True, return_tensors="pt")
    names = ["input_ids", "attention_mask"]
    torch.onnx.export(
        model,
        tuple(example[name] for name in names),
        folder / "float.onnx",
        input_names=names,
        dynamic_axes={name: {0: "posts", 1: "tokens"} for name in names},
        dynamo=False,
    )
    quantize_dynamic(folder / "float.onnx", folder / "int8.onnx")
    return folder / "int8.onnx"
