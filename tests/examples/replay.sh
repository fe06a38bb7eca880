#!/bin/sh
# replay: good records and bad ones.
# shellcheck source=tests/examples/common.sh
. "$(dirname "$0")/common.sh"

exits 0 replay "$examples/sample.sto"
counts "$(sample_moves | grep -c .)" →
shows 'base = sto52' 'Round 1 ── Seat 1 deals' '9♣  A♦  9♦  Q♥' '2♣ → 102  bust!' 'Seat 1 wins!'
lacks 'not finished'
exits 0 replay --lang uk "$examples/sample.sto"
shows 'Гравець 1 перемагає!'

head -n 10 "$examples/sample.sto" >short.sto
exits 0 replay short.sto
counts 10 →
shows 'The game is not finished.'

sed 's/QC=33/QC=32/' "$examples/sample.sto" >wrong.sto
exits 1 replay wrong.sto
shows 'wrong.sto:10: QC=32' 'cannot make that total'
lacks Round

exits 1 replay "$examples/rules/family.rules"
shows "family.rules:2: expected 'sto record 1'"
exits 1 replay missing.sto
shows 'missing.sto: No such file'
refuses Usage replay
refuses 'unexpected argument' replay short.sto wrong.sto
if [ -c /dev/full ]; then
    exits 1 sh -c 'replay short.sto >/dev/full'
    shows 'could not be written'
fi
