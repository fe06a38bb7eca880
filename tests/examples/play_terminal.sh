#!/bin/sh
# play and simulate on a terminal, which the script program of util-linux provides.
# shellcheck source=tests/examples/common.sh
. "$(dirname "$0")/common.sh"

script --version 2>&1 | grep -q util-linux || exit 77
export TERM=xterm SHELL=/bin/sh
escape=$(printf '\033')

on_terminal() {
    exits 0 script -qec "$1" /dev/null <in
}

typing quit
on_terminal 'play --seed 7 --pause 0'
shows 'Your card?' "${escape}[31m"
on_terminal 'NO_COLOR=1 play --seed 7 --pause 0'
shows 'Your card?'
lacks "$escape"

# The game waits at its end, where the last decision can still be undone or saved.
typing resign yes hint 'save over.sto' undo quit
on_terminal 'play --seed 7 --pause 0'
shows 'You lose.' 'only on your turn' 'Saved.' 'Undone.' 'left unfinished'
grep -q '^resign 0$' over.sto || fail 'the finished game was not saved'

# People who share the keyboard see a hand only on the private screen, and only after asking.
typing '' 1 3 9c '' quit
on_terminal 'play --variant sto52 --seed 7 --players 3 --humans 3'
counts 1 'type 3 .*type 3 .*Type 3 first'
counts 1 '│.*Q♥'
lacks '6♦'
awk '/\[\?1049h/ { private = 1 } /\[\?1049l/ { private = 0 } /│/ && !private { exit 1 }' out ||
    fail 'a hand was shown on the shared screen'

# While the keyboard is handed over, what shows no card works, and the rest is refused aloud.
typing hint undo resign 9c 'save h.sto' score quit
on_terminal 'play --variant sto52 --seed 7 --players 3 --humans 3'
counts 4 'Type 3 first'
shows 'Saved.' 'Lives' 'left unfinished'
lacks │ → resigns
exits 0 replay h.sto

# Ctrl-Z wipes the private screen, even inside a question, and the hand must be asked for again.
mkfifo keys
: >out
script -qec "sh -mc 'play --variant sto52 --seed 7 --players 3 --humans 3; echo STOPPED; fg'" \
    /dev/null <keys >out 2>&1 &
exec 3>keys
printf '3\nresign\n' >&3
waits_for 1 'Give up this game?'
printf '\032' >&3
waits_for 2 'type 3 when'
echo quit >&3
wait $! || fail 'the game did not go on after Ctrl-Z'
exec 3>&-
counts 1 '│.*Q♥'
counts 1 '\[\?1049l'
awk '/\[\?1049l/ { left = 1 } /STOPPED/ { exit !left }' out || fail 'the hand was left showing'
shows STOPPED 'left unfinished'

# The width is the terminal's own.
typing quit
on_terminal 'stty cols 50; NO_COLOR=1 play --seed 7 --pause 0'
counts 2 '^  ┌'

: >in
on_terminal 'simulate --games 200 --threads 1'
shows '░░  50%' 'Games finished: 200.'
