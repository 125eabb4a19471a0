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
    stopping: {every: 150, patience: 4}
    fold_steps: 150
    scored_posts: 1400
    training: {epochs: 3, batch_size: 32, learning_rate: 0.00004, max_steps: 2300}
  multilabel:
    variants:
      groups-docf-h: {weighting: docf, hierarchy: average}
      groups-lr-h: {weighting: lr, hierarchy: average}
      groups-multinb-h: {weighting: multinb, hierarchy: average}
      groups-ratio: {weighting: log_ratio, hierarchy: inputs}
    encoder: {uses_of_a_name: 300, contrasts: 1000}
    head: {hidden: 256}
    training: {epochs: 3, batch_size: 256, learning_rate: 0.005}
    tuning: {trials: 3, steps: 150, learning_rate: {low: 0.001, high: 0.05}}
  resamples: 1000

# The budget, in minutes on 2 cores with bfloat16. Without it, allow twice as long.
# Of 6,400 posts with a statement, base models learn 4,800 (200 steps an epoch) and mixers 1,600.
# Each variant answers 6,900 dev and test posts, and a base model also the mixers' 1,600.
# Posts a second, to train / to answer: 25 / 50 alone, 21 / 35 with five claims, 6 / 11 in MultiView.
#
#                         trials  training  answers  all
#   readings, start                                    7
#   knowledge                                         13
#   gpt2                              7        6      13
#   bart, bart-all                   23        5      28
#   expert-group                     10        3      13
#   explicit-concat         22       14        5      41
#   explicit-attention      17       11        3      31
#   explicit-stereotypes    26       12        4      42
#   implicit-gpt2           35       16        3      54
#   both mixers                      18       15      33
#   best, report                                       9
#   checkpoints, loading                              31
#                                                    315
mixgen:
  posts: {held_out: 0.25, max_other: 1500, max_silent: 1500}
  start:  # one epoch only, or BART would know the posts by heart before it met any knowledge
    encoder_layers: null
    decoder_layers: [0, 3, 5]
    frozen_layers: 3
    min_count: 2
    post_tokens: 54
    training: {epochs: 1, batch_size: 24, learning_rate: 1.5e-4}
  knowledge:
    experts:
      frozen_layers: 0
      classifiers:
        group: {epochs: 2, batch_size: 16, learning_rate: 1.0e-4}
    conceptnet: {k: 20, per_word: 2}
    completions:
      groups: {epochs: 1, batch_size: 24, learning_rate: 1.0e-4}
      max_posts: 2400
      models: {gpt2: openai-community/gpt2}
      k: 8
  generation:
    post_tokens: 54
    decoding: {beams: 4, max_tokens: 14, temperature: 2.0}
  # All BART variants train alike. A search tries each k once, for an epoch and a half at that rate.
  variants:
    gpt2:
      layers: [0, 5]
      min_count: 2
      training: {epochs: 2, batch_size: 24, learning_rate: 3.0e-4}
    bart:
      training: {epochs: 3, batch_size: 24, learning_rate: 7.0e-5}
    bart-all:  # the mixers' baseline
      kind: bart
      knowledge: none
      role: single
      with_held_out: true
      training: {epochs: 3, batch_size: 24, learning_rate: 7.0e-5}
    expert-group:
      training: {epochs: 3, batch_size: 24, learning_rate: 7.0e-5}
    explicit-concat:
      training: {epochs: 3, batch_size: 24, learning_rate: 7.0e-5}
      tuning: {trials: 3, steps: 300, learning_rate: {low: 7.0e-5, high: 7.0e-5}, k: [3, 5, 10]}
    explicit-attention:
      kind: explicit-attention
      knowledge: conceptnet
      k: 10
      role: single
      training: {epochs: 3, batch_size: 24, learning_rate: 7.0e-5}
      tuning: {trials: 3, steps: 300, learning_rate: {low: 7.0e-5, high: 7.0e-5}, k: [5, 10, 20]}
    explicit-stereotypes:
      training: {epochs: 3, batch_size: 24, learning_rate: 7.0e-5}
      tuning: {trials: 4, steps: 300, learning_rate: {low: 7.0e-5, high: 7.0e-5}, k: [1, 3, 5, 10]}
    implicit-gpt2:
      pretraining: {epochs: 2, batch_size: 24, learning_rate: 3.0e-5}
      training: {epochs: 3, batch_size: 24, learning_rate: 7.0e-5}
      tuning: {trials: 3, steps: 300, learning_rate: {low: 7.0e-5, high: 7.0e-5}, k: [2, 4, 8]}
    mixgen-concat:
      training: {epochs: 3, batch_size: 16, learning_rate: 7.0e-5}
    mixgen-multiview:
      training: {epochs: 3, batch_size: 16, learning_rate: 7.0e-5}
  nearest: {neighbours: 12}
  report: {bertscore_model: distilbert/distilroberta-base, bertscore_layer: 5}

