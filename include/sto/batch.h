/** @file
 */
#ifndef STO_BATCH_H
#define STO_BATCH_H

#include "game.h"

#endif
