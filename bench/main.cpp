// usage: nimber_bench [TEXT]    runs the races whose name contains TEXT
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <vector>

#include "race.h"

namespace nimber::bench {
namespace {

constexpr int kRounds = 3;

std::vector<Race>& races() {
  static std::vector<Race> entered;
  return entered;
}

struct Lap {
  double seconds = 1e9;
  long peak_megabytes = 0;
  size_t result_hash = 0;
};

// Each lap has a process of its own, so that it starts cold and its peak memory is its own.
Lap run_lap(const Runner& runner) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
  Lap lap;
  const pid_t child = fork();
  if (child == 0) {
    const auto start = std::chrono::steady_clock::now();
    const std::string result = runner();
    lap.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    lap.result_hash = std::hash<std::string>{}(result);
    _exit(write(ends[1], &lap, sizeof lap) == sizeof lap ? 0 : 1);
  }
  close(ends[1]);
  const bool finished = read(ends[0], &lap, sizeof lap) == sizeof lap;
  close(ends[0]);
  rusage usage{};
  wait4(child, nullptr, 0, &usage);
  if (!finished) throw std::runtime_error("a runner failed");
  lap.peak_megabytes = usage.ru_maxrss / 1024;
  return lap;
}

void run(const Race& race) {
  const auto quicker = [](const Lap& a, const Lap& b) { return a.seconds < b.seconds; };
  Lap ours;
  Lap theirs;
  for (int round = 0; round < kRounds; ++round) {
    ours = std::min(ours, run_lap(race.nimber), quicker);
    theirs = std::min(theirs, run_lap(race.baseline), quicker);
    if (ours.result_hash != theirs.result_hash) throw std::runtime_error(race.work + ": disagree");
  }
  std::printf("| %s | %.3f | %ld | %s | %.3f | %.2f |\n", race.work.c_str(), ours.seconds,
              ours.peak_megabytes, race.baseline_name.c_str(), theirs.seconds,
              theirs.seconds / ours.seconds);
  std::fflush(stdout);
}

}  // namespace

bool enter(Race race) {
  races().push_back(std::move(race));
  return true;
}

std::string output_of(const std::string& command) {
  FILE* const stream = popen(command.c_str(), "r");
  if (stream == nullptr) throw std::runtime_error("cannot run " + command);
  std::string output;
  std::array<char, 1 << 16> block{};
  while (const size_t size = fread(block.data(), 1, block.size(), stream)) {
    output.append(block.data(), size);
  }
  if (pclose(stream) != 0) throw std::runtime_error(command + " failed");
  return output;
}

}  // namespace nimber::bench

int main(int count, char** arguments) try {
  std::puts("| work | nimber s | MB | baseline | s | speed-up |\n|---|---|---|---|---|---|");
  std::fflush(stdout);
  for (const auto& race : nimber::bench::races()) {
    if (count < 2 || race.work.find(arguments[1]) != std::string::npos) nimber::bench::run(race);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
