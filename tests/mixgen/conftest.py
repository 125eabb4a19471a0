import pytest


@pytest.fixture(scope="session")
def backbones(tmp_path_factory):
    from tiny_mixgen import build_backbones

    return build_backbones(tmp_path_factory.mktemp("backbones"))


@pytest.fixture(scope="session")
def parts(tmp_path_factory, backbones):
    from tiny_mixgen import build_parts

    return build_parts(tmp_path_factory.mktemp("parts"), backbones)
