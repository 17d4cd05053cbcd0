#include <gif_lib.h>

#include <array>
#include <bit>
#include <new>
#include <ostream>
#include <unordered_map>

#include "render/painters/image_files.hpp"

namespace knights {
namespace {

constexpr int unchanged = 255;  // the transparent index; those below it are colours

using ColourTable = std::array<GifColorType, 256>;

int distance(Colour a, GifColorType b) {
  const auto squared = [](int difference) { return difference * difference; };
  return squared(a.r - b.Red) + squared(a.g - b.Green) + squared(a.b - b.Blue);
}

// The commonest colours are kept exactly, so flat areas never shimmer; the rest map to the nearest.
// `uses` comes in as a count for each colour, and goes out as its index in the table.
ColourTable choose_colours(std::unordered_map<std::uint32_t, int>& uses) {
  std::vector<std::pair<int, std::uint32_t>> by_use;
  by_use.reserve(uses.size());
  for (const auto& [colour, count] : uses) by_use.emplace_back(-count, colour);
  std::ranges::sort(by_use);
  ColourTable table{};
  int used = 0;
  for (const auto& entry : by_use) {
    const auto colour = std::bit_cast<Colour>(entry.second);
    int nearest = 0;
    for (int i = 1; i < used; ++i) {
      if (distance(colour, table[i]) < distance(colour, table[nearest])) nearest = i;
    }
    // A colour very close to a commoner one shares its entry, leaving room for edges and digits.
    if (used == 0 || (used < unchanged && distance(colour, table[nearest]) > 24)) {
      nearest = used++;
      table[nearest] = {colour.r, colour.g, colour.b};
    }
    uses[entry.second] = nearest;
  }
  return table;
}

int write_bytes(GifFileType* file, const GifByteType* bytes, int count) {
  auto& out = *static_cast<std::ostream*>(file->UserData);
  return out.write(reinterpret_cast<const char*>(bytes), count) ? count : 0;
}

}  // namespace

void GifWriter::Close::operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }

GifWriter::GifWriter(std::ostream& out, int width, int height)
    : out_(out), file_(EGifOpen(&out, write_bytes, nullptr)) {
  if (!file_) throw std::bad_alloc();
  EGifSetGifVersion(file_.get(), true);
  check(EGifPutScreenDesc(file_.get(), width, height, 8, 0, nullptr));
  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file_.get(), looping.size(), looping.data()));
  check(EGifPutExtensionBlock(file_.get(), for_ever.size(), for_ever.data()));
  check(EGifPutExtensionTrailer(file_.get()));
}

void GifWriter::add(const Image& frame, int centiseconds) {
  const auto changed = [&](std::size_t i) {
    return previous_.pixels.empty() || frame.pixels[i] != previous_.pixels[i];
  };
  std::unordered_map<std::uint32_t, int> index_of;
  for (std::size_t i = 0; i < frame.pixels.size(); ++i) {
    if (changed(i)) ++index_of[std::bit_cast<std::uint32_t>(frame.pixels[i])];
  }
  ColourTable table = choose_colours(index_of);
  std::vector<GifPixelType> indices(frame.pixels.size(), unchanged);
  for (std::size_t i = 0; i < frame.pixels.size(); ++i) {
    if (changed(i)) {
      indices[i] =
          static_cast<GifPixelType>(index_of[std::bit_cast<std::uint32_t>(frame.pixels[i])]);
    }
  }

  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, unchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  const ColorMapObject colours{table.size(), 8, false, table.data()};
  check(EGifPutImageDesc(file_.get(), 0, 0, frame.width, frame.height, false, &colours));
  if (out_) check(EGifPutLine(file_.get(), indices.data(), static_cast<int>(indices.size())));
  previous_ = frame;
}

void GifWriter::check(int result) {
  if (result == GIF_ERROR) out_.setstate(std::ios::badbit);
}

}  // namespace knights
