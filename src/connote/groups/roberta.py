"""The paper's System A: RoBERTa under the hybrids' head."""

from typing import Any

from torch import Tensor, nn

from connote.groups.design import HeadSettings
from connote.groups.network import Head, Output, weighted_loss
from connote.networks.tensors import masked_mean


class RobertaClassifier(nn.Module):
    def __init__(self, encoder: Any, settings: HeadSettings) -> None:
        super().__init__()
        self.encoder = encoder
        self.first = nn.Linear(encoder.config.hidden_size, settings.hidden, bias=False)
        self.head = Head(1, settings)

    def forward(self, tokens: Tensor, mask: Tensor, labels: Tensor, importance: Tensor) -> Output:
        states = self.encoder(input_ids=tokens, attention_mask=mask).last_hidden_state
        # The paper's mean includes the padding, which makes a score depend on the batch.
        logits = self.head(self.first(masked_mean(states, mask))[:, None])
        return Output(logits, weighted_loss(logits, labels, importance))
