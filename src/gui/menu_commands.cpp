#include "gui/menu_commands.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "gui/backend/browser/page_requests.hpp"
#include "gui/backend/clipboard.hpp"
#include "gui/dialogs/dialogs.hpp"
#include "gui/panels/panels.hpp"
#include "platform/system.hpp"

namespace knights {
namespace {

constexpr Key ctrl(SDL_Keycode code) { return {code, true}; }
constexpr Key shift(SDL_Keycode code) { return {code, false, true}; }

template <auto TheAction>
void send(Ui& ui) {
  ui.send(TheAction);
}

template <Dialog Which>
void open(Ui& ui) {
  ui.window.dialog = ui.window.dialog == Which ? Dialog::none : Which;
}

template <bool View::* Switch>
bool is_on(const Ui& ui) {
  return ui.explorer.view().*Switch;
}

template <bool View::* Switch>
void toggle(Ui& ui) {
  ui.set(Switch, !is_on<Switch>(ui));
}

template <Panel Which>
void toggle_panel(Ui& ui) {
  show_panel(ui, ui.explorer.view().panel == Which ? Panel::none : Which);
}

template <int Percent>
void rescale(Ui& ui) {
  ui.set(&Appearance::scale_percent, ui.explorer.appearance().scale_percent + Percent);
}

bool is_by_hand(const Ui& ui) { return ui.explorer.can().take_moves; }
bool is_light(const Ui& ui) { return ui.explorer.appearance().theme == Theme::light; }
bool has_less_motion(const Ui& ui) { return ui.explorer.appearance().has_less_motion; }
bool is_from_top(const Ui& ui) { return ui.explorer.appearance().origin == Origin::top; }

void switch_theme(Ui& ui) { ui.set(&Appearance::theme, is_light(ui) ? Theme::dark : Theme::light); }
void switch_origin(Ui& ui) {
  ui.set(&Appearance::origin, is_from_top(ui) ? Origin::bottom : Origin::top);
}
// A presenter's remote may send this key at every press, so on a desktop it only starts presenting,
// and Esc ends it. A phone has no Esc, so there the same menu item does both.
void start_presenting(Ui& ui) {
  ui.set(&Appearance::presenting, !ui.is_phone() || !ui.explorer.appearance().presenting);
}

bool is_presenting(const Ui& ui) { return ui.explorer.appearance().presenting; }
bool is_phone(const Ui& ui) { return ui.is_phone(); }
bool has_lesson(const Ui& ui) { return ui.explorer.lesson().has_value(); }
bool is_practising(const Ui& ui) { return ui.explorer.can().ask_questions; }
bool has_questions(const Ui& ui) { return ui.explorer.answered().has_value(); }
bool hides_solutions(const Ui& ui) { return ui.explorer.appearance().hides_solutions; }
bool may_choose_solutions(const Ui& ui) {
  return in_browser && !ui.explorer.are_solutions_withheld();
}
bool has_numbers(const Ui& ui) { return ui.explorer.naming() != Naming::chess; }
bool has_results(const Ui& ui) { return ui.explorer.review().has_results(); }
bool has_marks(const Ui& ui) { return ui.explorer.marking().marks() != nullptr; }
bool has_program(const Ui& ui) { return ui.explorer.own_program().has_report(); }
bool is_from_one(const Ui& ui) { return ui.explorer.view().base == Base::one; }

// Chess names would hide the change, so counting from 1 brings the numbers with it.
void switch_base(Ui& ui) {
  View view = ui.explorer.view();
  view.base = is_from_one(ui) ? Base::zero : Base::one;
  if (view.base == Base::one) view.names = Naming::numbers;
  ui.send(act::SetView{std::move(view)});
}

void switch_naming(Ui& ui) {
  const Explorer& explorer = ui.explorer;
  if (explorer.listing().uses_rows_and_columns()) {
    ui.send(act::Notify{"This listing counts rows and columns, so the board does too."});
  } else {
    ui.set(&View::names, explorer.view().names == Naming::chess ? Naming::numbers : Naming::chess);
  }
}

template <int Seconds>
void skip_ahead(Ui& ui) {
  ui.send(act::SkipAhead{Seconds});
}

template <int By>
void skip_page(Ui& ui) {
  if (const auto& lesson = ui.explorer.lesson()) ui.send(act::GoTo{{lesson->at.page + By}});
}

template <auto TheAction>
void send_and_show_editor(Ui& ui) {
  ui.send(TheAction);
  ui.window.drawer = Drawer::setup;
}

template <class Change>
void send_edit(Ui& ui) {
  ui.send(act::EditLesson{Change{}});
}

void quit(Ui& ui) {
  ui.window.dialog = Dialog::none;  // which makes way for any warning
  ui.send(act::Quit{});
}

void blank_screen(Ui& ui) { ui.window.is_blank = true; }

[[maybe_unused]] std::string remark_on_source(const Ui& ui) {
  const auto has_own_code = [](const Page& page) { return page.shown.view.code.is_own(); };
  const auto& open = ui.explorer.lesson();
  const bool carries = ui.explorer.view().code.is_own() ||
                       (open && std::ranges::any_of(open->lesson.pages, has_own_code));
  return carries ? " It carries the lines of your listing that are shown." : "";
}

void download_handout(Ui& ui) {
  if constexpr (in_browser) {
    const auto& open = ui.explorer.lesson();
    if (!open) return;
    save_handout(packed_lesson(open->lesson), !ui.explorer.appearance().hides_solutions);
    ui.send(
        act::Notify{"Sent to your downloads: handout.html. It has the lesson, but not its notes." +
                    remark_on_source(ui)});
  }
}

bool is_handout(const Ui& /*ui*/) {
  if constexpr (in_browser) return !enclosed_handout().empty();
  return false;
}

void open_handout(Ui& ui) {
  if constexpr (in_browser) {
    submit(ui, [&] {
      return act::Open{launch_for_link("", ui.explorer.settings(), enclosed_handout())};
    });
  }
}

bool has_lesson_to_bring_back(const Ui& /*ui*/) {
  if constexpr (in_browser) return has_kept_lesson();
  return false;
}

void bring_back_kept_lesson(Ui& /*ui*/) {
  if constexpr (in_browser) bring_back_lesson();
}

void escape(Ui& ui) {
  if (!ui.explorer.notice().shown().text.empty()) {
    ui.send(act::Notify{});
  } else if (ui.explorer.appearance().presenting) {
    ui.set(&Appearance::presenting, false);
  } else if (ui.explorer.stage().snapshot().shows_tour) {
    ui.send(act::ShowTour{false});
  } else {
    ui.window.full_screen = false;
  }
}

void paste_tour(Ui& ui) {
  if (const auto action = check_clipboard()) ui.send(*action);
}

std::string copied(const std::string& text) {
  return "Copied: " + text.substr(0, 240) + (text.size() > 240 ? "…" : "");
}

void copy_command_line(Ui& ui) {
  try {
    copy_and_say_so(ui, command_line_for(ui.explorer.as_launch().options));
  } catch (const InputError& error) {
    ui.send(act::Notify{error.what(), true});
  }
}

void copy_link(Ui& ui) {
  if constexpr (in_browser) {
    const Link link = link_for(ui.explorer.as_launch(), preferred_theme());
    const std::string address = address_for(link);
    copy_and_say_so(ui, address, copied(address) + "  " + link.left_out + remark_on_source(ui));
  }
}

void open_notices(Ui& /*ui*/) {
  if constexpr (in_browser) show_notices();
}

constexpr MenuCommand key_only(MenuCommand command) {
  command.is_in_menu = false;
  return command;
}

constexpr MenuCommand when(bool (*applies)(const Ui&), MenuCommand command) {
  command.applies = applies;
  return command;
}

constexpr MenuCommand grouped(MenuCommand command) {
  command.opens_group = true;
  return command;
}

constexpr MenuCommand only_if(bool is_offered, MenuCommand command) {
  command.is_offered = is_offered;
  return command;
}

// In a browser the command has no key, because the browser or "Copy link" has this one.
constexpr MenuCommand desktop_key(MenuCommand command) {
  if (in_browser) command.key_name = nullptr;
  return command;
}

template <std::size_t... Index>
constexpr auto keys_of_views(std::index_sequence<Index...> /*all*/) {
  return std::array{
      key_only({Menu::view, panels[Index].title, panels[Index].key,
                Key{panels[Index].key[0] - 'A' + SDLK_a}, toggle_panel<panels[Index].panel>})...};
}

// Where two commands have the same key, the first that applies gets it.
// clang-format off
constexpr auto all_commands = [] {
  using enum Menu;
  return std::to_array<MenuCommand>({
    {learn, "Practice…", nullptr, {}, open<Dialog::practice>},
    when(has_questions, {learn, "Hand in my answers…", nullptr, {}, open<Dialog::hand_in>}),
    grouped({learn, "Backtracking in 15 minutes", nullptr, {}, [](Ui& ui) { ui.send(act::LoadLesson{"backtracking-short"}); }}),
    {learn, "Backtracking: a lecture", "F2", {SDLK_F2},
     [](Ui& ui) { ui.send(act::LoadLesson{"backtracking"}); }},
    {learn, "Building a tour", nullptr, {}, [](Ui& ui) { ui.send(act::LoadLesson{"construction"}); }},
    {learn, "Find the bug", nullptr, {}, [](Ui& ui) { ui.send(act::LoadLesson{"find-the-bug"}); }},
    when(is_handout, {learn, "This handout's lesson", nullptr, {}, open_handout}),
    when(is_phone, {learn, "What is this?", nullptr, {}, open<Dialog::welcome>}),
    {learn, "Open a lesson…", nullptr, {}, open<Dialog::open_lesson>},
    grouped({learn, "Make a new lesson", nullptr, {}, send_and_show_editor<act::NewLesson{}>}),
    when(has_lesson_to_bring_back, {learn, "Bring back my last lesson", nullptr, {}, bring_back_kept_lesson}),
    when(has_lesson, {learn, "Edit this lesson", nullptr, {}, send_and_show_editor<act::ShowEditor{true}>}),
    when(has_lesson, {learn, "Save the lesson as…", nullptr, {}, open<Dialog::save_lesson>}),
    only_if(in_browser, when(has_lesson, {learn, "Save a handout", nullptr, {}, download_handout})),
    when(may_choose_solutions, {learn, "Leave out Java, Python and C++", nullptr, {},
         [](Ui& ui) { ui.set(&Appearance::hides_solutions, !hides_solutions(ui)); }, hides_solutions}),
    key_only(when(is_practising, {learn, "Practice: take it back", "Backspace", {SDLK_BACKSPACE}, [](Ui& ui) { ui.send(act::Answer{"back"}); }})),
    key_only(when(is_editing, {learn, "In the editor: save", "Ctrl+S", ctrl(SDLK_s), save_lesson})),
    key_only(when(is_editing, {learn, "In the editor: undo", "Ctrl+Z", ctrl(SDLK_z), send_edit<edit::Undo>})),
    key_only(when(is_editing, {learn, "In the editor: redo", "Ctrl+Y", ctrl(SDLK_y), send_edit<edit::Redo>})),
    key_only(when(has_lesson, {learn, "Skip to the next page", "Shift+PageDown", shift(SDLK_PAGEDOWN), skip_page<1>})),
    key_only(when(has_lesson, {learn, "Back to the page before", "Shift+PageUp", shift(SDLK_PAGEUP), skip_page<-1>})),
    grouped(when(has_lesson, {learn, "Go to a page…", "J", {SDLK_j}, open<Dialog::pages>})),
    when(has_lesson, {learn, "Close the lesson", nullptr, {}, send<act::CloseLesson{}>}),
    key_only(when(has_lesson, {learn, "Lesson: step the search", "Shift+Right", shift(SDLK_RIGHT), send<act::StepForward{}>})),
    key_only(when(has_lesson, {learn, "Lesson: step it back", "Shift+Left", shift(SDLK_LEFT), send<act::StepBack{}>})),
    key_only(when(has_lesson, {learn, "Lesson: go on", "Right", {SDLK_RIGHT}, send<act::Advance{1}>})),
    key_only({learn, "Lesson: go on", "PageDown", {SDLK_PAGEDOWN}, send<act::Advance{1}>}),
    key_only(when(has_lesson, {learn, "Lesson: go back", "Left", {SDLK_LEFT}, send<act::Advance{-1}>})),
    key_only({learn, "Lesson: go back", "PageUp", {SDLK_PAGEUP}, send<act::Advance{-1}>}),
    key_only(when(is_presenting, {learn, "Presenting: blank screen", "B", {SDLK_b}, blank_screen})),
    key_only(when(is_presenting, {learn, "Presenting: blank screen", "Full stop", {SDLK_PERIOD}, blank_screen})),

    {file, "My program doesn't work…", nullptr, {}, open<Dialog::door>},
    {file, "Check a file or mark a class…", "Ctrl+O", ctrl(SDLK_o), open<Dialog::check_file>},
    key_only({file, "Check pasted text", "Ctrl+V", ctrl(SDLK_v), paste_tour}),
    when(has_program, {file, "My program's search", nullptr, {}, [](Ui& ui) { ui.send(act::ShowProgram{}); }}),
    when(has_marks, {file, "The class's marks", nullptr, {}, send<act::ShowMarks{true}>}),
    when(has_results, {file, "Checked results", nullptr, {}, send<act::TurnSubmission{0}>}),
    grouped({file, "Export…", "Ctrl+S", ctrl(SDLK_s), open<Dialog::exports>}),
    only_if(in_browser, grouped({file, "Copy link", "Ctrl+C", ctrl(SDLK_c), copy_link})),
    desktop_key({file, "Copy command line", "Ctrl+C", ctrl(SDLK_c), copy_command_line}),
    only_if(in_browser, grouped({file, "Libraries and fonts…", nullptr, {}, open_notices})),
    only_if(!in_browser, grouped({file, "Quit", "Ctrl+Q", ctrl(SDLK_q), quit})),

    {run, "Play or pause", "Space", {SDLK_SPACE}, send<act::PlayPause{}>},
    {run, "Play backwards", "B", {SDLK_b}, send<act::PlayBackward{}>},
    {run, "Step", "Right", {SDLK_RIGHT}, send<act::StepForward{}>},
    {run, "Step back", "Left", {SDLK_LEFT}, send<act::StepBack{}>},
    grouped({run, "To the next dead end", "D", {SDLK_d}, send<act::RunTo{Stop::dead_end}>}),
    {run, "To the next deepest point", "E", {SDLK_e}, send<act::RunTo{Stop::deepest}>},
    {run, "Past this subtree", "O", {SDLK_o}, send<act::RunTo{Stop::subtree_end}>},
    {run, "Rewind to the beginning", "Home", {SDLK_HOME}, [](Ui& ui) { ui.send(act::Seek{}); }},
    {run, "To the latest step", "End", {SDLK_END},
     [](Ui& ui) { ui.send(act::Seek{ui.explorer.stage().mode().timeline_length(ui.explorer.player())}); }},
    grouped({run, "Skip a minute ahead", nullptr, {}, skip_ahead<60>}),
    {run, "Skip an hour ahead", nullptr, {}, skip_ahead<60 * 60>},
    {run, "Skip a day ahead", nullptr, {}, skip_ahead<24 * 60 * 60>},
    {run, "Skip ahead to the tour", nullptr, {}, [](Ui& ui) { ui.send(act::SkipAhead{INFINITY}); }},
    grouped({run, "Reset", "R", {SDLK_r}, send<act::Reset{}>}),
    {run, "Retry from a random start", "N", {SDLK_n}, send<act::RandomStart{}>},
    {run, "Play by hand", "P", {SDLK_p},
     [](Ui& ui) { ui.send(act::PlayByHand{!is_by_hand(ui)}); }, is_by_hand},
    {run, "Plant a bug…", nullptr, {}, open<Dialog::bugs>},
    key_only(when(is_by_hand, {run, "By hand: undo", "Backspace", {SDLK_BACKSPACE}, send<act::StepBack{}>})),
    key_only(when(is_by_hand, {run, "By hand: undo", "Ctrl+Z", ctrl(SDLK_z), send<act::StepBack{}>})),
    key_only(when(is_by_hand, {run, "By hand: redo", "Ctrl+Y", ctrl(SDLK_y), send<act::StepForward{}>})),
    key_only({run, "Block a square, or end on it", "K", {SDLK_k}, open_square_menu}),
    key_only({run, "The sentence's button", "A", {SDLK_a}, take_offer}),
    key_only({run, "Faster", "Up", {SDLK_UP},
              [](Ui& ui) { ui.send(act::SetSpeed{ui.explorer.player().speed().faster()}); }}),
    key_only({run, "Slower", "Down", {SDLK_DOWN},
              [](Ui& ui) { ui.send(act::SetSpeed{ui.explorer.player().speed().slower()}); }}),
    key_only({run, "Maximum speed", "M", {SDLK_m}, [](Ui& ui) { ui.send(act::SetSpeed{Speed::max()}); }}),

    {view, "Hide the answers", "X", {SDLK_x}, toggle<&View::hide_answers>, is_on<&View::hide_answers>},
    {view, "Heat", "H", {SDLK_h}, toggle<&View::heat>, is_on<&View::heat>},
    {view, "Line by line", "L", {SDLK_l}, toggle<&View::line_by_line>, is_on<&View::line_by_line>},
    {view, "Choose the listing…", nullptr, {}, open<Dialog::listings>},
    grouped({view, "Zoom in", "Plus", {SDLK_PLUS}, [](Ui& ui) { ui.window.camera.zoom *= 2; }}),
    {view, "Zoom out", "Minus", {SDLK_MINUS}, [](Ui& ui) { ui.window.camera.zoom /= 2; }},
    {view, "Fit the board", "F", {SDLK_f}, [](Ui& ui) { ui.window.camera = {}; }},
    {view, "Row 0 at the top", nullptr, {}, switch_origin, is_from_top},
    {view, "Name squares (row,col)", nullptr, {}, switch_naming, has_numbers},
    {view, "Count from 1", nullptr, {}, switch_base, is_from_one},
    grouped(desktop_key({view, "Light theme", "Ctrl+T", ctrl(SDLK_t), switch_theme, is_light})),
    {view, "Less motion", nullptr, {}, [](Ui& ui) { ui.set(&Appearance::has_less_motion, !has_less_motion(ui)); }, has_less_motion},
    desktop_key({view, "Larger", "Ctrl+Plus", ctrl(SDLK_PLUS), rescale<25>}),
    desktop_key({view, "Smaller", "Ctrl+Minus", ctrl(SDLK_MINUS), rescale<-25>}),
    desktop_key({view, "Normal size", "Ctrl+0", ctrl(SDLK_0),
                 [](Ui& ui) { ui.set(&Appearance::scale_percent, 100); }}),
    grouped({view, "Present", in_browser ? "F4" : "F5", {present_key}, start_presenting}),
    key_only({view, "Leave presenting", "Esc", {SDLK_ESCAPE}, escape}),
    desktop_key({view, "Full screen", "F11", {SDLK_F11},
                 [](Ui& ui) { ui.window.full_screen = !ui.window.full_screen; },
                 [](const Ui& ui) { return ui.window.full_screen; }}),

    {help, "What is this?", nullptr, {}, open<Dialog::welcome>},
    {help, "All keys", "F1", {SDLK_F1}, open<Dialog::keys>},
  });
}();
// clang-format on

}  // namespace

std::span<const MenuCommand> menu_commands() {
  static const auto offered = [] {
    std::vector<MenuCommand> commands;
    std::ranges::copy_if(all_commands, std::back_inserter(commands), &MenuCommand::is_offered);
    std::ranges::copy(keys_of_views(std::make_index_sequence<panels.size()>()),
                      std::back_inserter(commands));
    return commands;
  }();
  return offered;
}

bool is_editing(const Ui& ui) { return ui.explorer.teaching().is_editing() && !ui.is_presenting(); }

void save_lesson(Ui& ui) {
  const auto& draft = ui.explorer.teaching().draft();
  const bool has_file = draft && !draft->file().empty();
  if (has_file) ui.send(act::SaveLesson{draft->file()});
  ui.window.dialog = has_file ? Dialog::none : Dialog::save_lesson;
}

void copy_and_say_so(Ui& ui, const std::string& text, const std::string& words) {
  if (copy_text(text)) {
    ui.send(act::Notify{words.empty() ? copied(text) : words});
  } else {
    ui.send(act::Notify{"the clipboard would not take the text", true});
  }
}

void take_offer(Ui& ui) {
  const auto offer = ui.explorer.narration().offer;
  if (offer) offer->copies.empty() ? ui.send(offer->action) : copy_and_say_so(ui, offer->copies);
}

}  // namespace knights
