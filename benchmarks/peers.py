"""Detoxify's model on ONNX int8, set up as well as we know how."""

import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModelForSequenceClassification, AutoTokenizer

DETOXIFY = "unitary/toxic-bert"
BATCH = 16


def detoxify_on_onnx(threads):
    """Returns a function from posts to scores, which tokenises them and sorts them by length."""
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
            scores[rows] = 1 / (1 + np.exp(-session.run(None, dict(batch))[0]))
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
