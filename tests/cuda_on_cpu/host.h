// The runtime calls that host functions make, and calls from untyped arguments. Every call
// succeeds: one that a GPU would refuse ends the example at once.
#pragma once
#include <tuple>

#include "groups.h"
#include "halves.h"

enum cudaError_t { cudaSuccess, cudaErrorInvalidValue, cudaErrorMemoryAllocation };
enum cudaMemcpyKind {
  cudaMemcpyHostToDevice = 1, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice, cudaMemcpyDefault
};
enum cudaFuncAttribute { cudaFuncAttributeMaxDynamicSharedMemorySize };
// Each is its own answer.
enum cudaDeviceAttr {
  cudaDevAttrComputeCapabilityMinor = 0,
  cudaDevAttrComputeCapabilityMajor = 9,
  cudaDevAttrWarpSize = 32,
  cudaDevAttrMultiProcessorCount = 132,
  cudaDevAttrMaxThreadsPerBlock = 1024,
  cudaDevAttrMaxThreadsPerMultiProcessor = 2048,
  cudaDevAttrMaxSharedMemoryPerBlock = 48 * 1024,
  cudaDevAttrMaxSharedMemoryPerBlockOptin = cpu::MOST_SHARED,
};
struct cudaDeviceProp {
  char name[256] = "CPU";
  int major = 9, minor = 0, warpSize = 32, multiProcessorCount = 132, maxThreadsPerBlock = 1024;
  int maxThreadsPerMultiProcessor = 2048;
  size_t sharedMemPerBlock = 48 * 1024, sharedMemPerBlockOptin = cpu::MOST_SHARED;
};
using cudaStream_t = struct CUstream_st*;
using cudaEvent_t = struct CUevent_st*;

#define CPU_CALL(name, parameters, ...) \
  inline cudaError_t cuda##name parameters { __VA_ARGS__; return cudaSuccess; }
CPU_CALL(GetLastError, ())
CPU_CALL(PeekAtLastError, ())
CPU_CALL(DeviceSynchronize, ())
CPU_CALL(DeviceReset, ())
CPU_CALL(SetDevice, (int))
CPU_CALL(GetDevice, (int* device), *device = 0)
CPU_CALL(GetDeviceProperties, (cudaDeviceProp* facts, int), *facts = {})
CPU_CALL(DeviceGetAttribute, (int* value, cudaDeviceAttr which, int), *value = which)
CPU_CALL(StreamCreate, (cudaStream_t* stream), *stream = nullptr)
CPU_CALL(StreamSynchronize, (cudaStream_t))
CPU_CALL(StreamDestroy, (cudaStream_t))
CPU_CALL(EventCreate, (cudaEvent_t* event), *event = nullptr)
CPU_CALL(EventRecord, (cudaEvent_t, cudaStream_t = nullptr))
CPU_CALL(EventSynchronize, (cudaEvent_t))
CPU_CALL(EventElapsedTime, (float* time, cudaEvent_t, cudaEvent_t), *time = 0)
CPU_CALL(EventDestroy, (cudaEvent_t))
template <class T>
CPU_CALL(Malloc, (T** at, size_t size), *at = (T*)cpu::device_allocate(size))
template <class T>
CPU_CALL(MallocManaged, (T** at, size_t size), cudaMalloc(at, size))
template <class T>
CPU_CALL(MallocAsync, (T** at, size_t size, cudaStream_t), cudaMalloc(at, size))
CPU_CALL(Free, (void* at), if (!cpu::device_free(at)) cpu::fail(cpu::ADDRESS))
CPU_CALL(FreeAsync, (void* at, cudaStream_t), cudaFree(at))
CPU_CALL(Memset, (void* at, int byte, size_t size), memset(at, byte, size))
CPU_CALL(MemsetAsync, (void* at, int byte, size_t size, cudaStream_t = nullptr), memset(at, byte, size))
CPU_CALL(Memcpy, (void* to, const void* from, size_t size, cudaMemcpyKind), memmove(to, from, size))
CPU_CALL(MemcpyAsync, (void* to, const void* from, size_t size, cudaMemcpyKind, cudaStream_t = nullptr),
         memmove(to, from, size))
template <class T>
CPU_CALL(MemcpyToSymbol, (T& symbol, const void* from, size_t size), memmove(&symbol, from, size))
template <class Kernel>
CPU_CALL(FuncSetAttribute, (Kernel*, cudaFuncAttribute, int bytes),
         cpu::shared_allowed = max(cpu::shared_allowed, bytes))
template <class Kernel>
CPU_CALL(OccupancyMaxActiveBlocksPerMultiprocessor, (int* blocks, Kernel*, int threads, size_t),
         *blocks = 2048 / threads)
template <class Kernel>
CPU_CALL(OccupancyMaxPotentialBlockSize, (int* blocks, int* threads, Kernel*, size_t = 0, int = 0),
         *blocks = 264, *threads = 1024)
inline const char* cudaGetErrorString(cudaError_t error) { return error ? "error" : "no error"; }

namespace cpu {

// `kernel<<<grid, block>>>(values)` is rewritten to `launcher(kernel, grid, block)(values)`.
template <class Kernel>
auto launcher(Kernel kernel, dim3 grid, dim3 block, size_t shared = 0, cudaStream_t = nullptr) {
  return [=](auto... values) {
    auto thread = [&] { kernel(values...); };
    launch(grid, block, shared, [](void* closure) { (*(decltype(thread)*)closure)(); }, &thread);
  };
}

// A library's thread-local storage is made when it is first touched.
static thread_local volatile char touched;

}  // namespace cpu

// In place of harness.cuh.
namespace skillcat {

struct Argument {
  void* pointer;
  long long integer;
  double real;
};

struct Shape {
  dim3 grid, block;
  unsigned shared;
};

template <class T>
T convert(const Argument& argument) {
  if constexpr (std::is_pointer_v<T>) return static_cast<T>(argument.pointer);
  else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) return T(argument.integer);
  else return static_cast<T>(argument.real);
}

template <class T>
int fill(T& symbol, const Argument& tensor, const Shape&) {
  if (tensor.integer > sizeof symbol) cpu::fail(cpu::CONFIGURATION);
  memcpy(&symbol, tensor.pointer, tensor.integer);
  return 0;
}

template <class R, class... P, class F, size_t... I>
int call(R (*)(P...), F function, const Argument* arguments, std::index_sequence<I...>) {
  cpu::touched = 1;
  using Types = std::tuple<std::decay_t<P>...>;
  auto work = [&] {
    return [&](auto... values) { return function(values...); }(
        convert<std::tuple_element_t<I, Types>>(arguments[I])...);
  };
  if constexpr (std::is_same_v<R, cudaError_t>) {
    if (cudaError_t error = work()) throw error;
  } else {
    work();
  }
  return 0;
}

template <class... P, size_t... I>
int launch(void (*kernel)(P...), const Argument* arguments, const Shape& shape,
           std::index_sequence<I...> indices) {
  static_assert(sizeof...(P) == sizeof...(I), "args must name each parameter");
  cpu::shared_allowed = cpu::MOST_SHARED;
  return call(kernel, cpu::launcher(kernel, shape.grid, shape.block, shape.shared), arguments, indices);
}

}  // namespace skillcat

extern "C" [[gnu::visibility("default")]]
int skillcat_entry(const skillcat::Argument*, const skillcat::Shape*);

// An example that gives up must not take the tests with it.
#define exit(status) abort()
