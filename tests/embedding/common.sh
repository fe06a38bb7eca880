# shellcheck shell=sh
# What the embedding tests share. They start at the top of the checkout, and work outside it.
. scripts/need.sh

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM
log=$work/log

# logged COMMAND...: keeps the output in $log, and shows it only if the command fails.
logged() {
    "$@" >"$log" 2>&1 || { cat "$log" >&2 && fail "$*"; }
}

# refused MESSAGE COMMAND...: the command must fail, and say so in these words.
refused() {
    refusal=$1
    shift
    if "$@" >"$log" 2>&1 || ! grep -q "$refusal" "$log"; then
        cat "$log" >&2 && fail "'$*' did not fail with '$refusal'"
    fi
}

no_warnings() {
    ! grep -iwE 'warning|deprecat[a-z]*' "$log" || fail "the build warns"
}
