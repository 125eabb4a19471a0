"""Detoxify's model: a peer to measure against, and a teacher for the subtypes."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import torch
from tqdm import tqdm
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from connote.models.batching import batches_by_length
from connote.models.devices import mixed_precision, torch_device

OUR_NAMES = {
    "toxic": "offensive",
    "identity_hate": "hateful",
    "insult": "insult",
    "threat": "threat",
    "obscene": "profanity",
    "severe_toxic": "severe",
}


@torch.inference_mode()
def detoxify_scores(name: str, texts: Sequence[str]) -> pd.DataFrame:
    device = torch_device()
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).to(device)
    ids = tokenizer(list(texts), truncation=True)["input_ids"]
    scores = np.empty((len(texts), model.config.num_labels), np.float32)
    batches = list(batches_by_length(list(map(len, ids)), 2048))
    with mixed_precision(device):
        for batch in tqdm(batches, "detoxify", mininterval=2, leave=False):
            inputs = tokenizer.pad({"input_ids": [ids[row] for row in batch]}, return_tensors="pt")
            scores[batch] = model(**inputs.to(device)).logits.float().sigmoid().cpu().numpy()
    labels = [model.config.id2label[index] for index in range(model.config.num_labels)]
    return pd.DataFrame(scores, columns=[OUR_NAMES[label] for label in labels])
