name: Review

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    name: Review the change
    runs-on: ubuntu-latest
    timeout-minutes: 25
    permissions:
      contents: read # Fetch the history back to the merge base.
      pull-requests: write # Comment, and read dismissals.
      security-events: write # Upload the findings to code scanning.
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # The pull request's own build reviews it, which also tries that build on a real runner.
      - uses: ./
        with:
          # An environment that admits every pull request would protect nothing.
          llm-token: ${{ secrets.OCR_LLM_TOKEN }} # zizmor: ignore[secrets-outside-env]
          llm-url: ${{ vars.OCR_LLM_URL }}
          llm-model: ${{ vars.OCR_LLM_MODEL }}
          fail-on: high
