// The file from which a search for a period resumes. docs/heaps.md gives its format.
#pragma once

#include "solve/heaps/long_run/hunt.h"

namespace nimber::detail {

struct Checkpoint {
  HeapValues values;
  Trail trail;  // without milestones if no hunt had begun
};

// Empty if there is no such file. Throws an InputError if it is anything but a sound checkpoint of
// this code.
Checkpoint read_checkpoint(const std::string& path, const HeapCode& code, Budget& budget);

// The file is either replaced whole, or left as it was with an InputError.
void write_checkpoint(const std::string& path, const HeapCode& code, const HeapValues& values,
                      const Trail& trail);

}  // namespace nimber::detail
