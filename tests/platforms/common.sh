# shellcheck shell=sh
# What the platform tests share. They run from the top of the checkout.
. scripts/need.sh

warnings="-Wall -Wextra -Wpedantic $(grep -o "'-W[a-z-]*'" meson.build | tr -d "'" | xargs) -Werror"

# amalgamate DIRECTORY: makes that the build directory, with sto/sto.c and sto/sto.h in it.
amalgamate() {
    build=$PWD/$1
    scripts/amalgamate "$build/sto"
}

# compile COMPILER ARGUMENT...: as C11, with the project's warnings as errors.
compile() {
    # shellcheck disable=SC2086 # one word for each warning
    "$@" -std=c11 $warnings -I"$build"
}
