#include "gfx/ground_painter.hpp"

#include <stdexcept>

#include "gfx/gl.hpp"

namespace gwimun::gfx {
namespace {

// Only the two topmost layers of a pixel are sampled, which halves the cost in software OpenGL.
constexpr const char* ground_shader = R"(
    uniform sampler2DArray ground_unit;
    uniform sampler2D cover_unit;
    uniform sampler2D light_unit;
    uniform vec4 covered;
    uniform vec4 tile;  // Its size, then the time.
    in vec2 world;
    in vec2 screen;
    out vec4 colour;
    void main() {
        vec4 cover = texture(cover_unit, (world - covered.xy) / covered.zw);
        const vec4 numbers = vec4(1, 2, 3, 4);
        vec4 present = step(0.2, cover) * numbers;
        float top = max(max(present.x, present.y), max(present.z, present.w));
        vec4 solid = step(0.5, cover) * numbers * step(numbers + 0.5, vec4(top));
        float under = max(max(solid.x, solid.y), max(solid.z, solid.w));
        float amount = dot(cover, vec4(equal(numbers, vec4(top))));

        float liquid = step(3.5, top);
        vec2 wave = abs(fract(world.yx / 90.0 + tile.z * 0.22) - 0.5);
        vec2 ripple = liquid * (wave * wave * (3.0 - 4.0 * wave) * 22.0 + tile.z * vec2(4.0, 1.5));
        vec3 below = texture(ground_unit, vec3(world / tile.xy, under)).rgb;
        vec3 above = texture(ground_unit, vec3((world + ripple) / tile.xy, top)).rgb;

        // Brightness stands for height, so that blades and stones poke through at an edge.
        float height = dot(above - below, vec3(0.25, 0.35, 0.1));
        float share = smoothstep(0.44, 0.56, amount + height) * smoothstep(0.2, 0.3, amount);
        float bank = 1.0 - (0.16 + 0.26 * liquid) * (1.0 - smoothstep(0.0, 0.3, abs(amount - 0.52)));
        vec3 paint = mix(below, above, share) * bank;
        // Greyer and darker than painted, so that what stands on it stands out.
        paint = mix(paint, vec3(dot(paint, vec3(0.3, 0.55, 0.15))), 0.24) * 0.88;
        vec4 light = texture(light_unit, screen);
        colour = vec4(mix(paint, vec3(0.78, 0.84, 0.9), light.a) * light.rgb * 1.5, 1.0);
    })";

Handle upload_layers(std::span<const Image, 5> layers) {
    Handle texture = new_texture(ground_unit, GL_TEXTURE_2D_ARRAY, GL_REPEAT);
    std::vector<std::uint8_t> all;
    for (const Image& layer : layers) {
        if (layer.width != layers[0].width || layer.height != layers[0].height) {
            throw std::runtime_error("the pictures in assets/ground differ in size");
        }
        all.insert(all.end(), layer.rgba.begin(), layer.rgba.end());
    }
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, layers[0].width, layers[0].height, 5, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 all.data());
    return texture;
}

}  // namespace

GroundPainter::GroundPainter(std::span<const Image, 5> layers, const Image& cover, const Rect& area)
    : layers_(upload_layers(layers)),
      cover_(new_texture(cover_unit, GL_TEXTURE_2D)),
      program_(new_program(whole_target_shader, ground_shader)),
      tile_{static_cast<float>(layers[0].width), static_cast<float>(layers[0].height)} {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, cover.width, cover.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 cover.rgba.data());
    set_uniform(program_, "covered", area.corner.x, area.corner.y, area.size.x, area.size.y);
}

void GroundPainter::draw(Canvas& canvas, float seconds, Quality quality) const {
    canvas.flush();
    const Rect& area = canvas.area();
    bind(layers_, ground_unit, GL_TEXTURE_2D_ARRAY);
    set_filtered(GL_TEXTURE_2D_ARRAY, quality != Quality::low);
    bind(cover_, cover_unit, GL_TEXTURE_2D);
    set_uniform(program_, "area", area.corner.x, area.corner.y, area.size.x, area.size.y);
    set_uniform(program_, "tile", tile_.x, tile_.y, seconds);
    draw_whole_target();
}

}  // namespace gwimun::gfx
