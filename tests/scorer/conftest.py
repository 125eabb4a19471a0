import pytest

from connote.knowledge.snapshot import Entity, Snapshot


@pytest.fixture(scope="session")
def small_graph():
    return Snapshot.linked(
        [
            Entity(
                "urn:t:woman",
                "woman",
                kind="neutral",
                groups=("gender",),
                names=("women",),
                people="women",
            ),
            Entity(
                "urn:t:old", "old person", kind="neutral", groups=("age",), ambiguous_names=("old",)
            ),
            Entity("urn:t:fossil", "fossil", kind="slur", groups=("age",), names=("fossil",)),
        ]
    )
