name: Image

on:
  push:
    branches: [main]
    tags: ["v*"]
    paths: [sidecar/**, deploy/**, .github/workflows/image.yaml]
  pull_request:
    paths: [sidecar/**, deploy/**, .github/workflows/image.yaml]

permissions:
  contents: read

jobs:
  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
      - run: echo "VERSION=$(sed -n 's/^version. //p' sidecar/config.yaml)" >>"$GITHUB_ENV"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$VERSION"
      - uses: hadolint/hadolint-action@v3.3.0
        with:
          dockerfile: sidecar/Dockerfile
      - run: docker compose --file deploy/compose.yaml config --quiet
      - name: Build
        run: |
          docker build --tag ovassist --build-arg "BUILD_VERSION=$VERSION" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" sidecar
      - name: Convert a model in the image, and ask it
        run: |
          docker run --detach --init --cap-drop ALL --name ovassist --env OVASSIST_HOST=127.0.0.1 \
            ovassist serve --llm smollm2-135m --stt none --tts none
          timeout 300 sh -c 'until docker inspect ovassist | grep -q "\"healthy\""; do sleep 5; done'
          docker exec ovassist ovassist ask "What is the capital of France?"
          docker stop ovassist
          test "$(docker wait ovassist)" = 0
      - if: always()
        run: docker logs ovassist
      - name: Publish
        if: github.ref_type == 'tag'
        env:
          TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          for tag in "$VERSION" latest; do
            docker tag ovassist "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
            docker push "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done
