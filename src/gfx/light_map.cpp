#include "gfx/light_map.hpp"

#include "gfx/gl.hpp"

namespace gwimun::gfx {
namespace {

constexpr int width = 320;
constexpr int height = 180;
constexpr float brightest = 1.5F;  // A full texel means this much light; the shaders that read it multiply by it.

constexpr const char* sky_shader = R"(
    uniform vec4 ambient;  // The time is in w.
    uniform vec4 sight;
    uniform vec4 haze;  // The mist's thickness is in x.
    in vec2 world;
    out vec4 colour;
    float random(vec2 cell) {
        vec2 mixed = fract(cell * vec2(0.3183, 0.3679) + 0.1) * 17.0;
        return fract(mixed.x * mixed.y * (mixed.x + mixed.y));
    }
    float noise(vec2 point) {
        vec2 cell = floor(point);
        vec2 along = smoothstep(0.0, 1.0, point - cell);
        return mix(mix(random(cell), random(cell + vec2(1, 0)), along.x),
                   mix(random(cell + vec2(0, 1)), random(cell + vec2(1, 1)), along.x), along.y);
    }
    void main() {
        float clouds = noise((world + vec2(22.0, 7.0) * ambient.w) / 520.0) * 0.34 + noise(world / 190.0) * 0.16;
        vec2 off_centre = abs(world - sight.xy) / sight.zw * 2.0;
        float vignette = 1.0 - 0.55 * smoothstep(0.35, 1.45, length(off_centre));
        float beyond = 1.0 - 0.55 * smoothstep(1.0, 1.2, max(off_centre.x, off_centre.y));
        vec2 drift = world - vec2(19.0, 0.0) * ambient.w;
        vec2 curl = vec2(0.0, noise((world + vec2(9.0, 5.0) * ambient.w) / 150.0) * 70.0);
        float mist = noise((drift + curl) / vec2(620.0, 250.0)) * 0.65 + noise((drift + curl) / vec2(230.0, 60.0)) * 0.35;
        colour = vec4(ambient.rgb * (0.72 + clouds) * vignette * beyond, smoothstep(0.45, 0.95, mist) * 0.34 * haze.x);
    })";

Handle new_target(const Handle& texture) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    Handle target = new_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return target;
}

}  // namespace

LightMap::LightMap(Canvas& canvas)
    : canvas_(canvas),
      texture_(new_texture(light_unit, GL_TEXTURE_2D)),
      target_(new_target(texture_)),
      program_(new_program(whole_target_shader, sky_shader)) {}

void LightMap::begin(const Sky& sky) {
    canvas_.flush();
    bind(Handle(0, nullptr), light_unit, GL_TEXTURE_2D);  // A texture may not be read while it is drawn into.
    glBindFramebuffer(GL_FRAMEBUFFER, target_.name());
    glViewport(0, 0, width, height);
    const Rect& area = canvas_.area();
    const Colour ambient = sky.ambient * (1 / brightest);
    set_uniform(program_, "area", area.corner.x, area.corner.y, area.size.x, area.size.y);
    set_uniform(program_, "ambient", ambient.r, ambient.g, ambient.b, sky.seconds);
    set_uniform(program_, "sight", sky.sight.centre().x, sky.sight.centre().y, sky.sight.size.x, sky.sight.size.y);
    set_uniform(program_, "haze", sky.mist, 0);
    draw_whole_target();
}

void LightMap::add(const Frame& falloff, Vec2 at, float radius, Colour colour) {
    constexpr float seen_at_a_slant = 0.85F;
    canvas_.stretch(falloff, Rect::around(at, Vec2{2, 2 * seen_at_a_slant} * radius), {colour * (1 / brightest)});
}

void LightMap::finish(Vec2 screen_pixels, Quality quality) {
    canvas_.flush();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, static_cast<int>(screen_pixels.x), static_cast<int>(screen_pixels.y));
    bind(texture_, light_unit, GL_TEXTURE_2D);
    set_filtered(GL_TEXTURE_2D, quality != Quality::low);
}

}  // namespace gwimun::gfx
