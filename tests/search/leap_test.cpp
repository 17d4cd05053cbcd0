// A leap must land in the very state that stepping reaches.
#include "search/leap/leap.hpp"

#include <gtest/gtest.h>

#include "search/leap/sweep.hpp"
#include "search/strategies/strategy.hpp"
#include "support/random_setups.hpp"
#include "support/search_state.hpp"

namespace knights {
namespace {

SearchState without_heat(const Search& search) {
  SearchState state = state_of(search);
  state.heat.clear();
  return state;
}

// Some have a side of 9, which the fast stepper does not take.
Setup any_variant(RandomSetups& random) {
  const Size size =
      random.below(5) == 0 ? Size{3, 9} : Size{3 + random.below(3), 3 + random.below(4)};
  Setup setup = random.with_holes(random.setup(size, random.below(5) == 0), random.below(3));
  if (random.below(4) == 0) setup = random.with_end(setup);
  if (random.below(4) == 0) setup.nth = Tours(1 + random.below(4));
  return random.lengthened(setup, random.below(4));
}

TEST(Sweep, CountsThePlacementsOfBruteForceInAnyOrderOfTheSquares) {
  RandomSetups random(1);
  Sweeper sweeper(1'000'000);
  for (int round = 0; round < 200; ++round) {
    knights::Setup setup = random.lengthened(
        random.with_holes(random.setup({1 + random.below(5), 1 + random.below(5)}), 3), 2);
    setup.nth = Tours::unlimited();
    const auto search = begin_search(backtrack_strategy, setup).search;
    search->advance(Steps::unlimited());
    const int given = static_cast<int>(setup.opening.size());

    const Region region = region_beyond(setup, setup.opening).value();
    std::vector<int> order = sweeping_order(region, 1 + round % 5);
    if (round % 2 == 0) std::ranges::reverse(order);
    const BranchSize size = sweeper.count(region, order, [](double) { return true; }).value();
    ASSERT_EQ(size.placements + Placements(given - 1), search->progress().placements)
        << describe(setup);
    ASSERT_EQ(size.most_jumps + given, search->progress().deepest) << describe(setup);
  }
}

TEST(Leap, EqualsSteppingOnRandomBoardsOrdersAndVariants) {
  RandomSetups random(2);
  for (int round = 0; round < 250; ++round) {
    const knights::Setup setup = any_variant(random);
    const auto stepped = begin_search(backtrack_strategy, setup, Detail::full).search;
    stepped->advance(Steps(random.below(round % 2 == 0 ? 5 : 3000)));
    const Progress& now = stepped->progress();
    // So few states make some counts fail, and the leap must then go down into those branches.
    const LeapRequest request{
        setup,
        waypoint_of(*stepped),
        now.steps() + Steps(random.below(round % 3 == 0 ? 500 : 400'000)),
        round % 4 == 0 ? random.below(now.depth + 1) : 0,
        {.states = round % 5 == 0 ? 40U : 100'000U, .walked = Placements{200}}};
    SCOPED_TRACE(describe(setup) + " in round " + std::to_string(round));
    const Leap made = leap(request);
    ASSERT_EQ(made.ending, Leap::Ending::arrived);

    const auto to_the_end = stepped->clone();
    for (const Waypoint& waypoint : made.waypoints) {
      stepped->advance(waypoint.progress.steps() - now.steps());
      ASSERT_EQ(without_heat(*search_at(setup, waypoint)), without_heat(*stepped));
    }
    to_the_end->advance(request.target - to_the_end->progress().steps(), {.low = request.floor});
    ASSERT_EQ(to_the_end->progress(), now);

    const auto landed = search_at(setup, made.waypoints.back());
    landed->advance(Steps{5000});
    stepped->advance(Steps{5000});
    ASSERT_EQ(without_heat(*landed), without_heat(*stepped));
  }
}

TEST(Leap, GivesTheKnownPlacementsToTheTourOfAChessboard) {
  for (const auto& [start, placements] :
       std::initializer_list<std::pair<Square, std::uint64_t>>{{{0, 0}, 8'250'733},
                                                               {{7, 7}, 251'825'408},
                                                               {{3, 3}, 5'602'853'862},
                                                               {{0, 2}, 56'155'646'727},
                                                               {{4, 4}, 211'761'000'025},
                                                               {{2, 2}, 1'173'382'931'400}}) {
    const knights::Setup setup{.opening = {start}};
    const auto landed = search_at(setup, leap({setup}).waypoints.back());
    EXPECT_EQ(landed->progress().placements, Placements{placements});
    EXPECT_EQ(landed->progress().status, Status::found);
    EXPECT_TRUE(landed->heat().empty());
  }
}

TEST(Leap, SaysWhenItCannotGetThere) {
  const knights::Setup from_b1{.opening = {{0, 1}}};
  EXPECT_EQ(leap({from_b1}).ending, Leap::Ending::too_far);
  EXPECT_EQ(leap({.setup = {.size = {33, 33}}, .target = Steps{1000}}).ending,
            Leap::Ending::too_far);

  const Steps far{1'000'000'000'000};
  const Leap tired = leap({.setup = from_b1, .target = far, .limits = {.work = 100'000}});
  EXPECT_EQ(tired.ending, Leap::Ending::gave_up);
  EXPECT_LT(tired.waypoints.back().progress.steps(), far);
  const std::stop_source stop;
  const Leap stopped = leap({.setup = from_b1, .target = far}, stop.get_token(),
                            [source = stop](double) mutable { source.request_stop(); });
  EXPECT_EQ(stopped.ending, Leap::Ending::gave_up);
}

}  // namespace
}  // namespace knights
