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
      PIP_CONSTRAINT: ${{ matrix.track == 'pinned' && format('{0}/constraints.txt', github.workspace) || '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          # The newest releases drop old Pythons.
          python-version: ${{ matrix.track == 'pinned' && '3.11' || '3.13' }}
      # PyPI's torch and tensorflow are GPU builds, of gigabytes.
      - if: matrix.framework == 'torch'
        run: pip install torch --no-deps --index-url https://download.pytorch.org/whl/cpu
      - run: pip install ".[${FRAMEWORK/tensorflow/tensorflow-cpu}]"
      - name: Run
        # The rerun commands then look for found cases in `found`, as the site has them.
        run: |
          mkdir results && cd results
          opconform run --framework="$FRAMEWORK" --level=nightly --shard="$SHARD" --report-dir="$TRACK" --found-dir=found
        # Under the job's own limit, so that the results so far are still uploaded.
        timeout-minutes: 300
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: results-${{ matrix.framework }}-${{ matrix.track }}-${{ matrix.shard }}
          path: |
            results
            !results/**/index.html
          overwrite: true
          retention-days: 7

  cuda:
    name: cuda ${{ matrix.shard }}
    if: vars.OPCONFORM_CUDA_RUNNER != ''
    runs-on: [self-hosted, "${{ vars.OPCONFORM_CUDA_RUNNER }}"]
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      FRAMEWORKS: ${{ vars.OPCONFORM_CUDA_FRAMEWORKS || 'torch' }}
      BUILDS_PYTHON: ${{ vars.OPCONFORM_CUDA_PYTHON || 'python3' }}
      SHARD: ${{ matrix.shard }}/4
      # Or Python would leave its compiled modules in the runner's environment.
      PYTHONPYCACHEPREFIX: ${{ github.workspace }}/.pycache
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Borrow the runner's GPU builds
        # A new environment reads the packages of the one that has the builds, and pip changes nothing outside its own.
        # --system-site-packages would give it those of the base interpreter, and miss a virtual environment's.
        run: |
          "$BUILDS_PYTHON" -m venv --clear .venv
          own=$(.venv/bin/python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
          "$BUILDS_PYTHON" - > "$own/builds.pth" <<'END'
          import sys
          for folder in sys.path:
              if folder.endswith(("site-packages", "dist-packages")):
                  print(f"import site; site.addsitedir({folder!r})")
          END
      - run: .venv/bin/python -m pip install .
      - name: Run
        run: |
          mkdir results && cd results
          ../.venv/bin/opconform run --framework="$FRAMEWORKS" --device=cuda --level=nightly --shard="$SHARD" \
            --report-dir=. --found-dir=found
        timeout-minutes: 300
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: results-cuda-${{ matrix.shard }}
          path: |
            results
            !results/**/index.html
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
      # Neither a branch nor a tag, so that no clone fetches it.
      HISTORY: refs/nightly/history
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install . -c constraints.txt
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          merge-multiple: true
          path: tonight
      - name: Add tonight to the history
        run: |
          mkdir -p runs tonight
          # A history that is still on a branch moves from there.
          for ref in "$HISTORY" refs/heads/nightly-history; do
            tip=$(git ls-remote origin "$ref")
            if [ -n "$tip" ]; then
              git fetch --depth=1 origin "$ref"
              git archive FETCH_HEAD | tar -x -C runs
              echo "$ref" > "$RUNNER_TEMP/history-came-from"
              break
            fi
          done
          touch tonight/.keep
          mv tonight "runs/$(date -u +%Y-%m-%dT%H%MZ)"
      - name: Build the dashboard
        run: |
          opconform site runs --out site --keep 90
          cat site/changes.md >> "$GITHUB_STEP_SUMMARY"
      - name: Drop the found cases of expired runs
        run: |
          for run in runs/*/; do
            if [ -n "$(find "$run" -name '*.jsonl')" ]; then break; fi
            rm -r "$run"
          done
      - name: Save the history as one commit, so that expired runs are really gone
        run: |
          export GIT_INDEX_FILE="$RUNNER_TEMP/history-index"
          git --work-tree=runs add --all
          commit=$(git -c user.name=opconform -c user.email= commit-tree -m "Nightly results" "$(git write-tree)")
          git push --force origin "$commit:$HISTORY"
          if grep -qs refs/heads/ "$RUNNER_TEMP/history-came-from"; then
            git push origin --delete refs/heads/nightly-history
          fi
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5
