// The two 16-bit floats, and pairs of them.
#pragma once
#include "device.h"

namespace cpu {

struct Ieee {
  static uint16_t pack(float x) { return bits<uint16_t>(_Float16(x)); }
  static float unpack(uint16_t x) { return bits<_Float16>(x); }
};

struct Brain {
  static uint16_t pack(float x) {
    uint32_t word = bits<uint32_t>(x);
    return x != x ? 0x7FFF : (word + 0x7FFF + (word >> 16 & 1)) >> 16;
  }
  static float unpack(uint16_t x) { return bits<float>(uint32_t(x) << 16); }
};

#define CPU_ARITHMETIC(T, op, result)                   \
  friend T operator op(T a, T b) { return result; }     \
  friend T& operator op##=(T& a, T b) { return a = a op b; }
#define CPU_ONE(op) CPU_ARITHMETIC(Half, op, float(a) op float(b))
#define CPU_TWO(op) CPU_ARITHMETIC(Pair, op, (Pair{a.x op b.x, a.y op b.y}))

template <class Format>
struct Half {
  uint16_t word;
  Half() = default;
  template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
  Half(T x) : word(Format::pack(x)) {}
  operator float() const { return Format::unpack(word); }
  CPU_ONE(+) CPU_ONE(-) CPU_ONE(*) CPU_ONE(/)
  Half operator-() const { return -float(*this); }
};

template <class H>
struct alignas(4) Pair {
  H x, y;
  Pair() = default;
  Pair(H x, H y) : x(x), y(y) {}
  CPU_TWO(+) CPU_TWO(-) CPU_TWO(*) CPU_TWO(/)
};

}  // namespace cpu

using __half = cpu::Half<cpu::Ieee>;
using __half2 = cpu::Pair<__half>;
using __nv_bfloat16 = cpu::Half<cpu::Brain>;
using __nv_bfloat162 = cpu::Pair<__nv_bfloat16>;
using half = __half;
using half2 = __half2;
using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;

#define CPU_CONVERSIONS(name, H, H2)                                             \
  inline float __##name##2float(H x) { return x; }                               \
  inline H __float2##name(float x) { return x; }                                 \
  inline H __float2##name##_rn(float x) { return x; }                            \
  inline float2 __##name##22float2(H2 v) { return {v.x, v.y}; }                  \
  inline H2 __float22##name##2_rn(float2 v) { return {v.x, v.y}; }               \
  inline H2 __floats2##name##2_rn(float x, float y) { return {x, y}; }           \
  inline H2 __float2##name##2_rn(float x) { return {x, x}; }                     \
  inline H2 __##name##2##name##2(H x) { return {x, x}; }                         \
  inline H2 __halves2##name##2(H x, H y) { return {x, y}; }                      \
  inline H2 make_##name##2(H x, H y) { return {x, y}; }                          \
  inline H __low2##name(H2 v) { return v.x; }                                    \
  inline H __high2##name(H2 v) { return v.y; }                                   \
  inline float __low2float(H2 v) { return v.x; }                                 \
  inline float __high2float(H2 v) { return v.y; }                                \
  inline H __hadd(H a, H b) { return a + b; }                                    \
  inline H __hsub(H a, H b) { return a - b; }                                    \
  inline H __hmul(H a, H b) { return a * b; }                                    \
  inline H __hdiv(H a, H b) { return a / b; }                                    \
  inline H __hneg(H a) { return -a; }                                            \
  inline H __hmax(H a, H b) { return fmaxf(a, b); }                              \
  inline H __hmin(H a, H b) { return fminf(a, b); }                              \
  inline H __hfma(H a, H b, H c) { return fmaf(a, b, c); }                       \
  inline H hexp(H a) { return expf(a); }                                         \
  inline bool __hgt(H a, H b) { return float(a) > float(b); }                    \
  inline bool __hlt(H a, H b) { return float(a) < float(b); }                    \
  inline H2 __hadd2(H2 a, H2 b) { return a + b; }                                \
  inline H2 __hsub2(H2 a, H2 b) { return a - b; }                                \
  inline H2 __hmul2(H2 a, H2 b) { return a * b; }                                \
  inline H2 __hmax2(H2 a, H2 b) { return {__hmax(a.x, b.x), __hmax(a.y, b.y)}; } \
  inline H2 __hfma2(H2 a, H2 b, H2 c) { return {__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)}; }
CPU_CONVERSIONS(half, __half, __half2)
CPU_CONVERSIONS(bfloat16, __nv_bfloat16, __nv_bfloat162)
