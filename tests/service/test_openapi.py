import subprocess
import sys

from service.servers import KEY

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
