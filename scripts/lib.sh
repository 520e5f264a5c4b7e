# shellcheck shell=bash
# Finds or fetches what the scripts beside this file need. Each step is skipped once it is done.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE=$HOME/.cache/openvino-assist
export PATH=$PATH:$CACHE/uv/bin:$CACHE/ffmpeg/bin:$CACHE/bin
export PLAYWRIGHT_BROWSERS_PATH=$CACHE/playwright
export OPENVINO_TELEMETRY_OPTOUT=1 ORT_DISABLE_TELEMETRY=1
# uv trusts only its own certificates by default, which fails behind a company's proxy.
export UV_SYSTEM_CERTS=1
# uv installs no bytecode, so with this set every process would compile all that it imports.
unset PYTHONDONTWRITEBYTECODE

say() { echo "==> $*" >&2; }
die() { echo "error: $*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# conda_install FOLDER SPEC: installs a conda-forge package under the cache.
conda_install() {
    local tool
    for tool in micromamba mamba conda; do
        if have $tool; then
            say "Installing $2 from conda-forge"
            $tool create --yes --quiet --prefix "$CACHE/$1" --override-channels \
                --channel conda-forge "$2" >&2
            return
        fi
    done
    return 1
}

# apt_install PACKAGE: only in CI, because a person's system is not ours to change.
apt_install() {
    [[ -n ${CI:-} && $EUID == 0 ]] && have apt-get || return 1
    say "Installing $1 with apt"
    apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "$1" >/dev/null
}

# apt_unpack PACKAGE PROGRAM: without root, unpacks a package and what it lacks under the cache.
apt_unpack() {
    have apt-get || return 1
    local apt=$CACHE/apt root=$CACHE/$1-deb package libraries
    local options=(-qq -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o Debug::NoLocking=1)
    say "Unpacking $1 from the system's package sources"
    rm -rf "$apt" "$root"
    mkdir -p "$apt"/{lists,archives}/partial "$root" "$CACHE/bin"
    # The system's hooks after an update may want root, so only the download can fail.
    apt-get "${options[@]}" update 2>/dev/null || true
    apt-get "${options[@]}" install --download-only --no-install-recommends "$1" >/dev/null || return
    for package in "$apt"/archives/*.deb; do dpkg-deb --extract "$package" "$root" || return; done
    rm -rf "$apt"
    [[ -x $root/$2 ]] || return
    libraries=$(find "$root" -path '*-linux-gnu/*' -name 'lib*.so*' -printf '%h\n' | sort -u)
    printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
        "${libraries//$'\n'/:}" "$root/$2" >"$CACHE/bin/$1"
    chmod +x "$CACHE/bin/$1"
}

need_uv() {
    [[ -x $CACHE/uv/bin/uv ]] && return
    python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv || true
    say "Installing uv"
    { python3 -m venv "$CACHE/uv" && "$CACHE/uv/bin/pip" install --quiet uv; } ||
        die "Python 3 with venv and pip is needed. On Debian or Ubuntu: apt install python3-venv"
}

uv() { "$CACHE/uv/bin/uv" "$@"; }

need_ffmpeg() {
    have ffmpeg || apt_install ffmpeg || conda_install ffmpeg ffmpeg ||
        apt_unpack ffmpeg usr/bin/ffmpeg ||
        die "ffmpeg is needed. On Debian or Ubuntu: apt install ffmpeg"
}

need_browser() {
    have chromium || have chromium-browser || have google-chrome || apt_install chromium ||
        apt_unpack chromium usr/lib/chromium/chromium ||
        .venv/ha/bin/playwright install --only-shell chromium ||
        die "The browser test needs Chromium or Chrome. On Debian: apt install chromium"
}

need_compiler() {
    have c++ || apt_install g++ ||
        die "Home Assistant's voice packages need a C++ compiler. On Debian or Ubuntu: apt install g++"
}

# Prints the path of an interpreter that can run Home Assistant.
home_assistant_python() {
    local wanted='>=3.14.2,<3.15' conda=$CACHE/python/bin/python3
    export UV_PYTHON_INSTALL_DIR=$CACHE/uv-python
    if [[ -x $conda ]]; then
        echo "$conda"
    elif uv python find --system "$wanted" 2>/dev/null; then
        return
    elif say "Fetching Python 3.14" && uv python install --quiet --no-bin 3.14 2>/dev/null; then
        uv python find --system "$wanted"
    elif conda_install python "python$wanted"; then
        echo "$conda"
    else
        die "Home Assistant needs Python 3.14.2 or a later 3.14, and uv could not download it." \
            "Put python3.14, or micromamba to fetch it with, on PATH."
    fi
}

# once NAME COMMAND FILE...: runs COMMAND NAME unless it has succeeded with these files as they are.
once() {
    local name=$1 command=$2 sum
    sum=$(cat "${@:3}" | cksum)
    mkdir -p .venv
    (
        flock 7
        stamp=.venv/$name/.$command
        [[ -x .venv/$name/bin/python && $(cat "$stamp" 2>/dev/null) == "$sum" ]] && exit
        say "Setting up .venv/$name"
        need_uv
        $command "$name"
        echo "$sum" >"$stamp"
    ) 7>".venv/$name.lock"
}

install() { uv pip install --quiet --python ".venv/$1/bin/python" "${@:2}"; }

install_sidecar() {
    [[ -x .venv/$1/bin/python ]] || uv venv --quiet --clear --python '>=3.11' ".venv/$1"
    install "$1" --editable . --requirements scripts/requirements/sidecar.txt
}

install_home_assistant() {
    local python
    need_compiler
    if [[ ! -x .venv/$1/bin/python ]]; then
        python=$(home_assistant_python)
        uv venv --quiet --clear --python "$python" ".venv/$1"
    fi
    install "$1" --requirements "scripts/requirements/$1.txt"
    ".venv/$1/bin/python" scripts/integration_requirements.py >".venv/$1/integrations.txt"
    install "$1" --requirements ".venv/$1/integrations.txt"
}

need_sidecar() {
    once sidecar install_sidecar pyproject.toml sidecar/requirements.txt \
        scripts/requirements/sidecar.txt
}

# need_models NAME...: together they share one conversion environment, and no test's time limit.
need_models() {
    need_sidecar
    .venv/sidecar/bin/ovassist models fetch "$@" --data-dir "$CACHE/data" >/dev/null
}

# need_home_assistant ha|demo: the oldest release that we support, or the newest.
need_home_assistant() {
    need_ffmpeg
    once "$1" install_home_assistant "scripts/requirements/$1.txt" \
        scripts/integration_requirements.py
}
