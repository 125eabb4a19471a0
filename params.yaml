# Every setting of the pipeline. An unknown key or an impossible value stops `dvc repro` at once.

workspace_format: 2  # `connote upgrade` sets this

# The bundles to build, evaluate and promote.
bundles: [full, compact]

data:
  seed: 1  # draws the splits of corpora whose publishers give none
  without: []  # built-in corpora to leave out, such as [dynahate, synthetic]
  max_rows: {synthetic: 600}  # caps on train and on dev (on test, for a test-only corpus)
  # Your labelled files under data/, as in
  # [{name: forum, file: forum.csv, text_column: body, labels: {offensive: removed}}]
  own: []

graphs:
  extra: []  # graphs or term lists under data/, added to the graph that bundles carry
  paper: null  # OWL or SKOS files under data/ for the paper's figures; null is data/gsso
  name_properties: [label, alternate_name, short_name, synonym, exact_synonym, broad_synonym,
                    narrow_synonym, related_synonym, replaces, replaced_by, skos]

# Which group a post is about. docs/target-groups.md explains each choice.
groups:
  protocol:
    folds: 0
    shuffle: true  # false cuts consecutive blocks, as the paper does
    weights_share: 0.3  # of the training posts, for entity weights when there is no Jigsaw
    stopping_share: 0.15
    seed: 1
  hybrids:  # on the paper's label, gender or sexuality
    variants:
      hybrid-docf: {weighting: docf}
      hybrid-docf-h: {weighting: docf, hierarchy: average}
      hybrid-lr: {weighting: lr}
      hybrid-lr-h: {weighting: lr, hierarchy: average}
      hybrid-multinb: {weighting: multinb}
      hybrid-multinb-h: {weighting: multinb, hierarchy: average}
      control-entities: {weighting: binary}
      identity-ratio: {weighting: log_ratio, hierarchy: inputs, matchings: [identity]}
    control_words: 10000  # vocabulary of the word TF-IDF control; 0 leaves it out
    head: {hidden: 256, dropout: 0.05}
    patience: null  # epochs without gain before a fold stops
    training: {epochs: 6, batch_size: 32, learning_rate: 0.01}
    tuning: {trials: 0, steps: 30, learning_rate: {low: 0.0003, high: 0.1}}
  roberta:
    backbone: distilbert/distilroberta-base
    layers: 1  # null keeps them all
    max_tokens: 32
    freeze_embeddings: true
    head: {hidden: 256, dropout: 0.05}
    stopping: {every: 10, patience: 1}  # steps between looks at dev, and looks without gain
    patience: null  # the paper's way, in place of `stopping`: each fold finds a number of epochs
    fold_steps: null  # a cap on the steps in a fold
    scored_posts: null  # a cap on the posts scored in a fold, in a trial or for stopping
    training: {epochs: 2, batch_size: 16, learning_rate: 0.0002, max_steps: 20}
    tuning: {trials: 0, steps: 10, learning_rate: {low: 0.00001, high: 0.0003}}
  multilabel:  # all seven groups on our own graph; the best on dev goes into connote-full
    variants:
      groups-entities: {weighting: binary, hierarchy: inputs}
    # For the best variant joined with the scorer's encoder: what teaches it an ambiguous name's sense.
    encoder: {uses_of_a_name: 10, contrasts: 120}
    head: {hidden: 64, dropout: 0.05}
    training: {epochs: 3, batch_size: 128, learning_rate: 0.01}
    tuning: {trials: 2, steps: 40, learning_rate: {low: 0.003, high: 0.03}}
  resamples: 100  # for bootstrap intervals

