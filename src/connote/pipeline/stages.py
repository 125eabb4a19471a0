"""The function behind each stage of `dvc.yaml`. By name, so that a stage imports only its own."""

STAGES = {
    "check": "connote.pipeline.check:check",
    "prepare": "connote.corpora.preparation:prepare",
    "validate": "connote.corpora.validation:validate",
    "graphs": "connote.knowledge.sources:build_identity_graph",
    # The target-group paper
    "matches": "connote.groups.matches:match_posts",
    "tune_hybrids": "connote.groups.training:tune_hybrids",
    "hybrids": "connote.groups.training:train_hybrids",
    "group_hybrid": "connote.groups.multilabel:train_multilabel",
    "group_baselines": "connote.groups.baselines:train_baselines",
    "groups_report": "connote.groups.report.section:report_groups",
    # The MixGEN paper
    "mixgen_readings": "connote.mixgen.training.readings:read_with_scorer",
    "mixgen_start": "connote.mixgen.training.fitting:fit_start",
    "mixgen_knowledge": "connote.mixgen.training.knowledge:gather_knowledge",
    "mixgen_variant": "connote.mixgen.training.variants:train_variant",
    "mixgen_best": "connote.mixgen.training.best:choose_best",
    "mixgen_report": "connote.mixgen.report.section:report_mixgen",
    # The scorer
    "teacher_labels": "connote.scorer.detoxify:label_training_posts",
    "detoxify_baseline": "connote.scorer.detoxify:score_test_posts",
    "tune_scorer": "connote.scorer.stages:tune_scorer",
    "scorer": "connote.scorer.stages:train_scorer",
    "distil": "connote.scorer.stages:distil_scorer",
    "compact": "connote.scorer.stages:train_compact",
    "multilingual": "connote.scorer.stages:train_multilingual",
    "fine_tune": "connote.scorer.stages:fine_tune",
    # Bundles
    "bundle_compact": "connote.registry.stages:bundle_compact",
    "bundle_full": "connote.registry.stages:bundle_full",
    "evaluate": "connote.registry.stages:evaluate_bundle",
    "promote": "connote.registry.stages:promote_bundle",
    "package": "connote.registry.stages:package_champion",
    "report": "connote.pipeline.report:join_reports",
}
