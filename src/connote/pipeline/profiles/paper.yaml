# What the `paper` profile changes in params.yaml: the papers' backbones, on a GPU.

data:
  max_rows: {synthetic: null}

groups:
  protocol: {folds: 5}
  hybrids:
    variants:
      # At the paper's own rate and batch size, beside the tuned ones.
      paper-docf: {weighting: docf, preset: paper}
      paper-docf-h: {weighting: docf, hierarchy: average, preset: paper}
      paper-lr: {weighting: lr, preset: paper}
      paper-lr-h: {weighting: lr, hierarchy: average, preset: paper}
      paper-multinb: {weighting: multinb, preset: paper}
      paper-multinb-h: {weighting: multinb, hierarchy: average, preset: paper}
      gsso-ratio: {weighting: log_ratio, hierarchy: average}
      gsso-ancestors: {weighting: log_ratio, hierarchy: inputs}
      gsso-strict: {weighting: log_ratio, hierarchy: average, matchings: [paper-strict]}
      identity-entities: {weighting: binary, hierarchy: inputs, matchings: [identity]}
      both-ratio: {weighting: log_ratio, hierarchy: inputs, matchings: [identity, paper]}
    patience: 3
    training: {epochs: 10, batch_size: 64, learning_rate: 0.001}
    tuning: {trials: 12, steps: 1500, learning_rate: {low: 0.00001, high: 0.1}}
  roberta:
    backbone: FacebookAI/roberta-base
    layers: null
    max_tokens: 512
    freeze_embeddings: false
    stopping: null
    patience: 3
    training: {epochs: 10, batch_size: 8, learning_rate: 0.0000025, max_steps: null,
               warmup: 0, decay: false, weight_decay: 0}
    tuning: {trials: 0}
  multilabel:
    variants:
      groups-docf: {weighting: docf}
      groups-docf-h: {weighting: docf, hierarchy: average}
      groups-lr: {weighting: lr}
      groups-multinb: {weighting: multinb}
      groups-lr-h: {weighting: lr, hierarchy: average}
      groups-multinb-h: {weighting: multinb, hierarchy: average}
      groups-ratio: {weighting: log_ratio, hierarchy: inputs}
    encoder: {uses_of_a_name: 300, contrasts: 1000}
    head: {hidden: 256}
    training: {epochs: 4, batch_size: 256, learning_rate: 0.005}
    tuning: {trials: 10, steps: 1000, learning_rate: {low: 0.0003, high: 0.05}}
  resamples: 2000

