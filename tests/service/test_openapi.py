import subprocess
import sys

import pytest
from playwright.sync_api import expect
from service.servers import KEY, chromium, chromium_path

# Some requests that the schema allows are rightly refused: an empty comment, a damaged file.
# And, like Google, the Perspective routes take "true" for true and a null for any field.
LENIENT = "positive_data_acceptance,negative_data_rejection"
# Google answers a wrong key with 400.
GOOGLES_STATUS = "ignored_auth"


def schemathesis(server, folder, *options):
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()"]
    command += ["run", f"{server.url}/docs.json", "--url", server.url, "--checks", "all"]
    command += ["--header", f"Authorization: Bearer {KEY}", "--seed", "1", "--max-examples", "15"]
    done = subprocess.run([*command, *options], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "passed" in done.stdout


def test_analyze_takes_exactly_what_the_spec_says(server, tmp_path):
    schemathesis(server, tmp_path, "--include-path", "/analyze")


def test_the_other_routes_answer_as_the_spec_says(server, tmp_path):
    excluded = f"{LENIENT},{GOOGLES_STATUS}"
    phases = ["--phases", "examples,fuzzing"]
    schemathesis(
        server, tmp_path, "--exclude-path", "/analyze", "--exclude-checks", excluded, *phases
    )


def test_each_example_request_gets_the_example_response(server):
    compared = []
    for path, methods in server.http.get("/docs.json").json()["paths"].items():
        body = methods.get("post", {}).get("requestBody", {}).get("content", {})
        if "application/json" in body:
            response = server.http.post(path, json=body["application/json"]["example"])
            assert response.status_code == 200, path
            if shown := methods["post"]["responses"]["200"]["content"].get("application/json"):
                assert response.json() == shown["example"]
                compared.append(path)
    assert {"/analyze", "/v1alpha1/comments:analyze"} <= set(compared)


@pytest.mark.skipif(not chromium_path(), reason="needs Chromium on PATH")
def test_every_example_on_the_page_succeeds_and_none_has_a_placeholder(server):
    with chromium() as browser:
        page = browser.new_page(extra_http_headers={"Authorization": f"Bearer {KEY}"})
        page.goto(f"{server.url}/docs")
        page.locator(".opblock").first.wait_for()
        for route in page.locator(".opblock").all():
            route.locator(".opblock-summary-control").click()
            route.locator(".responses-table .highlight-code").first.wait_for()
            assert "additionalProp1" not in route.inner_text()
            route.get_by_role("button", name="Try it out").click()
            for chooser in route.locator("input[type=file]").all():
                file = {"name": "posts.txt", "mimeType": "text/plain", "buffer": b"hello\n"}
                chooser.set_input_files(file)
            route.get_by_role("button", name="Execute").click()
            answer = route.locator(".live-responses-table tbody")
            expect(answer.locator(".response-col_status")).to_have_text("200", timeout=30_000)
            route.locator(".opblock-summary-control").click()
