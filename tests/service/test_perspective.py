import json
import stat
from datetime import UTC, datetime

import httplib2
import pytest
from googleapiclient import discovery, errors
from service.servers import KEY

from connote.tables.reader import open_table

ANALYZE, SUGGEST = "/v1alpha1/comments:analyze", "/v1alpha1/comments:suggestscore"
SWEDISH = "Vädret är mycket vackert i dag och vi går en promenad tillsammans."
MEANINGS = {
    "TOXICITY": "offensive",
    "SEVERE_TOXICITY": "severe",
    "IDENTITY_ATTACK": "hateful",
    "INSULT": "insult",
    "PROFANITY": "profanity",
    "THREAT": "threat",
    "SEXUALLY_EXPLICIT": "lewd",
    "INSULT_EXPERIMENTAL": "insult",
}


def asking(text="Have a nice day.", **fields):
    return {"comment": {"text": text}, "requestedAttributes": {"TOXICITY": {}}, **fields}


def google_client(server, key=KEY):
    http = httplib2.Http(proxy_info=None, timeout=60)
    address = f"{server.url}/$discovery/rest?version=v1alpha1"
    assert server.http.get(address).json()["rootUrl"] == f"{server.url}/"
    client = discovery.build(
        "commentanalyzer",
        "v1alpha1",
        http=http,
        developerKey=key,
        discoveryServiceUrl=address,
        static_discovery=False,
        cache_discovery=False,
    )
    assert client.comments().analyze(body={}).uri.startswith(f"{server.url}/")
    assert client.new_batch_http_request()._batch_uri == f"{server.url}/batch"
    return client


def test_googles_client_gets_our_scores(server):
    body = asking(requestedAttributes={name: {} for name in MEANINGS}, clientToken="t1")
    answer = google_client(server).comments().analyze(body=body).execute()
    scores = server.analyze("Have a nice day.")[0]["scores"]
    values = {
        name: {"value": scores[ours], "type": "PROBABILITY"} for name, ours in MEANINGS.items()
    }
    assert answer == {
        "attributeScores": {
            name: {"summaryScore": value, "spanScores": [{"begin": 0, "end": 16, "score": value}]}
            for name, value in values.items()
        },
        "languages": ["en"],
        "detectedLanguages": ["en"],
        "clientToken": "t1",
    }


def test_googles_client_reads_our_errors(server):
    with pytest.raises(errors.HttpError, match="API key not valid") as raised:
        google_client(server, "wrong").comments().analyze(body=asking()).execute()
    assert raised.value.status_code == 400


def test_googles_client_can_send_a_batch(server):
    texts = {"a b": "Café\n\nwomen 😀", "empty": "", **{str(n): f"post {n}" for n in range(20)}}
    answers = {}

    def send(client):
        batch = client.new_batch_http_request(lambda name, *answer: answers.update({name: answer}))
        for name, text in texts.items():
            batch.add(client.comments().analyze(body=asking(text)), request_id=name)
        batch.execute()

    send(google_client(server))
    assert answers["a b"][0] == server.http.post(ANALYZE, json=asking(texts["a b"])).json()
    assert [name for name, (_, error) in answers.items() if error] == ["empty"]
    with pytest.raises(errors.HttpError, match="API key not valid"):
        send(google_client(server, "wrong"))


@pytest.mark.parametrize(
    ("kind", "layout"), [("PLAIN_TEXT", "  {}  {}\n{}"), ("HTML", "<p>{}</p><p>{}<br>{}</p>")]
)
def test_spans_are_sentences_in_utf16_units_and_agree_with_the_summary(
    server, analyzer, kind, layout
):
    sentences = ["😀😀 Nice day!", "You are 𝐬𝐨 slow.", "Bye"]
    text = layout.format(*sentences)
    body = asking(comment={"text": text, "type": kind}, spanAnnotations=True)
    scored = server.http.post(ANALYZE, json=body).json()["attributeScores"]["TOXICITY"]
    spans, units = scored["spanScores"], text.encode("utf-16-le")
    assert [units[2 * s["begin"] : 2 * s["end"]].decode("utf-16-le") for s in spans] == sentences
    [expected] = analyzer.analyze(["\n".join(sentences)], by_sentence=True)
    values = [span["score"]["value"] for span in spans]
    assert values == [each.scores["offensive"] for each in expected.sentences]
    assert min(values) < max(values) == scored["summaryScore"]["value"]


def test_scores_below_the_threshold_are_left_out(server):
    def scored(**thresholds):
        wanted = {name: {"scoreThreshold": value} for name, value in thresholds.items()}
        return server.http.post(ANALYZE, json=asking(requestedAttributes=wanted)).json()

    assert list(scored(TOXICITY=1, INSULT=0.01)["attributeScores"]) == ["INSULT"]
    assert "attributeScores" not in scored(TOXICITY=1)


@pytest.mark.parametrize(
    "body",
    [
        "{comment: {text: 'Hi. Bye.'}, requestedAttributes: {TOXICITY: {}}, spanAnnotations: true}",
        '{"comment": {"text": "Hi. Bye.", "type": "PLAIN_TEXT"}, "span_annotations": "true",'
        '"requested_attributes": {"TOXICITY": {"score_type": "PROBABILITY"}}, "languages": null}',
        json.dumps(asking("Hi. Bye.", spanAnnotations=True, context={"entries": [{}]})),
    ],
)
def test_the_ways_that_clients_write_requests(server, body):
    expected = server.http.post(ANALYZE, json=asking("Hi. Bye.", spanAnnotations=True)).json()
    assert server.http.post(f"{ANALYZE}?alt=json", content=body).json() == expected