# The explainer: what a post implies. docs/mixgen.md describes each part.
mixgen:
  posts:
    corpus: sbic            # decides which model is best
    others: [implicit_hate] # only their posts with a statement; an absent one is left out
    held_out: 0.15          # of the training posts: the mixers learn from these, no base model does
    max_other: null         # training posts from each of the others
    max_silent: 40          # training posts with no statement, for models that abstain alone
  start:
    backbone: facebook/bart-base
    encoder_layers: [0, 5]  # null: all. Keep the first and the last, or it learns badly
    decoder_layers: [0, 5]
    min_count: 1         # the decoder generates tokens seen this often in training; 0: all
    frozen_layers: 1     # the encoder's lowest, with the embeddings; null: nothing
    inner_dropout: false # in attention and after activations, which is slow on a CPU
    post_tokens: 64
    training: {epochs: 5, batch_size: 12, learning_rate: 3.0e-4}  # null: none
  knowledge:
    experts:
      backbone: sentence-transformers/all-MiniLM-L6-v2
      frozen_layers: 5
      max_tokens: 64
      classifiers:
        group: {epochs: 1, batch_size: 16, learning_rate: 5.0e-4}
      attentions: [group]  # the classifiers whose attentions are stored
    conceptnet:  # to do without ConceptNet, remove this and the variants that read it
      k: 3         # stored for each post; a variant takes the first k of its own
      per_word: 2  # places that one word may fill; null: no limit
    completions:
      groups: {epochs: 0.5, batch_size: 16, learning_rate: 2.0e-4}  # the group generator
      stated_only: true  # false: it also learns to name no group
      max_posts: 12
      models: {gpt2: distilbert/distilgpt2}
      k: 2            # stored for each post
      beams: 1
      shared: true    # posts about one group share each prompt's completion
  generation:
    runs: 1         # of each variant, with consecutive seeds
    post_tokens: 64
    decoding: {beams: 3, max_tokens: 16, length_penalty: 1.0, choose: consensus, temperature: 1.0}

  # `knowledge` follows from `kind`, and tells DVC what a variant reads. A mixer can read the
  # variants whose role is `base`. The scorer decides which posts are explained, unless a variant
  # sets `abstention: own`. It may also set `corpora`, `decoding`, `tuning` and `with_held_out`.
  variants:
    gpt2:
      kind: gpt2
      knowledge: none
      role: single
      backbone: distilbert/distilgpt2
      layers: [0]
      min_count: 1
      training: {epochs: 1, batch_size: 8, learning_rate: 1.0e-3}
    bart:
      kind: bart
      knowledge: none
      role: single
      training: {epochs: 0.25, batch_size: 16, learning_rate: 3.0e-5}
    expert-group:
      kind: expert
      knowledge: experts
      labels: [group]
      role: base
      training: {epochs: 0.25, batch_size: 16, learning_rate: 3.0e-5}
    explicit-concat:
      kind: explicit-concat
      knowledge: conceptnet
      k: 3
      role: base
      training: {epochs: 0.25, batch_size: 16, learning_rate: 3.0e-5}
    explicit-stereotypes:
      kind: explicit-stereotypes
      knowledge: stereotypes
      k: 3
      role: base
      training: {epochs: 0.25, batch_size: 16, learning_rate: 3.0e-5}
      tuning: {trials: 2, steps: 1, learning_rate: {low: 2.0e-5, high: 5.0e-5}, k: [1, 3]}
    implicit-gpt2:
      kind: implicit
      knowledge: completions
      completions: gpt2
      k: 2
      role: base
      pretraining: {epochs: 1, batch_size: 16, learning_rate: 5.0e-5}
      training: {epochs: 0.25, batch_size: 16, learning_rate: 3.0e-5}
    mixgen-concat:
      kind: mixgen-concat
      knowledge: bases
      role: single
      bases: [expert-group, explicit-concat, explicit-stereotypes, implicit-gpt2]
      with_post: true
      training: {epochs: 1, batch_size: 16, learning_rate: 3.0e-5}
    mixgen-multiview:
      kind: mixgen-multiview
      knowledge: bases
      role: single
      bases: [expert-group, explicit-concat, explicit-stereotypes, implicit-gpt2]
      with_post: true
      training: {epochs: 1, batch_size: 16, learning_rate: 3.0e-5}

  nearest:  # a control in the report: the statements of the nearest training posts
    backbone: sentence-transformers/all-MiniLM-L6-v2
    max_tokens: 64
    neighbours: 3
    temperature: 0.05  # of the softmax over cosine similarities
  report:
    bertscore_model: sentence-transformers/all-MiniLM-L6-v2
    bertscore_layer: 5
    examples: 200  # dev posts in the sample to label for challenge types
    labelled: null # your copy of that sample, once labelled

