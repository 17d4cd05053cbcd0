#include "gui/menu_commands.hpp"

#include <array>
#include <vector>

#include "gui/backend/browser/page_requests.hpp"
#include "gui/backend/clipboard.hpp"
#include "platform/system.hpp"

namespace knights {
namespace {

constexpr Key ctrl(SDL_Keycode code) { return {code, true}; }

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
  const bool was_shown = ui.explorer.view().panel == Which;
  ui.set(&View::panel, was_shown ? Panel::plain : Which);
  ui.window.drawer = was_shown ? Drawer::none : Drawer::details;
}

template <int Percent>
void rescale(Ui& ui) {
  ui.set(&Appearance::scale_percent, ui.explorer.appearance().scale_percent + Percent);
}

bool is_by_hand(const Ui& ui) { return ui.explorer.mode<PlayingByHand>() != nullptr; }
bool is_light(const Ui& ui) { return ui.explorer.appearance().theme == Theme::light; }
bool is_from_top(const Ui& ui) { return ui.explorer.appearance().origin == Origin::top; }

void switch_theme(Ui& ui) { ui.set(&Appearance::theme, is_light(ui) ? Theme::dark : Theme::light); }
void switch_origin(Ui& ui) {
  ui.set(&Appearance::origin, is_from_top(ui) ? Origin::bottom : Origin::top);
}
// The key also ends presenting, because some presenters' remotes send it for that.
void switch_presenting(Ui& ui) {
  ui.set(&Appearance::presenting, !ui.explorer.appearance().presenting);
}

void escape(Ui& ui) {
  if (!ui.explorer.notice().text.empty()) {
    ui.send(act::Notify{});
  } else if (ui.explorer.appearance().presenting) {
    switch_presenting(ui);
  } else if (ui.explorer.mode<Previewing>() != nullptr) {
    ui.send(act::ShowTour{false});
  } else {
    ui.window.full_screen = false;
  }
}

void take_offer(Ui& ui) {
  if (const auto offer = ui.explorer.narration().offer) ui.send(offer->action);
}

void paste_tour(Ui& ui) {
  if (const auto action = check_clipboard()) ui.send(*action);
}

void copy_and_say_so(Ui& ui, const std::string& text, const std::string& remark = "") {
  if (!copy_text(text)) {
    ui.send(act::Notify{"the clipboard would not take the text", true});
    return;
  }
  ui.send(act::Notify{"Copied: " + text.substr(0, 240) + (text.size() > 240 ? "…" : "") +
                      (remark.empty() ? "" : "  " + remark)});
}

void copy_command_line(Ui& ui) {
  try {
    copy_and_say_so(ui, command_line_for(ui.explorer.options()));
  } catch (const InputError& error) {
    ui.send(act::Notify{error.what(), true});
  }
}

void copy_link(Ui& ui) {
  if constexpr (in_browser) {
    const Link link = link_for(ui.explorer, preferred_theme());
    copy_and_say_so(ui, address_for(link), link.left_out);
  }
}

void open_notices(Ui& /*ui*/) {
  if constexpr (in_browser) show_notices();
}

// By hand, the keys 1 to 8 make that jump of the move order.
void jump_by_number(Ui& ui) {
  const Setup& setup = ui.explorer.setup();
  for (int move = 0; move < move_count; ++move) {
    const Square square = setup.opening.back() + setup.order[move];
    if (ui.take_key(SDLK_1 + move) &&
        ui.explorer.player().run().trail().board().can_enter(square)) {
      ui.send(act::ClickSquare{square});
    }
  }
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

// In a browser, F5 reloads the page.
constexpr MenuCommand present{Menu::view,
                              "Present",
                              in_browser ? "F4" : "F5",
                              {in_browser ? SDLK_F4 : SDLK_F5},
                              switch_presenting};

// clang-format off
constexpr auto all_commands = [] {
  using enum Menu;
  return std::to_array<MenuCommand>({
    {file, "Check a file…", "Ctrl+O", ctrl(SDLK_o), open<Dialog::check_file>},
    {file, "Check pasted text", "Ctrl+V", ctrl(SDLK_v), paste_tour},
    grouped({file, "Export the board as PNG…", "Ctrl+S", ctrl(SDLK_s), open<Dialog::export_png>}),
    {file, "Export the board as SVG…", nullptr, {}, open<Dialog::export_svg>},
    {file, "Export the search as GIF…", nullptr, {}, open<Dialog::export_gif>},
    {file, "Export the tour as text…", nullptr, {}, open<Dialog::export_text>},
    only_if(in_browser, grouped({file, "Copy link", "Ctrl+C", ctrl(SDLK_c), copy_link})),
    desktop_key({file, "Copy command line", "Ctrl+C", ctrl(SDLK_c), copy_command_line}),
    only_if(in_browser, grouped({file, "Libraries and fonts…", nullptr, {}, open_notices})),
    only_if(!in_browser,
            grouped({file, "Quit", "Ctrl+Q", ctrl(SDLK_q), [](Ui& ui) { ui.window.quitting = true; }})),

    {run, "Play or pause", "Space", {SDLK_SPACE}, send<act::PlayPause{}>},
    {run, "Play backwards", "B", {SDLK_b}, send<act::PlayBackward{}>},
    {run, "Step", "Right", {SDLK_RIGHT}, send<act::StepForward{}>},
    {run, "Step back", "Left", {SDLK_LEFT}, send<act::StepBack{}>},
    grouped({run, "To the next dead end", "D", {SDLK_d}, send<act::RunTo{Stop::dead_end}>}),
    {run, "To the next deepest point", "E", {SDLK_e}, send<act::RunTo{Stop::deepest}>},
    {run, "Past this subtree", "O", {SDLK_o}, send<act::RunTo{Stop::subtree_end}>},
    {run, "Rewind to the beginning", "Home", {SDLK_HOME}, [](Ui& ui) { ui.send(act::Seek{}); }},
    {run, "To the latest step", "End", {SDLK_END},
     [](Ui& ui) { ui.send(act::Seek{ui.explorer.player().furthest()}); }},
    grouped({run, "Reset", "R", {SDLK_r}, send<act::Reset{}>}),
    {run, "Retry from a random start", "N", {SDLK_n}, send<act::RandomStart{}>},
    {run, "Play by hand", "P", {SDLK_p},
     [](Ui& ui) { ui.send(act::PlayByHand{!is_by_hand(ui)}); }, is_by_hand},
    {none, "The sentence's button", "A", {SDLK_a}, take_offer},
    {none, "Faster", "Up", {SDLK_UP},
     [](Ui& ui) { ui.send(act::SetSpeed{ui.explorer.player().speed().faster()}); }},
    {none, "Slower", "Down", {SDLK_DOWN},
     [](Ui& ui) { ui.send(act::SetSpeed{ui.explorer.player().speed().slower()}); }},
    {none, "Maximum speed", "M", {SDLK_m}, [](Ui& ui) { ui.send(act::SetSpeed{Speed::max()}); }},

    {view, "Heat", "H", {SDLK_h}, toggle<&View::heat>, is_on<&View::heat>},
    {view, "Line by line", "L", {SDLK_l}, toggle<&View::line_by_line>, is_on<&View::line_by_line>},
    {none, "Code beside the board", "C", {SDLK_c}, toggle_panel<Panel::code>},
    {none, "Tree beside the board", "T", {SDLK_t}, toggle_panel<Panel::tree>},
    {none, "Starts beside the board", "S", {SDLK_s}, toggle_panel<Panel::starts>},
    grouped({view, "Zoom in", "Plus", {SDLK_PLUS}, [](Ui& ui) { ui.window.camera.zoom *= 2; }}),
    {view, "Zoom out", "Minus", {SDLK_MINUS}, [](Ui& ui) { ui.window.camera.zoom /= 2; }},
    {view, "Fit the board", "F", {SDLK_f}, [](Ui& ui) { ui.window.camera = {}; }},
    {view, "Row 0 at the top", nullptr, {}, switch_origin, is_from_top},
    grouped(desktop_key({view, "Light theme", "Ctrl+T", ctrl(SDLK_t), switch_theme, is_light})),
    desktop_key({view, "Larger", "Ctrl+Plus", ctrl(SDLK_PLUS), rescale<25>}),
    desktop_key({view, "Smaller", "Ctrl+Minus", ctrl(SDLK_MINUS), rescale<-25>}),
    desktop_key({view, "Normal size", "Ctrl+0", ctrl(SDLK_0),
                 [](Ui& ui) { ui.set(&Appearance::scale_percent, 100); }}),
    grouped(present),
    {none, "Leave presenting", "Esc", {SDLK_ESCAPE}, escape},
    desktop_key({view, "Full screen", "F11", {SDLK_F11},
                 [](Ui& ui) { ui.window.full_screen = !ui.window.full_screen; },
                 [](const Ui& ui) { return ui.window.full_screen; }}),

    {lessons, "Backtracking: a lecture", "F2", {SDLK_F2},
     [](Ui& ui) { ui.send(act::LoadLesson{std::string(shipped_lesson_name)}); }},
    {lessons, "Open a lesson…", nullptr, {}, open<Dialog::open_lesson>},
    grouped({lessons, "Next page, or step", "PageDown", {SDLK_PAGEDOWN}, send<act::TurnPage{1}>}),
    {lessons, "Previous page, or step back", "PageUp", {SDLK_PAGEUP}, send<act::TurnPage{-1}>},
    {lessons, "Close the lesson", nullptr, {}, send<act::CloseLesson{}>},

    {help, "All keys", "F1", {SDLK_F1}, open<Dialog::keys>},
  });
}();
// clang-format on

}  // namespace

std::span<const MenuCommand> menu_commands() {
  static const auto offered = [] {
    std::vector<MenuCommand> commands;
    std::ranges::copy_if(all_commands, std::back_inserter(commands), &MenuCommand::is_offered);
    return commands;
  }();
  return offered;
}

const MenuCommand* command_for(Key key) {
  for (const MenuCommand& command : menu_commands()) {
    const bool matches = command.key.code == key.code && command.key.ctrl == key.ctrl;
    if (command.key_name != nullptr && matches) return &command;
  }
  return nullptr;
}

const MenuCommand& present_command() { return present; }

std::string name_of_key(const MenuCommand& command) {
  std::string name = command.key_name != nullptr ? command.key_name : "";
  if constexpr (in_browser) {
    if (name.starts_with("Ctrl") && has_command_key()) name.replace(0, 4, "Cmd");
  }
  return name;
}

void perform_shortcut(Ui& ui, bool keyboard_is_busy) {
  if (!ui.key) return;
  const Key key = *ui.key;
  const bool always =
      (key.code >= SDLK_F1 && key.code <= SDLK_F12) || (key.ctrl && key.code == SDLK_q);
  if (keyboard_is_busy && !always) return;
  if (is_by_hand(ui)) jump_by_number(ui);
  const MenuCommand* command = command_for(key);
  if (command != nullptr) command->perform(ui);
}

}  // namespace knights
