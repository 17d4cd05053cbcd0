#include "render/exporter.hpp"

#include "render/export.hpp"
#include "tour/input_error.hpp"

namespace knights {

void Exporter::start(const Explorer& explorer, const std::filesystem::path& file) {
  if (is_busy()) throw InputError("another export is still running; wait for it or cancel it");
  const Lane& lane = explorer.shown_lanes().front();
  ExportTask task = prepare_export(file, {lane, explorer.marks(lane), explorer.shows_heat()},
                                   explorer.appearance());
  file_ = file;
  is_tour_ = lane.run.progress().status == Status::found;
  done_ = 0;
  cancelled_ = false;
  job_ = Job<bool>::start([this, task = std::move(task)](const std::stop_token& stop) {
    return task([&](double fraction) {
      done_ = fraction;
      // Quitting abandons a long export, but not one that only has to be put in place.
      return !cancelled_ && (fraction >= 1 || !stop.stop_requested());
    });
  });
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a moved std::function

std::string Exporter::finish() {
  if (!is_busy()) return "";
  job_.request_stop();
  return outcome().text;
}

act::Notify Exporter::outcome() {
  const std::string name = printable(file_.string());
  try {
    if (!job_.take()) return {"The export to " + name + " was cancelled; nothing was written."};
  } catch (const std::exception& error) {
    return {error.what(), true};
  }
  return {"Saved " + name + (is_tour_ ? "" : ". It shows the search so far, not a tour.")};
}

}  // namespace knights
