#!/bin/sh
# The shortest games, and the one in C++ if it was built.
# shellcheck source=tests/examples/common.sh
. "$(dirname "$0")/common.sh"

exits 0 sto32
counts 4 '^Seat [0-3]: [0-9]+ penalty points'
shows ', loses'

exits 0 sto52
for place in 1 2 3 4; do
    counts 1 "^Seat [0-3]: place $place\$"
done

if [ -x "$(command -v frame_loop)" ]; then
    exits 0 frame_loop
    counts 2 ' deals round '
    counts 2 ' busts$'
    counts 1 'seat [0-2] wins$'
    grep -qE 'has thought \(frames: ([2-9]|[0-9]{2})\)' out || fail 'no thought took several frames'
    awk '$2 + 0 <= frame && NR > 1 { exit 1 } { frame = $2 + 0 }' out || fail 'animations overlap'
fi