detoxify:
  model: unitary/toxic-bert
  training_posts: 0  # how many get its opinion as a guess for missing labels
  test_posts: 0  # how many of each corpus it scores, to be reported beside ours
  seed: 1

# One encoder for all scores and groups. It is a part of connote-full, and teaches connote-compact.
scorer:
  backbone: packaged  # or a bundle's folder, or a Hugging Face encoder
  max_tokens: 96
  training: {epochs: 1, batch_size: 16, learning_rate: 2.0e-5}
  augmentation: {}  # takes repeats, natural, misspelt, surrounded, quoted and regrouped, as below
  tuning: {trials: 2, steps: 10, learning_rate: {low: 1.0e-5, high: 5.0e-5}}

# What the compact model learns from: training posts, and augmentations as multiples of their number.
distillation:
  repeats: {}  # how often each post of a corpus is used, if not once, as in {mhs: 0.5}
  natural: 1  # the same for our own natural posts
  label_share: 0.5  # of a label that the corpus gives; the scorer gives the rest
  statements: true  # the scorer gives its claim to each flagged post whose claims are unknown
  swapped: 0.1  # about another group
  spliced: 0.0  # the start of one post and the end of another
  shortened: 0.1
  misspelt: 0.1
  renamed: 0.05  # a name that only the graph knows
  surrounded: 0.05  # among harmless text
  quoted: 0.02  # above a reply that objects or agrees
  regrouped: 0.5  # copies of each post with claims, about other people

compact:
  backbone: packaged  # or `scorer`, a bundle's folder, or a BERT encoder on Hugging Face
  layers: null  # how many of its lowest layers to keep; null: all
  max_tokens: 96
  training: {epochs: 1, batch_size: 16, learning_rate: 2.0e-5}

# A second compact model, for the seven further languages. null leaves them out.
multilingual:
  backbone: packaged  # or a bundle's folder; or a multilingual BERT, with `vocabulary`
  max_tokens: 96
  training: {epochs: 1, batch_size: 16, learning_rate: 1.0e-5}
  distillation:  # as above; `foreign` multiplies the repeats of posts that are not in English
    {natural: 0.5, foreign: 1, label_share: 0.5, swapped: 0, spliced: 0, shortened: 0, renamed: 0.05}

registry:
  # How much worse than the champion a candidate may be, on the dev posts and the reference set.
  gates:
    overall: 0.005
    roc_auc: 0.02  # for each output and each language
    balanced_accuracy: 0.1  # for each output
    calibration_error: 0.02
    invented_rate: 0.03
    false_alarms: 0.03  # on harmless mentions, for each group
    survival: 0.03  # right verdicts after markup, misspellings and company, for each of the three
    community_errors: 0.03  # on hard forum and game posts
    name_false_alarms: 0.01  # on harmless sentences with a name
    claims_named: 0.05  # posts whose explanation names their claim and target
    wrong_statements: 0.04
    harmless_explained: 0.02
  # What every candidate must reach, even the first. 0 turns a floor off.
  floors:
    dev_roc_auc: 0.6  # for each output that the dev posts have labels for
    roc_auc: 0.75  # for each output; this and the rest are on the reference set
    language_roc_auc: 0.65  # for each language but English
    balanced_accuracy: 0.55
    claims_named: 0.05
  # With no champion yet, the packaged model becomes connote-compact's, for candidates to beat.
  start_from_packaged: false
  package: connote-full  # whose champion goes into the Bento
