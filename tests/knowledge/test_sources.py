import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from rdflib import Graph

from connote.core.errors import ConnoteError, DataError
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.sources import build_snapshot, extend_snapshot, identity_snapshot

PREFIXES = """\
@prefix : <urn:test:> .
@prefix c: <urn:connote:schema:> .
@prefix obo: <http://www.geneontology.org/formats/oboInOwl#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""
OWL = """
:person a owl:Class ; rdfs:label "person"@en .
:unnamed a owl:Class ; rdfs:subClassOf :person .
:woman a owl:Class ; rdfs:label "woman"@en, "Frau"@de ; rdfs:subClassOf :unnamed ;
    obo:hasRelatedSynonym "lady"@en .
:ada a owl:NamedIndividual, :woman ; rdfs:label "Ada"@fr .
:knows a owl:ObjectProperty ; rdfs:label "knows"@en .
"""


@pytest.fixture(scope="module")
def identity():
    return identity_snapshot()


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return tmp_path / name

    return write


def by_label(snapshot):
    return {entity.label: entity for entity in snapshot.entities}


@pytest.mark.parametrize(("name", "syntax"), [("g.ttl", "ttl"), ("g.nt", "nt"), ("g.owl", "xml")])
def test_each_syntax_gives_names_instances_and_hierarchy(write, name, syntax):
    content = Graph().parse(data=PREFIXES + OWL).serialize(format=syntax)
    entities = by_label(build_snapshot([write(name, content)]))
    assert {label: entity.names for label, entity in entities.items()} == {
        "person": ("person",),
        "woman": ("lady", "woman"),
        "Ada": (),
    }
    assert entities["Ada"].foreign_names == ("Ada@fr",)
    assert entities["Ada"].path == ("Ada", "woman", "person")
    assert (entities["Ada"].instance, entities["woman"].instance) == (True, False)


def test_name_properties_can_be_chosen(write):
    snapshot = build_snapshot([write("g.ttl", PREFIXES + OWL)], ["label"])
    assert by_label(snapshot)["woman"].names == ("woman",)


def test_skos_with_our_schema_inherits_groups_and_survives_a_cycle(write):
    graph = """
    :a skos:prefLabel "a" ; c:group "race" ; c:abstract true ; skos:narrower :c .
    :b skos:prefLabel "b" ; c:group "gender" ; skos:broader :c .
    :c skos:prefLabel "Cee" ; c:ambiguousLabel "cee" ; skos:broader :b ; c:kind "coded" .
    """
    entities = by_label(build_snapshot([write("g.ttl", PREFIXES + graph)]))
    assert entities["a"].names == entities["Cee"].names == ()
    assert set(entities["Cee"].groups) == {"race", "gender"}
    assert (entities["Cee"].ambiguous_names, entities["Cee"].kind) == (("cee",), "coded")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("g.ttl", PREFIXES + ':a :b :c .\n:a :b "open\n', r"g\.ttl, line 8"),
        ("g.ttl", PREFIXES + "\n:a :b", r"g\.ttl, line 8"),
        ("g.nt", "<urn:a> <urn:b> <urn:c> .\n<urn:a> oops .\n", r"g\.nt, line 2"),
        ("g.owl", '<?xml version="1.0"?>\n<a>\n</b>', r"g\.owl, line 3"),
        ("g.ttl", PREFIXES + ':a c:group "colour" .', "'colour', not one of gender"),
        ("g.ttl", PREFIXES, "no entity with a name"),
        ("g.json", '{"entities": 3}', "not a Connote graph snapshot"),
        ("g.json", '{"format_version": 99}', "later release"),
        ("g.csv", "term,group\nfine,race\nzib,colour\n", "line 3: 'colour' is not one of"),
        ("g.csv", "left,right\n1,2\n", "needs a column named 'term'"),
        ("g.csv", "term,gruop\nzib,race\n", "the column 'gruop' is not one of"),
        ("g.csv", "term\nzib,race\n", "line 2: this row has a group"),
        ("g.txt", "fine\n\nzib, religon\n", "line 3: 'religon' is not one of"),
        ("g.txt", "zib\trace\nzab\tMuslims\n", "line 2: 'muslims' is not one of"),
        ("g.txt", "zib, race, rude\n", "line 1: 'rude' is not one of"),
        ("g.txt", "zib (race)\n", "line 1: put a comma"),
        ("g.txt", "zib\n...\n", "line 2: this term can never match"),
        ("g.txt", "(((zib)))\n🐸\nz.i.b\n#comment\n", "line 4: this term can never match"),
        ("g.pdf", "", "no graph or term list"),
        ("noun.person.yaml", "a: [\n", "line 2: not valid YAML"),
    ],
)
def test_a_broken_source_is_refused_by_file_and_line(write, name, content, message):
    with pytest.raises(ConnoteError, match=message):
        build_snapshot([write(name, content)])


def test_a_missing_source_is_named(tmp_path):
    with pytest.raises(DataError, match=r"absent\.ttl"):
        build_snapshot([tmp_path / "absent.ttl"])


def test_imports_and_external_entities_are_not_fetched(write):
    requests = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/more"
        graph = Graph().parse(data=f"{PREFIXES}{OWL}:o a owl:Ontology ; owl:imports <{address}> .")
        doctype = f'<!DOCTYPE rdf:RDF [<!ENTITY more SYSTEM "{address}">]>\n<rdf:RDF'
        xml = graph.serialize(format="xml").replace("<rdf:RDF", doctype).replace("Ada<", "&more;<")
        assert "woman" in by_label(build_snapshot([write("g.owl", xml)]))
        server.shutdown()
    assert requests == []


def test_a_snapshot_comes_back_as_saved(identity, tmp_path):
    identity.save(tmp_path / "graph.json")
    assert Snapshot.load(tmp_path / "graph.json").entities == identity.entities


def test_the_first_format_stays_readable(write):
    stored = """{"format_version": 1, "entities": [
    {"iri": "urn:a", "label": "a", "groups": ["age"], "path": ["a"], "names": ["elder"]}]}"""
    snapshot = Snapshot.load(write("graph.json", stored))
    assert snapshot.entities[0].groups == ("age",)
    assert len(Matcher(snapshot).find("elders")) == 1


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("religion.txt", "# ours\n\nZorblax\n"),
        ("terms.txt", "term, group\nZorblax, Religion\n"),
        ("terms.txt", '"Zorblax", "religion", slur  # since March\n'),
        ("religion.txt", "“Zorblax”\n"),
        ("terms.txt", "Zorblax\treligion\n"),
        ("terms.csv", "Our list\n\nTERM;Group\nZorblax;religion\n;\n"),
        ("terms.ttl", PREFIXES + ':z skos:prefLabel "Zorblax" ; c:group "religion" .'),
    ],
)
def test_a_users_term_goes_under_its_group_and_moves_nothing(identity, write, name, content):
    extended = extend_snapshot(identity, [write(name, content)])
    assert extended.entities[:-1] == identity.entities
    assert extended.entities[-1].path == ("Zorblax", "religion")
    assert [match.entity for match in Matcher(extended).find("z0rblax")] == [len(identity.entities)]


def test_a_user_can_add_a_name_to_one_of_our_entities(identity, write):
    graph = PREFIXES + '<urn:connote:identity:woman> skos:altLabel "zorblax" .'
    extended = extend_snapshot(identity, [write("g.ttl", graph)])
    (match,) = Matcher(extended).find("zorblax")
    assert extended.entities[match.entity].label == "woman"


def test_wordnet_gives_people_of_a_group_that_we_lack(identity, write, tmp_path):
    persons = """\
