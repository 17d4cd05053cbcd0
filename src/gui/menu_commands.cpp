#include "gui/menu_commands.hpp"

#include <array>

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
// F5 also ends presenting, because some presenters' remotes send it for that.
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
  const SdlHandle<char> text(SDL_GetClipboardText());
  if (!text || *text == '\0') {
    ui.send(act::Notify{"the clipboard holds no text; copy a program's output first", true});
  } else {
    ui.send(act::CheckText{text.get()});
  }
}

void copy_command_line(Ui& ui) {
  try {
    const std::string line = command_line_for(ui.explorer.options());
    if (SDL_SetClipboardText(line.c_str()) != 0) throw InputError(SDL_GetError());
    ui.send(act::Notify{"Copied: " + line.substr(0, 240) + (line.size() > 240 ? "…" : "")});
  } catch (const InputError& error) {
    ui.send(act::Notify{error.what(), true});
  }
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
    {file, "Copy command line", "Ctrl+C", ctrl(SDLK_c), copy_command_line},
    grouped({file, "Quit", "Ctrl+Q", ctrl(SDLK_q), [](Ui& ui) { ui.window.quitting = true; }}),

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
    grouped({view, "Light theme", "Ctrl+T", ctrl(SDLK_t), switch_theme, is_light}),
    {view, "Larger", "Ctrl+Plus", ctrl(SDLK_PLUS), rescale<25>},
    {view, "Smaller", "Ctrl+Minus", ctrl(SDLK_MINUS), rescale<-25>},
    {view, "Normal size", "Ctrl+0", ctrl(SDLK_0),
     [](Ui& ui) { ui.set(&Appearance::scale_percent, 100); }},
    grouped({view, "Present", "F5", {SDLK_F5}, switch_presenting}),
    {none, "Leave presenting", "Esc", {SDLK_ESCAPE}, escape},
    {view, "Full screen", "F11", {SDLK_F11},
     [](Ui& ui) { ui.window.full_screen = !ui.window.full_screen; },
     [](const Ui& ui) { return ui.window.full_screen; }},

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

std::span<const MenuCommand> menu_commands() { return all_commands; }

void perform_shortcut(Ui& ui, bool keyboard_is_busy) {
  if (!ui.key) return;
  const Key key = *ui.key;
  const bool always =
      (key.code >= SDLK_F1 && key.code <= SDLK_F12) || (key.ctrl && key.code == SDLK_q);
  if (keyboard_is_busy && !always) return;
  if (is_by_hand(ui)) jump_by_number(ui);
  for (const MenuCommand& command : all_commands) {
    if (command.key_name != nullptr && command.key.code == key.code &&
        command.key.ctrl == key.ctrl) {
      command.perform(ui);
    }
  }
}

}  // namespace knights
