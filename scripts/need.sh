# shellcheck shell=sh
# What the scripts share: getting tools, and running builds.

have() {
    case $1 in
    *.pc:*) pkg-config --exists "${1%.pc:*}" ;;
    *:*) command -v "${1%:*}" ;;
    *) ! command -v dpkg-query || dpkg-query -W -f '${Status}' "$1" | grep 'ok installed' ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# locked DIRECTORY FUNCTION ARGUMENT...: waits until no other script holds that directory, then runs
# the function in a subshell.
locked() (
    if [ -d "$1" ] && command -v flock >/dev/null; then
        exec 9<"$1"
        flock 9
    fi
    shift
    "$@" 9<&- # or a daemon that a package starts would hold the lock for good
)

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=600 "$@" </dev/null >/dev/null
}

install_missing() {
    names=
    packages=
    for item; do
        if ! have "$item"; then
            names="$names ${item%:*}"
            packages="$packages ${item#*:}"
        fi
    done
    [ -n "$packages" ] || return 0

    if ! command -v apt-get >/dev/null || { [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; }; then
        echo "Missing:$names. Install them and try again (on Debian:$packages)." >&2
        return 1
    fi
    echo "Installing with apt-get:$packages" >&2
    # shellcheck disable=SC2086 # one word for each package
    apt_install $packages 2>/dev/null ||
        { as_root apt-get update -qq </dev/null >&2 && apt_install $packages; }
}

# need ITEM...: makes sure that tools are there. On Debian it installs the missing ones, and
# elsewhere it names them and fails. An item is one of:
#   COMMAND:PACKAGE     a program on the PATH
#   MODULE.pc:PACKAGE   a library that pkg-config knows
#   PACKAGE             a Debian package; other systems are trusted to have its like
# The lock covers the looking too, since a program appears before its package is fully installed.
need() {
    locked /var/lib/dpkg install_missing "$@"
}

need_c_tools() {
    need cc:gcc libc6-dev meson:meson ninja:ninja-build "$@"
}

# configure DIRECTORY OPTION...: sets up a build directory, or brings its options up to date.
configure() {
    configure_directory=$1
    shift
    if [ -f "$configure_directory/build.ninja" ]; then
        meson configure "$configure_directory" "$@"
    else
        meson setup "$configure_directory" "$@"
    fi
}

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
    quietly_output=$("$@" 2>&1) || {
        printf '%s\nFAILED: %s\n' "$quietly_output" "$*" >&2
        return 1
    }
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

conda_install() {
    prefix=$1
    shift
    [ ! -f "$prefix/.complete" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Missing: micromamba, to install $* from conda-forge." >&2
        return 1
    fi
    echo "Installing from conda-forge into $prefix: $*" >&2
    rm -rf "$prefix"
    quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "$@" && touch "$prefix/.complete"
}

# conda_prefix PACKAGE...: prints a directory that holds those conda-forge packages, for tools that
# Debian lacks. They are installed once, in the user's cache: ruff=$(conda_prefix ruff)/bin/ruff
conda_prefix() (
    cache=${XDG_CACHE_HOME:-$HOME/.cache}/libsto
    prefix=$cache/$(printf %s "$*" | tr -c 'A-Za-z0-9._-' _)
    mkdir -p "$cache"
    [ -f "$prefix/.complete" ] || locked "$cache" conda_install "$prefix" "$@" || exit 1
    echo "$prefix"
)

need_wasi() {
    need clang:clang wasm-ld:lld wasi-libc &&
        need "libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev-wasm32"
}

# wasi_target: prints the name that clang's C library for WASI goes by. Newer ones know only the
# first, and older ones only the second. Set WASI_SYSROOT for one that clang does not find.
wasi_target() (
    for target in wasm32-wasip1 wasm32-wasi; do
        if echo '#include <wasi/api.h>' | clang --target=$target \
            ${WASI_SYSROOT:+"--sysroot=$WASI_SYSROOT"} -fsyntax-only -x c - 2>/dev/null; then
            echo $target
            exit
        fi
    done
    echo "clang finds no C library for WASI. Install wasi-libc, or set WASI_SYSROOT." >&2
    exit 1
)

# wasi_cc ARGUMENT...: clang, for WASI.
wasi_cc() (
    target=$(wasi_target) && clang --target="$target" ${WASI_SYSROOT:+"--sysroot=$WASI_SYSROOT"} "$@"
)
