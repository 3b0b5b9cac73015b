// Runs one block at a time. A thread keeps a fiber only while it waits for others, and each warp
// runs as far as it can before the next starts, which exposes a missing barrier.
#include "runtime.h"

#include <link.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <map>

uint3 threadIdx, blockIdx;
dim3 blockDim, gridDim;

namespace cpu {

// As a float of any width these bytes are NaN.
constexpr int POISON = 0xFF;
constexpr size_t STACK = 256 << 10, MOAT = 256 << 20, MARGIN = 4096;

alignas(1024) char dynamic_shared[1 << 20];
size_t shared_allowed;
int lane;

namespace {

enum State { NEW, READY, MEETING, ASKING, BARRIER, DONE };
using Place = void* [5];

struct Thread {
  State state;
  uint3 index;
  unsigned mask;
  unsigned long long value;
  const Meeting* meeting;
  Place place;
};

Thread threads[1024], *current;
Meeting meetings[32];
Place scheduler, fibers[1024];
int idle[1024], idle_count, made, count, votes, tally;
void (*body)(void*);
void* body_closure;
long long launches;
sigjmp_buf way_out;
std::map<void*, size_t> allocations;

[[gnu::noipa]] void jump(Place to) { __builtin_longjmp(to, 1); }
[[gnu::noipa]] void pass(Place from, Place to) {
  if (!__builtin_setjmp(from)) jump(to);
}

void enter(Thread* thread) {
  current = thread, threadIdx = thread->index, lane = (thread - threads) % 32;
}

void fiber() {
  for (int own = made++;;) {
    body(body_closure);
    current->state = DONE;
    if (lane < 31 && current + 1 < threads + count && current[1].state == NEW) {
      enter(current + 1);
      continue;
    }
    idle[idle_count++] = own;
    pass(fibers[own], scheduler);
  }
}

[[gnu::noipa]] void start_fiber() {
  static char* stacks = (char*)mmap(nullptr, 1024 * STACK, PROT_READ | PROT_WRITE,
                                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  static ucontext_t context;
  getcontext(&context);
  mprotect(stacks + made * STACK, getpagesize(), PROT_NONE);
  // Staggered, or the tops of all the stacks would share a few cache sets.
  context.uc_stack = {stacks + made * STACK, 0, STACK - made % 64 * 448};
  makecontext(&context, fiber, 0);
  if (!__builtin_setjmp(scheduler)) setcontext(&context);
}

void wait(State state) {
  current->state = state;
  pass(current->place, scheduler);
}

template <class Test>
unsigned lanes_where(Thread* warp, int lanes, Test test) {
  unsigned found = 0;
  for (int i = 0; i < lanes; ++i) found |= unsigned(test(warp[i])) << i;
  return found;
}

// Frees the lanes whose company is complete. Lanes that have exited are not waited for.
bool release(Thread* warp, int lanes) {
  unsigned alive = lanes_where(warp, lanes, [](Thread& t) { return t.state != DONE; });
  for (State wanted : {MEETING, ASKING}) {
    bool freed = false;
    for (int i = 0; i < lanes; ++i) {
      Thread first = warp[i];
      if (first.state != wanted) continue;
      unsigned present = lanes_where(warp, lanes, [&](Thread& t) {
        return t.state == wanted && (wanted == ASKING ? t.value == first.value : t.mask == first.mask);
      });
      if (wanted == MEETING && present != (first.mask & alive)) continue;
      meetings[i].present = present, freed = true;
      for (int j = 0; j < 32; ++j) {
        meetings[i].values[j] = present >> j & 1 ? warp[j].value : ~0ull;
        if (present >> j & 1) warp[j].state = READY, warp[j].meeting = meetings + i;
      }
    }
    if (freed) return true;
  }
  return false;
}

void run_warp(Thread* warp, int lanes) {
  do {
    for (Thread* thread = warp; thread < warp + lanes; ++thread) {
      if (thread->state > READY) continue;
      enter(thread);
      if (thread->state == READY) pass(scheduler, thread->place);
      else if (idle_count) pass(scheduler, fibers[idle[--idle_count]]);
      else start_fiber();
    }
  } while (release(warp, lanes));
}

void run_block() {
  for (int i = 0; i < count; ++i) threads[i].state = NEW;
  for (bool waiting = true; waiting;) {
    votes = waiting = 0;
    for (int i = 0; i < count; i += 32) run_warp(threads + i, std::min(32, count - i));
    tally = votes;
    for (int i = 0; i < count; ++i) {
      if (threads[i].state == BARRIER) threads[i].state = READY, waiting = true;
      else if (threads[i].state != DONE) fail(DEADLOCK);
    }
  }
}

struct Span {
  void* start;
  size_t size;
};

// Static shared memory is the thread-local storage of the library that holds this code.
Span static_shared(void* code) {
  Span span{code, 0};
  dl_iterate_phdr(
      [](dl_phdr_info* library, size_t, void* data) {
        Span& span = *(Span*)data;
        size_t size = 0, offset = (size_t)span.start - library->dlpi_addr;
        bool holds = false;
        for (auto* part = library->dlpi_phdr; part < library->dlpi_phdr + library->dlpi_phnum; ++part) {
          if (part->p_type == PT_LOAD) holds |= offset - part->p_vaddr < part->p_memsz;
          if (part->p_type == PT_TLS) size = part->p_memsz;
        }
        if (holds && library->dlpi_tls_data) span = {library->dlpi_tls_data, size};
        return int(holds);
      },
      &span);
  return span;
}

bool is_poison(const char* from, const char* to) {
  return std::all_of(from, to, [](char byte) { return byte == char(POISON); });
}

size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

void on_signal(int number) {
  if (number == SIGSEGV || number == SIGBUS) fail(ADDRESS);
  // The compiler's alignment checks trap.
  fail(number == SIGILL || number == SIGTRAP ? MISALIGNED : number == SIGVTALRM ? SLOW : TRAP);
}

}  // namespace

void fail(Fault fault) { siglongjmp(way_out, fault); }

const Meeting& meet(unsigned mask, unsigned long long value) {
  if (!(mask >> lane & 1)) fail(MASK);
  current->mask = mask, current->value = value;
  wait(MEETING);
  return *current->meeting;
}

unsigned active_lanes() {
  current->value = (size_t)__builtin_return_address(0);
  wait(ASKING);
  return current->meeting->present;
}

int barrier(bool predicate) {
  votes += predicate;
  wait(BARRIER);
  return tally;
}

void launch(dim3 grid, dim3 block, size_t shared, void (*thread)(void*), void* closure) {
  double size = double(block.x) * block.y * block.z;
  if (size < 1 || size > 1024 || block.z > 64) fail(CONFIGURATION);
  if (int(grid.x) < 1 || grid.y - 1 >= 65535 || grid.z - 1 >= 65535) fail(CONFIGURATION);
  if (shared > MOST_SHARED) fail(SHARED);
  if (shared > shared_allowed) fail(CONFIGURATION);
  gridDim = grid, blockDim = block, count = size, body = thread, body_closure = closure;
  ++launches;
  for (unsigned i = 0; i < size; ++i)
    threads[i].index = {i % block.x, i / block.x % block.y, i / block.x / block.y};
  Span statics = static_shared((void*)thread);
  memset(dynamic_shared + shared, POISON, MARGIN);
  for (blockIdx.z = 0; blockIdx.z < grid.z; ++blockIdx.z)
    for (blockIdx.y = 0; blockIdx.y < grid.y; ++blockIdx.y)
      for (blockIdx.x = 0; blockIdx.x < grid.x; ++blockIdx.x) {
        memset(statics.start, POISON, statics.size);
        memset(dynamic_shared, POISON, shared);
        run_block();
      }
  current = nullptr;
  if (!is_poison(dynamic_shared + shared, dynamic_shared + shared + MARGIN)) fail(ADDRESS);
}

// It ends within 16 bytes of unmapped memory.
void* device_allocate(size_t size) {
  size_t mapped = round_up(size + MARGIN, getpagesize());
  char* start = (char*)mmap(nullptr, mapped + 2 * MOAT, PROT_NONE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED || mprotect(start + MOAT, mapped, PROT_READ | PROT_WRITE)) return nullptr;
  memset(start + MOAT, POISON, mapped);
  char* memory = start + MOAT + mapped - round_up(size, 16);
  allocations[memory] = size;
  return memory;
}

bool device_free(void* memory) {
  auto found = allocations.extract(memory);
  if (!found) return !memory;
  size_t size = found.mapped(), mapped = round_up(size + MARGIN, getpagesize());
  char *first = (char*)memory, *end = first + round_up(size, 16);
  bool intact = is_poison(end - mapped, first) && is_poison(first + size, end);
  munmap(end - mapped - MOAT, mapped + 2 * MOAT);
  return intact;
}

// Calls the entry, and turns whatever would end the process into a fault.
extern "C" int run_guarded(void (*entry)(void*, void*), void* arguments, void* shape, int seconds,
                           long long* launched) {
  static char spare[1 << 16];
  stack_t stack{spare, 0, sizeof spare}, earlier_stack;
  sigaltstack(&stack, &earlier_stack);
  constexpr int SIGNALS[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT, SIGVTALRM};
  struct sigaction action{}, earlier[NSIG];
  action.sa_handler = on_signal, action.sa_flags = SA_ONSTACK;
  for (int number : SIGNALS) sigaction(number, &action, earlier + number);
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID, event.sigev_signo = SIGVTALRM;
  event._sigev_un._tid = gettid();
  timer_t timer;
  itimerspec limit{{}, {seconds, 0}};
  timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer);
  current = nullptr, launches = 0, shared_allowed = 48 * 1024;
  int fault = sigsetjmp(way_out, 1);
  if (fault) {
    made = idle_count = 0;
  } else {
    timer_settime(timer, 0, &limit, nullptr);
    try {
      entry(arguments, shape);
    } catch (...) {
      fault = TRAP;
    }
  }
  timer_delete(timer);
  for (int number : SIGNALS) sigaction(number, earlier + number, nullptr);
  sigaltstack(&earlier_stack, nullptr);
  *launched = launches;
  return fault;
}

}  // namespace cpu
