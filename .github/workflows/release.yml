# Pushing a tag such as v1.0.0 publishes the zips as a release, and the site on GitHub Pages.
# Once, in the repository's settings: set Pages to deploy from GitHub Actions, and let the tags v* deploy to the
# github-pages environment.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency: release

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci --no-audit --no-fund
      - run: npm run release
      - uses: actions/upload-artifact@v4
        with:
          name: zips
          path: dist-release/*.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  zips:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: zips
      # The release is there already if the tag was made on GitHub's own page.
      - run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./*.zip --clobber

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
