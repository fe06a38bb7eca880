# shellcheck shell=sh
# need ITEM...: makes sure that tools are there. On Debian it installs the missing ones, and
# elsewhere it names them and fails. An item is one of:
#   COMMAND:PACKAGE     a program on the PATH
#   MODULE.pc:PACKAGE   a library that pkg-config knows
#   PACKAGE             a Debian package; other systems are trusted to have its like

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

need() {
    need_names=
    need_packages=
    for need_item; do
        if ! have "$need_item"; then
            need_names="$need_names ${need_item%:*}"
            need_packages="$need_packages ${need_item#*:}"
        fi
    done
    [ -n "$need_packages" ] || return 0

    if ! command -v apt-get >/dev/null || { [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; }; then
        echo "Missing:$need_names. Install them and try again (on Debian:$need_packages)." >&2
        return 1
    fi
    echo "Installing with apt-get:$need_packages" >&2
    # shellcheck disable=SC2086 # one word for each package
    as_root apt-get update -qq </dev/null >&2 &&
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
            --no-install-recommends $need_packages </dev/null >/dev/null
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
