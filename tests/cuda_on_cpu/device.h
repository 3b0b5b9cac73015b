// The language's keywords and its built-in device functions.
#pragma once
#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <type_traits>
#include <utility>

#include "runtime.h"

#define __CUDACC__ 1
#define __CUDA_ARCH__ 900
#define __global__
#define __device__
#define __host__
#define __constant__
#define __grid_constant__
#define __forceinline__ inline
#define __shared__ thread_local
#define __align__(n) __attribute__((aligned(n)))
#define __launch_bounds__(...)
#define __builtin_assume(condition)

constexpr int warpSize = 32;

namespace cpu {

template <class To, class From>
To bits(From from) {
  To to{};
  memcpy((void*)&to, &from, sizeof to < sizeof from ? sizeof to : sizeof from);
  return to;
}

template <class T>
struct Identity { using type = T; };
template <class T>
using Same = typename Identity<T>::type;

inline void bounded(unsigned most, int = 0, int = 0) {
  if (blockDim.x * blockDim.y * blockDim.z > most) fail(CONFIGURATION);
}

// A source outside the lane's own segment leaves it its own value.
template <class T>
auto shuffle(unsigned mask, T value, int source, bool inside) {
  using Wide = std::conditional_t<std::is_integral_v<T> && sizeof(T) < 4, int, T>;
  static_assert(sizeof(T) <= 8);
  auto& met = meet(mask, bits<unsigned long long>(Wide(value)));
  return inside ? bits<Wide>(met.values[source & 31]) : Wide(value);
}

template <class T, class Join>
T fold(unsigned mask, T value, Join join) {
  auto& met = meet(mask, bits<unsigned long long>(value));
  int first = __builtin_ctz(met.present);
  T total = bits<T>(met.values[first]);
  for (int i = first + 1; i < 32; ++i)
    if (met.present >> i & 1) total = join(total, bits<T>(met.values[i]));
  return total;
}

}  // namespace cpu

#define CPU_VECTORS(name, T)                                                  \
  struct alignas(2 * sizeof(T)) name##2 { T x, y; };                          \
  struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; }; \
  inline name##2 make_##name##2(T x, T y) { return {x, y}; }                  \
  inline name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
CPU_VECTORS(float, float)
CPU_VECTORS(double, double)
CPU_VECTORS(int, int)
CPU_VECTORS(uint, unsigned)
CPU_VECTORS(short, short)
CPU_VECTORS(char, signed char)
CPU_VECTORS(uchar, unsigned char)
struct float3 { float x, y, z; };
inline float3 make_float3(float x, float y, float z) { return {x, y, z}; }

template <class A, class B, class C = std::common_type_t<A, B>,
          class = std::enable_if_t<std::is_arithmetic_v<C>>>
constexpr C min(A a, B b) { return C(b) < C(a) || a != a ? b : a; }
template <class A, class B, class C = std::common_type_t<A, B>,
          class = std::enable_if_t<std::is_arithmetic_v<C>>>
constexpr C max(A a, B b) { return C(b) > C(a) || a != a ? b : a; }

inline void __syncthreads() { cpu::barrier(false); }
inline int __syncthreads_count(int p) { return cpu::barrier(p); }
inline int __syncthreads_or(int p) { return cpu::barrier(p) > 0; }
inline int __syncthreads_and(int p) { return cpu::barrier(!p) == 0; }
inline void __syncwarp(unsigned mask = ~0u) { cpu::meet(mask, 0); }
inline void __threadfence() {}
inline void __threadfence_block() {}
inline void __trap() { cpu::fail(cpu::TRAP); }
#define __activemask() cpu::active_lanes()

template <class T>
auto __shfl_sync(unsigned mask, T value, int source, int width = 32) {
  return cpu::shuffle(mask, value, (cpu::lane & -width) + (source & (width - 1)), true);
}
template <class T>
auto __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = 32) {
  return cpu::shuffle(mask, value, cpu::lane - delta % 32, cpu::lane % width >= delta % 32);
}
template <class T>
auto __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = 32) {
  return cpu::shuffle(mask, value, cpu::lane + delta % 32, cpu::lane % width + delta % 32 < width);
}
template <class T>
auto __shfl_xor_sync(unsigned mask, T value, int flip, int width = 32) {
  int source = cpu::lane ^ (flip & 31);
  return cpu::shuffle(mask, value, source, source <= (cpu::lane | (width - 1)));
}

