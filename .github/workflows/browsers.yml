name: WebKit and Firefox

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  journeys:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        browser: [webkit, firefox]
    env:
      UNSHAKABLE_BROWSER: ${{ matrix.browser }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make .venv/dev-installed
      - run: .venv/bin/playwright install --with-deps "$UNSHAKABLE_BROWSER"
      - run: make journeys
