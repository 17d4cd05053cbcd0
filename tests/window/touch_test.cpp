// Fingers, as the events that the window is given for them.
#include "gui/backend/touch.hpp"

#include <gtest/gtest.h>

namespace knights {
namespace {

class Fingers : public testing::Test {
 protected:
  std::vector<InputEvent> touch(SDL_EventType type, SDL_FingerID finger, Point at) {
    return touch_.events_for({.type = type, .fingerId = finger}, at, 10);
  }
  Point where_lifted(SDL_FingerID finger) {
    return std::get<input::Button>(touch(SDL_FINGERUP, finger, {}).at(0)).at;
  }

 private:
  Touch touch_;
};

TEST_F(Fingers, AShakyTapClicksWhereItBegan) {
  touch(SDL_FINGERDOWN, 1, {100, 100});
  EXPECT_TRUE(touch(SDL_FINGERMOTION, 1, {105, 104}).empty());
  EXPECT_EQ(where_lifted(1), (Point{100, 100}));
}

TEST_F(Fingers, ADragClicksNothingEvenIfItReturns) {
  touch(SDL_FINGERDOWN, 1, {100, 100});
  touch(SDL_FINGERMOTION, 1, {100, 140});
  EXPECT_EQ(std::get<input::Move>(touch(SDL_FINGERMOTION, 1, {100, 100}).at(0)).to.y, 100);
  EXPECT_EQ(where_lifted(1), input::nowhere);
}

TEST_F(Fingers, TwoPinchAndNeitherClicks) {
  touch(SDL_FINGERDOWN, 1, {100, 100});
  touch(SDL_FINGERDOWN, 2, {200, 100});
  const Pinch pinch = std::get<Pinch>(touch(SDL_FINGERMOTION, 2, {300, 100}).at(0));
  EXPECT_EQ(pinch.factor, 2);
  EXPECT_EQ(pinch.centre, (Point{150, 100}));
  EXPECT_EQ(pinch.shift, (Point{50, 0}));
  EXPECT_EQ(where_lifted(2), input::nowhere);
  EXPECT_TRUE(touch(SDL_FINGERMOTION, 1, {0, 0}).empty());
  EXPECT_EQ(where_lifted(1), input::nowhere);
}

}  // namespace
}  // namespace knights
