# Publishes the browser edition to GitHub Pages. In the repository's settings, the source of Pages must be "GitHub Actions".
name: Pages

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && scripts/build-web.sh
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web
      - id: deployment
        uses: actions/deploy-pages@v5
