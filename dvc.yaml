# `dvc repro` runs these stages, and params.yaml sets them.
stages:
  # Always runs. It refuses bad parameters, and writes a fingerprint of each stage's code.
  check:
    cmd: connote stage check
    always_changed: true
    outs:
      - artifacts/fingerprints:
          cache: false

  prepare:
    cmd: connote stage prepare
    deps:
      - artifacts/fingerprints/prepare
      - data
    params:
      - data
    outs:
      - artifacts/posts.parquet
      - reports/data/section.json
    metrics:
      - reports/data/metrics.json
  validate:
    cmd: connote stage validate
    deps:
      - artifacts/fingerprints/validate
      - artifacts/posts.parquet
    outs:
      - artifacts/validation.json

  graphs:
    cmd: connote stage graphs
    deps:
      - artifacts/fingerprints/graphs
      - data
    params:
      - graphs
    outs:
      - artifacts/graphs/identity.json

  # The target-group paper: which group a post is about.
  matches:
    cmd: connote stage matches
    deps:
      - artifacts/fingerprints/matches
      - artifacts/posts.parquet
      - artifacts/graphs/identity.json
      - data
    params:
      - graphs
    outs:
      - artifacts/graphs/paper.json
      - artifacts/groups/word-list.json
      - artifacts/groups/published
      - artifacts/matches/identity.parquet
      - artifacts/matches/paper.parquet
      - artifacts/matches/paper-strict.parquet
  tune_hybrids:
    cmd: connote stage tune_hybrids
    deps:
      - artifacts/fingerprints/tune_hybrids
      - artifacts/validation.json
      - artifacts/posts.parquet
      - artifacts/graphs/identity.json
      - artifacts/graphs/paper.json
      - artifacts/matches/identity.parquet
      - artifacts/matches/paper.parquet
      - artifacts/matches/paper-strict.parquet
    params:
      - groups.protocol.weights_share
      - groups.protocol.seed
      - groups.hybrids
      - groups.multilabel
    outs:
      - artifacts/tuning/hybrids
      - artifacts/tuning/multilabel
  hybrids:
    cmd: connote stage hybrids
    deps:
      - artifacts/fingerprints/hybrids
      - artifacts/validation.json
      - artifacts/posts.parquet
      - artifacts/graphs/identity.json
      - artifacts/graphs/paper.json
      - artifacts/matches/identity.parquet
      - artifacts/matches/paper.parquet
      - artifacts/matches/paper-strict.parquet
      - artifacts/tuning/hybrids
    params:
      - groups.protocol
      - groups.hybrids
    outs:
      - artifacts/groups/hybrids
  group_hybrid:
    cmd: connote stage group_hybrid
    deps:
      - artifacts/fingerprints/group_hybrid
      - artifacts/validation.json
      - artifacts/posts.parquet
      - artifacts/graphs/identity.json
      - artifacts/matches/identity.parquet
      - artifacts/tuning/multilabel
      - artifacts/scorer
    params:
      - groups.multilabel
    outs:
      - artifacts/groups/best
      - artifacts/groups/candidates.json
  group_baselines:
    cmd: connote stage group_baselines
    deps:
      - artifacts/fingerprints/group_baselines
      - artifacts/validation.json
      - artifacts/posts.parquet
      - artifacts/groups/word-list.json
    params:
      - groups.protocol
      - groups.roberta
    outs:
      - artifacts/tuning/baselines
      - artifacts/groups/baselines
  groups_report:
    cmd: connote stage groups_report
    deps:
      - artifacts/fingerprints/groups_report
      - artifacts/posts.parquet
      - artifacts/graphs/identity.json
      - artifacts/graphs/paper.json
      - artifacts/matches/identity.parquet
      - artifacts/matches/paper.parquet
      - artifacts/matches/paper-strict.parquet
      - artifacts/groups/hybrids
      - artifacts/groups/baselines
      - artifacts/groups/candidates.json
      - artifacts/groups/published
    params:
      - groups.resamples
      - groups.protocol.seed
      - groups.hybrids.variants
    outs:
      - reports/groups/section.json
      - reports/groups/files
    metrics:
      - reports/groups/metrics.json

  # MixGEN: what a post implies. First what all variants share.
  mixgen_readings:
    cmd: connote stage mixgen_readings
    deps:
      - artifacts/fingerprints/mixgen_readings
      - artifacts/graphs/identity.json
      - artifacts/posts.parquet
      - artifacts/scorer
    params:
      - mixgen.posts
    outs:
      - artifacts/mixgen/readings.parquet
      - artifacts/mixgen/knowledge/stereotypes

  mixgen_start:
    cmd: connote stage mixgen_start
    deps:
      - artifacts/fingerprints/mixgen_start
      - artifacts/validation.json
      - artifacts/posts.parquet
    params:
      - mixgen.posts
      - mixgen.start
    outs:
      - artifacts/mixgen/start
      - artifacts/mixgen/knowledge/none

  mixgen_knowledge:
    foreach: ${mixgen.knowledge}
    do:
      cmd: connote stage mixgen_knowledge@${key}
      deps:
        - artifacts/fingerprints/mixgen_knowledge@${key}
        - artifacts/validation.json
        - artifacts/posts.parquet
        - artifacts/mixgen/start
      params:
        - mixgen.posts
        - mixgen.start.post_tokens
        - mixgen.knowledge.${key}
      outs:
        - artifacts/mixgen/knowledge/${key}

  # Then each variant: tuned, trained, and asked about unseen posts. What the variants with the
  # role `base` generate lands in knowledge/bases, which the mixers read.
  mixgen_variant:
    foreach: ${mixgen.variants}
    do:
      cmd: connote stage mixgen_variant@${key}
      deps:
        - artifacts/fingerprints/mixgen_variant@${key}
        - artifacts/validation.json
        - artifacts/posts.parquet
        - artifacts/mixgen/start
        - artifacts/mixgen/knowledge/${item.knowledge}
      params:
        - mixgen.posts
        - mixgen.generation
        - mixgen.variants.${key}
      outs:
        - artifacts/mixgen/models/${key}
        - artifacts/mixgen/knowledge/${item.role}s/${key}.parquet
        - artifacts/tuning/${key}.json

  mixgen_best:
    cmd: connote stage mixgen_best
    deps:
      - artifacts/fingerprints/mixgen_best
      - artifacts/posts.parquet
      - artifacts/mixgen/readings.parquet
      - artifacts/mixgen/start
      - artifacts/mixgen/knowledge
      - artifacts/mixgen/models
    params:
      - mixgen.posts
      - mixgen.variants
    outs:
      - artifacts/mixgen/best

  mixgen_report:
    cmd: connote stage mixgen_report
    deps:
      - artifacts/fingerprints/mixgen_report
      - artifacts/posts.parquet
      - artifacts/mixgen/readings.parquet
      - artifacts/mixgen/knowledge
      - artifacts/mixgen/models
      - artifacts/mixgen/best/explainer.json
    params:
      - mixgen.posts
      - mixgen.variants
      - mixgen.nearest
      - mixgen.report
    outs:
      - reports/mixgen/section.json
      - reports/mixgen/files
    metrics:
      - reports/mixgen/metrics.json

  teacher_labels:
    cmd: connote stage teacher_labels
    deps:
      - artifacts/fingerprints/teacher_labels
      - artifacts/graphs/identity.json
      - artifacts/posts.parquet
      - artifacts/validation.json
    params: [detoxify.model, detoxify.training_posts, detoxify.seed]
    outs:
      - artifacts/teacher_labels.parquet
  tune_scorer:
    cmd: connote stage tune_scorer
    deps:
      - artifacts/fingerprints/tune_scorer
      - artifacts/graphs/identity.json
      - artifacts/posts.parquet
      - artifacts/teacher_labels.parquet
    params: [scorer]
    outs:
      - artifacts/tuning/scorer.json
  scorer:
    cmd: connote stage scorer
    deps:
      - artifacts/fingerprints/scorer
      - artifacts/graphs/identity.json
      - artifacts/posts.parquet
      - artifacts/teacher_labels.parquet
      - artifacts/tuning/scorer.json
    params: [scorer]
    outs:
      - artifacts/scorer
  distil:
    cmd: connote stage distil
    deps:
      - artifacts/fingerprints/distil
      - artifacts/graphs/identity.json
      - artifacts/posts.parquet
      - artifacts/scorer
    params: [distillation]
    outs:
      - artifacts/distillation.parquet
  compact:
    cmd: connote stage compact
    deps:
      - artifacts/fingerprints/compact
      - artifacts/graphs/identity.json
      - artifacts/distillation.parquet
      - artifacts/posts.parquet
      - artifacts/scorer
    params: [compact]
    outs:
      - artifacts/compact
  multilingual:
    cmd: connote stage multilingual
    deps:
      - artifacts/fingerprints/multilingual
      - artifacts/graphs/identity.json
      - artifacts/posts.parquet
      - artifacts/scorer
    params: [multilingual]
    outs:
      - artifacts/multilingual

  bundle_compact:
    cmd: connote stage bundle_compact
    deps:
      - artifacts/fingerprints/bundle_compact
      - artifacts/compact
      - artifacts/multilingual
      - artifacts/graphs/identity.json
    outs:
      - artifacts/bundles/compact
  bundle_full:
    cmd: connote stage bundle_full
    deps:
      - artifacts/fingerprints/bundle_full
      - artifacts/graphs/identity.json
      - artifacts/mixgen/best
      - artifacts/scorer
      - artifacts/multilingual
      - artifacts/groups/best
    outs:
      - artifacts/bundles/full
  detoxify_baseline:
    cmd: connote stage detoxify_baseline
    deps:
      - artifacts/fingerprints/detoxify_baseline
      - artifacts/posts.parquet
      - artifacts/validation.json
    params: [detoxify.model, detoxify.test_posts, detoxify.seed]
    outs:
      - artifacts/detoxify_scores.parquet
  evaluate:
    foreach: ${bundles}
    do:
      cmd: connote stage evaluate@${item}
      deps:
        - artifacts/fingerprints/evaluate@${item}
        - artifacts/bundles/${item}
        - artifacts/detoxify_scores.parquet
        - artifacts/posts.parquet
      outs:
        - reports/bundles/${item}/curves.png
        - reports/bundles/${item}/section.json
      metrics:
        - reports/bundles/${item}/metrics.json
      plots:
        - reports/bundles/${item}/roc.csv:
            template: scatter
            title: ROC of connote-${item}
            x: false_alarm_rate
            y: recall

  # `persist` keeps these two out of DVC's run cache, which would skip their work on the registry
  # and the Bento store.
  promote:
    foreach: ${bundles}
    do:
      cmd: connote stage promote@${item}
      deps:
        - artifacts/bundles/${item}
        - artifacts/fingerprints/promote@${item}
        - artifacts/fingerprints/registry
        - artifacts/posts.parquet
      params:
        - registry
      outs:
        - artifacts/champions/connote-${item}
        - reports/gates/${item}/section.json
        - artifacts/receipts/connote-${item}.json:
            persist: true
  package:
    cmd: connote stage package
    deps:
      - artifacts/champions/${registry.package}
      - artifacts/fingerprints/bento
      - artifacts/fingerprints/package
      - bentofile.yaml
    outs:
      - artifacts/receipts/bento.json:
          persist: true

  report:
    cmd: connote stage report
    deps:
      - artifacts/fingerprints/report
      - reports/bundles
      - reports/gates
      - reports/data/section.json
      - reports/mixgen/section.json
      - reports/groups/section.json
    params: [bundles]
    outs:
      - reports/index.html
