# Publishes the static site. Under Settings, then Pages, set the source to "GitHub Actions".
# The repository variables TABLEE_RELAYS and TABLEE_ICE_SERVERS are optional. Each holds addresses, separated by spaces
# or lines. The site publishes them, with any password.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - id: pages
        uses: actions/configure-pages@v5
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Write the site
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          RELAYS: ${{ vars.TABLEE_RELAYS }}
          ICE_SERVERS: ${{ vars.TABLEE_ICE_SERVERS }}
        run: |
          set -o noglob
          options=("--address=$ADDRESS")
          for url in ${RELAYS//$'\r'/}; do options+=("--relay=$url"); done
          for url in ${ICE_SERVERS//$'\r'/}; do options+=("--ice-server=$url"); done
          scripts/site "$RUNNER_TEMP/site" "${options[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