inline unsigned __ballot_sync(unsigned mask, int p) {
  return cpu::fold(mask, unsigned(p != 0) << cpu::lane, [](auto a, auto b) { return a | b; });
}
inline int __any_sync(unsigned mask, int p) { return __ballot_sync(mask, p) != 0; }
inline int __all_sync(unsigned mask, int p) { return __ballot_sync(mask, !p) == 0; }
template <class T>
unsigned __match_any_sync(unsigned mask, T value) {
  auto own = cpu::bits<unsigned long long>(value);
  auto& met = cpu::meet(mask, own);
  unsigned same = 0;
  for (int i = 0; i < 32; ++i) same |= unsigned(met.values[i] == own) << i;
  return same & met.present;
}

#define CPU_REDUCE(name, joined)                                           \
  template <class T>                                                       \
  T __reduce_##name##_sync(unsigned mask, T value) {                       \
    static_assert(std::is_integral_v<T>);                                  \
    return cpu::fold(mask, value, [](T a, T b) { return joined; });        \
  }
CPU_REDUCE(add, a + b)
CPU_REDUCE(min, min(a, b))
CPU_REDUCE(max, max(a, b))
CPU_REDUCE(and, a & b)
CPU_REDUCE(or, a | b)
CPU_REDUCE(xor, a ^ b)

#define CPU_ATOMIC(name, updated)             \
  template <class T>                          \
  T atomic##name(T* at, cpu::Same<T> value) { \
    T old = *at;                              \
    *at = updated;                            \
    return old;                               \
  }
CPU_ATOMIC(Add, old + value)
CPU_ATOMIC(Sub, old - value)
CPU_ATOMIC(Exch, value)
CPU_ATOMIC(And, old & value)
CPU_ATOMIC(Or, old | value)
CPU_ATOMIC(Xor, old ^ value)
CPU_ATOMIC(Inc, old >= value ? 0 : old + 1)
// As on a GPU, these two take only integers.
CPU_ATOMIC(Min, min(old | 0, value))
CPU_ATOMIC(Max, max(old | 0, value))
template <class T>
T atomicCAS(T* at, cpu::Same<T> expected, cpu::Same<T> value) {
  return atomicExch(at, *at == expected ? value : *at);
}

template <class T> T __ldg(const T* at) { return *at; }
template <class T> T __ldcs(const T* at) { return *at; }
template <class T> T __ldcg(const T* at) { return *at; }
template <class T> void __stcs(T* at, cpu::Same<T> value) { *at = value; }

inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline unsigned __umulhi(unsigned a, unsigned b) { return uint64_t(a) * b >> 32; }
inline unsigned __brev(unsigned x) {
  unsigned reversed = 0;
  for (int i = 0; i < 32; ++i) reversed |= (x >> i & 1) << (31 - i);
  return reversed;
}

// The C library declares these names for itself.
#define __expf expf
#define __exp10f exp10f
#define __logf logf
#define __log2f log2f
#define __sinf sinf
#define __cosf cosf
#define __sincosf sincosf
#define __tanf tanf
#define __tanhf tanhf
#define __powf powf
#define __fmaf_rn fmaf
#define __fsqrt_rn sqrtf
#define __frsqrt_rn rsqrtf
#define CUDART_INF_F INFINITY
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
template <class T> auto rsqrt(T x) { return 1 / sqrt(x); }
inline float normcdff(float x) { return erfcf(-x * float(M_SQRT1_2)) / 2; }
inline float __fdividef(float a, float b) { return a / b; }
inline float __fadd_rn(float a, float b) { return a + b; }
inline float __fmul_rn(float a, float b) { return a * b; }
inline float __frcp_rn(float x) { return 1 / x; }
inline float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }
inline float __int2float_rn(int x) { return x; }
inline int __float2int_rn(float x) { return lrintf(x); }
inline int __float_as_int(float x) { return cpu::bits<int>(x); }
inline unsigned __float_as_uint(float x) { return cpu::bits<unsigned>(x); }
inline float __int_as_float(int x) { return cpu::bits<float>(x); }
inline float __uint_as_float(unsigned x) { return cpu::bits<float>(x); }
