/* Checks of the engine against itself. They run only where STO_DEBUG is defined, so that a plain
 * `cc` of these sources never aborts. */
#ifndef STO_LIB_BASE_DEBUG_H
#define STO_LIB_BASE_DEBUG_H

#ifdef STO_DEBUG
#include <assert.h>
#define STO_ASSERT(condition) assert(condition)
#else
#define STO_ASSERT(condition) ((void)(0 && (condition)))
#endif

#endif
