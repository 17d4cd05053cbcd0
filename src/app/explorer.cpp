#include "app/explorer.hpp"

#include <ostream>

#include "app/explain/phrases.hpp"
#include "marking/sheet.hpp"
#include "platform/embedded.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "text/number_text.hpp"

namespace knights {

Explorer::Explorer(const Launch& launch, Clock clock, std::uint32_t seed)
    : stage_(settings_, std::move(clock), seed), practice_(stage_, settings_, seed) {
  on(act::Open{launch});
  follow_up();
}

void Explorer::apply(const Action& action) {
  const bool loses_lesson =
      holds_any_of<act::LoadLesson, act::NewLesson, act::Open, act::CloseLesson, act::Quit>(action);
  if (loses_lesson && teaching_.has_unsaved_work()) {
    action_awaiting_save_ = action;  // a save that is under way will let it go ahead
    return;
  }
  if (!holds_any_of<act::Quit>(action)) notice_.on({});  // a report tells of the last frame
  const bool was_reviewing = review_.is_on_stage();
  try {
    perform(action);
    if (was_reviewing && !review_.is_on_stage() && !is_quitting_ && !marking_.is_set_aside()) {
      notice_.say(holds_any_of<act::ReplayBug>(action)
                      ? "This is our code with that bug. File > Checked results goes back to yours."
                      : "File > Checked results goes back to what was checked.");
    }
  } catch (const InputError& error) {
    notice_.complain(error.what());
  }
  follow_up();
}

void Explorer::perform(const Action& action) {
  const std::uint64_t restarts = stage_.restarts();
  std::visit([this](const auto& meaning) { this->dispatch(meaning); },
             stage_.mode().interpret(*this, action));
  if (stage_.restarts() == restarts) return;
  review_.give_up_checking();
  teaching_.give_up_loading();
}

// An action goes to the one part that has a handler for it. If none has, this does not compile.
template <class Kind>
void Explorer::dispatch(const Kind& action) {
  if constexpr (requires { stage_.steer(action); }) {
    if (OneOf<Kind, act::NextTour> && !can_go_to_next_tour()) return;
    stage_.steer(action);
    teaching_.note_takeover();
    const bool chooses_setup = EditsScenario<Kind> || OneOf<Kind, act::RandomStart, act::ReplayBug>;
    if (chooses_setup && !lesson()) settings_.remember(scenario());
    teaching_.take_board_into_page(OneOf<Kind, act::PlayByHand>);
  } else if constexpr (requires { review_.on(action); }) {
    review_.on(action);
    if (review_.is_on_stage()) teaching_.note_takeover();
  } else if constexpr (requires { own_program_.on(action); }) {
    own_program_.on(action);
    if (own_program_.shown() != nullptr) teaching_.note_takeover();
  } else if constexpr (requires { practice_.on(action); }) {
    practice_.on(action);
    if (OneOf<Kind, act::Practise, act::ClosePractice>) teaching_.note_takeover();
  } else if constexpr (requires { marking_.on(action); }) {
    marking_.on(action);
  } else if constexpr (requires { stage_.on(action); }) {
    stage_.on(action);
  } else if constexpr (requires { analysis_.on(action); }) {
    analysis_.on(action);
  } else if constexpr (requires { teaching_.on(action); }) {
    teaching_.on(action);
  } else if constexpr (requires { notice_.on(action); }) {
    notice_.on(action);
  } else {
    on(action);
  }
}

// A class must never lose its search because the teacher pointed at a square.
void Explorer::on(act::ClickSquare action) {
  perform(appearance_.presenting ? Action{act::PointAt{action.square}}
                                 : act::SetStart{action.square});
}

void Explorer::on(act::Advance action) {
  if (lesson()) {
    teaching_.advance(action.by);
  } else {
    perform(action.by > 0 ? Action{act::StepForward{}} : act::StepBack{});
  }
}

void Explorer::on(act::SkipAhead action) {
  const double steps = rounded_down(std::min(action.seconds * analysis_.full_speed(), 1e19), 2);
  perform(
      act::SkipBy{steps < 1e19 ? Steps{static_cast<std::uint64_t>(steps)} : Steps::unlimited()});
}

void Explorer::on(act::OpenResult action) {
  const ClassMarks* marks = marking_.marks();
  if (marks == nullptr || action.student >= marks->students.size() ||
      action.of_case >= marks->cases.size())
    return;
  const std::string& name = marks->students[action.student].student.name;
  const CaseResult& result = marks->students[action.student].results[action.of_case];
  if (result.recording) {
    act::ShowProgram shown{result.recording};
    shown.report->finding.insert(0, name + ": ");
    perform(shown);
  } else if (result.board) {
    review_.show(name, *result.board, marks->cases[action.of_case].expected());
  } else {
    notice_.say(name + ": " + result.reason);
  }
}

void Explorer::on(const act::Open& action) {
  const Options& options = action.launch.options;
  settings_ = action.launch.settings;
  appearance_ = options.appearance;
  are_solutions_withheld_ = appearance_.hides_solutions || embedded::java_listing().empty();
  appearance_.hides_solutions = are_solutions_withheld_;
  stage_.offer_solutions(!are_solutions_withheld_);
  teaching_.open(action.launch);
  stage_.player().set_limit(options.max_steps);
  stage_.show(options.shown);
}

void Explorer::on(act::SetAppearance action) {
  int& scale = action.appearance.scale_percent;
  scale = std::clamp(scale, Appearance::least_scale, Appearance::most_scale);
  action.appearance.hides_solutions = action.appearance.hides_solutions || are_solutions_withheld_;
  stage_.offer_solutions(!action.appearance.hides_solutions);
  settings_.remember(std::exchange(appearance_, action.appearance), action.appearance);
}

void Explorer::on(const act::SaveText& action) {
  saving_text_ = Job<std::string>::start(
      +[](const act::SaveText& saved, const JobControl& /*job*/) {
        write_file(saved.file, saved.text);
        return (in_browser ? "Sent to your downloads: " : "Saved ") +
               printable(name_in_utf8(saved.file));
      },
      action);
}

void Explorer::on(const act::LoadCode& action) {
  loading_code_ = Job<CodeChoice>::start(
      +[](const std::string& name, const JobControl& job) { return load_code(name, job.stop); },
      action.name_or_file);
}

void Explorer::on(act::ResolveUnsaved action) {
  const std::optional<Action> held = std::exchange(action_awaiting_save_, std::nullopt);
  if (held && action.discards) perform(*held);
}

// What has to be done whenever the search may have moved.
void Explorer::follow_up() {
  if (const std::optional<Action> retry = analysis_.follow_luck()) perform(*retry);
  teaching_.follow();
  practice_.follow();
  analysis_.follow([&](Panel panel) { return teaching_.will_show(panel); });
}

bool Explorer::tick(double frame_seconds, double budget_seconds, double frames) {
  const bool was_moving = player().is_moving();
  stage_.player().tick(frame_seconds, budget_seconds, frames);
  follow_up();
  return notice_.age(frame_seconds) || was_moving;
}

void Explorer::catch_up(double budget_seconds) {
  stage_.player().catch_up(budget_seconds);
  follow_up();
}

bool Explorer::collect_answers() {
  try {
    if (!collect_job()) return false;
  } catch (const InputError& error) {
    notice_.complain(error.what());
  }
  follow_up();
  return true;
}

bool Explorer::collect_job() {
  if (const std::optional<Action> next = review_.poll()) {
    if (review_.is_on_stage()) teaching_.note_takeover();
    apply(*next);
  } else if (own_program_.poll()) {
    teaching_.note_takeover();
  } else if (teaching_.poll()) {
    if (!teaching_.has_unsaved_work()) on(act::ResolveUnsaved{true});
  } else if (saving_text_.ready()) {
    notice_.say(saving_text_.take());
  } else if (loading_code_.ready()) {
    View with_code = view();
    with_code.panel = Panel::code;
    with_code.code = loading_code_.take();
    if (in_browser && with_code.code.is_own())
      notice_.say("A link or a handout will carry the lines of this file that are shown.");
    stage_.on(act::SetView{std::move(with_code)});
  } else if (const std::optional<Leap::Ending> ending = stage_.player().collect_leap()) {
    if (ending == Leap::Ending::arrived) return true;
    notice_.complain(why_leap_ended(player(), *ending, analysis_.full_speed()));
  } else {
    return marking_.poll() || analysis_.poll();
  }
  return true;
}

bool Explorer::is_waiting() const {
  return analysis_.is_working() || review_.is_checking() || own_program_.is_running() ||
         marking_.is_working() || teaching_.is_working() || loading_code_.pending() ||
         saving_text_.pending() || player().leap_progress();
}

bool Explorer::can_go_to_next_tour() const {
  const Progress& now = player().run().progress();
  return stage_.can_pass_tours() && now.status == Status::found &&
         answers().tour_total != now.tours;
}

Narration Explorer::narration() const {
  if (review_.is_checking()) return {Tone::working, "Checking…"};
  if (marking_.is_shown())
    return marking_.fraction_done()
               ? Narration{Tone::working, "Marking…"}
               : Narration{Tone::resting, summary_of(*marking_.marks()).front()};
  if (own_program_.offer() != nullptr && !in_browser) return {Tone::resting, "Run this program?"};
  if (review_.wants_question() && !review_.is_on_stage())
    return {Tone::resting, "What was it asked?"};
  if (own_program_.is_running())
    return {.tone = Tone::working,
            .headline = "Running your program…",
            .offer = {{"Stop", act::DropOffer{}}}};
  if (analysis_.is_finding_luck()) {
    return {Tone::working, "Looking for a lucky order…", "There are 40,320 to choose from."};
  }
  if (const std::optional<double> done = player().leap_progress()) return narrate_leap(*done);
  Narration narration = stage_.mode().narrate(*this);
  if (own_program_.has_been_saved() && program() != nullptr) {
    narration.event = "You have saved it since.";
    narration.offer = {"Run it again", act::RunProgram{}};
  }
  return narration;
}

std::vector<Mark> Explorer::marks(const Lane& lane) const {
  std::vector<Mark> all = stage_.mode().marks(*this, lane);
  if (const auto move = answers().wrong_move; move && &lane == &first_lane()) {
    all.push_back({Mark::Kind::wrong, lane.run.trail().square_of(*move)});
  }
  if (can().ask_questions) return all;
  for (const Square square : view().pointed) all.push_back({Mark::Kind::pointed, square});
  return all;
}

Progress Explorer::progress() const {
  Progress counted = player().run().progress();
  const HandRecord undone = stage_.mode().hand_record();
  counted.placements += Placements{undone.backtracks.value()};
  counted.deepest = std::max(counted.deepest, undone.deepest);
  return counted;
}

std::optional<Answered> Explorer::answered() const {
  Answered open;
  std::size_t questions = 0;
  if (const RoundInPlay* round = practice_.round()) {
    open = {round->quiz(), round->answers};
    questions = round->exercises.size();
  } else if (const auto& shown = lesson()) {
    const AnswerKey key = key_of(shown->lesson);
    open = {key.quiz, settings_.answers.answers_to(key.quiz)};
    questions = key.right.size();
  }
  open.answers.resize(questions, std::string(no_answer));
  return questions > 0 ? std::optional(open) : std::nullopt;
}

Launch Explorer::as_launch() const {
  Options options{stage_.snapshot(), appearance_};
  if (player().target() != Steps::unlimited() && !options.shown.practice)
    options.shown.at_step = player().target();
  return {std::move(options), lesson(), settings_};
}

}  // namespace knights
