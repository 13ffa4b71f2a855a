name: CI

on:
    push:
        branches: [main]
    pull_request:

permissions:
    contents: read

jobs:
    check:
        runs-on: ubuntu-latest
        timeout-minutes: 45
        steps:
            - uses: actions/checkout@v4
            - uses: actions/setup-node@v4
              with:
                  node-version: 20
                  cache: npm
            - uses: actions/setup-python@v5
              with:
                  python-version: "3.12"
            - run: sudo apt-get update && sudo apt-get install --yes libegl1 libgl1 libfontconfig1
            # Rojo, Lune and Selene are built with the runner's cargo, once for each set of versions.
            - uses: actions/cache@v4
              with:
                  path: ~/.cache/phone-case-gallery
                  key: tools-${{ runner.os }}-${{ hashFiles('aftman.toml') }}
            - run: bash .ci/run
            - uses: actions/upload-artifact@v4
              with:
                  name: place
                  path: build/PhoneCaseGallery.rbxl
