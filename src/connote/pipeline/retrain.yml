# Retrains each week on what `data.dvc` points to, and shows how the metrics changed.
#
# It needs a DVC remote (`dvc remote add -d`, then `dvc push`) and these repository settings:
#   variable CONNOTE_REQUIREMENTS  what pip installs, one a line, with the plugin for your remote:
#                                    connote[train] @ git+https://example.org/connote.git@v0.3.0
#                                    dvc-s3
#   secret MLFLOW_TRACKING_URI     your MLflow server. Without one, the registry ends with the job.
#   the secrets of your remote and your server, under `env` below
name: Retrain

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: write

concurrency: retrain

jobs:
  retrain:
    runs-on: ubuntu-latest
    timeout-minutes: 360
    env:
      MLFLOW_TRACKING_URI: ${{ secrets.MLFLOW_TRACKING_URI }}
      MLFLOW_TRACKING_USERNAME: ${{ secrets.MLFLOW_TRACKING_USERNAME }}
      MLFLOW_TRACKING_PASSWORD: ${{ secrets.MLFLOW_TRACKING_PASSWORD }}
      AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
      AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Connote
        env:
          REQUIREMENTS: ${{ vars.CONNOTE_REQUIREMENTS }}
        run: |
          echo "${REQUIREMENTS:?set the repository variable CONNOTE_REQUIREMENTS}" > "$RUNNER_TEMP/requirements.txt"
          python -m pip install --requirement "$RUNNER_TEMP/requirements.txt"
      - name: Get the data and the last results
        run: |
          dvc pull data.dvc
          dvc pull --allow-missing
      - name: Retrain
        run: dvc repro
      - name: Show the change in metrics
        run: |
          {
            echo "## The gates"
            jq --raw-output '.summary[]' reports/gates/*/section.json
            echo "## The change in metrics"
            dvc metrics diff --md HEAD
          } | tee --append "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: reports/index.html
      - name: Keep the results, for the next run to compare with
        run: |
          dvc push
          git add dvc.lock
          if ! git diff --cached --quiet; then
            git config user.name "github-actions[bot]"
            git config user.email "github-actions[bot]@users.noreply.github.com"
            git commit --message "Retrain"
            git pull --rebase
            git push
          fi