mixgen:
  posts: {held_out: 0.2, max_other: null, max_silent: null}
  start:
    encoder_layers: null
    decoder_layers: null
    min_count: 0
    frozen_layers: null
    inner_dropout: true
    post_tokens: 126
    training: null
  knowledge:
    experts:
      backbone: google-bert/bert-base-uncased
      frozen_layers: null
      max_tokens: 128
      classifiers:
        offensive: {epochs: 2, batch_size: 32, learning_rate: 5.0e-6, warmup: 0.5}
        intent: {epochs: 1, batch_size: 32, learning_rate: 5.0e-7, warmup: 0.5}
        lewd: {epochs: 1, batch_size: 32, learning_rate: 5.0e-6, warmup: 0.5}
        group: {epochs: 2, batch_size: 32, learning_rate: 5.0e-6, warmup: 0.5}
      attentions: [offensive, intent, lewd, group]
    conceptnet: {k: 25, per_word: null}
    completions:
      groups: &paper {epochs: 3, batch_size: 4, learning_rate: 5.0e-6, warmup: 0.333}
      stated_only: false
      max_posts: null
      models: {gpt: openai-community/openai-gpt, gpt2: openai-community/gpt2}
      k: 15
      beams: 3
      shared: false
  generation:
    runs: 3
    post_tokens: 126
    decoding: {beams: 10, max_tokens: 20, length_penalty: 5.0, choose: likeliest}

  # The paper's models abstain by themselves. Those ending in -ih learn Implicit Hate, and those
  # ending in -tuned are Connote's own, as is explicit-stereotypes.
  variants:
    gpt:
      kind: gpt
      knowledge: none
      role: single
      abstention: own
      corpora: [sbic]
      backbone: openai-community/openai-gpt
      layers: null
      min_count: 0
      training: {epochs: 5, batch_size: 4, learning_rate: 5.0e-6, warmup: 0.2}
    gpt2:
      kind: gpt2
      knowledge: none
      role: single
      abstention: own
      corpora: [sbic]
      backbone: openai-community/gpt2
      layers: null
      min_count: 0
      training: {epochs: 5, batch_size: 4, learning_rate: 1.0e-5, warmup: 0.2}
    bart: &single
      {kind: bart, knowledge: none, role: single, abstention: own, corpora: [sbic], training: *paper}
    bart-ih: {<<: *single, corpora: [implicit_hate]}
    bart-tuned:
      kind: bart
      knowledge: none
      role: single
      training: *paper
      decoding: &consensus {beams: 10, choose: consensus, temperature: 2.0}
      tuning: {trials: 20, steps: 2000, learning_rate: {low: 2.0e-6, high: 1.0e-4}}
    bart-all-tuned:
      {kind: bart, knowledge: none, role: single, with_held_out: true, training: *paper,
       corpora: [sbic], decoding: *consensus,
       tuning: {trials: 20, steps: 2000, learning_rate: {low: 2.0e-6, high: 1.0e-4}}}
    expert-group: &expert
      {kind: expert, knowledge: experts, labels: [group], role: base,
       abstention: own, corpora: [sbic], training: *paper}
    expert-all: {<<: *expert, labels: [offensive, intent, lewd, group]}
    expert-offensive: {<<: *expert, labels: [offensive]}
    expert-intent: {<<: *expert, labels: [intent], role: single}
    expert-lewd: {<<: *expert, labels: [lewd], role: single}
    expert-group-ih: {<<: *expert, corpora: [implicit_hate]}
    expert-all-ih: {<<: *expert, labels: [offensive, intent, lewd, group], corpora: [implicit_hate]}
    explicit-concat: &explicit
      {kind: explicit-concat, knowledge: conceptnet, k: 20, role: base, abstention: own,
       corpora: [sbic], training: *paper}
    explicit-concat-3: {<<: *explicit, k: 3, role: single}
    explicit-concat-5: {<<: *explicit, k: 5, role: single}
    explicit-concat-10: {<<: *explicit, k: 10}
    explicit-concat-15: {<<: *explicit, k: 15}
    explicit-concat-25: {<<: *explicit, k: 25, role: single}
    explicit-attention-5: {<<: *explicit, kind: explicit-attention, k: 5, role: single}
    explicit-attention-10: {<<: *explicit, kind: explicit-attention, k: 10, role: single}
    explicit-attention-20: {<<: *explicit, kind: explicit-attention, k: 20, role: single}
    explicit-concat-ih: {<<: *explicit, corpora: [implicit_hate]}
    explicit-concat-15-ih: {<<: *explicit, k: 15, corpora: [implicit_hate]}
    explicit-concat-tuned:
      {kind: explicit-concat, knowledge: conceptnet, k: 20, role: base, training: *paper,
       decoding: *consensus,
       tuning: {trials: 20, steps: 2000, learning_rate: {low: 2.0e-6, high: 1.0e-4}, k: [3, 5, 10, 15, 20, 25]}}
    explicit-stereotypes:
      training: *paper
      decoding: *consensus
      tuning: {trials: 20, steps: 2000, learning_rate: {low: 2.0e-6, high: 1.0e-4}, k: [1, 3, 5, 10, 20]}
    implicit-gpt2: &implicit
      {kind: implicit, knowledge: completions, completions: gpt2, k: 15, role: base,
       abstention: own, corpora: [sbic], pretraining: *paper, training: *paper}
    implicit-gpt2-3: {<<: *implicit, k: 3, role: single}
    implicit-gpt: {<<: *implicit, completions: gpt}
    implicit-gpt-3: {<<: *implicit, completions: gpt, k: 3}
    implicit-gpt2-ih: {<<: *implicit, corpora: [implicit_hate]}
    implicit-gpt-ih: {<<: *implicit, completions: gpt, corpora: [implicit_hate]}
    implicit-gpt2-tuned:
      {kind: implicit, knowledge: completions, completions: gpt2, k: 15, role: base,
       pretraining: *paper, training: *paper, decoding: *consensus,
       tuning: {trials: 20, steps: 2000, learning_rate: {low: 2.0e-6, high: 1.0e-4}, k: [3, 5, 10, 15]}}
    mixgen-concat: &mixer
      kind: mixgen-concat
      knowledge: bases
      role: single
      bases: [expert-group, expert-all, explicit-concat, explicit-concat-15,
              implicit-gpt2, implicit-gpt]
      with_post: false
      abstention: own
      corpora: [sbic]
      training: *paper
    mixgen-concat-3: {<<: *mixer, bases: [expert-group, explicit-concat, implicit-gpt2]}
    mixgen-concat-9:
      <<: *mixer
      bases: [expert-group, expert-all, expert-offensive, explicit-concat, explicit-concat-15,
              explicit-concat-10, implicit-gpt2, implicit-gpt, implicit-gpt-3]
    mixgen-multiview: {<<: *mixer, kind: mixgen-multiview}
    mixgen-concat-post: {<<: *mixer, with_post: true}
    mixgen-multiview-post: {<<: *mixer, kind: mixgen-multiview, with_post: true}
    mixgen-concat-ih: &mixer_ih
      <<: *mixer
      bases: [expert-group-ih, expert-all-ih, explicit-concat-ih, explicit-concat-15-ih,
              implicit-gpt2-ih, implicit-gpt-ih]
      corpora: [implicit_hate]
    mixgen-multiview-ih: {<<: *mixer_ih, kind: mixgen-multiview}
    mixgen-concat-tuned: &tuned_mixer
      <<: *mixer
      bases: [expert-group, explicit-concat-tuned, explicit-stereotypes, implicit-gpt2-tuned]
      with_post: true
      abstention: scorer
      decoding: *consensus
      tuning: {trials: 20, steps: 2000, learning_rate: {low: 2.0e-6, high: 1.0e-4}}
    mixgen-multiview-tuned: {<<: *tuned_mixer, kind: mixgen-multiview}
  nearest: {max_tokens: 128, neighbours: 12}
  report: {bertscore_model: FacebookAI/roberta-large, bertscore_layer: 17}

