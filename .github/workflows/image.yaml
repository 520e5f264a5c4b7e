name: Image

on:
  push:
    branches: [main]
    paths: [sidecar/**, deploy/**, .github/workflows/image.yaml]
  pull_request:
    paths: [sidecar/**, deploy/**, .github/workflows/image.yaml]

permissions:
  contents: read

jobs:
  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: hadolint/hadolint-action@v3.1.0
        with:
          dockerfile: sidecar/Dockerfile
      - run: docker compose --file deploy/compose.yaml config --quiet
      - run: docker build --tag ovassist sidecar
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
