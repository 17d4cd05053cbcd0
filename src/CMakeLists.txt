function(use_strict_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
    -Wno-missing-field-initializers $<$<BOOL:${KNIGHTS_WERROR}>:-Werror>)
  # GCC 12 takes a literal that is added to a string for an overlapping copy (its bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# A folder with one of these names is built only for that system.
if(EMSCRIPTEN)
  set(other_systems "desktop|posix|windows")
elseif(WIN32)
  set(other_systems "browser|posix")
else()
  set(other_systems "browser|windows")
endif()

# Each folder is a library of all its sources, so a new file needs no line here.
function(add_layer folder)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(${other_systems})/")
  add_library(knights_${folder} STATIC ${sources})
  target_include_directories(knights_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(knights_${folder} PUBLIC ${ARGN})
  use_strict_warnings(knights_${folder})
endfunction()

add_layer(text ${KNIGHTS_FMT} utfcpp)
add_layer(tour knights_text)
add_layer(search knights_tour)
add_layer(words knights_search)
add_layer(check knights_words)
add_layer(record knights_check)
add_layer(platform knights_text Threads::Threads minizip)
add_layer(running knights_record knights_platform)
add_layer(practice knights_words)
add_layer(marking knights_running knights_practice)
add_layer(app knights_marking nlohmann_json::nlohmann_json)
add_layer(render knights_app SDL2::SDL2 stb GIF::GIF)
add_layer(gui knights_render dear_imgui)

# X11's header makes macros of common words. A flag of its own keeps this file from being joined to
# the others, by the build and by scripts/tidy.
set_source_files_properties(gui/backend/desktop/x11_keys.cpp PROPERTIES
  COMPILE_DEFINITIONS KNIGHTS_NOT_JOINED)

# Compiled apart, how one strategy's loop is inlined does not depend on the others.
if(NOT CMAKE_BUILD_TYPE STREQUAL Sanitized)
  get_target_property(loops knights_search SOURCES)
  list(FILTER loops INCLUDE REGEX "/(fast/|strategies/(backtrack|warnsdorff|prune|greedy)|counting)")
  set_source_files_properties(${loops} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Of app/, only the history works at the pace of the search. The rest runs once a frame.
get_target_property(app_sources knights_app SOURCES)
set(history_sources ${app_sources})
list(FILTER history_sources INCLUDE REGEX "^app/history/")
list(REMOVE_ITEM app_sources ${history_sources})
add_library(knights_history OBJECT ${history_sources})
target_link_libraries(knights_history PRIVATE knights_search knights_platform)
use_strict_warnings(knights_history)
set_property(TARGET knights_app PROPERTY SOURCES ${app_sources} $<TARGET_OBJECTS:knights_history>)
optimise_lightly(knights_app knights_practice knights_marking knights_running)
target_compile_options(knights_gui PRIVATE $<$<CONFIG:Sanitized>:-O0>)

set(assets ${PROJECT_SOURCE_DIR}/assets)
embed(knights_platform backtracking_lesson ${assets}/lessons/backtracking.json)
embed(knights_platform construction_lesson ${assets}/lessons/construction.json)
embed(knights_platform bug_lesson ${assets}/lessons/find-the-bug.json)
embed(knights_platform short_lesson ${assets}/lessons/backtracking-short.json)
if(NOT EMSCRIPTEN)  # the page has these beside the program, so that a handout can leave them out
  embed(knights_platform java_listing ${assets}/listings/Tour.java)
  embed(knights_platform python_listing ${assets}/listings/tour.py)
  embed(knights_platform cpp_listing ${assets}/listings/tour.cpp)
  embed(knights_platform loop_listing ${assets}/listings/loop.py)
endif()
embed(knights_platform java_recorder ${assets}/recorders/Recorder.java)
embed(knights_platform java_typist ${assets}/recorders/Typist.java)
embed(knights_platform python_recorder ${assets}/recorders/record.py)
embed(knights_platform c_recorder ${assets}/recorders/record.c)
embed(knights_platform regular_font ${KNIGHTS_REGULAR_FONT})
embed(knights_platform medium_font ${KNIGHTS_MEDIUM_FONT})
embed(knights_platform mono_font ${KNIGHTS_MONO_FONT})

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

add_layer(cli knights_render CLI11::CLI11)
target_compile_definitions(knights_cli PRIVATE KNIGHTS_VERSION="${PROJECT_VERSION}")

add_executable(knights-tour main.cpp)
target_link_libraries(knights-tour PRIVATE knights_cli knights_gui)
use_strict_warnings(knights-tour)
optimise_lightly(knights_cli knights-tour)
set_target_properties(knights-tour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
  include(${PROJECT_SOURCE_DIR}/cmake/windows.cmake)
endif()
