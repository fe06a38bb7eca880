/* One sitting at the table: the game, who plays it, and where it is saved. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "../common/input.h"
#include "../common/narrate.h"
#include "../common/setup.h"
#include "typed_path.h"

typedef struct session {
    sto_record *record;
    seating seats;
    cast cast;
    int32_t pause;             /* milliseconds before a computer's move */
    char save_path[PATH_SIZE]; /* the file that holds this game, or empty */
} session;

/* Plays until the game ends or the people leave. False after an error, which it has printed. */
bool run_session(session *play);

#endif
