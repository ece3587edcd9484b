// What one engine keeps from question to question. Dropping it frees every cache.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "base/budget.h"
#include "values/forms.h"

namespace nimber::detail {

class Context {
 public:
  explicit Context(Budget& shared_budget) : budget(shared_budget), forms(shared_budget) {}

  // The object kept under `key`, made on first use: how a game's tables outlive a question.
  template <class Kept, class... Arguments>
  std::shared_ptr<Kept> keep(std::string_view key, Arguments&&... arguments) {
    auto found = kept_.find(key);
    if (found == kept_.end()) {
      found =
          kept_.emplace(key, std::make_shared<Kept>(std::forward<Arguments>(arguments)...)).first;
    }
    return std::static_pointer_cast<Kept>(found->second);
  }

  Budget& budget;
  Forms forms;

 private:
  std::map<std::string, std::shared_ptr<void>, std::less<>> kept_;
};

}  // namespace nimber::detail
