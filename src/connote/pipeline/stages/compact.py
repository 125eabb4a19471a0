"""The compact model: fitted to the scorer's lessons, quantised and exported to ONNX."""

from connote.core.paths import COMPACT_MODEL, GRAPH, LESSONS
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.knowledge.snapshot import Snapshot
from connote.models.multitask.onnx_export import export_graphs, require_exportable
from connote.models.multitask.storage import save_model
from connote.training.multitask.fitting import new_model
from connote.training.multitask.lessons import Lessons
from connote.training.multitask.runs import fit_and_track, note_run
from connote.training.multitask.settings import CompactSettings


def run() -> None:
    settings, lessons = read_settings("compact", CompactSettings), Lessons.load(LESSONS)
    model = new_model(settings, Snapshot.load(GRAPH), lessons)
    require_exportable(model.encoder.config.to_dict())
    if settings.layers:
        model.keep_lowest_layers(settings.layers)
    run_id = fit_and_track("compact", model, lessons, read_posts(), settings)
    save_model(model, COMPACT_MODEL, quantised=True)
    export_graphs(COMPACT_MODEL)
    note_run(COMPACT_MODEL, "compact", run_id)
