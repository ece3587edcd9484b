// libFuzzer's entry. NIMBER_FUZZ names the reader to feed; scripts/fuzz builds and runs it.
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/spreadsheet.h"
#include "nimber/nimber.h"

namespace nimber {
namespace {

// Short, so that the time goes on new inputs and not on solving hard ones.
constexpr double kSecondsForEachLine = 0.02;

// Whatever the line, the answer must be JSON, and the position that it echoes must read back.
void ask(std::string_view line, std::optional<std::string> checkpoint = {}) {
  Options options{.format = Format::json,
                  .timeout_seconds = kSecondsForEachLine,
                  .checkpoint = std::move(checkpoint)};
  Engine engine(options);
  std::ostringstream out;
  const Status status = engine.ask(line, out, out);
  if (out.str().empty()) return;
  const auto answer = nlohmann::json::parse(out.str());
  if (status != Status::answered) return;
  if (answer.contains("moves") &&
      engine.ask("who " + answer["position"].get<std::string>(), out, out) == Status::bad_input &&
      !answer["misere"].get<bool>()) {
    std::cerr << out.str();
    std::abort();
  }
  if (options.checkpoint) return;
  options.format = line.size() % 2 == 0 ? Format::text : Format::svg;
  Engine(options).ask(line, out, out);
}

// With a true checksum, as nearly every input would otherwise stop there.
void resume_from(std::string bytes) {
  uint64_t checksum = 0xcbf29ce484222325;
  for (const unsigned char byte : bytes) checksum = (checksum ^ byte) * 0x100000001b3;
  for (int place = 0; place < 8; ++place) bytes += static_cast<char>(checksum >> 8 * place);
  const auto path =
      std::filesystem::temp_directory_path() / ("nimber-fuzz-" + std::to_string(getpid()));
  std::ofstream(path, std::ios::binary) << bytes;
  ask("period octal 0.56 up to 20000", path);
  std::filesystem::remove(path);
}

using Target = void (*)(const std::string& input);

Target chosen_target() {
  const std::map<std::string, Target> targets{
      {"lines", [](const std::string& input) { ask(input); }},
      {"rules", [](const std::string& input) { ask("why " + input + " from 9"); }},
      {"edges", [](const std::string& input) { ask("hackenbush(\"" + input + "\")"); }},
      {"checkpoints", [](const std::string& input) { resume_from(input); }},
      {"csv", [](const std::string& input) {
         if (!cli::row_continues(input)) ask(cli::line_for_row(input, "nim").line);
       }}};
  const char* const name = std::getenv("NIMBER_FUZZ");
  return targets.at(name != nullptr ? name : "lines");
}

}  // namespace
}  // namespace nimber

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  static const nimber::Target target = nimber::chosen_target();
  target(std::string(bytes, bytes + size));
  return 0;
}
