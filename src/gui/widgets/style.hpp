// Changes Dear ImGui's style until this object goes out of scope.
#pragma once

#include <bit>

#include "gui/backend/imgui_surface.hpp"
#include "gui/backend/imgui_versions.hpp"

namespace knights {

inline ImU32 packed(Colour colour) { return std::bit_cast<ImU32>(colour); }
inline ImVec2 vec(Point point) { return {point.x, point.y}; }

class Style {
 public:
  explicit Style(SizedFont font) { use_font(font.font, font.height); }
  ~Style() {
    ImGui::PopStyleVar(sizes_);
    ImGui::PopStyleColor(colours_);
    ImGui::PopFont();
  }
  Style(const Style&) = delete;
  Style& operator=(const Style&) = delete;

  Style& colour(ImGuiCol which, Colour colour) {
    ImGui::PushStyleColor(which, packed(colour));
    ++colours_;
    return *this;
  }
  template <class FloatOrVector>
  Style& size(ImGuiStyleVar which, FloatOrVector value) {
    ImGui::PushStyleVar(which, value);
    ++sizes_;
    return *this;
  }

 private:
  int colours_ = 0;
  int sizes_ = 0;
};

}  // namespace knights
