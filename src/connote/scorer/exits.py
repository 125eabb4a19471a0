"""Setting the thresholds below which a window leaves the encoder early."""

import numpy as np
import torch

from connote.scorer.batches import tokenise
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import encode_examples
from connote.scorer.windows import WINDOW_TOKENS, ScorerInput

_LOST_AT_AN_EXIT, _FEWEST_SUSPECTS = 0.003, 1000
SUSPECT, _HIGHEST_THRESHOLD = -0.4, -1.4  # the logits of 0.4 and 0.2


@torch.inference_mode()
def fit_exits(model: MultiTaskModel, posts: list[ScorerInput]) -> None:
    """Each exit lets only a small share of the posts leave that the whole encoder suspects.

    Few such posts can show that a threshold is too high, but not that a higher one is safe.
    """
    if not (model.exit_heads and posts):
        return
    highest = []
    for _, encoded, layout in encode_examples(
        model, tokenise(posts, model.tokenizer, WINDOW_TOKENS)
    ):
        heads = torch.stack([*encoded.exits.values(), encoded.logits[..., :-2]])
        highest.append(
            model.sentence_logits(heads, *layout)[..., model.outputs.scores].amax((2, 3))
        )
    *early, last = torch.cat(highest, 1).cpu().numpy()
    suspects, before = last >= SUSPECT, model.exit_thresholds
    if suspects.sum() >= _FEWEST_SUSPECTS:
        before = dict.fromkeys(map(int, model.exit_heads), _HIGHEST_THRESHOLD)
    if suspects.any():
        model.exit_thresholds = {
            layer: min(before[layer], float(np.quantile(own[suspects], _LOST_AT_AN_EXIT)))
            for layer, own in zip(map(int, model.exit_heads), early, strict=True)
            if layer in before
        }
