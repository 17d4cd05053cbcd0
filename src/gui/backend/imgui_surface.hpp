// Dear ImGui on an SDL renderer: its context, its fonts at the present scale, and its triangles.
// Debian's package has no built SDL_Renderer backend, so this takes its place.
#pragma once

#include <imgui.h>

#include <array>

#include "render/painters/sdl_handles.hpp"
#include "render/palette.hpp"

namespace knights {

enum class Font : unsigned char {
  tiny,
  small,
  caption,
  body,
  strong,
  large,
  heading,
  title,
  figure,
  mono
};

struct SizedFont {
  ImFont* font = nullptr;
  float height = 0;  // of a line, in pixels
};

class ImguiSurface {
 public:
  explicit ImguiSurface(SDL_Renderer* renderer);
  ~ImguiSurface();
  ImguiSurface(const ImguiSurface&) = delete;
  ImguiSurface& operator=(const ImguiSurface&) = delete;

  // Everything is laid out in the renderer's own pixels, so it is sharp on any screen.
  void begin(Point pixels, float unit, const Palette& palette, double seconds_passed);
  SizedFont font(Font font) const { return fonts_.at(static_cast<std::size_t>(font)); }
  // Paints what the last ImGui::Render produced.
  void paint() const;
  // After the graphics device has lost its textures.
  void reset() { unit_ = 0; }

 private:
  void bake_fonts();

  SDL_Renderer* renderer_;
  ImGuiContext* context_;
  float unit_ = 0;
  std::array<SizedFont, static_cast<std::size_t>(Font::mono) + 1> fonts_;
  SdlHandle<SDL_Texture> atlas_;
};

}  // namespace knights
