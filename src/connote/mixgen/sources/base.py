"""What a source of knowledge overrides: what is known of a post, and how BART reads it."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import torch
from numpy.typing import NDArray
from pydantic import Field, PositiveInt
from tokenizers import Encoding
from torch import Tensor, nn

from connote.core.settings import Settings
from connote.mixgen.backbone import BartBackbone, phrase_ids
from connote.mixgen.config import GeneratorConfig, read_stored
from connote.mixgen.decoding import EncoderMemory

NONE = "none"
BASES = "bases"
STEREOTYPES = "stereotypes"
WITHOUT_SETTINGS = (NONE, BASES, STEREOTYPES)
"""Knowledge that other stages leave, and so has no block under `mixgen.knowledge`."""
SETTINGS_FILE = "settings.json"


class EncoderInput(NamedTuple):
    views: list[list[int]]
    """Token ids for the encoder. Only MultiView has more than one view."""
    features: NDArray[Any] | None = None
    """Rows of numbers for `enrich`."""


class EncoderBatch(NamedTuple):
    """Encoder inputs, padded into a batch."""

    ids: Tensor
    mask: Tensor
    features: Tensor
    feature_mask: Tensor


class KnowledgeSettings(Settings):
    """A block under `mixgen.knowledge`."""

    k: PositiveInt | None = Field(None, description="How many items are stored for each post.")


class KnowledgeQuery(NamedTuple):
    k: int | None
    """The most items that are wanted for each post."""
    column: str
    device: torch.device


class Knowledge:
    """A kind of knowledge. Its `folder` holds the parts that it needs to look a post up."""

    name: ClassVar[str] = NONE
    settings_class: ClassVar[type[KnowledgeSettings]] = KnowledgeSettings
    data_folder: ClassVar[str | None] = None
    """The folder under `data/` that `prepare` reads."""
    columns: ClassVar[tuple[str, ...]] = ("all",)
    """Each post is looked up once for each, and a source reads one of them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def settings(self) -> Any:
        return read_stored(self.folder / SETTINGS_FILE, self.settings_class)

    def prepare(self, data: Path, texts: Sequence[str]) -> None:
        """Fill the folder, from the data folder and the training posts."""

    def parts(self, config: GeneratorConfig) -> list[Path]:
        """What an explainer with this generator must carry."""
        return sorted(self.folder.glob("*"))

    def look_up(self, texts: Sequence[str], query: KnowledgeQuery) -> Sequence[Any]:
        """Each post's knowledge, in values that JSON can hold."""
        return [None] * len(texts)


class KnowledgeSource(nn.Module):
    """How one kind of knowledge reaches BART. As it stands, BART reads the post alone."""

    knowledge: ClassVar[type[Knowledge]] = Knowledge
    column: ClassVar[str] = "all"

    def __init__(self, config: GeneratorConfig, backbone: BartBackbone, parts: Path) -> None:
        super().__init__()
        self.config = config
        self.known: Any = self.knowledge(parts)
        self.tokenizer = backbone.tokenizer
        self.bart_config = backbone.bart.config

    def look_up(self, texts: Sequence[str], device: torch.device) -> Sequence[Any]:
        return self.known.look_up(texts, KnowledgeQuery(self.config.k, self.column, device))

    def read(self, text: str, knowledge: Any) -> EncoderInput:
        """The encoder's input."""
        return EncoderInput([self.joined(text, [])])

    def embed(self, ids: Tensor, embeddings: nn.Module) -> Tensor:
        return embeddings(ids)

    def enrich(self, memory: EncoderMemory, inputs: EncoderBatch) -> EncoderMemory:
        """What the decoder attends to."""
        return memory

    def encode_post(self, text: str) -> Encoding:
        encoding = self.tokenizer.encode(text, add_special_tokens=False)
        encoding.truncate(self.config.post_tokens)
        return encoding

    def joined(self, text: str | None, phrases: Sequence[str]) -> list[int]:
        """`<s> post </s> phrase </s> phrase </s>`"""
        slots = [] if text is None else [self.encode_post(text).ids]
        slots += [phrase_ids(self.tokenizer, phrase) for phrase in phrases]
        ids = [token for slot in slots for token in (*slot, self.bart_config.eos_token_id)]
        return [self.bart_config.bos_token_id, *ids][: self.bart_config.max_position_embeddings]
