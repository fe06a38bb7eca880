/** @file
 */
#ifndef STO_FAULT_H
#define STO_FAULT_H

#include "game.h"

#endif
