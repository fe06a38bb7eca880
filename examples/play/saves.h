/* Saved games. One is the text of the record, so that undo and comments outlive it. */
#ifndef PLAY_SAVES_H
#define PLAY_SAVES_H

#include "session.h"

/* Saves under a name as it was typed or, if that is empty, where the game was last saved. It says
 * how that went. */
void save_session(session *play, const char *name);

/* Notes that the game, as it is now, is that game of that file. */
void remember_save(session *play, const char *path, int32_t number, int32_t games);

void print_how_to_resume(const session *play);

#endif