@pytest.mark.parametrize("language", ["en", "en-GB"])
def test_a_comment_said_to_be_english_is_scored_whatever_it_looks_like(server, language):
    answer = server.http.post(ANALYZE, json=asking(SWEDISH, languages=[language])).json()
    assert list(answer["attributeScores"]) == ["TOXICITY"]
    assert (answer["languages"], answer["detectedLanguages"]) == ([language], ["sv"])


@pytest.mark.parametrize("fields", [{}, {"languages": ["pt-BR", "en"]}])
def test_a_comment_in_another_of_the_models_languages_is_scored(server, fields):
    answer = server.http.post(ANALYZE, json=asking("Hoje o dia está muito bonito", **fields)).json()
    assert list(answer["attributeScores"]) == ["TOXICITY"]
    assert answer["detectedLanguages"] == ["pt"]
    assert answer["languages"] == fields.get("languages", ["pt"])


@pytest.mark.parametrize(
    ("body", "source"),
    [
        (asking(SWEDISH), "detectedLanguages"),
        (asking(languages=["en", "sv"]), "requestedLanguages"),
    ],
)
def test_another_language_never_gets_a_score(server, body, source):
    error = server.http.post(ANALYZE, json=body).json()["error"]
    assert error["message"] == "Attribute TOXICITY does not support request languages: sv"
    assert error["details"][0]["errorType"] == "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE"
    detail = error["details"][0]["languageNotSupportedByAttributeError"]
    assert detail == {"attribute": "TOXICITY", source: ["sv"]}
    dropped = server.http.post(ANALYZE, json={**body, "dropUnsupportedAttributes": True})
    assert dropped.status_code == 200
    assert "attributeScores" not in dropped.json()


@pytest.mark.parametrize(
    ("body", "error_type", "words"),
    [
        ({}, "COMMENT_EMPTY", "Comment must be non-empty."),
        (asking("\u200b"), "COMMENT_EMPTY", "Comment must be non-empty."),
        (asking("é" * 10_241), "COMMENT_TOO_LONG", "Comment text too long."),
        (asking(requestedAttributes={}), "NO_REQUESTED_ATTRIBUTES", "Missing requested_attributes"),
        (asking(requestedAttributes={"SPAM": {}}), "INVALID_REQUEST", "attribute: SPAM"),
        (asking(comment={"text": "a", "type": "PDF"}), "INVALID_REQUEST", "PLAIN_TEXT"),
        (asking(comment={"text": "<p></p>", "type": "HTML"}), "COMMENT_EMPTY", "non-empty"),
        (asking(requestedAttributes={"INSULT": {"scoreType": "RAW"}}), "INVALID_REQUEST", "PROB"),
        (
            asking(context={"entries": [{}], "articleAndParentComment": {}}),
            "INVALID_REQUEST",
            "both",
        ),
    ],
)
def test_errors_come_in_googles_envelope(server, body, error_type, words):
    response = server.http.post(ANALYZE, json=body)
    error = response.json()["error"]
    assert (response.status_code, error["code"], error["status"]) == (400, 400, "INVALID_ARGUMENT")
    assert words in error["message"]
    kind = "type.googleapis.com/google.commentanalyzer.v1alpha1.Error"
    assert error["details"] == [{"@type": kind, "errorType": error_type}]


def test_half_an_emoji_is_one_unit_of_a_comment(server):
    body = json.dumps(asking("\ud83d\0 Hi. Bye", spanAnnotations=True, clientToken="\udc00"))
    answer = server.http.post(ANALYZE, content=body).json()
    spans = answer["attributeScores"]["TOXICITY"]["spanScores"]
    assert [(span["begin"], span["end"]) for span in spans] == [(0, 6), (7, 10)]


def test_the_longest_comment_is_scored(server):
    assert server.http.post(ANALYZE, json=asking("good day. " * 2_048)).status_code == 200


def test_only_suggested_scores_are_stored_and_they_read_back_as_a_table(server):
    path, text = server.folder / "feedback.jsonl", '=1+1 "café"\nsecond line'
    started = datetime.now(UTC).replace(microsecond=0)
    path.write_text('{"text": "edited by hand, with no line end"}')
    server.http.post(ANALYZE, json=asking(doNotStore=False))
    scores = {"TOXICITY": {"summaryScore": {"value": 1}}, "THREAT": {"summaryScore": {}}}
    body = {"comment": {"text": text}, "attributeScores": scores, "clientToken": "t2"}
    answer = google_client(server).comments().suggestscore(body=body).execute()
    assert answer == {"clientToken": "t2", "detectedLanguages": ["en"]}
    for bad in ({}, {"TOXICITY": {"summaryScore": {"value": 2}}}, {"NONE": {}}):
        assert server.http.post(SUGGEST, json={**body, "attributeScores": bad}).status_code == 400
    with open_table(path) as table:
        _, row = table
        assert table.text(row, table.text_column()) == text
        labels = [table.label(row, table.column(name)) for name in ("offensive", "threat", "lewd")]
        token, time = (table.text(row, table.column(name)) for name in ("id", "time"))
    assert (labels, token) == ([1, 0, None], "t2")
    assert started <= datetime.fromisoformat(time) <= datetime.now(UTC)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_the_discovery_document_takes_only_a_host_from_the_host_header(stranger):
    def discover(**headers):
        return stranger.get("/$discovery/rest?version=v1alpha1", headers=headers)

    behind_proxy = discover(**{"Host": "localhost:8443", "X-Forwarded-Proto": "https"})
    assert behind_proxy.json()["rootUrl"] == "https://localhost:8443/"
    for host in ('localhost", "x": "', "localhost/path?", "user@localhost", "<b>"):
        assert discover(Host=host).status_code == 400
