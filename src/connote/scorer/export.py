"""The ONNX graphs of a quantised model.

They are built node by node, because no exporter scales activations token by token. The usual
dynamic int8 takes one scale from the whole batch, so a post's score would depend on its
neighbours. The graphs hold no weights: they point into `weights.safetensors`.
"""

import json
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from connote.core.errors import SettingsError
from connote.core.paths import CONFIG_FILE, WEIGHTS_FILE
from connote.scorer.config import SCALE, ScorerConfig, graph_file

_RUNTIME_OPERATORS = ("MatMulIntegerToFloat", "MultiHeadAttention", "Gelu")
_HEADS = ("head", "marker", "target_marker")


def export_graphs(folder: Path) -> None:
    config = json.loads((folder / CONFIG_FILE).read_text())
    require_exportable(config)
    weights = _with_offsets(folder / WEIGHTS_FILE)
    exits = sorted(ScorerConfig.load(folder).exit_thresholds)
    for first, end in pairwise([0, *exits, config["num_hidden_layers"]]):
        for half in (False, True):
            graph = _Encoder(weights, config, half=half).build(first, end)
            (folder / graph_file(first, half)).write_bytes(graph)


def require_exportable(config: dict[str, Any]) -> None:
    if (config["model_type"], config.get("hidden_act")) != ("bert", "gelu"):
        raise SettingsError(
            f"compact.backbone is a '{config['model_type']}' model, but only BERT encoders with "
            "GELU, such as MiniLM, can be exported"
        )


def _with_offsets(file: Path) -> dict[str, tuple[Any, int]]:
    """Each tensor and where its bytes start. They lie end to end, up to the end of the file."""
    with safe_open(file, "numpy") as stored:
        tensors = {name: stored.get_tensor(name) for name in stored.offset_keys()}
    sizes = [tensor.nbytes for tensor in tensors.values()]
    offsets = accumulate(sizes, initial=file.stat().st_size - sum(sizes))
    return dict(zip(tensors, zip(tensors.values(), offsets, strict=False), strict=True))


class _OnnxGraph:
    def __init__(self, weights: dict[str, Any]) -> None:
        self._weights = weights
        self._nodes: list[Any] = []
        self._tensors: dict[str, Any] = {}

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        """Returns the name of its output."""
        name = f"{operator}{len(self._nodes)}"
        domain = "com.microsoft" if operator in _RUNTIME_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, inputs, [name], domain=domain, **attributes))
        return name

    def constant(self, value: Any) -> str:
        name = f"constant{len(self._tensors)}"
        self._tensors[name] = numpy_helper.from_array(np.asarray(value), name)
        return name

    def weight(self, name: str) -> str:
        value, offset = self._weights[name]
        kind = helper.np_dtype_to_tensor_dtype(value.dtype)
        tensor = TensorProto(name=name, data_type=kind, dims=value.shape)
        tensor.data_location = TensorProto.EXTERNAL
        place = {"location": WEIGHTS_FILE, "offset": offset, "length": value.nbytes}
        for key, entry in place.items():
            tensor.external_data.add(key=key, value=str(entry))
        self._tensors[name] = tensor
        return name

    def finish(self, inputs: dict[str, Any], outputs: dict[str, Any]) -> bytes:
        takes, gives = (
            [helper.make_tensor_value_info(name, kind, None) for name, kind in side.items()]
            for side in (inputs, outputs)
        )
        graph = helper.make_graph(
            self._nodes, "connote", takes, gives, list(self._tensors.values())
        )
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()


