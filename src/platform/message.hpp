// Turns a job's input or result into bytes and back, to pass between two copies of the same
// program. Both have the same layout in memory, so plain values go as they are, and so do pointers
// to functions and to constants. Structs go member by member, so a new member needs no code here.
// This is no file format: the bytes never outlive the program, and never come from a user.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

namespace knights::message {

// A struct has as many members as the most values that its braces accept.
struct AnyValue {
  template <class Value>
  operator Value() const;
};

template <class Struct, class... Given>
constexpr std::size_t member_count() {
  if constexpr (requires { Struct{Given{}..., AnyValue{}}; }) {
    return member_count<Struct, Given..., AnyValue>();
  } else {
    return sizeof...(Given);
  }
}

// clang-format off
template <class Struct>
auto members_of(Struct& value) {
  constexpr std::size_t count = member_count<std::remove_const_t<Struct>>();
  static_assert(count <= 11, "add a line below for a struct with more members");
  if constexpr (count == 1) { auto& [a] = value; return std::tie(a); }
  if constexpr (count == 2) { auto& [a, b] = value; return std::tie(a, b); }
  if constexpr (count == 3) { auto& [a, b, c] = value; return std::tie(a, b, c); }
  if constexpr (count == 4) { auto& [a, b, c, d] = value; return std::tie(a, b, c, d); }
  if constexpr (count == 5) { auto& [a, b, c, d, e] = value; return std::tie(a, b, c, d, e); }
  if constexpr (count == 6) { auto& [a, b, c, d, e, f] = value; return std::tie(a, b, c, d, e, f); }
  if constexpr (count == 7) { auto& [a, b, c, d, e, f, g] = value; return std::tie(a, b, c, d, e, f, g); }
  if constexpr (count == 8) { auto& [a, b, c, d, e, f, g, h] = value; return std::tie(a, b, c, d, e, f, g, h); }
  if constexpr (count == 9) { auto& [a, b, c, d, e, f, g, h, i] = value; return std::tie(a, b, c, d, e, f, g, h, i); }
  if constexpr (count == 10) { auto& [a, b, c, d, e, f, g, h, i, j] = value; return std::tie(a, b, c, d, e, f, g, h, i, j); }
  if constexpr (count == 11) { auto& [a, b, c, d, e, f, g, h, i, j, k] = value; return std::tie(a, b, c, d, e, f, g, h, i, j, k); }
}
// clang-format on

template <class Value>
concept Plain = std::is_trivially_copyable_v<Value>;
template <class Value>
concept List = requires(Value list) { list.resize(0); };
template <class Value>
concept Choice = requires { std::variant_size<Value>::value; };

template <class Value>
void write(std::string& bytes, const Value& value) {
  if constexpr (Plain<Value>) {
    const auto plain = std::as_bytes(std::span(&value, 1));
    bytes.append(reinterpret_cast<const char*>(plain.data()), plain.size());
  } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
    write(bytes, value.native());
  } else if constexpr (List<Value>) {
    write(bytes, value.size());
    for (const auto& item : value) write(bytes, item);
  } else if constexpr (Choice<Value>) {
    write(bytes, value.index());
    std::visit([&](const auto& chosen) { write(bytes, chosen); }, value);
  } else {
    std::apply([&](const auto&... members) { (write(bytes, members), ...); }, members_of(value));
  }
}

template <class Variant, std::size_t Index = 0>
Variant empty_alternative(std::size_t index) {
  if constexpr (Index + 1 < std::variant_size_v<Variant>) {
    if (index != Index) return empty_alternative<Variant, Index + 1>(index);
  }
  return Variant(std::in_place_index<Index>);
}

// Cuts the value from the front of `bytes`.
template <class Value>
Value read(std::string_view& bytes) {
  const auto fill = [&]<class Part>(Part& part) { part = read<Part>(bytes); };
  Value value{};
  if constexpr (Plain<Value>) {
    const auto plain = std::as_writable_bytes(std::span(&value, 1));
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(plain.data()), plain.size()));
  } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
    value = read<std::filesystem::path::string_type>(bytes);
  } else if constexpr (List<Value>) {
    value.resize(read<std::size_t>(bytes));
    for (auto& item : value) fill(item);
  } else if constexpr (Choice<Value>) {
    value = empty_alternative<Value>(read<std::size_t>(bytes));
    std::visit(fill, value);
  } else {
    std::apply([&](auto&... members) { (fill(members), ...); }, members_of(value));
  }
  return value;
}

}  // namespace knights::message
