// libedit is loaded only when a prompt opens: linking it would slow every other start.
#include "cli/line_editor.h"

#include <dlfcn.h>
#include <histedit.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <iostream>

namespace nimber::cli {

// NOLINTBEGIN(bugprone-macro-parentheses): it declares `name`
#define NIMBER_FROM_LIBEDIT(name) \
  decltype(::name)* name = reinterpret_cast<decltype(::name)*>(dlsym(handle, #name))
// NOLINTEND(bugprone-macro-parentheses)

struct LineEditor::Library {
  // libedit's callbacks are given only the editor, and finding the rest needs libedit.
  static inline Library* open = nullptr;

  void* handle;
  std::function<std::vector<std::string>()> words;
  NIMBER_FROM_LIBEDIT(el_init);
  NIMBER_FROM_LIBEDIT(el_end);
  NIMBER_FROM_LIBEDIT(el_set);
  NIMBER_FROM_LIBEDIT(el_wset);
  NIMBER_FROM_LIBEDIT(el_gets);
  NIMBER_FROM_LIBEDIT(el_line);
  NIMBER_FROM_LIBEDIT(el_insertstr);
  NIMBER_FROM_LIBEDIT(history_init);
  NIMBER_FROM_LIBEDIT(history_end);
  NIMBER_FROM_LIBEDIT(history);
  EditLine* editor = el_init("nimber", stdin, stdout, stderr);
  History* past = history_init();
  HistEvent event{};
  std::string prompt;

  void set_up() {
    constexpr int kLinesRemembered = 1000;
    open = this;
    history(past, &event, H_SETSIZE, kLinesRemembered);
    history(past, &event, H_SETUNIQUE, 1);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_HIST, history, past);
    el_set(editor, EL_PROMPT, +[](EditLine* /*editor*/) { return open->prompt.data(); });
    // el_set would leak its copies of these two strings.
    el_wset(
        editor, EL_ADDFN, L"complete", L"Complete a word",
        +[](EditLine* /*editor*/, int /*key*/) { return open->complete(); });
    el_set(editor, EL_BIND, "^I", "complete", nullptr);
  }

  // Adds what all the fitting words share, and lists them if that is nothing.
  unsigned char complete() const {
    const LineInfo& line = *el_line(editor);
    std::string typed(line.buffer, line.cursor);
    typed.erase(0, typed.find_last_not_of("abcdefghijklmnopqrstuvwxyz_") + 1);
    std::vector<std::string> fitting = words();
    std::erase_if(fitting, [&](const std::string& word) { return !word.starts_with(typed); });
    if (fitting.empty()) return CC_ERROR;
    const std::string& first = fitting.front();
    const std::string& last = fitting.back();
    std::string shared(first.begin(),
                       std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first);
    if (first == last) shared += ' ';
    if (shared != typed) {
      el_insertstr(editor, shared.substr(typed.size()).c_str());
      return CC_REFRESH;
    }
    std::cout << '\n';
    for (const std::string& word : fitting) std::cout << word << "  ";
    std::cout << '\n' << std::flush;
    return CC_REDISPLAY;
  }
};

LineEditor::LineEditor(std::function<std::vector<std::string>()> words) {
  for (const char* const name : {"libedit.so.2", "libedit.so.0", "libedit.dylib"}) {
    void* const handle = dlopen(name, RTLD_NOW);
    if (handle == nullptr) continue;
    std::setlocale(LC_CTYPE, "");
    library_ = std::make_unique<Library>(Library{handle, std::move(words)});
    library_->set_up();
    return;
  }
}

LineEditor::~LineEditor() {
  if (!library_) return;
  library_->el_end(library_->editor);
  library_->history_end(library_->past);
}

std::optional<std::string> LineEditor::read(std::string prompt) {
  std::string line;
  errno = 0;
  if (!library_) {
    std::cout << prompt << std::flush;
    if (std::getline(std::cin, line)) return line;
    return {};
  }
  library_->prompt = std::move(prompt);
  int size = 0;
  const char* const typed = library_->el_gets(library_->editor, &size);
  if (typed == nullptr) {
    const bool was_signalled = size < 0 && errno == EINTR;
    std::cout << '\n' << std::flush;
    return was_signalled ? std::optional(line) : std::nullopt;
  }
  line = typed;
  line.erase(line.find_last_not_of(" \n") + 1);
  if (!line.empty()) library_->history(library_->past, &library_->event, H_ENTER, line.c_str());
  return line;
}

}  // namespace nimber::cli
