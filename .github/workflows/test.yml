name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # Lint, types, and every test with none skipped: also those that click through VS Code in a browser, and Neovim's.
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: '20.19'
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  # The tests against desktop VS Code, and this platform's package.
  platform:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci --no-audit --no-fund
      - run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm test
      - name: Package
        if: ${{ !cancelled() }}
        # Linux also packages the platforms that have no runner here.
        run: |
          npm run package -- --target ${{ runner.os == 'Linux' && 'all' || runner.os == 'macOS' && 'darwin-arm64' || 'win32-x64' }}
          npm pack --ignore-scripts
      - name: Run the tarball outside the checkout
        run: |
          place="$RUNNER_TEMP/季度 report"
          mkdir "$place"
          cp plumbline-*.tgz "$place/plumbline.tgz"
          cp -R examples/zh-quarterly "$place/"
          cd "$place"
          echo '{}' > package.json
          npm install --no-audit --no-fund ./plumbline.tgz
          npx --no plumbline check zh-quarterly/季报.md --fix --fail-on gate
      - uses: actions/upload-artifact@v4
        with:
          name: plumbline-${{ runner.os }}
          path: |
            *.vsix
            *.tgz
          if-no-files-found: error
