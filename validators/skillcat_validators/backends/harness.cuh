// Appended to a CUDA C++ example. It counts launches, and calls any kernel or host function from
// untyped arguments, leaving the compiler to work out the parameter types.
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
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

static void settle() {
  cudaError_t error = cudaDeviceSynchronize();
  if (fault == cudaSuccess) fault = error;
}

// A program reports to a file as it exits, since its exit status and its words prove nothing.
static void report() {
  settle();
  if (FILE* file = fopen(getenv("SKILLCAT_REPORT"), "w")) {
    fprintf(file, "%lld %s\n", launches, cudaGetErrorName(fault));
    fclose(file);
  }
}

static cudaError_t count(cudaError_t error) {
  static bool reporting = getenv("SKILLCAT_REPORT") && atexit(report) == 0;
  (void)reporting;
  if (error == cudaSuccess) ++launches;
  else if (fault == cudaSuccess) fault = error;
  return error;
}

template <class T>
T convert(const Argument& argument) {
  if constexpr (std::is_pointer<T>::value) return static_cast<T>(argument.pointer);
  else if constexpr (std::is_integral<T>::value) return static_cast<T>(argument.integer);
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

template <class R, class... P, size_t... I>
cudaError_t call(R (*function)(P...), const Argument* arguments, std::index_sequence<I...>) {
  static_assert(sizeof...(P) == sizeof...(I), "args must name each parameter");
  function(convert<P>(arguments[I])...);
  return fault != cudaSuccess ? fault : cudaGetLastError();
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

// The linker's --wrap sends the example's calls here.
#define SKILLCAT_WRAP_LAUNCH(name, Kernel)                                                      \
  extern "C" cudaError_t __real_##name(Kernel, dim3, dim3, void**, size_t, cudaStream_t);       \
  extern "C" cudaError_t __wrap_##name(Kernel kernel, dim3 grid, dim3 block, void** arguments,  \
                                       size_t shared, cudaStream_t stream) {                    \
    return skillcat::count(__real_##name(kernel, grid, block, arguments, shared, stream));      \
  }

SKILLCAT_WRAP_LAUNCH(cudaLaunchKernel, const void*)
SKILLCAT_WRAP_LAUNCH(cudaLaunchCooperativeKernel, const void*)
#if CUDART_VERSION >= 13000
SKILLCAT_WRAP_LAUNCH(__cudaLaunchKernel, cudaKernel_t)
#endif

extern "C" cudaError_t __real_cudaLaunchKernelExC(const cudaLaunchConfig_t*, const void*, void**);
extern "C" cudaError_t __wrap_cudaLaunchKernelExC(const cudaLaunchConfig_t* config,
                                                  const void* kernel, void** arguments) {
  return skillcat::count(__real_cudaLaunchKernelExC(config, kernel, arguments));
}

extern "C" cudaError_t __real_cudaDeviceReset();
extern "C" cudaError_t __wrap_cudaDeviceReset() {
  skillcat::settle();
  return __real_cudaDeviceReset();
}

extern "C" long long skillcat_take_launches() { return std::exchange(skillcat::launches, 0); }
extern "C" const char* skillcat_error_name(int error) {
  return cudaGetErrorName(static_cast<cudaError_t>(error));
}
