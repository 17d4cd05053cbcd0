// Giving a lesson and writing one: what each click and each change does to the explorer.
#include <ostream>

#include "app/explorer.hpp"
#include "app/lessons/lesson_file.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace knights {

void Explorer::replace_lesson(std::optional<OpenLesson> lesson) {
  lesson_ = std::move(lesson);
  beats_driven_ = 0;
  is_replaying_ = true;
  draft_.reset();
  is_editing_ = false;
  action_awaiting_save_.reset();
  saving_ = {};
}

void Explorer::open(const Launch& launch) {
  appearance_ = launch.options.appearance;
  own_scenario_ = launch.own_scenario;
  own_view_ = launch.own_view;
  replace_lesson(launch.lesson);
  if (lesson_ && lesson_->has_strayed) stray_from_lesson();
  player_.set_limit(launch.options.max_steps);
  show(launch.options);
}

void Explorer::open_lesson(Lesson lesson) {
  replace_lesson(OpenLesson{std::move(lesson)});
  on(act::GoTo{});
}

void Explorer::on(const act::Open& action) { open(action.launch); }

// A file may be slow to read, so only a shipped lesson opens at once.
void Explorer::on(const act::LoadLesson& action) {
  if (is_shipped(action.name_or_file)) {
    open_lesson(load_lesson(action.name_or_file));
    return;
  }
  loading_ = Job<Lesson>::start(
      +[](const std::string& name, const JobControl& job) { return load_lesson(name, job.stop); },
      action.name_or_file);
}

void Explorer::on(act::CloseLesson /*action*/) {
  if (!lesson_) return;
  replace_lesson(std::nullopt);
  set_view({.panel = view_.panel,
            .heat = view_.heat,
            .line_by_line = view_.line_by_line,
            .names = own_view_.names,
            .code = own_view_.code,
            .base = own_view_.base});
}

void Explorer::on(act::Quit /*action*/) { is_quitting_ = true; }

// Sets the page up afresh, and goes through its beats at once. That is also how a beat is undone.
void Explorer::on(act::GoTo action) {
  if (!lesson_) return;
  const std::vector<Page>& pages = lesson_->lesson.pages;
  const int page = std::clamp(action.place.page, 0, static_cast<int>(pages.size()) - 1);
  lesson_->at = {page,
                 std::clamp(action.place.beat, 0, static_cast<int>(pages[page].beats.size()))};
  lesson_->chosen.reset();
  lesson_->has_strayed = false;
  beats_driven_ = 0;
  is_replaying_ = true;
  show(lesson_->moment().options);
}

void Explorer::on(act::Advance action) {
  if (!lesson_) {
    perform(action.by > 0 ? Action(act::StepForward{}) : act::StepBack{});
    return;
  }
  const LessonPlace next = lesson_->after_click(action.by);
  if (next == lesson_->at) return;
  if (next.page != lesson_->at.page || action.by < 0) {
    on(act::GoTo{next});
    return;
  }
  lesson_->at = next;
  begin_beat();
}

// The words and the view change at once. The search follows in catch_up_with_beats.
void Explorer::begin_beat() {
  if (!lesson_) return;
  const Beat& beat = lesson_->shown().beats.at(lesson_->at.beat - 1);
  is_replaying_ = false;
  set_view(beat.applied_to(view_));
  if (beat.speed) player_.set_speed(*beat.speed);
}

// Each beat begins where the one before it ends, so a beat that is still playing is finished first.
void Explorer::catch_up_with_beats() {
  while (lesson_ && !player_.is_seeking() && !is_finding_luck()) {
    const bool is_behind = beats_driven_ < lesson_->at.beat;
    if ((is_behind || is_replaying_) && player_.finish_playing_to()) continue;
    if (!is_behind) {
      is_replaying_ = false;
      player_.set_line_by_line(view_.line_by_line, listing_.shape);
      return;
    }
    drive(lesson_->shown().beats.at(beats_driven_++));
  }
}

