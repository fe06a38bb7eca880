/** @file
 */
#ifndef STO_POSITION_H
#define STO_POSITION_H

#include "game.h"

#endif
