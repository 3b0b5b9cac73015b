// Goes before a CUDA C++ example. It counts launches, and calls any kernel or host function from
// untyped arguments, leaving the compiler to work out the parameter types.
#include <cuda_runtime.h>
#include <cxxabi.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace skillcat {

struct Argument {
  void* pointer;
  long long integer;
  double real;
};

struct Shape {
  unsigned grid[3], block[3], shared;
  int cooperative;
  void* stream;
};

static long long launches = 0;
static cudaError_t fault = cudaSuccess;
// The first call that the runtime refused. The machine may be the cause, and so of what follows.
static cudaError_t refusal = cudaSuccess;
static bool launched_since_refusal = false;

// What a host function threw, which must not unwind into Python.
static char thrown[1024];

// Called after each launch, for code whose calls do not come through us.
static void (*observer)(int) = nullptr;

static void settle() {
  cudaError_t error = cudaDeviceSynchronize();
  if (fault == cudaSuccess) fault = error;
}

// cuda_report.py reads this.
static const char* describe(cudaError_t error) {
  static char text[256];
  snprintf(text, sizeof text, "%lld,%d,%s,%s", launches, launched_since_refusal,
           cudaGetErrorName(error), cudaGetErrorName(refusal));
  return text;
}

// A program reports to a file, since its exit status and its words prove nothing.
static void report() {
  const char* path = getenv("SKILLCAT_REPORT");
  if (FILE* file = path ? fopen(path, "w") : nullptr) {
    fputs(describe(fault), file);
    fclose(file);
  }
}

static void finish() {
  settle();
  report();
}

// `lack` stands in for an error whose own name would not tell the machine's limit from a mistake.
static cudaError_t note(cudaError_t error, cudaError_t lack = cudaSuccess) {
  if (error != cudaSuccess && refusal == cudaSuccess) {
    refusal = lack != cudaSuccess ? lack : error;
    launched_since_refusal = false;
    // At once, because a program that aborts runs no exit handlers.
    report();
  }
  return error;
}

static cudaError_t note_shared(cudaError_t error, const void* kernel, long long bytes) {
  if (error != cudaErrorInvalidValue && error != cudaErrorInvalidConfiguration) return note(error);
  int device = 0, most = 0;
  cudaFuncAttributes attributes{};
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, device);
  cudaFuncGetAttributes(&attributes, kernel);
  bool too_much = most && bytes > most - (long long)attributes.sharedSizeBytes;
  return note(error, too_much ? cudaErrorLaunchOutOfResources : cudaSuccess);
}

// The names that its kernels have in a trace, one to a line. An empty line matches any name.
static std::vector<char>& names() {
  static std::vector<char> text(1);
  return text;
}

static void add_name(const char* name) {
  names().insert(names().end() - 1, name, name + strlen(name));
  names().insert(names().end() - 1, '\n');
}

static void remember(const void* kernel) {
  static std::vector<const void*> known;
  for (const void* each : known)
    if (each == kernel) return;
  known.push_back(kernel);
  const char* name = nullptr;
#if CUDART_VERSION >= 12030
  if (cudaFuncGetName(&name, kernel) != cudaSuccess) cudaGetLastError();
#endif
  // A profiler leaves very long names as the linker spells them.
  add_name(name ? name : "");
  if (!name || strncmp(name, "_Z", 2)) return;
  if (char* plain = abi::__cxa_demangle(name, nullptr, nullptr, nullptr)) {
    add_name(plain);
    free(plain);
  }
}

static cudaError_t count(cudaError_t error, const void* kernel, size_t shared) {
  static bool reporting = getenv("SKILLCAT_REPORT") && atexit(finish) == 0;
  if (error == cudaSuccess) {
    ++launches;
    launched_since_refusal = true;
    if (!reporting) remember(kernel);
  } else if (fault == cudaSuccess) {
    fault = error;
  }
  note_shared(error, kernel, shared);
  if (observer) observer(fault);
  return error;
}

