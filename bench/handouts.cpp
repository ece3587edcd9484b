// Start-up, streaming, and closed forms at large sizes.
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "base/text.h"
#include "nimber/nimber.h"
#include "race.h"

namespace nimber::bench {
namespace {

using detail::concat;

Runner thousand_starts(const std::string& command) {
  return [command] {
    return output_of(concat("for i in $(seq 1000); do '", command, "' 3 5 11; done >/dev/null"));
  };
}

// Made once, beside the program, and never while the clock runs.
const std::string& nim_positions() {
  static const std::string path = [] {
    const auto file = std::filesystem::path(NIMBER_PROGRAM).replace_filename("nim_positions.txt");
    if (std::filesystem::exists(file)) return file.string();
    std::mt19937 random(1);
    std::ofstream out(file);
    for (int line = 0; line < 1'000'000; ++line) {
      out << 1 + random() % 999 << ' ' << 1 + random() % 999 << ' ' << 1 + random() % 999 << '\n';
    }
    return file.string();
  }();
  return path;
}

Runner answering_positions(const std::string& command) {
  return [line = concat(command, " <'", nim_positions(), "' | cksum")] { return output_of(line); };
}

// Ten lines of one size against one line ten times as large: a speed-up of 1 is linear growth.
bool enter_growth(const std::string& work, size_t size,
                  const std::function<std::string(size_t)>& line_of) {
  const auto asking = [line_of](size_t parts, int times) {
    return [=] {
      for (int time = 0; time < times; ++time) {
        std::ostringstream out;
        if (Engine({.format = Format::json}).ask(line_of(parts), out, out) != Status::answered)
          return out.str();
      }
      return std::string();
    };
  };
  return enter({work, "ten of a tenth the size", asking(size, 1), asking(size / 10, 10)});
}

std::string random_chips(size_t count, std::string_view colours, std::mt19937& random) {
  std::string chips(count, ' ');
  for (char& chip : chips) chip = colours[random() % colours.size()];
  return chips;
}

std::string many_parts(size_t count, const std::function<std::string(std::mt19937&)>& part) {
  std::mt19937 random(1);
  std::string line = part(random);
  while (--count > 0) line += " + " + part(random);
  return line;
}

const bool kHandoutRaces =
    enter({"start 1000 times: 3 5 11", "empty C++ program", thousand_starts(NIMBER_PROGRAM),
           thousand_starts(EMPTY_PROGRAM)}) &&
    enter({"a million Nim positions to JSON", "Python script",
           answering_positions("'" NIMBER_PROGRAM "' --json --file -"),
           answering_positions("python3 '" BENCH_DIR "/nim.py'")}) &&
    enter_growth("100,000 Nim piles", 100'000,
                 [](size_t size) {
                   return many_parts(size, [](auto& random) { return concat(random()); });
                 }) &&
    enter_growth("100,000 chip piles", 100'000,
                 [](size_t size) {
                   return many_parts(size,
                                     [](auto& random) { return random_chips(8, "BRW", random); });
                 }) &&
    enter_growth("1,000 Lasker piles of 1,000 digits", 1000,
                 [](size_t size) {
                   return many_parts(size, [](auto& random) {
                     return concat("lasker(", random_chips(1000, "123456789", random), ')');
                   });
                 }) &&
    enter_growth("a pile of a million chips", 1'000'000, [](size_t size) {
      std::mt19937 random(1);
      return random_chips(size, "BR", random);
    });

}  // namespace
}  // namespace nimber::bench
