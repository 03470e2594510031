# Runs the nightly level and publishes the dashboard. docs/dashboard.md says how to set it up.
name: Nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly

defaults:
  run:
    shell: bash

jobs:
  cpu:
    name: ${{ matrix.framework }} ${{ matrix.track }} ${{ matrix.shard }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        framework: [torch, paddle, jax, tensorflow]
        track: [pinned, latest]
        shard: [1, 2, 3, 4]
    env:
      FRAMEWORK: ${{ matrix.framework }}
      TRACK: ${{ matrix.track }}
      SHARD: ${{ matrix.shard }}/4
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          # The newest releases drop old Pythons.
          python-version: ${{ matrix.track == 'pinned' && '3.11' || '3.13' }}
      - run: pip install ".[$FRAMEWORK]" ${{ matrix.track == 'pinned' && '-c constraints.txt' || '' }}
      - run: opconform run --framework="$FRAMEWORK" --level=nightly --shard="$SHARD" --report-dir="results/$TRACK"
        # Under the job's own limit, so that the results so far are still uploaded.
        timeout-minutes: 300
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: results-${{ matrix.framework }}-${{ matrix.track }}-${{ matrix.shard }}
          path: results/**/*.jsonl
          overwrite: true
          retention-days: 7

  cuda:
    if: vars.OPCONFORM_CUDA_RUNNER != ''
    runs-on: [self-hosted, "${{ vars.OPCONFORM_CUDA_RUNNER }}"]
    env:
      FRAMEWORKS: ${{ vars.OPCONFORM_CUDA_FRAMEWORKS || 'torch' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The runner's own GPU builds are the ones under test.
      - run: python3 -m venv --system-site-packages .venv && .venv/bin/pip install .
      - run: .venv/bin/opconform run --framework="$FRAMEWORKS" --device=cuda --level=nightly --report-dir=results
        timeout-minutes: 300
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: results-cuda
          path: results/*.jsonl
          overwrite: true
          retention-days: 7

  merge:
    needs: [cpu, cuda]
    # Whatever became of the jobs above: what they did not deliver reads "not run".
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      HISTORY: refs/heads/nightly-history
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install . -c constraints.txt
      - uses: actions/download-artifact@v5
        with:
          pattern: results-*
          merge-multiple: true
          path: tonight
      - name: Add tonight to the history
        run: |
          mkdir -p runs tonight
          tip=$(git ls-remote origin "$HISTORY")
          if [ -n "$tip" ]; then
            git fetch --depth=1 origin "$HISTORY"
            git archive FETCH_HEAD | tar -x -C runs
          fi
          touch tonight/.keep
          mv tonight "runs/$(date -u +%Y-%m-%dT%H%MZ)"
      - name: Build the dashboard
        run: |
          opconform site runs --out site --keep 90
          cat site/changes.md >> "$GITHUB_STEP_SUMMARY"
      - name: Save the history as one commit, so that expired runs are really gone
        run: |
          export GIT_INDEX_FILE="$RUNNER_TEMP/history-index"
          git --work-tree=runs add --all
          commit=$(git -c user.name=opconform -c user.email= commit-tree -m "Nightly results" "$(git write-tree)")
          git push --force origin "$commit:$HISTORY"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: merge
    if: ${{ !cancelled() && needs.merge.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
