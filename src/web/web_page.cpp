#include "web/web_page.hpp"

#include <fmt/format.h>

#include <random>

#include "app/lessons/lesson_file.hpp"
#include "app/options/json_fields.hpp"
#include "app/options/settings.hpp"
#include "gui/backend/browser/page_requests.hpp"
#include "gui/shortcuts.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "web/page_input.hpp"
#include "web/speech.hpp"

namespace knights {
namespace {

// For someone who has asked their system for less motion, nothing moves until they start it.
Launch calmed(Launch launch) {
  if (prefers_less_motion()) launch.options.appearance.has_less_motion = true;
  if (launch.options.appearance.has_less_motion) launch.options.shown.paused = true;
  return launch;
}

// The link shows where the teacher was, unless it had no room for the lesson or is out of date.
Launch launch_for_draft(const Lesson& whole, int at_page, const std::string& link,
                        const Settings& settings) {
  try {
    Launch linked = launch_for_link(link, settings);
    if (linked.lesson && packed_lesson(linked.lesson->lesson) == packed_lesson(whole)) {
      linked.lesson->lesson = whole;
      CodeChoice& code = linked.options.shown.view.code;
      const CodeChoice own = linked.lesson->moment().shown.view.code;
      if (code.name == own.name) code = own;
      return linked;
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the draft needs no link
  }
  const int last = static_cast<int>(whole.pages.size()) - 1;
  return launch_with({{"--page", std::to_string(std::clamp(at_page, 0, last) + 1)}}, settings,
                     whole, "");
}

}  // namespace

// The first scenario is one that needs no forecast, because the link replaces it at once.
WebPage::WebPage(const std::string& link, WindowSize size)
    : explorer_({{.shown = {{.strategy = &construct_strategy}}}}, steady_seconds,
                std::random_device{}()),
      request_{.size = size},
      window_(explorer_, request_),
      preferred_theme_(preferred_theme()) {
  open_link(link);
  if (link.empty() && !explorer_.lesson() && !(may_save_ && file_exists(settings_file()))) {
    window_.state().dialog = Dialog::welcome;
    write_settings();  // so that the card is shown only this once
  }
}

Settings WebPage::stored_settings(std::string& problem) {
  may_save_ = !settings_folder().empty();
  try {
    if (may_save_) return load_settings(settings_file(), preferred_theme_);
  } catch (const InputError& error) {
    problem = error.what();
    may_save_ = false;  // so that the user is told once, and not at every change
  }
  return {.appearance = {.theme = preferred_theme_}};
}

void WebPage::open_link(const std::string& link) {
  save();
  std::string problem;
  const Settings stored = saved_ = stored_settings(problem);
  link_after_mistake_.clear();
  try {
    window_.apply(act::Open{calmed(launch_for_link(link, stored, enclosed_handout()))});
    // On a small screen, the view that a link asks for is in a drawer.
    const bool asks_for_view = explorer_.view().panel != Panel::none && !explorer_.lesson();
    window_.state().drawer = asks_for_view ? Drawer::details : Drawer::none;
  } catch (const InputError& error) {
    window_.apply(act::Open{calmed({{.appearance = stored.appearance}, {}, stored})});
    problem =
        fmt::format("this is the default board, because the link has a mistake: {}", error.what());
    link_after_mistake_ = link_for(explorer_.as_launch(), preferred_theme_).text;
  }
  if (!problem.empty()) window_.apply(act::Notify{problem, true});
}

std::string WebPage::link() {
  std::string text = link_for(explorer_.as_launch(), preferred_theme_).text;
  if (text == link_after_mistake_) return "";
  link_after_mistake_.clear();
  return text;
}

KeptLesson WebPage::lesson_to_keep() const {
  const Teaching& teaching = explorer_.teaching();
  const auto& open = teaching.lesson();
  if (!open || !teaching.draft() || !open->lesson.name.empty()) return {};
  try {
    return {lesson_to_json(open->lesson, Audience::teacher), open->at.page,
            teaching.has_unsaved_work(), teaching.is_editing()};
  } catch (const InputError&) {
    return {};  // a file that is just under the limit may pass it when it is written again
  }
}

void WebPage::resume_lesson(const KeptLesson& kept, const std::string& link) {
  try {
    const Lesson whole = parse_lesson(kept.json);
    Launch launch = launch_for_draft(whole, kept.page, link, explorer_.settings());
    launch.as_saved = kept.is_unsaved ? Lesson{} : whole;
    window_.apply(act::Open{std::move(launch)});
  } catch (const InputError& error) {
    window_.apply(act::Notify{
        fmt::format("the lesson that this browser kept cannot be opened: {}", error.what()), true});
    return;
  }
  link_after_mistake_.clear();
  window_.state().dialog = Dialog::none;
  if (explorer_.warns_of_unsaved_work()) return;
  window_.apply(act::ShowEditor{kept.is_editing});
  if (kept.is_unsaved) window_.apply(act::Notify{"Your lesson is back. It has not been saved."});
}

void WebPage::count_as_unsaved() {
  Launch launch = explorer_.as_launch();
  launch.as_saved = Lesson{};
  if (launch.lesson) window_.apply(act::Open{std::move(launch)});
}

void WebPage::save() {
  if (explorer_.settings() != saved_) write_settings();
}

void WebPage::write_settings() {
  if (!may_save_) return;
  try {
    save_settings(settings_file(), std::exchange(saved_, explorer_.settings()),
                  explorer_.settings(), preferred_theme_);
  } catch (const InputError& error) {
    window_.apply(act::Notify{error.what(), true});
  }
}

bool WebPage::takes_key(Key key) const {
  // A presenter's remote may send F5, which must not reload the page in the middle of a lecture.
  if (key.code == SDLK_F5) return explorer_.appearance().presenting && !key.ctrl;
  const bool may_be_browsers = key.ctrl || key.is_function_key();
  return may_be_browsers ? !key.shift && is_shortcut(key) : key.code != SDLK_UNKNOWN;
}

bool WebPage::press_key(const std::string& name, bool ctrl, bool shift, bool repeat) {
  const Key key{SDL_GetKeyFromName(name.c_str()), ctrl, shift};
  if (!takes_key(key)) return false;
  push_key(key, repeat);
  return true;
}

bool WebPage::turn_wheel(float notches) {
  window_.state().has_used_wheel = false;
  push_wheel(notches);
  window_.respond();
  return window_.state().has_used_wheel;
}

void WebPage::follow_preferred_theme() {
  Appearance appearance = explorer_.appearance();
  if (appearance.theme == preferred_theme_) appearance.theme = preferred_theme();
  preferred_theme_ = preferred_theme();
  window_.apply(act::SetAppearance{appearance});
}

void WebPage::leave_full_screen() {
  Appearance appearance = explorer_.appearance();
  appearance.presenting = false;
  window_.state().full_screen = false;
  window_.apply(act::SetAppearance{appearance});
}

std::string WebPage::announcements() const { return announcements_as_json(explorer_); }

std::string WebPage::report() const {
  const WindowResult& frame = window_.last_frame();
  const Progress now = explorer_.progress();
  Json controls = Json::object();
  for (const ControlPlace& at : frame.controls) {
    controls[at.name] = {{"x", at.x}, {"y", at.y}, {"width", at.width}, {"height", at.height}};
  }
  const Run& run = explorer_.player().run();
  Json path = Json::array();
  for (const auto [row, col] : run.trail().first_moves(run.trail().depth())) {
    path.push_back({row, col});
  }
  return json_line({{"steps", now.steps().value()},
                    {"placements", now.placements.value()},
                    {"backtracks", now.backtracks().value()},
                    {"deepest", now.deepest},
                    {"rows", run.setup().size.rows},
                    {"cols", run.setup().size.cols},
                    {"path", path},
                    {"hasBug", run.strategy().bug.has_value()},
                    {"surveyed", explorer_.answers().survey.size()},
                    {"frames", frame.frames},
                    {"controls", controls},
                    {"texts", frame.wording.lines},
                    {"says", frame.wording.sentences},
                    {"clipped", frame.wording.clipped}});
}

}  // namespace knights
