#include "app/history/checkpoints.hpp"

#include <algorithm>
#include <bit>

namespace knights {
namespace {

// More would not make a seek noticeably quicker.
constexpr std::size_t most_copies = 4096;

// How many copies fit, less one for the bookmark. It is even, so halving keeps the spacing regular.
std::size_t capacity_for(std::size_t budget, std::size_t bytes_each) {
  const std::size_t room = budget / bytes_each;
  return room == 0 ? 0 : std::min(room - 1, most_copies) / 2 * 2;
}

}  // namespace

Checkpoints::Checkpoints(const Search& fresh, std::size_t budget, Steps spacing)
    : bytes_each_(fresh.bytes()),
      capacity_(capacity_for(budget, bytes_each_)),
      // Space the copies so that making one takes no longer than the steps between two.
      spacing_(std::bit_ceil(std::max<std::uint64_t>(spacing.value(), bytes_each_ / 64 + 1))) {
  record(fresh);
}

Steps Checkpoints::next_due() const {
  return capacity_ == 0 ? Steps::unlimited() : Steps{copies_.size() * spacing_};
}

void Checkpoints::record(const Search& search) {
  if (search.progress().steps() != next_due()) return;
  if (copies_.size() == capacity_) {
    for (std::size_t i = 1; i < capacity_ / 2; ++i) copies_[i] = std::move(copies_[2 * i]);
    copies_.resize(capacity_ / 2);
    spacing_ *= 2;
  }
  copies_.push_back(search.clone());
}

void Checkpoints::bookmark(const Search& search) {
  bookmark_.reset();
  if (capacity_ > 0) bookmark_ = search.clone();
}

const Search* Checkpoints::latest_by(Steps step) const {
  if (copies_.empty()) return nullptr;
  const auto index = std::min<std::uint64_t>(step.value() / spacing_, copies_.size() - 1);
  const Search* regular = copies_[static_cast<std::size_t>(index)].get();
  if (!bookmark_) return regular;
  const Steps marked = bookmark_->progress().steps();
  return marked <= step && marked > regular->progress().steps() ? bookmark_.get() : regular;
}

}  // namespace knights
