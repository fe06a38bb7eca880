/* Who sits where, kept in a record's tags. */
#ifndef PLAY_SAVED_SEATS_H
#define PLAY_SAVED_SEATS_H

#include "../common/players.h"

sto_status store_seats(sto_record *record, const seating *seats);

/* False if the record does not say. If it says something unreadable, that is printed too. */
bool recall_seats(const char *path, const sto_record *record, seating *seats);

#endif
