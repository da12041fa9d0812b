#include "gfx/canvas.hpp"

#include <cstddef>

#include "gfx/gl.hpp"

namespace gwimun::gfx {
namespace {

constexpr const char* vertex_shader = R"(
    layout(location = 0) in vec2 corner;
    layout(location = 1) in vec4 sides;
    layout(location = 2) in vec4 place;
    layout(location = 3) in float page_in;
    layout(location = 4) in vec4 tint_in;
    layout(location = 5) in vec4 flash_in;
    uniform vec4 area;
    out vec2 uv;
    out vec2 screen;
    flat out float page;
    flat out vec4 tint;
    flat out vec4 flash;
    void main() {
        vec2 along = vec2(gl_VertexID & 1, gl_VertexID >> 1);
        vec2 share = (corner + sides.xy * along.x + sides.zw * along.y - area.xy) / area.zw;
        screen = vec2(share.x, 1.0 - share.y);
        uv = place.xy + place.zw * along;
        page = page_in;
        tint = tint_in;
        flash = flash_in;
        gl_Position = vec4(screen * 2.0 - 1.0, 0.0, 1.0);
    })";

// Texels that are both bright and strongly coloured are eyes, fire and lit windows, so the night leaves them alone.
constexpr const char* fragment_shader = R"(
    uniform sampler2DArray atlas_unit;
    uniform sampler2D light_unit;
    in vec2 uv;
    in vec2 screen;
    flat in float page;
    flat in vec4 tint;
    flat in vec4 flash;
    out vec4 colour;
    void main() {
        vec4 texel = texture(atlas_unit, vec3(uv, page));
        float most = max(texel.r, max(texel.g, texel.b));
        float least = min(texel.r, min(texel.g, texel.b));
        float glow = clamp(most * 8.0 - 6.8, 0.0, 1.0) * clamp((most - least) * 3.0 - 0.5, 0.0, 1.0);
        vec3 light = mix(vec3(1.0), texture(light_unit, screen).rgb * 1.5, flash.a * (1.0 - glow));
        colour = vec4(texel.rgb * tint.rgb * light + flash.rgb * texel.a, texel.a * tint.a);
    })";

std::array<std::uint8_t, 4> bytes(Colour colour) {
    const auto byte = [](float value) { return static_cast<std::uint8_t>(saturate(value) * 255.99F); };
    return {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a)};
}

}  // namespace

Canvas::Canvas(const Atlas& atlas)
    : atlas_(atlas),
      program_(new_program(vertex_shader, fragment_shader)),
      layout_(new_layout()),
      buffer_(new_buffer(GL_ARRAY_BUFFER)) {
    set_attribute(0, 2, GL_FLOAT, sizeof(Quad), offsetof(Quad, corner));
    set_attribute(1, 4, GL_FLOAT, sizeof(Quad), offsetof(Quad, across));
    set_attribute(2, 4, GL_FLOAT, sizeof(Quad), offsetof(Quad, uv));
    set_attribute(3, 1, GL_FLOAT, sizeof(Quad), offsetof(Quad, page));
    set_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(Quad), offsetof(Quad, tint));
    set_attribute(5, 4, GL_UNSIGNED_BYTE, sizeof(Quad), offsetof(Quad, flash_and_lit));
    for (GLuint attribute = 0; attribute <= 5; ++attribute) {
        glVertexAttribDivisor(attribute, 1);
    }
    // A pass over the whole target draws four vertices of whichever layout is bound.
    glBufferData(GL_ARRAY_BUFFER, sizeof(Quad), nullptr, GL_STREAM_DRAW);
}

void Canvas::look_at(const Rect& area) {
    flush();
    area_ = area;
}

void Canvas::add_quad(Vec2 corner, Vec2 across, Vec2 down, const Rect& texels, float page, const Style& style) {
    const Vec2 extent{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
    const float opacity = saturate(style.tint.a);
    if (opacity == 0 || !area_.overlaps(Rect::around(corner + (across + down) / 2, extent))) {
        return;
    }
    Colour tint = style.tint * opacity;
    tint.a = opacity * (1 - style.additive);
    Colour flash = style.flash * opacity;
    flash.a = style.lit;
    const Rect uv{texels.corner / Atlas::page_side, texels.size / Atlas::page_side};
    quads_.push_back({corner, across, down, uv, page, bytes(tint), bytes(flash)});
}

void Canvas::skew(const Frame& frame, Vec2 at, Vec2 across, Vec2 down, const Style& style) {
    // Half a texel is left off each side, so that filtering never reaches the frame next door.
    const Rect bounds = frame.bounds.grown(-frame.bounds.size.x / frame.texels.size.x / 2);
    add_quad(at + across * bounds.corner.x + down * bounds.corner.y, across * bounds.size.x, down * bounds.size.y,
             frame.texels.grown(-0.5F), frame.page, style);
}

void Canvas::draw(const Frame& frame, const Pose& pose, const Style& style) {
    const Vec2 across = pose.radians == 0 ? Vec2{1, 0} : Vec2{std::cos(pose.radians), std::sin(pose.radians)};
    skew(frame, pose.at, across * pose.scale.x, perpendicular(across) * pose.scale.y, style);
}

void Canvas::stretch(const Frame& frame, const Rect& to, const Style& style, const Rect& part) {
    const Rect all = frame.texels.grown(-0.5F);
    const auto of_all = [&](Vec2 share) { return Vec2{all.size.x * share.x, all.size.y * share.y}; };
    add_quad(to.corner, {to.size.x, 0}, {0, to.size.y}, {all.corner + of_all(part.corner), of_all(part.size)},
             frame.page, style);
}

void Canvas::nine_slice(const Sprite& sprite, const Rect& to, const Style& style, float border_scale) {
    const float edge = std::min({sprite.border * border_scale, to.size.x / 2, to.size.y / 2});
    const Vec2 texels = sprite.still().texels.size;
    const Vec2 share{sprite.border / texels.x, sprite.border / texels.y};
    const std::array places{to.corner, to.corner + Vec2{edge, edge}, to.end() - Vec2{edge, edge}, to.end()};
    const std::array shares{Vec2{0, 0}, share, Vec2{1, 1} - share, Vec2{1, 1}};
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const auto cell = [&](const std::array<Vec2, 4>& lines) {
                const Vec2 corner{lines[column].x, lines[row].y};
                return Rect{corner, Vec2{lines[column + 1].x, lines[row + 1].y} - corner};
            };
            stretch(sprite.still(), cell(places), style, cell(shares));
        }
    }
}

void Canvas::flush() {
    if (quads_.empty()) {
        return;
    }
    set_uniform(program_, "area", area_.corner.x, area_.corner.y, area_.size.x, area_.size.y);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);  // The light map keeps mist in its alpha.
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    fill_buffer(GL_ARRAY_BUFFER, quads_, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(quads_.size()));
    quads_.clear();
}

}  // namespace gwimun::gfx
