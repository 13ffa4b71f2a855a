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