void Explorer::drive(const Beat& beat) {
  if (beat.kind != Beat::Kind::play && beat.kind != Beat::Kind::line &&
      beat.kind != Beat::Kind::skip)
    return;
  return_to_search();
  if (beat.kind == Beat::Kind::skip) {
    skip_to(beat.step);
  } else if (beat.kind == Beat::Kind::line) {
    player_.set_line_by_line(true, listing_.shape);
    player_.step(1);
  } else if (beat.until == Beat::Until::dead_end) {
    player_.play_to(player_.next_dead_end());
  } else {
    player_.play_to(beat.until == Beat::Until::step ? beat.step : Steps::unlimited());
  }
}

// The user has taken the search over. No beat so far is begun any more, but one that was playing
// keeps its stop, because the words of the next beat are about that place.
void Explorer::stray_from_lesson() {
  if (!lesson_) return;
  lesson_->has_strayed = true;
  beats_driven_ = lesson_->at.beat;
  is_replaying_ = false;
}

void Explorer::on(act::Choose action) {
  if (!lesson_ || !lesson_->moment().is_asked) return;
  if (action.choice >= 0 && action.choice < std::ssize(lesson_->shown().question.choices)) {
    lesson_->chosen = action.choice;
  }
}

void Explorer::on(act::NewLesson /*action*/) {
  Lesson lesson{"", {page_showing(options(), player_.is_finished())}};
  lesson_to_json(lesson, Audience::teacher);  // which refuses a page that could never be saved
  replace_lesson(OpenLesson{std::move(lesson)});
  player_.pause_here();
  on(act::ShowEditor{true});
}

void Explorer::on(act::ShowEditor action) {
  is_editing_ = action.shown && lesson_;
  if (lesson_ && is_editing_ && !draft_) draft_.emplace(lesson_->lesson);
}

void Explorer::on(const act::EditLesson& action) {
  if (!lesson_ || !draft_) return;
  const auto* added = std::get_if<edit::AddBeat>(&action.change);
  const bool stops_here =
      added != nullptr && (added->kind == Beat::Kind::skip || added->until == Beat::Until::step);
  if (stops_here && player_.is_seeking()) {
    throw InputError("the search is still on its way; wait until it arrives, or pause it");
  }
  loading_ = {};
  const bool had_question = lesson_->shown().question.exists();
  draft_->change(*lesson_, action.change, page_showing(options(), player_.is_finished()),
                 luck_.order_for(setup()));
  lesson_->chosen.reset();

  if (added != nullptr) {
    begin_beat();
  } else if (holds_any_of<edit::AddPage, edit::RetakePage>(action.change)) {
    // The page is what is on screen, which could take long to reach again.
    player_.pause_here();
    lesson_->has_strayed = false;
    beats_driven_ = 0;
  } else if (!holds_any_of<edit::Type, edit::MarkAnswer, edit::MovePage>(action.change)) {
    on(act::GoTo{lesson_->at});
  } else if (had_question != lesson_->shown().question.exists()) {
    View view = view_;
    view.hide_answers = lesson_->moment().options.view.hide_answers;
    set_view(std::move(view));
  }
}

void Explorer::on(const act::SaveLesson& action) {
  if (!lesson_) return;
  saving_ = Job<Saving>::start(
      +[](const Saving& saving, const JobControl& /*job*/) {
        const std::string json = lesson_to_json(saving.lesson, Audience::teacher);
        write_atomically(saving.file, [&](std::ostream& out) { out << json; });
        return saving;
      },
      Saving{lesson_->lesson, action.file});
}

void Explorer::finish_saving() {
  Saving saved = saving_.take();
  on(act::Notify{(in_browser ? "Sent to your downloads: " : "Saved ") +
                 printable(name_in_utf8(saved.file))});
  if (draft_) draft_->note_saved(std::move(saved.lesson), std::move(saved.file));
  if (!has_unsaved_work()) on(act::ResolveUnsaved{true});
}

void Explorer::on(act::ResolveUnsaved action) {
  const std::optional<Action> held = std::exchange(action_awaiting_save_, std::nullopt);
  if (held && action.discards) perform(*held);
}

}  // namespace knights
