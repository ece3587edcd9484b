#include "base/error.h"

#include <new>

#include "base/text.h"

namespace nimber::detail {

std::optional<Fault> fault_in(FunctionRef<void()> work) {
  try {
    work();
    return {};
  } catch (const InputError& error) {
    return Fault{.message = printable(error.what()), .place = error.place};
  } catch (const LimitError& error) {
    return Fault{.is_limit = true, .message = printable(error.what())};
  } catch (const std::bad_alloc&) {
    return Fault{.is_limit = true, .message = "The machine ran out of memory."};
  }
}

}  // namespace nimber::detail
