# What the `cpu` profile changes in params.yaml: real data, small backbones.

data:
  max_rows: {synthetic: null, civil_comments: 50000}

groups:
  protocol: {folds: 5}
  hybrids:
    variants:
      gsso-ratio: {weighting: log_ratio, hierarchy: average}
      gsso-ancestors: {weighting: log_ratio, hierarchy: inputs}
      gsso-strict: {weighting: log_ratio, hierarchy: average, matchings: [paper-strict]}
      identity-entities: {weighting: binary, hierarchy: inputs, matchings: [identity]}
      both-ratio: {weighting: log_ratio, hierarchy: inputs, matchings: [identity, paper]}
    patience: 1
    training: {epochs: 3, batch_size: 256, learning_rate: 0.003}
    tuning: {trials: 5, steps: 120, learning_rate: {low: 0.001, high: 0.1}}
  roberta:
    layers: null
    max_tokens: 64
    fold_steps: 60
    scored_posts: 400
    training: {epochs: 1, learning_rate: 0.00007, max_steps: 250}
    tuning: {trials: 2, steps: 24, learning_rate: {low: 0.00003, high: 0.00015}}
  multilabel:
    variants:
      groups-docf-h: {weighting: docf, hierarchy: average}
      groups-multinb-h: {weighting: multinb, hierarchy: average}
      groups-ratio: {weighting: log_ratio, hierarchy: inputs}
    head: {hidden: 256}
    training: {epochs: 3, batch_size: 256, learning_rate: 0.005}
    tuning: {trials: 3, steps: 150, learning_rate: {low: 0.001, high: 0.05}}
  resamples: 1000

mixgen:
  posts: {held_out: 0.12, max_other: 1500, max_silent: 1500}
  abstention:  # most of the score lies in when to abstain, so it gets a third of the time
    backbone: FacebookAI/roberta-base
    max_tokens: 56
    frozen_layers: 4
    training: {epochs: 1, batch_size: 24, learning_rate: 4.0e-5}
    max_unrated: {named: 5500, offensive: 2500, harmless: 6500}
    also_from: {synthetic: 800}
    invented: 0.10
    missed: 0.20
  start:
    encoder_layers: null
    decoder_layers: [0, 3, 5]
    frozen_layers: 4
    min_count: 2
    post_tokens: 54
    training: {epochs: 2, batch_size: 24, learning_rate: 1.5e-4}
  knowledge:
    experts:
      frozen_layers: 0
      classifiers:
        group: {epochs: 1, batch_size: 16, learning_rate: 1.0e-4}
    conceptnet: {k: 8, per_word: 2}
    completions:
      groups: {epochs: 0.12, batch_size: 24, learning_rate: 1.0e-4}
      max_posts: 400
      k: 5
  generation:
    post_tokens: 54
    decoding: {beams: 4, max_tokens: 14, temperature: 2.0}
  variants:
    gpt2:
      layers: [0, 5]
      min_count: 2
      training: {epochs: 0.35, batch_size: 24, learning_rate: 3.0e-4}
    bart:
      training: {epochs: 0.15, batch_size: 24, learning_rate: 3.0e-5}
    expert-group: {training: {epochs: 0.15, batch_size: 24, learning_rate: 3.0e-5}}
    explicit-concat:
      training: {epochs: 0.15, batch_size: 24, learning_rate: 3.0e-5}
      tuning: {trials: 2, steps: 5, learning_rate: {low: 2.0e-5, high: 5.0e-5}, k: [3, 5]}
    explicit-attention:
      {kind: explicit-attention, knowledge: conceptnet, k: 8, role: single,
       training: {epochs: 0.15, batch_size: 24, learning_rate: 3.0e-5}}
    implicit-gpt2:
      k: 3
      pretraining: {epochs: 1, batch_size: 24, learning_rate: 3.0e-5}
      training: {epochs: 0.15, batch_size: 24, learning_rate: 3.0e-5}
      tuning: {trials: 2, steps: 5, learning_rate: {low: 2.0e-5, high: 5.0e-5}, k: [3, 5]}
    mixgen-concat:
      training: {epochs: 1, batch_size: 16, learning_rate: 5.0e-5}
    mixgen-multiview: {training: {epochs: 1, batch_size: 16, learning_rate: 5.0e-5}}
  nearest: {neighbours: 12}
  report: {bertscore_model: distilbert/distilroberta-base, bertscore_layer: 5}

detoxify: {training_posts: 12000, test_posts: 1000}
scorer:
  backbone: intfloat/e5-small-v2
  exits: [1, 2, 3, 4, 6, 8]
  dropout: 0
  max_tokens: 104
  training: {epochs: 1, batch_size: 64, learning_rate: 9.0e-5, warmup: 0.03}
  augmentation:
    repeats: {sbic: 2, dynahate: 2.5, mhs: 1.3, implicit_hate: 1.5, civil_comments: 2, toxic_spans: 3,
              jigsaw_toxic: 1.3, edos: 1.5, cad: 1.5, context_toxicity: 0.7, hatemoji_build: 4,
              convabuse: 3, davidson: 1.5, synthetic: 1.5}
    natural: 5
    misspelt: 0.12
    surrounded: 0.12
    quoted: 0.03
    regrouped: 4
  tuning: {trials: 0, steps: 400, learning_rate: {low: 5.0e-5, high: 2.0e-4}}
distillation:
  repeats: {mhs: 0.7, implicit_hate: 0.5, civil_comments: 0.7, jigsaw_toxic: 0.7,
            context_toxicity: 0.3, goemotions: 0.5, edos: 0.7}
  natural: 4
  regrouped: 2
  swapped: 0.08
  shortened: 0.08
  misspelt: 0.2
  renamed: 0.02
  surrounded: 0.08
compact:
  backbone: scorer
  layers: 6
  training: {epochs: 1.4, batch_size: 64, learning_rate: 1.5e-4}
