# Every setting of the pipeline. An unknown key or an impossible value stops `dvc repro` at once.

workspace_format: 2  # `connote upgrade` sets this

bundles: [compact]

data:
  seed: 1  # draws the splits, unless a file has a column `split`
  # Your labelled files under data/.
  own: []
  without: [synthetic]  # fine_tuning draws its own sample of these

graphs:
  extra: []  # graphs or term lists under data/, added to the graph that the bundle carries

fine_tuning:
  backbone: packaged  # or a bundle's folder
  max_tokens: 96
  trained_layers: 4  # the highest; null: all
  rehearsal: 1.0  # Connote's own posts for each of yours, so that it keeps what it knew
  fewest_posts: 1000  # fewer are repeated, up to five times, and rehearsal counts this many
  training: {epochs: 2, batch_size: 32, learning_rate: 1.5e-4}

registry:
  start_from_packaged: true
  package: connote-compact
