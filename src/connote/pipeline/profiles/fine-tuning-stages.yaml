# `dvc repro` runs these stages, and params.yaml sets them.
stages:
  check:
  prepare:
  validate:
  graphs:
  fine_tune:
    cmd: connote stage fine_tune
    deps:
      - artifacts/fingerprints/fine_tune
      - artifacts/graphs/identity.json
      - artifacts/posts.parquet
      - artifacts/validation.json
    params:
      - fine_tuning
    outs:
      - artifacts/compact
      - artifacts/multilingual
  bundle_compact:
  evaluate:
  promote:
  package:
  report:
