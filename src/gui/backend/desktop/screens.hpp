// What the desktop says about its screens. SDL's video system must be running.
#pragma once

#include <SDL.h>

namespace knights {

// Returns SDL's index of screen `number`, counted from 1. For 0 it returns the screen that the
// pointer is on, which is where the user started the program. Throws InputError.
int choose_screen(int number);

// Returns a rectangle of that size, or as near to it as fits, in the middle of the part of the
// screen that windows may use. There is room around it for a title bar and borders.
SDL_Rect centred_on_screen(int screen, SDL_Point size, SDL_Window* decorated = nullptr);

// How many of SDL's points make one point of the desktop. This is 1 except on X11, where SDL counts
// in pixels and leaves scaling to the program.
float desktop_scale();

// Whether a graphics card draws for this renderer, and not Mesa's or a browser's software.
bool has_graphics_card(SDL_Renderer* renderer);

}  // namespace knights
