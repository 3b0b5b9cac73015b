// What runtime.cpp offers to a translated example.
#pragma once
#include <stddef.h>

struct uint3 { unsigned x, y, z; };
struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
};

#pragma GCC visibility push(default)
extern uint3 threadIdx, blockIdx;
extern dim3 blockDim, gridDim;

namespace cpu {

// __init__.py has a message for each, in this order.
enum Fault { NONE, ADDRESS, MISALIGNED, DEADLOCK, MASK, TRAP, CONFIGURATION, SHARED, SLOW };

// What the lanes of a warp brought to a collective.
struct Meeting {
  unsigned present;
  unsigned long long values[32];
};

constexpr size_t MOST_SHARED = 227 * 1024;
extern char dynamic_shared[];
extern size_t shared_allowed;
extern int lane;

[[noreturn]] void fail(Fault fault);
const Meeting& meet(unsigned mask, unsigned long long value);
unsigned active_lanes();
// The number of threads that brought a true predicate.
int barrier(bool predicate);
void launch(dim3 grid, dim3 block, size_t shared, void (*thread)(void*), void* closure);

extern "C" void* device_allocate(size_t size);
// False if something was written just outside it.
extern "C" bool device_free(void* memory);

}  // namespace cpu
#pragma GCC visibility pop
