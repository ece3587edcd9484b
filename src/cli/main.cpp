// The command line: it hands lines to the engine, and knows no game.
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "cli/arguments.h"

namespace nimber::cli {
namespace {

constexpr int kExitCannotWrite = 1;
constexpr int kExitInterrupted = 128 + SIGINT;

// A signal handler can reach nothing but globals.
std::atomic<Engine*> engine_to_cancel = nullptr;
std::atomic<bool> interrupted = false;

void cancel_on_interrupt(Engine& engine) {
  engine_to_cancel = &engine;
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) {
    interrupted = true;
    Engine* const running = engine_to_cancel;
    if (running == nullptr) _exit(kExitInterrupted);
    running->cancel();
  };
  // A second Ctrl-C ends the program at once.
  action.sa_flags = SA_RESETHAND;
  sigaction(SIGINT, &action, nullptr);
}

int exit_status_for(Status status) {
  return status == Status::bad_input       ? kExitBadInput
         : status == Status::limit_reached ? kExitLimit
                                           : 0;
}

bool open_to_read(const std::string& name, std::ifstream& file) {
  file.open(name, std::ios::binary);
  if (file && !std::filesystem::is_directory(name)) return true;
  std::cerr << "Cannot read " << name << ": " << std::strerror(file ? EISDIR : errno) << ".\n";
  return false;
}

// @NAME stands for that file's text, in quotes, with | between its lines.
std::optional<std::string> with_files_read(std::string word) {
  for (size_t at = 0; (at = word.find('@', at)) != std::string::npos;) {
    const size_t end = std::min(word.find_first_of(at == 0 ? "" : ") ", at), word.size());
    const std::string name = word.substr(at + 1, end - at - 1);
    std::ifstream file;
    if (!open_to_read(name, file)) return {};
    std::string text = "\"";
    for (std::string line; std::getline(file, line); text += line) {
      std::replace(line.begin(), line.end(), '"', ' ');
      if (text.size() > 1) text += '|';
    }
    word.replace(at, end - at, text += '"');
    at += text.size();
  }
  return word;
}

int answer_words(const std::vector<std::string>& words, Engine& engine) {
  std::string line;
  for (const std::string& word : words) {
    const std::optional<std::string> read = with_files_read(word);
    if (!read) return kExitBadInput;
    line += *read + ' ';
  }
  const Status status = engine.ask(line, std::cout, std::cerr);
  const auto names_file = [](const std::string& word) { return access(word.c_str(), F_OK) == 0; };
  if (status == Status::bad_input && std::any_of(words.begin(), words.end(), names_file)) {
    std::cerr
        << "A word here names a file. If the shell put it there in place of `*`, quote the line\n"
           "or write `star3` for `*3`. To read a file, use --file.\n";
  }
  return exit_status_for(status);
}

int answer_lines(std::istream& input, const Options& options, Engine& engine) {
  Status worst = Status::answered;
  std::ostringstream errors;
  std::string line;
  for (size_t number = 1; !interrupted && std::cout; ++number) {
    // Whoever is typing, or piping, sees each answer before sending the next line.
    const bool may_wait = input.rdbuf()->in_avail() <= 0;
    if (may_wait) {
      std::cout.flush();
      engine_to_cancel = nullptr;
    }
    if (!std::getline(input, line)) break;
    if (may_wait) engine_to_cancel = &engine;
    const Status status = engine.ask(line, std::cout, errors);
    if (status != Status::answered && worst != Status::bad_input) worst = status;
    if (options.format == Format::json) continue;
    if (status != Status::answered) std::cerr << "Line " << number << ":\n" << errors.str();
    const size_t start = line.find_first_not_of(" \t\r");
    if (start != std::string::npos && line[start] != '#') std::cout << '\n';
    errors.str("");
  }
  return exit_status_for(worst);
}

int answer_file(const std::string& name, const Options& options, Engine& engine) {
  if (name == "-") return answer_lines(std::cin, options, engine);
  std::ifstream file;
  return open_to_read(name, file) ? answer_lines(file, options, engine) : kExitBadInput;
}

int run(const Arguments& arguments) {
  Engine engine(arguments.options);
  cancel_on_interrupt(engine);
  const int status = arguments.file ? answer_file(*arguments.file, arguments.options, engine)
                                    : answer_words(arguments.words, engine);
  engine_to_cancel = nullptr;
  if (!std::cout.flush()) {
    std::cerr << "The answer could not be written: " << std::strerror(errno) << ".\n";
    return kExitCannotWrite;
  }
  return interrupted ? kExitInterrupted : status;
}

}  // namespace
}  // namespace nimber::cli

int main(int count, char** arguments) try {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const nimber::cli::Arguments read = nimber::cli::read_arguments(count, arguments);
  return read.exit_status ? *read.exit_status : nimber::cli::run(read);
} catch (const std::exception& error) {
  std::cerr << "nimber failed: " << error.what() << '\n';
  return 1;
}