detoxify: {training_posts: 12000, test_posts: 1000}
# About a million examples, and two and a half hours with bfloat16.
scorer:
  backbone: intfloat/e5-small-v2
  exits: [1, 2, 4, 6, 8]
  dropout: 0
  max_tokens: 104
  training: {epochs: 1, batch_size: 64, learning_rate: 9.0e-5, warmup: 0.03}
  augmentation:
    repeats: {sbic: 1.8, dynahate: 2.2, mhs: 1.1, implicit_hate: 1.3, civil_comments: 2.2,
              toxic_spans: 2.5, jigsaw_toxic: 1, edos: 1.3, cad: 1.2, context_toxicity: 0.6,
              goemotions: 0.7, hatemoji_build: 3.5, convabuse: 2.5, davidson: 1.2, synthetic: 1.1}
    natural: 4.5
    misspelt: 0.11
    surrounded: 0.13
    quoted: 0.03
    regrouped: 2.7
  tuning: {trials: 0, steps: 400, learning_rate: {low: 5.0e-5, high: 2.0e-4}}
# The compact model is the scorer itself, which briefly learns to treat rewritten posts alike.
distillation:
  repeats: {sbic: 0.05, dynahate: 0.06, mhs: 0.03, implicit_hate: 0.05, civil_comments: 0.2,
            toxic_spans: 0.1, jigsaw_toxic: 0.02, edos: 0.04, cad: 0.04, context_toxicity: 0.02,
            goemotions: 0.02, hatemoji_build: 0.1, convabuse: 0.1, davidson: 0.05, synthetic: 0.03}
  natural: 0.25
  label_share: 0.3
  regrouped: 0.08
  swapped: 0.05
  shortened: 0.05
  misspelt: 0.15
  renamed: 0.15
  surrounded: 0.25
compact:
  backbone: scorer
  dropout: 0
  max_tokens: 104
  training: {epochs: 1, batch_size: 64, learning_rate: 1.5e-5}
# About 290,000 examples, two thirds of them not in English, and 100 minutes without bfloat16.
multilingual:
  backbone: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  vocabulary: 50000
  trained_layers: 9
  exits: [4, 6, 8]
  dropout: 0
  max_tokens: 96
  training: {epochs: 1, batch_size: 48, learning_rate: 1.2e-4, warmup: 0.03}
  distillation:
    repeats: {sbic: 0.08, dynahate: 0.6, mhs: 0.12, implicit_hate: 0.2, civil_comments: 0.04,
              toxic_spans: 0.2, jigsaw_toxic: 0.03, edos: 0.12, cad: 0.08, context_toxicity: 0,
              goemotions: 0.02, hatemoji_build: 0.6, convabuse: 0.7, davidson: 0, synthetic: 0.3,
              tatoeba: 0.025, told_br: 0.18, tupy: 0.3, poleval2019: 0.3, gahd: 0.55,
              germeval2018: 0.45, ftr: 0.25, toxifrench: 0.55, gold_standard_toxicity: 0.45,
              iwg_refugees: 0.35, jigsaw_multilingual: 0.28}
    natural: 0.55
    foreign: 4
    label_share: 0.6
    regrouped: 0.25
    swapped: 0
    shortened: 0
    misspelt: 0.1
    renamed: 0.03
    surrounded: 0.04
    quoted: 0.02
