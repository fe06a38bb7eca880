/* Lists in the caller's buffers: count everything, and store what fits. */
#ifndef STO_LIB_BASE_BUFFER_H
#define STO_LIB_BASE_BUFFER_H

#include <stddef.h>
#include <sto/status.h>

static inline sto_status sto_check_buffer(const void *buffer, int32_t capacity)
{
    if (capacity < 0) {
        return STO_ERROR_RANGE;
    }
    return buffer == NULL && capacity > 0 ? STO_ERROR_NULL : STO_OK;
}

/* The opening check of a function that lists something about a handle. */
static inline sto_status sto_check_listing(const void *handle, const void *buffer, int32_t capacity)
{
    return handle == NULL ? STO_ERROR_NULL : sto_check_buffer(buffer, capacity);
}

static inline int32_t sto_append(int32_t *items, int32_t capacity, int32_t count, int32_t item)
{
    if (count < capacity) {
        items[count] = item;
    }
    return count + 1;
}

#endif
