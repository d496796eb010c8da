name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  version:
    name: The tag names the version
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: grep -F "project(gobang VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt

  check:
    needs: version
    uses: ./.github/workflows/ci.yml

  package:
    name: ${{ matrix.name }}
    needs: version
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      matrix:
        include:
          - { name: debian-12, debian: 12, command: scripts/package }
          - { name: debian-13, debian: 13, command: scripts/package }
          - { name: windows, debian: 12, command: scripts/package windows }
          - { name: static, debian: 12, command: scripts/test-static }
    container:
      image: debian:${{ matrix.debian }}-slim
      options: --init
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: build/packages/
          if-no-files-found: error

  image:
    needs: version
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build the image
        shell: bash
        run: |
          version=${GITHUB_REF_NAME#v}
          docker build --file docker/Dockerfile --tag gobang --tag "gobang:$version" .
          docker save gobang:latest "gobang:$version" | gzip >"gobang-$version-image.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: image
          path: gobang-*-image.tar.gz
          if-no-files-found: error

  publish:
    needs: [check, package, image]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Make a draft release, with checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # GitHub may rename a file whose name holds a special character, and its checksum would then name no file.
          for file in *+*; do mv -- "$file" "${file//+/-}"; done
          sums=$(sha256sum -- *)
          echo "$sums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
