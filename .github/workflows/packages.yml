name: Packages

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - name: Install Buildozer
        run: |
          sudo apt-get update
          sudo apt-get install -y autoconf automake autopoint cmake gettext libffi-dev \
            libltdl-dev libssl-dev libtool pkg-config unzip zip zlib1g-dev
          pip install buildozer==1.6.0 "cython<3.1" setuptools
      - name: Build the APK
        working-directory: packaging
        run: buildozer android debug
      - uses: actions/upload-artifact@v4
        with:
          name: aprende-rummy-android
          path: packaging/bin/*.apk
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Build the bundle
        run: |
          pip install ".[packaging]"
          pyinstaller --noconfirm packaging/desktop/bundle.spec
          dist/aprende-rummy/aprende-rummy revisar
      # An archive keeps the permission to run, which an artifact alone would lose.
      - name: Pack it
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Windows) 7z a aprende-rummy-Windows.zip aprende-rummy ;;
            macOS) ditto -c -k --keepParent "Aprende Rummy.app" aprende-rummy-macOS.zip ;;
            *) tar czf aprende-rummy-Linux.tar.gz aprende-rummy ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: aprende-rummy-${{ runner.os }}
          path: dist/aprende-rummy-*
          if-no-files-found: error
