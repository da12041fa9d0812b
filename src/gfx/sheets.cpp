#include "gfx/sheets.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "core/files.hpp"

namespace gwimun::gfx {
namespace {

Sprite read_sprite(const nlohmann::json& entry, float scale) {
    Sprite sprite{.frames = {}, .headings = entry.at("headings"), .fps = entry.at("fps"), .border = entry.at("border")};
    for (const nlohmann::json& row : entry.at("frames")) {
        const auto [x, y, width, height, anchor_x, anchor_y] = row.get<std::array<float, 6>>();
        sprite.frames.push_back(
            {{{x, y}, {width, height}}, 0, {Vec2{-anchor_x, -anchor_y} * scale, Vec2{width, height} * scale}});
    }
    if (sprite.headings < 1 || sprite.length() < 1) {
        throw std::runtime_error("a sprite has no frames");
    }
    return sprite;
}

}  // namespace

std::vector<Sheet> read_sheets(const std::filesystem::path& folder) {
    std::vector<Sheet> sheets;
    for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(folder)) {
        const std::filesystem::path& path = file.path();
        if (path.extension() != ".json") {
            continue;
        }
        try {
            const auto manifest = nlohmann::json::parse(read_file(path, std::size_t{1} << 20U));
            if (manifest.at("version") != 1) {
                throw std::runtime_error("its version is not 1");
            }
            Sheet& sheet = sheets.emplace_back();
            sheet.picture = std::filesystem::path(path).replace_extension(".png");
            sheet.on_demand = manifest.value("on_demand", false);
            for (const auto& [name, entry] : manifest.at("sprites").items()) {
                sheet.sprites[name] = read_sprite(entry, manifest.at("scale"));
            }
        } catch (const std::exception& error) {
            throw std::runtime_error(path.string() + ": is a damaged sprite sheet: " + error.what());
        }
    }
    std::ranges::sort(sheets, {}, &Sheet::picture);
    return sheets;
}

}  // namespace gwimun::gfx
