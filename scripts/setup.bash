# Sourced by the other scripts. Each function installs only what is missing.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/rampart
# Cargo reads a relative target folder from where it runs, which is not where the caller is.
CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$ROOT/target}
[[ $CARGO_TARGET_DIR == /* ]] || CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR
export CARGO_TARGET_DIR
readonly ROOT CACHE WASM=wasm32-unknown-unknown CONDA_RUST=1.96.0
# shellcheck disable=SC2034 # The lint script and the release workflow use it.
readonly CARGO_DENY=cargo-deny=0.19.0

fail() {
  echo "rampart: $*" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

has_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target "$1" 2>/dev/null) ]]
}

# Puts a Rust that can build WASM on PATH: the one there already, else conda-forge's, else rustup's.
need_rust() {
  local toolchain=$CACHE/toolchain
  [[ $OSTYPE != linux* ]] || need_packages cc=build-essential
  if has_target "$WASM"; then
    return
  fi
  if [[ ! -x $toolchain/bin/cargo ]] && has micromamba; then
    echo "Installing Rust and its WASM target into $toolchain" >&2
    micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" trunk >&2
  fi
  if [[ -x $toolchain/bin/cargo ]]; then
    export PATH=$toolchain/bin:$PATH
  elif has rustup; then
    rustup target add "$WASM" >&2
  fi
  has_target "$WASM" || fail "Rust with the $WASM target is needed. Install Rust from https://rustup.rs and try again"
}

# Takes COMMAND=PACKAGE pairs, and installs Debian's package for each command that is not on PATH.
need_packages() {
  local pair missing=() as_root=()
  for pair in "$@"; do
    PATH=$PATH:/usr/sbin has "${pair%=*}" || missing+=("${pair#*=}")
  done
  if ((${#missing[@]} == 0)); then
    return
  fi
  has apt-get || fail "install these and try again: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes ${APT_OPTIONS:+"$APT_OPTIONS"} "${missing[@]}" >/dev/null
}

# Takes COMMAND=VERSION pairs of checkers that Debian lacks, and gets from conda-forge each that is not on PATH.
need_checkers() {
  local pair
  for pair in "$@"; do
    PATH=$PATH:$CACHE/checkers/$pair/bin
    if ! has "${pair%=*}"; then
      has micromamba || fail "install ${pair%=*} ${pair#*=} or later, or micromamba, and try again"
      echo "Installing $pair" >&2
      micromamba create --quiet --yes --prefix "$CACHE/checkers/$pair" --channel conda-forge "$pair" >&2
    fi
  done
}

need_browser() {
  need_packages chromedriver=chromium-driver
  # A test draws a Japanese name, and a bare Linux has no font for one. No command has this name.
  if has fc-list && [[ -z $(fc-list :lang=ja) ]]; then
    need_packages japanese-font=fonts-droid-fallback
  fi
}

# Installs the npm packages of the current folder. Arguments go to `npm ci`.
need_node_modules() {
  local stamp="node_modules/.installed$*"
  [[ $stamp -nt package-lock.json ]] || { npm ci --no-audit --no-fund --loglevel error "$@" >&2 && touch "$stamp"; }
}

# The tests start their own, on loopback. Debian also starts one for the whole network, which nobody asked for.
need_irc_server() {
  local was_there=true as_root=()
  PATH=$PATH:/usr/sbin has ngircd || was_there=false
  need_packages ngircd=ngircd openssl=openssl
  if ! $was_there && [[ -d /run/systemd/system ]]; then
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" systemctl disable --now --quiet ngircd || echo "rampart: the system's ngircd is still running" >&2
  fi
}

# OBS, and Qt's browser, which is as old as the one in OBS 28. Both run on a screen of the tests' own.
need_obs() {
  local package wanted=()
  if ! has dpkg-query; then
    need_packages obs=obs-studio Xvfb=xvfb
    return
  fi
  for package in obs-studio obs-plugins libgl1-mesa-dri xvfb python3-pyqt6.qtwebengine; do
    # Most of them have no command to look for, and `/` is none.
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || wanted+=("/=$package")
  done
  # What they recommend is several times their size.
  APT_OPTIONS=--no-install-recommends need_packages "${wanted[@]}"
}

build_release() {
  (cd "$ROOT" && cargo build --release --locked "$@")
}
