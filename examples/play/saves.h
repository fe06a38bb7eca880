/* Saved games. One is the text of the record, so that undo outlives it, under a comment that says
 * who sits where. */
#ifndef PLAY_SAVES_H
#define PLAY_SAVES_H

#include "session.h"

/* Saves to `path` or, if that is empty, where the game was last saved, and says how it went. */
void save_session(session *play, const char *path);

/* False if the file is not a save of this program. */
bool read_saved_seats(const char *path, seating *seats);

#endif
