/* What people have written beside a record's steps. */
#ifndef STO_LIB_RECORD_NOTES_H
#define STO_LIB_RECORD_NOTES_H

#include "base_libc.h"

#include <stdint.h>

/* All zero is an empty set of notes. */
typedef struct sto_notes {
    int32_t count;
} sto_notes;

/* Fills `to`, which is empty. Returns false if memory runs out; `to` can then still be released. */
static inline bool sto_notes_copy(sto_notes *to, const sto_notes *from)
{
    *to = *from;
    return true;
}

static inline void sto_notes_release(sto_notes *notes)
{
    notes->count = 0;
}

/* Drops the comments on the steps after `step`. */
static inline void sto_notes_drop_after(sto_notes *notes, int32_t step)
{
    (void)notes;
    (void)step;
}

#endif
