#include "app/options/settings.hpp"

#include <fmt/format.h>

#include "app/options/json_fields.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace knights {

constexpr int settings_version = 1;
constexpr auto stored_groups = {FieldGroup::look, FieldGroup::screen, FieldGroup::habit};

namespace {

Options defaults_with(SystemTheme system_theme) {
  return {.appearance = {.theme = system_theme.value_or(Appearance{}.theme)}};
}

}  // namespace

Options parse_settings(std::string_view json, SystemTheme system_theme) {
  Options options = options_from_json(parse_versioned(json, settings_version), stored_groups,
                                      {"version"}, defaults_with(system_theme));
  if (options.view.code.is_own()) throw bad_field("code", "it must be a built-in listing");
  return options;
}

std::string settings_to_json(Options options, SystemTheme system_theme) {
  Path& opening = options.scenario.setup.opening;
  if (opening.size() > longest_printed_opening) opening.resize(1);
  if (options.view.code.is_own()) options.view.code = {};
  Json file = options_to_json(options, stored_groups);
  if (options.appearance.theme == system_theme) file.erase("theme");
  file["version"] = settings_version;
  return file.dump(2) + "\n";
}

std::filesystem::path settings_file() { return settings_folder() / "settings.json"; }

Options load_settings(const std::filesystem::path& file, SystemTheme system_theme) {
  if (!file_exists(file)) return defaults_with(system_theme);
  try {
    return parse_settings(read_file(file, max_json_bytes), system_theme);
  } catch (const InputError& error) {
    throw InputError(fmt::format(
        "the settings in {} cannot be used: {}. The file is kept as it is; mend or remove it to "
        "have settings saved again",
        printable(name_in_utf8(file)), error.what()));
  }
}

void save_settings(const std::filesystem::path& file, const Options& options,
                   SystemTheme system_theme) {
  load_settings(file);  // it may have changed since the launch
  create_private_folder(file.parent_path());
  write_atomically(file,
                   [&](std::ostream& out) { out << settings_to_json(options, system_theme); });
}

}  // namespace knights