detoxify: {training_posts: 55000, test_posts: 2000}
# A multilingual teacher, and so a compact model that reads all eight languages.
scorer:
  backbone: FacebookAI/xlm-roberta-large
  vocabulary: 50000
  max_tokens: 128
  training: {epochs: 2, batch_size: 192, learning_rate: 2.0e-5}
  augmentation:
    repeats: {tatoeba: 0.05, context_toxicity: 0.4, goemotions: 0.5, hatemoji_build: 2,
              convabuse: 2, synthetic: 0.6, toxic_spans: 1.5}
    natural: 1.5
    misspelt: 0.06
    surrounded: 0.06
    quoted: 0.025
    regrouped: 1.2
  tuning: {trials: 0, steps: 500, learning_rate: {low: 5.0e-6, high: 4.0e-5}}
distillation: {natural: 2, label_share: 0.3, swapped: 0.4, spliced: 0.2, shortened: 0.25,
               misspelt: 0.2, renamed: 0.02, surrounded: 0.2, quoted: 0.04, regrouped: 2.5}
compact:
  backbone: intfloat/e5-small-v2
  exits: [1, 2, 4, 6]
  dropout: 0.05
  max_tokens: 128
  training: {epochs: 4, batch_size: 512, learning_rate: 2.5e-4}
multilingual:
  backbone: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  vocabulary: 50000
  exits: [2, 4, 6]
  dropout: 0.05
  max_tokens: 128
  training: {epochs: 4, batch_size: 512, learning_rate: 2.5e-4}
  distillation: {natural: 1, foreign: 3, label_share: 0.3, swapped: 0.4, spliced: 0.2,
                 shortened: 0.25, misspelt: 0.2, renamed: 0.02, surrounded: 0.2, quoted: 0.04,
                 regrouped: 1.5}
