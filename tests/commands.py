"""Running `connote` as a user does."""

import json
import sys
from dataclasses import dataclass

import pytest

from connote.cli.main import main

CONNOTE = [sys.executable, "-m", "connote"]
OWN_GRAPH = """
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
<urn:own:zorbling> a <http://www.w3.org/2002/07/owl#Class> ;
    rdfs:label "zorblings"@en ;
    rdfs:subClassOf <urn:connote:identity:woman> .
"""


@dataclass
class Finished:
    code: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run_connote(capsys, *arguments):
    """In this process, which spares a start for each test."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(sys, "argv", ["connote", *map(str, arguments)])
        main()
    return Finished(stop.value.code or 0, *capsys.readouterr())