class _Encoder(_OnnxGraph):
    """BERT on texts of equal length, so with no mask. `half` computes in float16, for CUDA."""

    def __init__(self, weights: dict[str, Any], config: dict[str, Any], *, half: bool) -> None:
        super().__init__(weights)
        self._config, self._half = config, half

    def build(self, first: int, end: int) -> bytes:
        """It gives each token's logits, and then the states or, at the end, the pooled state."""
        floats = TensorProto.FLOAT16 if self._half else TensorProto.FLOAT
        inputs = {"states": floats} if first else {"input_ids": TensorProto.INT64}
        x = "states" if first else self._embed("input_ids")
        for index in range(first, end):
            x = self._layer(x, f"encoder.encoder.layer.{index}")
        states = self.node("Cast", x, to=TensorProto.FLOAT)
        if end < self._config["num_hidden_layers"]:
            hidden = self.node("Gelu", self._heads(states, f"exit_heads.{end}.0"))
            logits = self._heads(hidden, f"exit_heads.{end}.2")
            return self.finish(inputs, {logits: TensorProto.FLOAT, x: floats})
        focus = self.node("MatMul", states, self.node("Transpose", self.weight("focus.weight")))
        weighted = self.node("Mul", self.node("Softmax", focus, axis=1), states)
        pooled = self.node("ReduceSum", weighted, self.constant([1]), keepdims=0)
        logits = self._heads(states, *_HEADS)
        return self.finish(inputs, dict.fromkeys((logits, pooled), TensorProto.FLOAT))

    def _heads(self, x: str, *heads: str) -> str:
        """Linear layers in float32, side by side."""
        weight, bias = (
            self.node("Concat", *(self.weight(f"{head}.{part}") for head in heads), axis=0)
            for part in ("weight", "bias")
        )
        return self.node("Add", self.node("MatMul", x, self.node("Transpose", weight)), bias)

    def _embed(self, ids: str) -> str:
        words, positions, segments = (
            f"encoder.embeddings.{table}_embeddings.weight"
            for table in ("word", "position", "token_type")
        )
        rows = self.node("Cast", self.node("Gather", self.weight(words), ids), to=TensorProto.FLOAT)
        scales = self.node("Gather", self._column(self.weight(words + SCALE)), ids)
        length = self.node("Shape", ids, start=1, end=2)
        places = self.node("Slice", self.weight(positions), self.constant([0]), length)
        segment = self.node("Gather", self.weight(segments), self.constant(0))
        x = self.node("Add", self.node("Mul", rows, scales), self.node("Add", places, segment))
        return self._normalise(self._cast(x), "encoder.embeddings.LayerNorm")

    def _layer(self, x: str, layer: str) -> str:
        projections = (f"{layer}.attention.self.{part}" for part in ("query", "key", "value"))
        heads = self._config["num_attention_heads"]
        attended = self.node("MultiHeadAttention", *self._linear(x, *projections), num_heads=heads)
        x = self._add_back(x, attended, f"{layer}.attention.output")
        widened = self.node("Gelu", *self._linear(x, f"{layer}.intermediate.dense"))
        return self._add_back(x, widened, f"{layer}.output")

    def _add_back(self, x: str, update: str, block: str) -> str:
        total = self.node("Add", *self._linear(update, f"{block}.dense"), x)
        return self._normalise(total, f"{block}.LayerNorm")

    def _linear(self, x: str, *layers: str) -> list[str]:
        products = (self._half_products if self._half else self._integer_products)(x, layers)
        biases = (self._cast(self.weight(f"{layer}.bias")) for layer in layers)
        return [self.node("Add", *pair) for pair in zip(products, biases, strict=True)]

    def _integer_products(self, x: str, layers: tuple[str, ...]) -> list[str]:
        peak = self.node("ReduceMax", self.node("Abs", x), self.constant([-1]))
        peak = self.node("Add", peak, self.constant(np.float32(1e-8)))
        step, zero = self.constant(np.float32(1 / 127)), self.constant(np.uint8(128))
        unit = self.node("Mul", x, self.node("Reciprocal", peak))
        integers = self.node("QuantizeLinear", unit, step, zero)
        products = []
        for layer in layers:
            matrix = self.node("Transpose", self.weight(f"{layer}.weight"))
            scales = self.weight(f"{layer}.weight{SCALE}")
            product = self.node("MatMulIntegerToFloat", integers, matrix, step, scales, zero)
            products.append(self.node("Mul", product, peak))
        return products

    def _half_products(self, x: str, layers: tuple[str, ...]) -> list[str]:
        products = []
        for layer in layers:
            matrix = self.node("Transpose", self.weight(f"{layer}.weight"))
            floats = self.node("Cast", matrix, to=TensorProto.FLOAT)
            scaled = self.node("Mul", floats, self.weight(f"{layer}.weight{SCALE}"))
            products.append(self.node("MatMul", x, self._cast(scaled)))
        return products

    def _normalise(self, x: str, layer: str) -> str:
        gain, bias = (self._cast(self.weight(f"{layer}.{part}")) for part in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        return self.node("LayerNormalization", x, gain, bias, epsilon=epsilon)

    def _cast(self, x: str) -> str:
        return self.node("Cast", x, to=TensorProto.FLOAT16) if self._half else x

    def _column(self, x: str) -> str:
        return self.node("Unsqueeze", x, self.constant([1]))
