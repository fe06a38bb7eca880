# shellcheck shell=sh
# What the CI steps that use Cargo share. It needs scripts/need.sh.

need cc:gcc libc6-dev librust-cc-dev
if ! cargo clippy --version >/dev/null 2>&1; then
    PATH=$(conda_prefix rust)/bin:$PATH
fi

# use_debian_crates DIRECTORY: makes Cargo work in that directory, and take `cc` from Debian.
use_debian_crates() {
    export CARGO_HOME="$1/home" CARGO_TARGET_DIR="$1/target" CARGO_TERM_QUIET=true
    mkdir -p "$CARGO_HOME"
    cat >"$CARGO_HOME/config.toml" <<END
source.crates-io.replace-with = "debian"
source.debian.directory = "/usr/share/cargo/registry"
END
}
