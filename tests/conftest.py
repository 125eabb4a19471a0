import pytest

import connote  # noqa: F401  (switches telemetry off before any test imports a dependency)


@pytest.fixture(scope="session")
def tiny_bundle(tmp_path_factory):
    from tiny import build_tiny_bundle

    return build_tiny_bundle(tmp_path_factory.mktemp("tiny") / "bundle")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu"):
        import torch

        if not torch.cuda.is_available():
            pytest.skip("needs CUDA")
