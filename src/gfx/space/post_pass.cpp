#include "gfx/space/post_pass.hpp"

#include "gfx/gl.hpp"
#include "gfx/space/tone.hpp"

namespace gwimun::gfx {
namespace {

constexpr const char* post_shader = R"(
    uniform sampler2D scene_unit;
    uniform vec4 shape;   // The aspect, a seed for the grain, its amount, and the lift of the shadows.
    uniform vec4 wounds;  // Hurt, low health, and how much of this frame covers the last.
    uniform vec4 warp;    // Its depth, and the ring's radius and strength.
    uniform vec4 veil;
    in vec2 screen;
    out vec4 colour;
    void main() {
        vec2 off_centre = screen * 2.0 - 1.0;
        float edge = dot(off_centre, off_centre) * 0.5;
        #ifdef WARPS
        float radius = length(off_centre * vec2(shape.x, 1.0)) + 1e-3;
        float past = (radius - warp.y * (shape.x + 0.7)) * 4.5;
        float band = max(1.0 - past * past, 0.0);
        band *= band * warp.z;
        vec2 bend = off_centre * (band * past * 0.2 / max(radius, 0.3) - warp.x * edge * 0.03);
        vec2 fringe = off_centre * (warp.x * edge * 0.007 + band * 0.006);
        vec3 seen = vec3(texture(scene_unit, screen + bend + fringe).r, texture(scene_unit, screen + bend - fringe).gb);
        #else
        vec3 seen = texelFetch(scene_unit, ivec2(gl_FragCoord.xy), 0).rgb;
        #endif

        // The tone curve: firmer middles, cold shadows and warm lights, then the player's brightness.
        seen = mix(seen, seen * seen * (3.0 - 2.0 * seen), 0.22) * 1.1;
        float grey = dot(seen, vec3(0.3, 0.59, 0.11));
        seen *= mix(vec3(0.93, 1.02, 1.05), vec3(1.03, 1.0, 0.96), min(grey * 2.2, 1.0));
        seen = seen * (1.0 + shape.w) / (1.0 + shape.w * seen);
        seen = mix(seen, vec3(grey), 0.1 + 0.55 * wounds.y);
        #ifdef WARPS
        // Inside the ring all turns to silver, except what is red.
        float inside = warp.x * (1.0 - smoothstep(-0.5, 1.0, past));
        float red = clamp((seen.r - max(seen.g, seen.b) * 1.5) * 6.0, 0.0, 1.0);
        float silver = sqrt(grey) * 0.28 + grey * (0.85 + shape.w * 0.5);
        seen = mix(seen, silver * vec3(0.84, 0.98, 1.08), inside * 0.9 * (1.0 - red));
        seen += vec3(0.5, 0.75, 0.8) * (band * band * 0.2);
        #endif
        seen *= max(1.0 - edge * (0.25 + 0.3 * edge + 0.75 * wounds.y), 0.0);
        float blood = min((wounds.x + wounds.y * 0.35) * (edge * (0.4 + 0.9 * edge) + 0.03), 0.8);
        seen = mix(seen, vec3(0.2 + grey * 1.3, 0.0, 0.01), blood);
        seen = mix(seen, veil.rgb, veil.a);

        vec2 mixed = fract((gl_FragCoord.xy + shape.y) * vec2(0.1031, 0.0973));
        mixed += dot(mixed, mixed.yx + 33.33);
        seen += (fract((mixed.x + mixed.y) * mixed.x) - 0.5) * shape.z * (0.014 + 0.05 * min(grey, 0.35));
        colour = vec4(seen, 1.0) * wounds.z;
    })";

int whole(float pixels) { return static_cast<int>(pixels); }

Handle new_picture(Vec2 size, GLint format, GLenum channels, GLenum type) {
    Handle texture = new_texture(scene_unit, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, format, whole(size.x), whole(size.y), 0, channels, type, nullptr);
    return texture;
}

Handle new_target(const Handle& colour, GLuint depth) {
    Handle target = new_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour.name(), 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    return target;
}

}  // namespace

PostPass::PostPass(Vec2 size)
    : size_(size),
      depth_(new_picture(size, GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT)),
      finished_(new_picture(size, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE)),
      scene_(new_picture(size, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE)),
      scene_target_(new_target(scene_, depth_.name())),
      finished_target_(new_target(finished_, 0)),
      programs_{new_program(whole_target_shader, post_shader),
                new_program(whole_target_shader, std::string("#define WARPS\n").append(post_shader).c_str())} {}

void PostPass::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, scene_target_.name());
    glViewport(0, 0, whole(size_.x), whole(size_.y));
}

void PostPass::finish(const Post& post, Vec2 window_pixels) {
    constexpr float trail_seconds = 0.075F;
    const bool warps = post.warp > 0 || post.ring_strength > 0;
    // A plain frame of the window's size goes straight there, and so leaves nothing for a trail to start from.
    const bool direct = !warps && size_ == window_pixels;
    const bool trails = std::exchange(holds_last_frame_, !direct) && post.warp > 0;
    const float kept = trails ? std::min(0.85F, std::exp(-post.frame_seconds / (trail_seconds * post.warp))) : 0;
    frames_ += post.frame_seconds > 0 ? 1 : 0;  // One moment is one picture, grain and all.

    const Handle& program = programs_.at(warps ? 1 : 0);
    set_uniform(program, "shape", size_.x / size_.y, static_cast<float>(frames_ * 131 % 997), post.grain,
                shadow_lift(post.brightness));
    set_uniform(program, "wounds", post.hurt, post.low_health, 1 - kept);
    set_uniform(program, "warp", post.warp, post.ring, post.ring_strength);
    set_uniform(program, "veil", post.veil.r, post.veil.g, post.veil.b, post.veil.a);
    glBindFramebuffer(GL_FRAMEBUFFER, direct ? 0 : finished_target_.name());
    bind(scene_, scene_unit, GL_TEXTURE_2D);
    (kept > 0 ? glEnable : glDisable)(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    if (direct) {
        return;
    }

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, whole(size_.x), whole(size_.y), 0, 0, whole(window_pixels.x), whole(window_pixels.y),
                      GL_COLOR_BUFFER_BIT, size_ == window_pixels ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, whole(window_pixels.x), whole(window_pixels.y));
}

}  // namespace gwimun::gfx
