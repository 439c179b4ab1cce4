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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - name: Install Buildozer
        run: |
          sudo apt-get update
          sudo apt-get install -y autoconf automake autopoint cmake gettext libffi-dev \
            libltdl-dev libssl-dev libtool pkg-config unzip zip zlib1g-dev
          pip install --constraint requirements.lock buildozer cython setuptools
      - name: Build the APK and the .aab, signed with the repository's key if it has one
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          P4A_RELEASE_KEYSTORE_PASSWD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          P4A_RELEASE_KEYALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          P4A_RELEASE_KEYALIAS_PASSWD: ${{ secrets.ANDROID_KEY_PASSWORD || secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export P4A_RELEASE_KEYSTORE="$RUNNER_TEMP/release.keystore"
            base64 --decode <<<"$KEYSTORE_BASE64" >"$P4A_RELEASE_KEYSTORE"
          else
            echo "::warning::There is no key, so this debug APK cannot update an installed one."
          fi
          scripts/build-apk
      - uses: actions/upload-artifact@v7
        with:
          name: aprende-rummy-android
          path: |
            packaging/bin/*.apk
            packaging/bin/*.aab
          if-no-files-found: error
      # The oldest emulator cannot translate ARM code.
      - name: Build an APK for its processor
        run: APP_ANDROID_ARCHS=x86_64 scripts/build-apk
      - uses: actions/upload-artifact@v7
        with:
          name: emulator-x86_64
          path: packaging/bin/*-x86_64-debug.apk
          if-no-files-found: error

  # It starts when the APKs have been uploaded, so that a failure here cannot hold that up.
  emulator:
    needs: android
    strategy:
      fail-fast: false
      matrix:
        include:
          # The newest image translates ARM code, so it runs the very APK that tablets get.
          - { api: 36, apk: aprende-rummy-android }
          - { api: 24, apk: emulator-x86_64 }
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.apk }}
          path: apk
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api }}
          target: google_apis
          arch: x86_64
          script: scripts/check-emulator apk/*.apk
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: emulator-evidence-${{ matrix.api }}
          path: emulator.*

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build the bundle
        run: |
          pip install --constraint requirements.lock ".[packaging]"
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
      - uses: actions/upload-artifact@v7
        with:
          name: aprende-rummy-${{ runner.os }}
          path: dist/aprende-rummy-*
          if-no-files-found: error
