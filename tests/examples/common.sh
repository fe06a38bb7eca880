# shellcheck shell=sh
# What the tests of the examples share. Each is run as `sh NAME.sh DIRECTORY`, where the directory
# holds the built examples, and works in a scratch directory.
set -eu
PATH=$(cd "$1" && pwd):$PATH
tests=$(cd "$(dirname "$0")" && pwd)
examples=$(cd "$tests/../../examples" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C
unset NO_COLOR COLUMNS
exec </dev/null
: >out

fail() {
    cat out
    echo "FAILED: $*"
    exit 1
}

# exits STATUS COMMAND...: runs the command, with all its output in the file `out`.
exits() {
    expected=$1
    shift
    actual=0
    "$@" >out 2>&1 || actual=$?
    [ "$actual" = "$expected" ] || fail "'$*' gave status $actual, not $expected"
}

shows() {
    for text; do
        grep -qF -e "$text" out || fail "no '$text' in the output"
    done
}

lacks() {
    for text; do
        ! grep -qF -e "$text" out || fail "'$text' in the output"
    done
}

# counts NUMBER PATTERN: that many lines of the output match.
counts() {
    [ "$(grep -cE -e "$2" out)" = "$1" ] || fail "not $1 lines that match '$2'"
}

# waits_for COUNT TEXT: until that many lines of the output hold the text.
waits_for() {
    for _ in $(seq 600); do
        [ "$(grep -cF -e "$2" out)" -lt "$1" ] || return 0
        sleep 0.1
    done
    fail "'$2' did not appear $1 times"
}

same() {
    cmp "$1" "$2" || fail "$1 and $2 differ"
}

# refuses MESSAGE COMMAND...: the command line is wrong.
refuses() {
    message=$1
    shift
    exits 2 "$@"
    shows "$message"
}

# typing LINE...: what the next `plays` or `sample` reads.
typing() {
    printf '%s\n' "$@" >in
}

plays() {
    exits 0 play "$@" <in
}

# The deal of sample.sto, with a person in each seat. Player 3 leads from 9C AD 9D QH, then
# Player 1 holds 6D 2H 3H 6H, and Player 2 AC AH AS 8S.
sample() {
    plays --variant sto52 --seed 7 --players 3 --humans 3
}

sample_moves() {
    sed -n '/^round/,$p' "$examples/sample.sto" | tr ' ' '\n' | grep '='
}

# Rules under which a bot never has to bust, since only one card can.
write_endless_rules() {
    printf '%s\n' 'base = sto52' 'card A 2 3 4 5 6 7 8 9 10 J Q K = add 0' 'card KS = add 1' >"$1"
}
