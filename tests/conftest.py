import pytest

import connote  # noqa: F401  (switches telemetry off before any test imports a dependency)


@pytest.fixture(scope="session")
def tiny_bundle(tmp_path_factory):
    from tiny import build_tiny_bundle

    return build_tiny_bundle(tmp_path_factory.mktemp("tiny") / "bundle")


@pytest.fixture(scope="session")
def small_reference(tmp_path_factory):
    """Tiny random models need not read all of it."""
    from connote.corpora.posts import read_posts, write_posts
    from connote.registry import reference

    path = tmp_path_factory.mktemp("reference") / "reference.parquet"
    write_posts(read_posts(reference.REFERENCE, ["en"]).sample(40, random_state=1), path)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reference, "REFERENCE", path)
        yield


def pytest_collection_modifyitems(items):
    """The longest file starts first, or one process would be left to finish it alone."""
    items.sort(key=lambda item: item.path.name != "test_whole_path.py")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu"):
        import torch

        if not torch.cuda.is_available():
            pytest.skip("needs CUDA")
