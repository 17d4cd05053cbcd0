#include <fmt/format.h>

#include "app/explain/phrases.hpp"
#include "text/number_text.hpp"

namespace knights {

Narration Previewing::narrate(const Explorer& explorer) const {
  const Trail& wanted = tour.run.trail();
  const Trail& now = explorer.player().run().trail();
  int right = 0;
  while (right < now.depth() && now.square_of(right + 1) == wanted.square_of(right + 1)) ++right;
  return {Tone::success,
          fmt::format("This is the tour that brute force will end on {}.", from_where(explorer)),
          "Pruning found it: the same move order, without the hopeless branches.",
          fmt::format("So far brute force has the first {} of it right.", counted(right, "move")),
          Narration::Offer{"Back to the search", act::ShowTour{false}}};
}

}  // namespace knights
