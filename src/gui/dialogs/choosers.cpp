// The dialogs that offer a short list: of bugs, listings, pages, practice sets and exports.
#include <fmt/format.h>

#include "gui/dialogs/dialogs.hpp"
#include "words/words.hpp"

namespace knights {
namespace {

struct Choice {
  std::string title;
  std::string_view summary;
  bool is_chosen = false;
  std::optional<Action> action;
  Dialog next = Dialog::none;
};

float height_of_choices(const Ui& ui, const std::vector<Choice>& choices) {
  return ui.control(!choices.empty() && choices.front().summary.empty() ? 28 : 38);
}

void draw_choice_cards(Ui& ui, Rect& room, const std::vector<Choice>& choices, bool is_split) {
  const float half = (room.w - ui.px(4)) / 2;
  Rect row;
  for (std::size_t index = 0; const Choice& choice : choices) {
    const bool begins_row = !is_split || index++ % 2 == 0;
    if (begins_row) row = room.cut_top(height_of_choices(ui, choices), ui.px(4));
    const Rect card = is_split && begins_row ? row.cut_left(half, ui.px(4)) : row;
    if (!choice_card(ui, card, choice.title, choice.summary, choice.is_chosen)) continue;
    if (choice.action) ui.send(*choice.action);
    ui.window.dialog = choice.next;
  }
}

void draw_chooser(Ui& ui, Dialog dialog, const char* title, const std::vector<Choice>& choices) {
  const float pitch = height_of_choices(ui, choices) + ui.px(4);
  const auto height_in = [&](std::size_t columns) {
    const std::size_t rows = (choices.size() + columns - 1) / columns;
    return static_cast<float>(rows) * pitch + ui.px(56);
  };
  // A list that would have to scroll takes two columns, where there is room for them.
  const float wide = ui.px(620);
  const bool is_split = height_in(1) > ui.screen.h - ui.px(16) && ui.screen.w >= wide;
  const Rect rect = centred(ui, is_split ? wide : ui.px(330), height_in(is_split ? 2 : 1));
  modal(ui, title, ui.window.dialog == dialog, rect, [&] {
    const bool is_new = ImGui::IsWindowAppearing();
    scrolling(ui, title, rect.inset(ui.px(18), ui.px(12)), [&](Rect& room) {
      ui.text(room.cut_top(ui.px(26), ui.px(6)), title, Font::heading, ui.palette.text);
      // Whoever opened it with a key takes the first choice with Enter.
      if (is_new && !ui.window.uses_touch) {
        ui.window.focus.give(ImGui::GetID(choices.front().title.c_str()));
      }
      draw_choice_cards(ui, room, choices, is_split);
    });
  });
}

std::vector<Choice> bug_choices(const Explorer& explorer) {
  const BugEffects* known = explorer.answers().bug;  // which bug is planted is itself an answer
  std::vector<Choice> choices;
  choices.reserve(all_bugs.size() + 1);
  for (const Bug bug : all_bugs) {
    choices.push_back({std::string(words_for(bug).title), words_for(bug).mistake,
                       known != nullptr && known->bug == bug,
                       act::SetStrategy{&brute_force_with(bug)}});
  }
  choices.push_back({"No bug", "plain brute force", false, act::SetStrategy{&backtrack_strategy}});
  return choices;
}

std::vector<Choice> listing_choices(View view, bool offers_solutions) {
  const CodeChoice chosen = view.code;
  view.panel = Panel::code;
  std::vector<Choice> choices;
  for (const BuiltInListing& listing : built_in_listings()) {
    const bool is_pseudocode = listing.source == nullptr;
    if (!is_pseudocode && !offers_solutions) continue;
    view.code = {std::string(listing.name)};
    choices.push_back(
        {std::string(listing.title), is_pseudocode ? "for every search" : "for brute force",
         chosen.name.empty() ? is_pseudocode : chosen == view.code, act::SetView{view}});
  }
  choices.push_back(
      {"Your own…", "a file with tags in its comments", chosen.is_own(), {}, Dialog::open_listing});
  return choices;
}

std::vector<Choice> practice_choices(const Practice& practice) {
  std::vector<Choice> choices;
  for (const PracticeSet set :
       {PracticeSet::moves, PracticeSet::returns, PracticeSet::warnsdorff, PracticeSet::bugs}) {
    choices.push_back(
        {std::string(words_for(set).title), words_for(set).summary, false, act::Practise{{set}}});
  }
  if (const std::optional<Round> last = practice.latest_round()) {
    choices.push_back({fmt::format("Your last round: {}", words_for(last->set).title),
                       "to finish it, see its score or hand it in", false, act::Practise{*last}});
  }
  return choices;
}

std::vector<Choice> page_choices(const std::optional<OpenLesson>& lesson) {
  std::vector<Choice> choices;
  for (int page = 0; lesson && page < std::ssize(lesson->lesson.pages); ++page) {
    choices.push_back({fmt::format("{}  {}", page + 1, lesson->lesson.pages[page].title), "",
                       page == lesson->at.page, act::GoTo{{page}}});
  }
  return choices;
}

std::vector<Choice> export_choices() {
  const auto choice = [](const char* title, const char* summary, Dialog next) {
    return Choice{.title = title, .summary = summary, .next = next};
  };
  using enum Dialog;
  return {
      choice("The board as PNG", "a picture of it as it stands", export_png),
      choice("The board as SVG", "the same, sharp at any size", export_svg),
      choice("Board and view as PNG", "with the code, the tree or another view", export_view_png),
      choice("Board and view as SVG", "the same, sharp at any size", export_view_svg),
      choice("The search as GIF", "an animation, up to this step", export_gif),
      choice("The steps as CSV", "a table with a row for each step", export_table),
      choice("The tour as text", "a grid of move numbers", export_text)};
}

}  // namespace

void draw_choosers(Ui& ui) {
  const auto draw = [&](Dialog dialog, const char* title, const auto& choices) {
    draw_chooser(ui, dialog, title, ui.window.dialog == dialog ? choices() : std::vector<Choice>{});
  };
  draw(Dialog::bugs, "Plant a bug", [&] { return bug_choices(ui.explorer); });
  draw(Dialog::listings, "Choose the listing", [&] {
    return listing_choices(ui.explorer.view(), !ui.explorer.appearance().hides_solutions);
  });
  if (ui.window.dialog == Dialog::pages && !ui.explorer.lesson()) ui.window.dialog = Dialog::none;
  draw(Dialog::pages, "Go to a page", [&] { return page_choices(ui.explorer.lesson()); });
  draw(Dialog::practice, "Practice: be the algorithm",
       [&] { return practice_choices(ui.explorer.practice()); });
  draw(Dialog::exports, "Export", export_choices);
}

}  // namespace knights
