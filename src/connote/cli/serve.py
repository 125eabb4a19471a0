"""`connote serve`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from connote.cli.options import GraphsOption, ModelOption, ThreadsOption
from connote.core.errors import require_extra


def serve(
    model: ModelOption = None,
    challenger: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="A second model, which /metrics compares with it."),
    ] = None,
    challenger_share: Annotated[
        float | None, typer.Option(help="The share of posts that it gets.", show_default="0.1")
    ] = None,
    host: Annotated[
        str, typer.Option(help="Any address beyond loopback needs CONNOTE_API_KEY or --open.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 3000,
    device: Annotated[
        str | None, typer.Option(help="auto, cpu, cuda or cuda:N.", show_default="auto")
    ] = None,
    threads: ThreadsOption = None,
    graphs: GraphsOption = None,
    policy: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The rules that decide. An edit needs no restart."),
    ] = None,
    feedback_file: Annotated[
        Path | None, typer.Option(help="Keep suggested scores in this .jsonl file.")
    ] = None,
    open_to_all: Annotated[
        bool, typer.Option("--open", help="Let anyone who can reach --host in without a key.")
    ] = False,
) -> None:
    """Serve the HTTP API, the Perspective API and the review page."""
    require_extra("serve", "`connote serve`")
    from connote.service.settings import ServiceSettings, variable

    given = {
        "model": model,
        "challenger": challenger,
        "challenger_share": None if challenger_share is None else str(challenger_share),
        "device": device,
        "threads": threads,
        "graphs": os.pathsep.join(map(str, graphs or ())),
        "policy": policy,
        "feedback_file": feedback_file,
        "open": open_to_all,
    }
    os.environ.update({variable(name): str(value) for name, value in given.items() if value})
    settings = ServiceSettings.from_environment()
    settings.check_host(host)
    with TemporaryDirectory(prefix="connote-metrics-") as folder:
        # BentoML keeps its metrics in files. Prometheus reads this variable as it is imported.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        from connote.service.app import Connote
        from connote.service.server import run_server

        run_server(Connote, settings, host, port)
