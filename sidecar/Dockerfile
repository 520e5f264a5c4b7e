FROM scratch AS drivers

# Arc, and integrated graphics from 11th-generation Core on.
ADD --checksum=sha256:0a6e64a663ae65a0fa02d6912ae3b6b37cf85b90c21cc423fd9fef70aaf4f628 \
    https://github.com/intel/intel-graphics-compiler/releases/download/v2.41.5/intel-igc-core-2_2.41.5+22716_amd64.deb /
ADD --checksum=sha256:779e1b9e88098eb25711e9a8f67c2752665bad22f134aa40ed5649f6e1b87058 \
    https://github.com/intel/intel-graphics-compiler/releases/download/v2.41.5/intel-igc-opencl-2_2.41.5+22716_amd64.deb /
ADD --checksum=sha256:61712caaddeba3d38e4f79e2a0fb23fea25596ca2d72c3144c6eea2331ec4301 \
    https://github.com/intel/compute-runtime/releases/download/26.35.39758.10/intel-opencl-icd_26.35.39758.10-0_amd64.deb /
ADD --checksum=sha256:6031a63d6e8a12ce61c14efc15f2c8e727061286e3820b8594e6d00615e04d54 \
    https://github.com/intel/compute-runtime/releases/download/26.35.39758.10/libigdgmm12_22.10.0_amd64.deb /

# Older integrated graphics, Gen8 to Gen11.
ADD --checksum=sha256:c1e1ecdfe2064c047c552651cfdcdafc504f2033afafba65654338b880048b67 \
    https://github.com/intel/intel-graphics-compiler/releases/download/igc-1.0.17537.24/intel-igc-core_1.0.17537.24_amd64.deb /
ADD --checksum=sha256:dd016400f87fa2b6a9fa9fbcca7eb4a2629174a29de679709f9bec5cede88b0e \
    https://github.com/intel/intel-graphics-compiler/releases/download/igc-1.0.17537.24/intel-igc-opencl_1.0.17537.24_amd64.deb /
ADD --checksum=sha256:bbe71e4f414259e06a10cde72c29a2bd78d41b2bb2f6f8463b1806797fe66e85 \
    https://github.com/intel/compute-runtime/releases/download/24.35.30872.36/intel-opencl-icd-legacy1_24.35.30872.36_amd64.deb /

# The NPU. Its firmware is the host's business.
ADD --checksum=sha256:45210e4549cd965ad7b9f160eefe53cbcdba01af341bea7ac7ba0aedeeb613ba \
    https://github.com/oneapi-src/level-zero/releases/download/v1.34.0/libze1_1.34.0+u24.04_amd64.deb /
ADD --checksum=sha256:1efcd4b60c22abee751d8f2705962cbcc2a569de45c7e0e670cf08afbfcdc1d2 \
    https://github.com/intel/linux-npu-driver/releases/download/v1.38.0/linux-npu-driver-v1.38.0.20260910-34487311128-ubuntu2404.tar.gz /npu.tar.gz


FROM ubuntu:24.04

# Ubuntu drops a package's old version with each update, so a pin would break the build.
# hadolint ignore=DL3008
RUN --mount=from=drivers,target=/drivers \
    mkdir /tmp/npu \
    && tar --extract --file /drivers/npu.tar.gz --directory /tmp/npu \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        ca-certificates curl libtbb12 ocl-icd-libopencl1 python3-venv \
        /drivers/*.deb /tmp/npu/intel-driver-compiler-npu_*.deb /tmp/npu/intel-level-zero-npu_*.deb \
    && ldconfig \
    && rm -rf /tmp/npu /var/lib/apt/lists/*

ENV PATH=/opt/venv/bin:$PATH \
    PYTHONPATH=/opt/app \
    OVASSIST_DATA_DIR=/data \
    OVASSIST_HOST=0.0.0.0 \
    OVASSIST_PORT=10870

COPY requirements.txt /opt/app/
RUN python3 -m venv /opt/venv \
    && pip install --no-cache-dir --requirement /opt/app/requirements.txt

COPY ovassist /opt/app/ovassist
COPY --chmod=755 launcher.py /usr/local/bin/ovassist
RUN python -m compileall -q /opt/app && ovassist --version

ARG BUILD_VERSION
LABEL io.hass.type=app io.hass.arch=amd64 io.hass.version=$BUILD_VERSION

EXPOSE 10870
HEALTHCHECK --interval=60s --timeout=20s --start-period=180s \
    CMD ["sh", "-c", "curl --fail --silent --noproxy '*' http://127.0.0.1:$OVASSIST_PORT/health"]
ENTRYPOINT ["ovassist"]
CMD ["serve"]
