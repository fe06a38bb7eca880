#!/bin/sh
# play: saving, resuming and undoing.
# shellcheck source=tests/examples/common.sh
. "$(dirname "$0")/common.sh"

moves_in() {
    exits 0 replay "$1"
    grep -c → out || :
}

seats_in() {
    exits 0 replay "$1"
    sed -n 's/^play.seats: //p' out
}

# A game that was saved and resumed ends as one that was not.
sample_moves | awk '{ print; print "yes" }' >moves
{ head -n 60 moves && echo 'save My Game.sto'; } >in
sample
shows 'Saved.'
[ "$(moves_in 'My Game.sto')" = 30 ] || fail 'the save lacks moves'
tail -n +61 moves >in
plays --resume 'My Game.sto'
shows 'Round 2 stands at' 'Player 2 wins!'

# Undo outlives a save, and goes back over the others' moves.
typing 9c save
plays --variant sto52 --seed 7 --seats easy,hard,human
[ "$(seats_in game.sto)" = easy,hard,human ] || fail 'the seats were not saved'
typing undo undo qh save
plays --resume game.sto
shows 'Undone.' 'Round 1 stands at a total of 0.' 'no move to take back' 'Saved.'
[ "$(seats_in game.sto)" = easy,hard,human ] || fail 'the seats were not kept'
grep -q '^QH=0' game.sto || fail 'the new move did not replace the undone one'

# With several people, undo goes to the turn of the one who asks.
typing 9c 6 8 9d undo 'save undone.sto'
sample
[ "$(moves_in undone.sto)" = 1 ] || fail 'undo went to the wrong turn'
shows 'undone, and are not shown: 3.'

# Flags change who plays a resumed game, and a plain record resumes too.
typing 'save level.sto'
plays --resume game.sto --level medium
[ "$(seats_in level.sto)" = medium,medium,human ] || fail '--level did not apply'
exits 0 play --resume game.sto --humans 0
shows 'Game over.'
refuses 'the game has 3 seats' play --resume game.sto --seats easy,easy,easy,easy
exits 0 play --resume "$examples/sample.sto"
shows 'Bot 2 wins!'
{ printf '\357\273\277' && awk '{ print $0 "\r" }' game.sto; } >notepad.sto
exits 0 play --resume notepad.sto
shows 'Your card?'

# Names as a shell would take them. The advice is such a name, and gives back the same file.
mkdir home
# shellcheck disable=SC2016,SC2088 # these are for play to read, not for this shell
for row in '~/a.sto|home/a.sto' '"my game.sto"|my game.sto' "'b c.sto'|b c.sto" '«d e.sto»|d e.sto' \
    '"~/f g.sto"|home/f g.sto' '~/"h i.sto"|home/h i.sto' 'j\ k.sto|j k.sto' "ann's.sto|ann's.sto" \
    '$(touch${IFS}run);*.sto|$(touch${IFS}run);*.sto' '~l.sto|~l.sto' 'гра.sto|гра.sto'; do
    typing "save ${row%|*}"
    HOME=$scratch/home sample
    [ -f "${row#*|}" ] || fail "save ${row%|*} did not write ${row#*|}"
    eval "plays $(grep -e '^  --resume ' out) </dev/null"
done
[ ! -e run ] || fail 'the advice ran a part of the name'
typing 'save "open.sto' 'save ""' 'save "' 'save ~/nowhere.sto'
HOME='' sample
counts 3 'between two quotes'
shows 'HOME does not say'
lacks Saved.

# Nothing else is overwritten, and another game only after a yes.
cp game.sto before
echo precious >notes.txt
typing 'save notes.txt' 'save .' 'save missing/game.sto' save no
sample
counts 2 'exists and is not a saved game'
shows 'Not saved: missing/game.sto: No such file' 'already holds a saved game'
lacks 'Saved.'
[ "$(cat notes.txt)" = precious ] || fail 'a stranger was overwritten'
same before game.sto

# A write that fails, as on a full disk, leaves the old save and no litter.
typing undo save
(ulimit -f 0 && play --resume game.sto <in 2>&1) | cat >out
shows 'Not saved: game.sto: File too large' 'left unfinished'
same before game.sto
[ "$(echo game.sto*)" = game.sto ] || fail 'a temporary file was left'

ln -s game.sto link.sto
typing 'save link.sto' yes
sample
[ -L link.sto ] || fail 'a link was replaced'
[ "$(seats_in game.sto)" = human,human,human ] || fail 'the save was not replaced'

sed 's/QH=0/QH=1/' before >damaged.sto
exits 1 play --resume damaged.sto
shows "damaged.sto:$(grep -n QH=1 damaged.sto | cut -d: -f1): QH=1"
