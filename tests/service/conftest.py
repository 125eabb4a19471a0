import httpx
import pytest
from service.servers import KEY, running


@pytest.fixture(scope="session")
def server(tiny_bundle, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with running(folder, model=tiny_bundle, api_key=KEY, feedback_file="feedback.jsonl") as server:
        yield server


@pytest.fixture(scope="session")
def stranger(server):
    """A client without the key."""
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def analyzer(tiny_bundle):
    from connote import Analyzer

    return Analyzer.load(tiny_bundle)
