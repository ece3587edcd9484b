#include "cli/interrupt.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace nimber::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<Engine*> engine_to_cancel = nullptr;
std::atomic<bool> interrupted = false;

void on_interrupt(int /*signal*/) {
  Engine* const running = engine_to_cancel;
  if (interrupted.exchange(true) || running == nullptr) _exit(kExitInterrupted);
  running->cancel();
}

}  // namespace

void cancel_on_interrupt(Engine* engine) {
  engine_to_cancel = engine;
  std::signal(SIGINT, on_interrupt);
}

bool was_interrupted() { return interrupted; }

}  // namespace nimber::cli
