"""The paper's System A: RoBERTa under the hybrids' head."""

from typing import Any

from torch import Tensor, nn

from connote.models.targets.network import Head, Output, weighted_loss
from connote.models.targets.settings import HeadSettings


class RobertaClassifier(nn.Module):
    def __init__(self, encoder: Any, settings: HeadSettings) -> None:
        super().__init__()
        self.encoder = encoder
        self.first = nn.Linear(encoder.config.hidden_size, settings.hidden, bias=False)
        self.head = Head(1, settings)

    def forward(self, tokens: Tensor, mask: Tensor, labels: Tensor, importance: Tensor) -> Output:
        states = self.encoder(input_ids=tokens, attention_mask=mask).last_hidden_state
        # The paper's mean includes the padding, which makes a score depend on the batch.
        mean = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        logits = self.head(self.first(mean)[:, None])
        return Output(logits, weighted_loss(logits, labels, importance))
