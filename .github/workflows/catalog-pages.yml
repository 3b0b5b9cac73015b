name: Publish the site

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions: {}

concurrency:
  group: catalog-pages

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read # to learn the site's address
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Find the site's address, unless mkdocs.yml gives it
        id: address
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if grep -q '^site_url:' mkdocs.yml; then exit 0; fi
          if ! url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url 2>&1); then
            if [[ $url == *"HTTP 404"* ]]; then
              echo "::error::Under Settings, Pages, set the source to GitHub Actions, and run this again."
            else
              printf '%s\n' "$url"
              echo "::error::GitHub did not give the site's address. Run this again later."
            fi
            exit 1
          fi
          echo "url=$url" >> "$GITHUB_OUTPUT"
      - uses: ./.github/actions/skillcat
      - name: Fetch the listed skills
        run: catalog sync || echo "::warning::Not every skill could be fetched; the log says why."
      - name: Build the site
        env:
          SITE_URL: ${{ steps.address.outputs.url }}
        run: |
          catalog build ${SITE_URL:+--site-url "$SITE_URL"} \
            --repo-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: build/site
          # Installers read .well-known, which is otherwise left out.
          include-hidden-files: true

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write # to deploy
      id-token: write # to prove where the deployment comes from
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
        id: deploy
