// Asking for a lucky move order, and putting it to use when it comes.
#include "app/explorer.hpp"

namespace knights {

void Explorer::on(act::FindLuckyOrder action) { wish_for_luck({action.for_rival}); }

void Explorer::wish_for_luck(LuckWish wish) {
  luck_wish_ = std::move(wish);
  luck_.ask(setup());
  if (luck_.knows(setup())) grant_luck();
}

void Explorer::grant_luck() {
  std::optional<LuckWish> wish = std::exchange(luck_wish_, std::nullopt);
  if (!wish) return;
  const std::optional<LuckyOrder> lucky = luck_.found();
  const MoveOrder before = setup().order;
  on(act::Notify{lucky_order_words(setup(), lucky)});
  if (std::optional<Options>& options = wish->to_show) {
    options->scenario.grant_luck(lucky ? lucky->order : before);
    options->view = view_;  // these two may have been changed meanwhile
    options->speed = player_.speed();
    if (!lesson_) own_scenario_ = options->scenario;
    show(*options);
  } else if (lucky) {
    Scenario changed = scenario_;
    (wish->is_for_rival && changed.rival ? changed.rival->order : changed.setup.order) =
        lucky->order;
    perform(act::Retry{std::move(changed)});
  }
  if (setup().order != before) order_before_luck_ = before;
}

std::optional<MoveOrder> Explorer::order_before_luck() const {
  const bool is_in_use = luck_.order_for(setup()) == setup().order;
  return is_in_use && order_before_luck_ != setup().order ? order_before_luck_ : std::nullopt;
}

}  // namespace knights
