// A program of its own, because it replaces operator new and the sanitizers' checks with it.
#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "search/strategies/strategy.hpp"

namespace {

// operator new can reach nothing but a global.
std::size_t allocations = 0;

}  // namespace

void* operator new(std::size_t bytes) {
  ++allocations;
  if (void* memory = std::malloc(bytes + 1)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(bytes + 1);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

namespace knights {
namespace {

TEST(EveryStrategy, AdvancesWithoutAllocating) {
  for (const Strategy* strategy : strategies()) {
    for (const Size size : {Size{8, 8}, Size{20, 20}}) {
      for (const Detail detail : {Detail::counters, Detail::full}) {
        const std::size_t at_first = allocations;
        const auto search = begin_search(*strategy, {.size = size}, detail).search;
        const std::size_t once_begun = allocations;
        ASSERT_GT(once_begun, at_first) << "allocations are not being counted";
        search->advance(Steps{20'000});
        EXPECT_EQ(allocations, once_begun) << strategy->name;
      }
    }
  }
}

}  // namespace
}  // namespace knights
