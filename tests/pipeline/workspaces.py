"""The `sample` profile, with tiny random models in place of its backbones."""

import re

from ruamel.yaml import YAML
from tiny_mixgen import build_backbones

from connote.pipeline.workspace import create_workspace
from connote.registry.gates import FloorSettings

NO_FLOORS = dict.fromkeys(FloorSettings.model_fields, 0)  # which a random model would not reach


def tiny_workspace(root, bundle):
    folder, backbones = root / "workspace", build_backbones(root / "backbones")
    create_workspace(folder, "sample", None)
    stand_ins = {
        r"sentence-transformers/[\w-]+|distilbert/distilroberta-base|unitary/toxic-bert": backbones
        / "bert",
        "facebook/bart-base": backbones / "bart",
        "distilbert/distilgpt2": backbones / "gpt2",
        r"(?<=backbone: )packaged": bundle,
        r"(?<=bertscore_layer: )\d+": 1,
        r"(?<=coder_layers: )\[.*\]": [0],
        r"(?<=frozen_layers: )\d+": 0,
        r"(?<=epochs: )[\d.]+": 1,
    }
    params = (folder / "params.yaml").read_text()
    for pattern, replacement in stand_ins.items():
        params = re.sub(pattern, str(replacement), params)
    (folder / "params.yaml").write_text(params)
    set_parameter(folder / "params.yaml", "registry.floors", NO_FLOORS)
    return folder


def set_parameter(file, key, value):
    yaml = YAML()
    params = block = yaml.load(file)
    *parents, last = key.split(".")
    for parent in parents:
        block = block[parent]
    block[last] = value
    yaml.dump(params, file)