template <class T>
T convert(const Argument& argument) {
  if constexpr (std::is_pointer<T>::value) return static_cast<T>(argument.pointer);
  else if constexpr (std::is_integral<T>::value || std::is_enum<T>::value)
    return static_cast<T>(argument.integer);
  else return static_cast<T>(argument.real);
}

template <class... P>
cudaError_t start(void (*kernel)(P...), const Shape& shape, P... values) {
  void* pointers[] = {(void*)&values..., nullptr};
  dim3 grid(shape.grid[0], shape.grid[1], shape.grid[2]);
  dim3 block(shape.block[0], shape.block[1], shape.block[2]);
  cudaStream_t stream = static_cast<cudaStream_t>(shape.stream);
  const void* entry = (const void*)kernel;
  if (shape.shared > 48 * 1024)
    cudaFuncSetAttribute(entry, cudaFuncAttributeMaxDynamicSharedMemorySize, shape.shared);
  return shape.cooperative
             ? cudaLaunchCooperativeKernel(entry, grid, block, pointers, shape.shared, stream)
             : cudaLaunchKernel(entry, grid, block, pointers, shape.shared, stream);
}

template <class... P, size_t... I>
cudaError_t launch(void (*kernel)(P...), const Argument* arguments, const Shape& shape,
                   std::index_sequence<I...>) {
  static_assert(sizeof...(P) == sizeof...(I), "args must name each parameter");
  return start(kernel, shape, convert<P>(arguments[I])...);
}

// A tensor's `integer` is its size in bytes.
template <class T>
cudaError_t fill(const T& symbol, const Argument& tensor, const Shape& shape) {
  return cudaMemcpyToSymbolAsync(symbol, tensor.pointer, tensor.integer, 0, cudaMemcpyDeviceToDevice,
                                 static_cast<cudaStream_t>(shape.stream));
}

template <class Work>
cudaError_t guarded(Work work) {
  *thrown = 0;
  try {
    work();
  } catch (const std::exception& error) {
    snprintf(thrown, sizeof thrown, "C++ exception: %s", error.what());
  } catch (...) {
    snprintf(thrown, sizeof thrown, "C++ exception");
  }
  cudaError_t last = cudaGetLastError();
  return fault == cudaSuccess && launches ? last : fault;
}

template <size_t I, class... P>
using Nth = std::decay_t<std::tuple_element_t<I, std::tuple<P...>>>;

// The pointer gives the parameters' types, and `function` makes the call.
template <class R, class... P, class F, size_t... I>
cudaError_t call(R (*)(P...), F function, const Argument* arguments, std::index_sequence<I...>) {
  std::tuple<Nth<I, P...>...> values{convert<Nth<I, P...>>(arguments[I])...};
  if constexpr (std::is_same<R, cudaError_t>::value) {
    cudaError_t returned = cudaSuccess;
    cudaError_t error = guarded([&] { returned = std::apply(function, values); });
    // An error that it returns in place of a launch turns the input down.
    return error == cudaSuccess && !launches ? returned : error;
  } else {
    return guarded([&] { std::apply(function, values); });
  }
}

// Buffers are far larger than one block should touch, and integers in them are 0 or 1, so that
// they stay in range when used as indices.
template <class T>
T synthetic(int size) {
  if constexpr (std::is_pointer<T>::value) {
    using Element = typename std::remove_cv<typename std::remove_pointer<T>::type>::type;
    const size_t elements = 1 << 20;
    void* buffer = nullptr;
    cudaMalloc(&buffer, elements * sizeof(Element));
    cudaMemset(buffer, 0, elements * sizeof(Element));
    if constexpr (std::is_arithmetic<Element>::value && !std::is_same<Element, bool>::value) {
      std::vector<Element> values(elements);
      for (Element& value : values) value = static_cast<Element>(2.0 * rand() / (RAND_MAX + 1.0));
      cudaMemcpy(buffer, values.data(), elements * sizeof(Element), cudaMemcpyHostToDevice);
    }
    return static_cast<T>(buffer);
  } else {
    return convert<T>(Argument{nullptr, size, 0.5});
  }
}