10219108-n: {definition: [a settler], hypernym: [10334610-n], members: [zorblax]}
10334610-n:
  definition: [one who moves]
  exemplifies: [06731706-n]
  members:
  - migrant
  - swallow
00000001-n: {definition: [one who cooks], members: [cook]}
"""
    write("noun.person.yaml", persons)
    write("noun.animal.yaml", "00000002-n:\n  members:\n  - swallow\n")
    settler, mover = extend_snapshot(identity, [tmp_path]).entities[len(identity.entities) :]
    assert (settler.names, settler.groups) == (("zorblax",), ("origin",))
    assert (mover.names, mover.ambiguous_names, mover.kind) == ((), ("swallow",), "slur")


def test_dog_whistles_are_coded_and_ambiguous(write):
    rows = [
        "Dogwhistle\tSurface Forms\tPersona/In-Group\tCovert (in-group) meaning",
        'zib\tzib; "zibs\txenophobic\tnewcomers',
        "zab\tzab\tanti-vax\tvaccines",
    ]
    (entity,) = build_snapshot([write("glossary.tsv", "\n".join(rows))]).entities
    assert (entity.kind, entity.groups) == ("coded", ("origin",))
    assert entity.ambiguous_names == ("zib", '"zibs')


@pytest.mark.parametrize(("encoding", "language"), [("utf-8", "en_GB"), ("no-such", "en")])
def test_rdf_xml_with_a_bad_language_tag_or_encoding_is_refused(encoding, language, tmp_path):
    file = tmp_path / "graph.rdf"
    file.write_text(
        f'<?xml version="1.0" encoding="{encoding}"?>'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" '
        'xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#"><rdf:Description rdf:about="urn:a">'
        f'<rdfs:label xml:lang="{language}">elf</rdfs:label></rdf:Description></rdf:RDF>'
    )
    with pytest.raises(DataError, match=r"graph\.rdf: not valid RDF/XML"):
        build_snapshot([file])
