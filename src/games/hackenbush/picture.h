#pragma once

#include "position/picture.h"
#include "solve/hackenbush/bush.h"

namespace nimber::detail {

// Every edge of the bush is joined to the ground. A large one has no picture.
Picture picture_of(const Bush& bush);

}  // namespace nimber::detail
