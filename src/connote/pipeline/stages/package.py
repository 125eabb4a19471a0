"""Build the Bento of the champion that `registry.package` names."""

from connote.core.settings import read_settings
from connote.registry.bento import build_bento
from connote.registry.settings import RegistrySettings
from connote.registry.state import CHAMPIONS, in_experiment, leave_receipt


def run() -> None:
    if in_experiment():
        print("An experiment builds no Bento.")
        leave_receipt("bento", "bento")
        return
    name = read_settings("registry", RegistrySettings).package
    tag = build_bento(CHAMPIONS / name)
    print(f"The champion of {name} is in the Bento {tag}.")
    leave_receipt("bento", "bento", bento=tag)
