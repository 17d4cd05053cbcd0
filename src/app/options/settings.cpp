#include "app/options/settings.hpp"

#include <fmt/format.h>

#include "app/options/json_fields.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace knights {

constexpr int settings_version = 1;

Options parse_settings(std::string_view json) {
  return options_from_json(parse_versioned(json, settings_version),
                           {FieldGroup::look, FieldGroup::screen}, {"version"});
}

std::string settings_to_json(Options options) {
  Path& opening = options.scenario.setup.opening;
  if (opening.size() > longest_printed_opening) opening.resize(1);
  Json file = options_to_json(options, {FieldGroup::look, FieldGroup::screen});
  file["version"] = settings_version;
  return file.dump(2) + "\n";
}

Options load_settings(const std::filesystem::path& file) {
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return {};
  try {
    return parse_settings(read_file(file, max_json_bytes));
  } catch (const InputError& error) {
    throw InputError(fmt::format(
        "the settings in {} cannot be used: {}. The file is kept as it is; mend or remove it to "
        "have settings saved again",
        printable(file.string()), error.what()));
  }
}

void save_settings(const std::filesystem::path& file, const Options& options) {
  load_settings(file);  // it may have changed since the launch
  create_private_folder(file.parent_path());
  write_atomically(file, [&](std::ostream& out) { out << settings_to_json(options); });
}

}  // namespace knights
