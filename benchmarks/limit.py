"""How near the compact model comes to the rate at which this machine multiplies matrices."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from connote.core.bundle import SCORER
from connote.core.paths import TOKENIZER_FILE, WEIGHTS_FILE
from connote.scorer.on_onnx import open_session
from connote.text.cleaning import clean

SIDE = 1024
REPEATS = 500


def machine_operations(cores):
    """Operations a second, with each core multiplying large int8 matrices on ONNX Runtime."""
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["rows", "matrix"], ["product"])],
        "product",
        [helper.make_tensor_value_info("rows", TensorProto.UINT8, [SIDE, SIDE])],
        [helper.make_tensor_value_info("product", TensorProto.INT32, [SIDE, SIDE])],
        [numpy_helper.from_array(np.ones((SIDE, SIDE), np.int8), "matrix")],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
    session = open_session(model.SerializeToString(), ["CPUExecutionProvider"])
    inputs = {"rows": np.ones((SIDE, SIDE), np.uint8)}
    start = time.perf_counter()
    with ThreadPoolExecutor(cores) as pool:
        done = sum(pool.map(lambda _: len(session.run(None, inputs)), range(REPEATS * cores)))
    return 2 * SIDE**3 * done / (time.perf_counter() - start)


def post_operations(bundle, posts):
    """For an average post: a multiplication and an addition for each weight and token."""
    weights = load_file(bundle / SCORER / WEIGHTS_FILE)
    layers = (each for name, each in weights.items() if name.startswith("encoder.encoder."))
    multiplied = sum(matrix.size for matrix in layers if matrix.ndim == 2)
    tokenizer = Tokenizer.from_file(str(bundle / SCORER / TOKENIZER_FILE))
    return 2 * multiplied * np.mean([len(tokenizer.encode(clean(post))) for post in posts])
