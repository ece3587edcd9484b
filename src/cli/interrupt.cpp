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

void only_cancel_on_interrupt(Engine& engine) {
  engine_to_cancel = &engine;
  struct sigaction action{};  // with no SA_RESTART, so that a wait for a key ends too
  action.sa_handler = [](int /*signal*/) {
    if (Engine* const running = engine_to_cancel) running->cancel();
  };
  sigaction(SIGINT, &action, nullptr);
}

bool was_interrupted() { return interrupted; }

}  // namespace nimber::cli
