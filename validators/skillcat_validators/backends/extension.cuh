// Goes before a PyTorch extension, and does the little of pybind11's work that a check needs, in a
// fraction of its build time. torch_call.py is the other end.
#include <functional>
#include <optional>
#include <string>

namespace skillcat {

enum Kind { kNone, kBool, kInteger, kReal, kTensor, kText, kTuple, kList };

// The items of a tuple or a list follow it, and `integer` is their number.
struct Value {
  Kind kind;
  void* pointer;
  long long integer;
  double real;
};

using Give = void (*)(Kind, const void*, long long, double);

template <class T, template <class...> class Of>
constexpr bool is_a = false;
template <template <class...> class Of, class... A>
constexpr bool is_a<Of<A...>, Of> = true;

static const Value& next(const Value*& cursor, std::initializer_list<Kind> kinds) {
  for (Kind kind : kinds)
    if (cursor->kind == kind) return *cursor++;
  throw std::invalid_argument("incompatible function arguments");
}

// What holds a parameter's value during the call.
template <class T>
struct Holder { using type = T; };
template <class T>
struct Holder<c10::ArrayRef<T>> { using type = std::vector<T>; };

template <class T>
T take(const Value*& cursor) {
  if constexpr (std::is_same_v<T, at::Tensor>) {
    using Pointer = c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>;
    return T(Pointer::reclaim_copy(static_cast<c10::TensorImpl*>(next(cursor, {kTensor}).pointer)));
  } else if constexpr (is_a<T, std::optional>) {
    if (cursor->kind != kNone) return take<typename T::value_type>(cursor);
    ++cursor;
    return std::nullopt;
  } else if constexpr (is_a<T, std::vector>) {
    T items;
    for (auto left = next(cursor, {kTuple, kList}).integer; left; --left)
      items.push_back(take<typename T::value_type>(cursor));
    return items;
  } else if constexpr (std::is_same_v<T, std::string>) {
    return static_cast<const char*>(next(cursor, {kText}).pointer);
  } else if constexpr (std::is_pointer_v<T>) {
    return reinterpret_cast<T>(next(cursor, {kNone, kInteger}).integer);
  } else if constexpr (std::is_integral_v<T>) {
    long long integer = next(cursor, {kBool, kInteger}).integer;
    if (!std::is_same_v<T, bool> && static_cast<long long>(static_cast<T>(integer)) != integer)
      throw std::invalid_argument("an integer argument is out of range");
    return static_cast<T>(integer);
  } else {
    static_assert(!std::is_enum_v<T> && !std::is_same_v<T, c10::Scalar>, "it needs pybind11");
    return static_cast<T>(next(cursor, {kBool, kInteger, kReal}).real);
  }
}

template <class T>
void hand(const T& value, Give give) {
  if constexpr (std::is_same_v<T, at::Tensor>) {
    give(value.defined() ? kTensor : kNone, value.unsafeGetTensorImpl(), 0, 0);
  } else if constexpr (is_a<T, std::optional>) {
    value ? hand(*value, give) : give(kNone, nullptr, 0, 0);
  } else if constexpr (is_a<T, std::vector>) {
    for (const auto& item : value) hand(item, give);
    give(kList, nullptr, value.size(), 0);
  } else if constexpr (is_a<T, std::tuple> || is_a<T, std::pair>) {
    std::apply([&](const auto&... item) { (hand(item, give), ...); }, value);
    give(kTuple, nullptr, std::tuple_size_v<T>, 0);
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    give(std::is_same_v<T, bool> ? kBool : kInteger, nullptr, static_cast<long long>(value), 0);
  } else {
    give(kReal, nullptr, 0, static_cast<double>(value));
  }
}

struct Exposed {
  std::string name;
  int parameters;
  std::function<void(const Value*, Give)> call;
};

static std::vector<Exposed> exposed;

template <class... P, class F>
void expose(const char* name, F function) {
  exposed.push_back({name, sizeof...(P), [function](const Value* cursor, Give give) {
    std::tuple<typename Holder<P>::type...> values{take<typename Holder<P>::type>(cursor)...};
    if constexpr (std::is_void_v<decltype(std::apply(function, values))>) {
      std::apply(function, values);
      give(kNone, nullptr, 0, 0);
    } else {
      hand(std::apply(function, values), give);
    }
  }});
}

// The pointer gives the parameters' types, and `function` makes the call.
template <class R, class... P, class F, size_t... I>
void expose(const char* name, R (*)(P...), F function, std::index_sequence<I...>) {
  expose<Nth<I, P...>...>(name, function);
}

struct Module {
  std::string description;
  std::string& doc() { return description; }

  template <class F>
  Module& def(const char* name, F function, const char* = nullptr) {
    return add(name, std::function(function));
  }

  template <class R, class... P>
  Module& add(const char* name, std::function<R(P...)> function) {
    expose<std::decay_t<P>...>(name, function);
    return *this;
  }
};

}  // namespace skillcat

#define SKILLCAT_MODULE(name, module)                       \
  static void skillcat_define(skillcat::Module&);           \
  extern "C" void skillcat_expose() {                       \
    skillcat::Module defined;                               \
    if (skillcat::exposed.empty()) skillcat_define(defined); \
  }                                                         \
  static void skillcat_define(skillcat::Module& module)

#ifndef PYBIND11_MODULE
#define PYBIND11_MODULE SKILLCAT_MODULE
#endif

extern "C" const char* skillcat_exposed(size_t index, int* parameters) {
  if (index >= skillcat::exposed.size()) return nullptr;
  *parameters = skillcat::exposed[index].parameters;
  return skillcat::exposed[index].name.c_str();
}

extern "C" int skillcat_call(size_t index, const skillcat::Value* values, skillcat::Give give) {
  return skillcat::guarded([&] { skillcat::exposed[index].call(values, give); });
}
