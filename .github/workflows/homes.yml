# Tries what scripts/test cannot: the image, Windows and macOS.
name: Try other homes

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  image:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      DOMAIN: localhost # for which Caddy signs its own certificate
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install --constraint constraints.txt websockets
      - run: docker compose up --detach --wait
      - name: Play a game through Caddy
        run: |
          docker compose cp caddy:/data/caddy/pki/authorities/local/root.crt "$RUNNER_TEMP/root.crt"
          SSL_CERT_FILE="$RUNNER_TEMP/root.crt" python scripts/_play.py https://localhost
      - name: Check the user, the volume and the logs
        run: |
          test "$(docker compose exec -T tablee id -u)" != 0
          ask() { curl --silent --show-error --cacert "$RUNNER_TEMP/root.crt" "$@"; }
          room=$(ask --fail --json '{"name": "Jeudi"}' https://localhost/api/rooms | jq --exit-status --raw-output .id)
          docker compose stop tablee
          test "$(ask --write-out '%{http_code}' "https://localhost/api/rooms/$room")" = 502
          docker compose logs > "$RUNNER_TEMP/logs"
          if grep "$room" "$RUNNER_TEMP/logs"; then exit 1; fi
          docker compose down
          docker compose up --detach --wait
          ask --fail "https://localhost/api/rooms/$room"
      - if: failure()
        run: docker compose logs

  wheel:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip wheel --no-deps --wheel-dir dist .
      - run: pip install --constraint constraints.txt dist/*.whl
      - run: tablee --version
      - run: python scripts/_play.py
