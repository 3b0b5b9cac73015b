// Host-side helpers for each example's main().
#pragma once
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

inline void require(cudaError_t error) {
  if (error == cudaSuccess) return;
  std::printf("%s\n", cudaGetErrorString(error));
  std::exit(1);
}

inline std::vector<float> random_values(int n, float low, float high) {
  std::vector<float> values(n);
  for (float& value : values) value = low + (high - low) * (std::rand() / float(RAND_MAX));
  return values;
}

template <class T>
T* on_device(const std::vector<T>& values) {
  T* copy;
  require(cudaMalloc(&copy, values.size() * sizeof(T)));
  require(cudaMemcpy(copy, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice));
  return copy;
}

template <class T>
T* zeros(int n) {
  return on_device(std::vector<T>(n));
}

template <class T>
void expect(const char* name, const T* result, const std::vector<double>& expected) {
  std::vector<T> values(expected.size());
  require(cudaGetLastError());
  require(cudaMemcpy(values.data(), result, values.size() * sizeof(T), cudaMemcpyDeviceToHost));
  for (size_t i = 0; i < values.size(); ++i) {
    if (std::fabs(values[i] - expected[i]) <= 1e-5 * std::fabs(expected[i])) continue;
    std::printf("%s: element %zu is %g, not %g\n", name, i, double(values[i]), expected[i]);
    std::exit(1);
  }
  std::printf("%s matches the reference.\n", name);
}
