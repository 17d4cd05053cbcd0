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

Steps Checkpoints::next_due(Steps step) const {
  if (capacity_ == 0) return Steps::unlimited();
  return Steps{step.value() / spacing_.value() * spacing_.value()} + spacing_;
}

void Checkpoints::record(const Search& search) {
  const Steps step = search.progress().steps();
  if (capacity_ > 0 && step.value() % spacing_.value() == 0 && !copies_.contains(step)) {
    adopt(search.clone());
  }
}

void Checkpoints::adopt(std::unique_ptr<Search> search) {
  if (capacity_ == 0) return;
  while (copies_.size() == capacity_) thin_out();
  const Steps step = search->progress().steps();
  copies_.try_emplace(step, std::move(search));
}

// Each stretch of the new spacing keeps its first copy.
void Checkpoints::thin_out() {
  spacing_ += spacing_;
  const auto stretch_of = [this](auto copy) { return copy->first.value() / spacing_.value(); };
  for (auto copy = std::next(copies_.begin()); copy != copies_.end();) {
    copy = stretch_of(copy) == stretch_of(std::prev(copy)) ? copies_.erase(copy) : std::next(copy);
  }
}

void Checkpoints::bookmark(const Search& search) {
  bookmark_.reset();
  if (capacity_ > 0) bookmark_ = search.clone();
}

const Search* Checkpoints::latest_by(Steps step) const {
  if (copies_.empty()) return nullptr;
  const Search* regular = std::prev(copies_.upper_bound(step))->second.get();
  if (!bookmark_) return regular;
  const Steps marked = bookmark_->progress().steps();
  return marked <= step && marked > regular->progress().steps() ? bookmark_.get() : regular;
}

}  // namespace knights
