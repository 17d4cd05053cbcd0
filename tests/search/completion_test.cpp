// Whether an opening leads to a tour, held against brute force and against the rules.
#include <gtest/gtest.h>

#include <map>

#include "search/construct/loops.hpp"
#include "support/is_tour.hpp"
#include "support/random_setups.hpp"
#include "tour/existence.hpp"

namespace knights {
namespace {

bool carries_on(const Setup& setup, const Path& tour) {
  return is_tour(setup.size, tour) && (!setup.closed || is_closed(tour)) &&
         std::ranges::equal(setup.opening, std::span(tour).first(setup.opening.size()));
}

Status ending_of(const Strategy& strategy, const Setup& setup) {
  const auto search = begin_search(strategy, setup).search;
  search->advance(Steps::unlimited());
  return search->progress().status;
}

TEST(JoinedLoops, NeverContradictASearch) {
  RandomSetups random;
  std::map<Status, int> seen;
  for (int round = 0; round < 600; ++round) {
    const Size size{3 + random.below(4), 3 + random.below(4)};
    const knights::Setup setup =
        random.lengthened(random.setup(size, round % 3 == 0), 1 + random.below(8));
    if (existence(setup) != Existence::unknown) continue;
    const Completion joined = join_loops(setup);
    ++seen[joined.status];
    if (joined.status == Status::found) {
      EXPECT_TRUE(carries_on(setup, joined.tour)) << describe(setup);
    } else if (joined.status == Status::none) {
      EXPECT_EQ(ending_of(prune_strategy, setup), Status::none) << describe(setup);
    }
  }
  EXPECT_GT(seen[Status::found], 30);
  EXPECT_GT(seen[Status::none], 30);
}

TEST(Completion, IsFoundWhereNeitherSearchFindsOneSoon) {
  for (const knights::Setup& setup :
       {knights::Setup{.size = {32, 32}, .opening = {{0, 0}, {2, 1}}},
        knights::Setup{.size = {60, 7}, .opening = {{2, 2}, {3, 4}, {1, 3}}},
        knights::Setup{.size = {40, 50}, .opening = {{20, 20}, {21, 22}}, .closed = true}}) {
    const Completion known = find_completion(setup);
    ASSERT_EQ(known.status, Status::found) << describe(setup);
    EXPECT_TRUE(carries_on(setup, known.tour));
    EXPECT_NE(known.answered_by, &prune_strategy);
    EXPECT_EQ(ending_of(auto_strategy, setup), Status::found);
  }
}

TEST(Completion, IsRuledOutAtOnceWhenTheOpeningCutsACornerOff) {
  for (const int side : {100, 500}) {
    const knights::Setup setup{.size = {side, side}, .opening = {{1, 2}, {3, 3}, {2, 1}, {4, 2}}};
    EXPECT_EQ(ending_of(auto_strategy, setup), Status::none);
  }
}

}  // namespace
}  // namespace knights