template <class... P>
cudaError_t launch_synthetic(void (*kernel)(P...), const Shape& shape, int size) {
  cudaError_t error = start(kernel, shape, synthetic<P>(size)...);
  return error == cudaSuccess ? cudaDeviceSynchronize() : error;
}

}  // namespace skillcat

// The linker's --wrap sends the example's calls here. nvcc.py finds the names in these lines.
#define SKILLCAT_WRAP(name, parameters, result)    \
  extern "C" cudaError_t __real_##name parameters; \
  extern "C" cudaError_t __wrap_##name parameters { \
    auto real = __real_##name;                     \
    return result;                                 \
  }
#define SKILLCAT_WRAP_LAUNCH(name, Kernel)                                                        \
  SKILLCAT_WRAP(name,                                                                             \
                (Kernel kernel, dim3 grid, dim3 block, void** values, size_t shared,              \
                 cudaStream_t stream),                                                            \
                skillcat::count(real(kernel, grid, block, values, shared, stream), kernel, shared))

SKILLCAT_WRAP_LAUNCH(cudaLaunchKernel, const void*)
SKILLCAT_WRAP_LAUNCH(cudaLaunchCooperativeKernel, const void*)
#if CUDART_VERSION >= 13000
SKILLCAT_WRAP_LAUNCH(__cudaLaunchKernel, cudaKernel_t)
#endif
SKILLCAT_WRAP(cudaLaunchKernelExC,
              (const cudaLaunchConfig_t* config, const void* kernel, void** values),
              skillcat::count(real(config, kernel, values), kernel, config->dynamicSmemBytes))

SKILLCAT_WRAP(cudaFuncSetAttribute, (const void* kernel, cudaFuncAttribute which, int value),
              skillcat::note_shared(
                  real(kernel, which, value), kernel,
                  which == cudaFuncAttributeMaxDynamicSharedMemorySize ? value : 0))
SKILLCAT_WRAP(cudaSetDevice, (int device), skillcat::note(real(device)))
SKILLCAT_WRAP(cudaMalloc, (void** at, size_t size), skillcat::note(real(at, size)))
SKILLCAT_WRAP(cudaMallocHost, (void** at, size_t size), skillcat::note(real(at, size)))
SKILLCAT_WRAP(cudaHostAlloc, (void** at, size_t size, unsigned flags),
              skillcat::note(real(at, size, flags)))
SKILLCAT_WRAP(cudaMallocManaged, (void** at, size_t size, unsigned flags),
              skillcat::note(real(at, size, flags)))
SKILLCAT_WRAP(cudaMallocAsync, (void** at, size_t size, cudaStream_t stream),
              skillcat::note(real(at, size, stream)))
SKILLCAT_WRAP(cudaMallocPitch, (void** at, size_t* pitch, size_t width, size_t height),
              skillcat::note(real(at, pitch, width, height)))

// A reset would erase a fault.
SKILLCAT_WRAP(cudaDeviceReset, (), (skillcat::settle(), real()))

extern "C" const char* skillcat_take_report(int error) {
  const char* text = skillcat::describe(static_cast<cudaError_t>(error));
  skillcat::launches = 0;
  // An error that spoils the context comes back by itself. Any other belongs to this call alone.
  if (error || skillcat::refusal != cudaSuccess) cudaGetLastError();
  skillcat::fault = skillcat::refusal = cudaSuccess;
  return text;
}

extern "C" void skillcat_observe(void (*observer)(int)) { skillcat::observer = observer; }
extern "C" const char* skillcat_names() { return skillcat::names().data(); }
extern "C" const char* skillcat_thrown() { return skillcat::thrown; }
