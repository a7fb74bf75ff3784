# Builds the server's image and starts it. A tag also publishes it, in the repository's packages.
name: Image

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  try:
    runs-on: ubuntu-latest
    env:
      GALOPPO_DOMAIN: localhost # For this name, Caddy signs its own certificate.
    steps:
      - uses: actions/checkout@v7
      - run: docker compose up --detach --build --wait
      - run: curl --fail --insecure --retry 10 --retry-all-errors https://localhost/app.js --output /dev/null
      - if: failure()
        run: docker compose logs

  publish:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v7
      - uses: docker/setup-qemu-action@v4
      - uses: docker/setup-buildx-action@v4
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      # The tag v1.2.0 gives 1.2.0, 1 and latest.
      - id: names
        uses: docker/metadata-action@v6
        with:
          images: ghcr.io/${{ github.repository }}
          tags: |
            type=semver,pattern={{version}}
            type=semver,pattern={{major}}
      - uses: docker/build-push-action@v7
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
