#include "gfx/space/renderer.hpp"

#include "gfx/gl.hpp"
#include "gfx/space/patterns.hpp"
#include "gfx/space/post_pass.hpp"
#include "gfx/space/quads.hpp"

namespace gwimun::gfx {
namespace {

struct Preset {
    float most_rows = 0;  ///< A taller window is drawn smaller, and stretched.
    int shadow_side = 0;
    float shadow_reach = 0;  ///< Things further from the eye cast none.
    float coarse_below = 0;  ///< Triangles that span a smaller angle, in radians, are lit at their corners.
    GLint texture_filter = 0;
    GLint lesser_filter = 0;  ///< For the shadow map, the beam and far things, whose texels are about a pixel in size.
    unsigned features = 0;
    bool dull_floors = false;  ///< Only water mirrors the lamps.
    float least_size = 0;      ///< Still things that span a smaller angle, in radians, are left out.
};

constexpr std::array presets{Preset{360, 320, 6, 0.2F, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST, 0, true, 0.035F},
                             Preset{720, 1024, 16, 0.03F, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, 0},
                             Preset{2160, 1536, 24, 0, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, fine}};

constexpr float wall_grain = 1.5F;  // More than the truth, since a wall is where shadows show.
constexpr float beam_power = 7.5F;
constexpr float night_sight = 0.03F;  // What eyes that are used to the dark make out nearby.
constexpr float beam_bounce = 0.005F;

/// What turns a distance along the view into clip z, so that `near` and `far` fall at -1 and at `last`.
Vec2 depth_terms(float near, float far, float last = 1) {
    const float slope = (last * far + near) / (far - near);
    return {slope, -near * (1 + slope)};
}

Handle new_sampler(GLint filter, GLint wrap) {
    GLuint name = 0;
    glGenSamplers(1, &name);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, filter);
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, filter == GL_NEAREST_MIPMAP_NEAREST ? GL_NEAREST : GL_LINEAR);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, wrap);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, wrap);
    return {name, [](GLuint doomed) { glDeleteSamplers(1, &doomed); }};
}

/// Of the texture that was last bound.
void set_filter(GLint filter) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

/// All that depends on the preset, other than the size of the picture.
struct Finish {
    explicit Finish(const Preset& chosen)
        : preset(chosen),
          tiling(new_sampler(preset.texture_filter, GL_REPEAT)),
          clamped(new_sampler(preset.texture_filter, GL_CLAMP_TO_EDGE)),
          distant(new_sampler(preset.lesser_filter == GL_NEAREST ? GL_NEAREST_MIPMAP_NEAREST : preset.texture_filter,
                              GL_REPEAT)),
          shadow_map(new_texture(shadow_unit, GL_TEXTURE_2D)),
          shadow_target(new_framebuffer()) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, preset.shadow_side, preset.shadow_side, 0,
                     GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        set_filter(preset.lesser_filter);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map.name(), 0);
        const GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(GL_NONE);
    }

    const Preset& preset;
    Handle tiling;
    Handle clamped;
    Handle distant;
    Handle shadow_map;
    Handle shadow_target;
};

void set(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }
Vec3 channels(Colour colour) { return {colour.r, colour.g, colour.b}; }

}  // namespace

struct Renderer::Tools {
    Shaders shaders;
    QuadBatch quads;
    Handle beam = new_beam_texture();
    Handle noise = new_noise_texture();
    Handle no_attributes = new_layout();
    std::optional<Finish> finish;
    std::optional<PostPass> post;
    std::vector<std::vector<Vertex>> posed;  ///< Kept between frames for its memory.
};

/// Draws one frame.
class Renderer::Painter {
public:
    Painter(Tools& tools, const DrawList& list)
        : tools_(tools),
          list_(list),
          preset_(tools.finish->preset),
          visibility_(list),
          lighting_(list, visibility_),
          to_beam_(Transform::along(list.flashlight.at, list.flashlight.aim).inverse()),
          beam_(linear(list.flashlight.colour) * beam_power) {
        gather();
    }

    void paint() {
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDisable(GL_BLEND);
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glBindSampler(emissive_unit, tools_.finish->clamped.name());
        bind(tools_.beam, beam_unit, GL_TEXTURE_2D);
        set_filter(preset_.lesser_filter);
        bind(tools_.noise, noise_unit, GL_TEXTURE_2D);
        cast_shadows();

        // Each kind goes from near to far, since a hidden pixel then costs next to nothing.
        tools_.post->begin();
        glClearColor(list_.fog.r, list_.fog.g, list_.fog.b, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        draw_hands();
        glFlush();
        tools_.shaders.begin_pass(world_pass());
        draw_surfaces({Surface::Kind::matte, Surface::Kind::polished, Surface::Kind::wet});
        glFlush();  // A software driver then fills the walls on its other threads while this one lights the models.
        for (const Seen& seen : models_) {
            draw_model(seen);
        }
        draw_sky();

        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
        draw_overlays();
        draw_surfaces({Surface::Kind::glass});
        draw_sprites();
        glDepthMask(GL_TRUE);
        glDisable(GL_DEPTH_TEST);
        glBindVertexArray(tools_.no_attributes.name());
    }

private:
    struct Seen {
        const Instance* instance;
        Transform place;
        Box box;
        float distance;
        std::size_t posed;
    };

    void gather() {
        const Vec3 eye = list_.eye.position();
        const auto add = [&](std::vector<Seen>& to, const Instance& instance, const Transform& place, const Box& box) {
            const std::size_t slot = models_.size() + hands_.size();
            tools_.posed.resize(std::max(tools_.posed.size(), slot + 1));
            instance.model->pose(instance.posture, tools_.posed[slot]);
            to.push_back({&instance, place, box, distance_to(box, eye), slot});
        };
        for (const Instance& instance : list_.models) {
            const Box box = instance.place.around(instance.model->bounds());
            const float slack = instance.posture.empty() ? 0 : 0.45F * length(box.high - box.low);
            const bool speck =
                instance.posture.empty() && length(box.high - box.low) < preset_.least_size * distance_to(box, eye);
            if (!speck && instance.tint.a > 0 && instance.dissolve < 1 &&
                visibility_.sees(box.grown(0.02F), box.grown(slack))) {
                add(models_, instance, instance.place, box);
            }
        }
        for (const Instance& instance : list_.hands) {
            add(hands_, instance, list_.eye.place * instance.place, Box{eye, eye}.grown(0.4F));
        }
        for (const Surface& surface : list_.surfaces) {
            if (visibility_.sees(surface.room, surface.mesh->bounds().grown(0.01F))) {
                surfaces_.emplace_back(distance_to(surface.mesh->bounds(), eye), &surface);
            }
        }
        std::ranges::sort(models_, {}, &Seen::distance);
        std::ranges::sort(surfaces_);
    }

    PassValues pass(float fov, Vec2 depth) const {
        const Eye& eye = list_.eye;
        const float focal = 1 / std::tan(fov / 2 * radians_per_degree);
        const Vec3 near = Vec3{0.7F, 0.9F, 1} * night_sight + beam_ * beam_bounce;
        return {.to_clip = rows_of(Transform::scale({focal / eye.aspect, focal, -1}) * eye.place.inverse()),
                .depth = {{depth.x, depth.y, shadow_depth().x}, shadow_depth().y},
                .to_beam = rows_of(to_beam_),
                .eye = {eye.position(), std::fmod(list_.seconds, 1000.0F)},
                .beam = {beam_, 1 / square(list_.flashlight.reach)},
                .fog = {channels(list_.fog), list_.fog.a},
                .near = {near, 1 / static_cast<float>(preset_.shadow_side)},
                .sky = {linear(list_.sky.light), list_.sky.lightning}};
    }
    Vec2 shadow_depth() const { return depth_terms(0.1F, list_.flashlight.reach); }
    PassValues world_pass() const { return pass(list_.eye.fov, depth_terms(0.05F, 120)); }
    /// The hands take the first twentieth of the depth range, where the world has only what touches the eye.
    PassValues hands_pass() const {
        PassValues values = pass(list_.eye.hands_fov, depth_terms(0.01F, 4, -0.9F));
        values.beam.xyz = {};
        return values;
    }

    bool in_beam(const Box& box) const {
        const Box seen = to_beam_.around(box);
        const Vec3 nearest = seen.nearest({0, 0, seen.high.z});
        return beam_.y > 0.001F && length(Vec2{nearest.x, nearest.y}) < nearest.z * beam_spread;
    }

    bool casts_shadow(const Seen& seen) const {
        return seen.instance->casts_shadow && seen.instance->dissolve < 0.4F && seen.instance->tint.a > 0.5F &&
               seen.distance < preset_.shadow_reach && in_beam(seen.box.grown(0.3F));
    }

    /// Whether light at the corners of a thing's triangles is enough.
    bool is_coarse(const Box& box, float grain, float distance) const {
        return preset_.coarse_below > 0 && (grain < distance * preset_.coarse_below || !in_beam(box));
    }

    void cast_shadows() const {
        bind(Handle(0, nullptr), shadow_unit, GL_TEXTURE_2D);  // A texture may not be read while it is drawn into.
        if (beam_.y > 0.001F) {
            glBindFramebuffer(GL_FRAMEBUFFER, tools_.finish->shadow_target.name());
            glViewport(0, 0, preset_.shadow_side, preset_.shadow_side);
            glClear(GL_DEPTH_BUFFER_BIT);
            glFrontFace(GL_CW);  // The flashlight's space looks along +Z, which mirrors the picture.
            tools_.shaders.begin_pass(
                {.to_clip = rows_of(Transform::scale({1 / beam_spread, 1 / beam_spread, 1}) * to_beam_),
                 .depth = {{shadow_depth().x, shadow_depth().y, 0}}});
            for (const Seen& seen : models_) {
                if (casts_shadow(seen)) {
                    const Model& caster = *seen.instance->model;
                    const bool rough = caster.outline() && is_coarse(seen.box, caster.grain(), seen.distance);
                    draw_parts(seen, rough ? std::span(&*caster.outline(), 1) : std::span(caster.parts()), shadow,
                               {.place = rows_of(seen.place)});
                }
            }
            glFrontFace(GL_CCW);
        }
        bind(tools_.finish->shadow_map, shadow_unit, GL_TEXTURE_2D);
    }

    void use_texture(const Texture& texture, bool tiles, bool distant = false) const {
        const Handle& near = tiles ? tools_.finish->tiling : tools_.finish->clamped;
        bind(texture.handle(), colour_unit, GL_TEXTURE_2D);
        glBindSampler(colour_unit, (distant ? tools_.finish->distant : near).name());
    }

    void draw_parts(const Seen& seen, std::span<const Model::Part> parts, unsigned features,
                    const DrawValues& values) const {
        const Model& drawn = *seen.instance->model;
        const Mesh& mesh = drawn.mesh(tools_.posed[seen.posed]);
        const bool mirrored = dot(seen.place.x, cross(seen.place.y, seen.place.z)) < 0;
        const bool far = seen.distance > 2 && (features & coarse) != 0;
        const Model::Part::Shell culled = far ? Model::Part::Shell::hollow : Model::Part::Shell::closed;
        use_texture(drawn.colour(), false, far);
        for (const Model::Part& part : parts) {
            const bool glowing = part.glows && values.flash.w > 0;
            if (glowing) {
                bind(drawn.emissive().handle(), emissive_unit, GL_TEXTURE_2D);
            }
            const bool cut = part.holes || (features & dissolves) != 0;
            set(GL_CULL_FACE, part.shell >= culled && !mirrored);
            tools_.shaders.use(features | (cut ? holes : 0U) | (glowing ? glows : 0U), values);
            mesh.draw(part.first, part.count);
        }
    }

    void draw_model(const Seen& seen, const std::optional<Lamp>& extra = {}) const {
        const Instance& instance = *seen.instance;
        DrawValues values{.place = rows_of(seen.place),
                          .tint = {channels(instance.tint), instance.tint.a},
                          .flash = {channels(instance.flash) * instance.flash.a, instance.glow},
                          .embers = {channels(instance.embers), instance.dissolve}};
        values.ambient = {lighting_.choose(seen.box, std::span(values.lamps).first(model_lamps)), instance.gloss};
        values.lamps[model_lamps - 1] = extra.value_or(values.lamps[model_lamps - 1]);
        const bool thinning = instance.dissolve > 0 || instance.tint.a < 1;
        const bool rough =
            is_coarse(seen.box, instance.model->grain(), seen.distance) || (extra && preset_.coarse_below > 0);
        const unsigned lighting = rough && !thinning ? coarse : preset_.features;
        draw_parts(seen, instance.model->parts(), model | lighting | (thinning ? dissolves : 0U), values);
    }

    void draw_hands() const {
        // They are behind the beam, and are lit by what it throws back.
        const Lamp bounce{.at = list_.eye.place.point({-0.55F, 0.6F, -0.25F}),
                          .fade = 0.05F,
                          .power = beam_ * 0.08F + Vec3{0.1F, 0.13F, 0.15F}};
        tools_.shaders.begin_pass(hands_pass());
        for (const Seen& seen : hands_) {
            draw_model(seen, bounce);
        }
    }

    void draw_surfaces(std::initializer_list<Surface::Kind> kinds) const {
        const std::array<unsigned, 5> features{0, preset_.dull_floors ? 0U : mirrors, mirrors | ripples, blends, glass};
        glEnable(GL_CULL_FACE);
        for (const auto& [distance, surface] : surfaces_) {
            if (std::ranges::find(kinds, surface->kind) == kinds.end()) {
                continue;
            }
            DrawValues values;
            values.ambient = {lighting_.choose(surface->room, surface->mesh->bounds(), values.lamps), surface->gloss};
            const bool rough =
                surface->kind == Surface::Kind::matte && is_coarse(surface->mesh->bounds(), wall_grain, distance);
            if (surface->texture != nullptr) {
                use_texture(*surface->texture, surface->kind != Surface::Kind::picture, rough && distance > 4);
            }
            tools_.shaders.use(
                features.at(static_cast<std::size_t>(surface->kind)) | (rough ? coarse : preset_.features), values);
            surface->mesh->draw();
        }
        glDisable(GL_CULL_FACE);
    }

    void draw_sky() const {
        const Visibility::Window window = visibility_.outdoors();
        if (window.empty() || list_.sky.picture == nullptr) {
            return;
        }
        const auto pixel = [size = tools_.post->size()](Vec2 at) {
            return std::pair(static_cast<int>((at.x + 1) / 2 * size.x), static_cast<int>((at.y + 1) / 2 * size.y));
        };
        const auto [left, bottom] = pixel(window.low);
        const auto [right, top] = pixel(window.high);
        glEnable(GL_SCISSOR_TEST);
        glScissor(left, bottom, right - left + 1, top - bottom + 1);
        const Eye& eye = list_.eye;
        const float half = std::tan(eye.fov / 2 * radians_per_degree);
        use_texture(*list_.sky.picture, true);
        tools_.shaders.use(
            sky, {.place = {{{eye.place.x * (half * eye.aspect)}, {eye.place.y * half}}}, .ambient = {eye.forward()}});
        glBindVertexArray(tools_.no_attributes.name());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glDisable(GL_SCISSOR_TEST);
    }

    bool sees(const Quad& quad) const {
        const Box box = Box{quad.centre, quad.centre}.grown(length(quad.right) + length(quad.up));
        return visibility_.sees(box, box);
    }

    void draw_overlays() const {
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(-1, -4);
        draw_surfaces({Surface::Kind::picture});
        for (const Quad& quad : list_.decals) {
            if (sees(quad)) {
                const Vec3 before = quad.centre + unit(list_.eye.position() - quad.centre) * 0.03F;
                tools_.quads.add(quad, quad.style.tint, lighting_.at(before));
            }
        }
        glPolygonOffset(-2, -8);
        tools_.quads.draw(tools_.shaders, decal | preset_.features);
        glDisable(GL_POLYGON_OFFSET_FILL);
    }

    /// Lit and fogged as at its middle, by the same rules as the shaders', though no shadow falls on it.
    Colour shaded(const Quad& quad) const {
        const float far = distance(quad.centre, list_.eye.position());
        Vec3 shade{1, 1, 1};
        if (quad.style.lit > 0) {
            const Vec3 at = to_beam_.point(quad.centre);
            const float pattern = beam_profile(length(Vec2{at.x, at.y}) / (beam_spread * std::max(at.z, 1e-3F)));
            const float reaching = 0.8F * square(pattern) * saturate(1 - square(far / list_.flashlight.reach));
            const Vec3 falling = lighting_.at(quad.centre) +
                                 (beam_ * (reaching + beam_bounce) + shade * night_sight) / (1 + 0.05F * square(far));
            const auto curve = [](float light) { return std::sqrt(light / (1 + 0.45F * light)); };
            shade = mix(shade, {curve(falling.x), curve(falling.y), curve(falling.z)}, quad.style.lit);
        }
        const Colour tint = quad.style.tint;
        const float clear = std::exp(-list_.fog.a * far * (1 - 0.6F * quad.style.additive));
        return {tint.r * shade.x, tint.g * shade.y, tint.b * shade.z, tint.a * clear};
    }

    void draw_sprites() const {
        std::vector<std::pair<float, const Quad*>> order;
        for (const Quad& quad : list_.quads) {
            if (sees(quad)) {
                order.emplace_back(-length_squared(quad.centre - list_.eye.position()), &quad);
            }
        }
        std::ranges::sort(order);
        for (const auto& [distance, quad] : order) {
            tools_.quads.add(*quad, shaded(*quad));
        }
        tools_.quads.draw(tools_.shaders, sprite);

        const Transform& eye = list_.eye.place;
        for (const Quad& held : list_.hand_quads) {
            const Quad quad{held.frame, eye.point(held.centre), eye.way(held.right), eye.way(held.up), held.style,
                            held.part};
            tools_.quads.add(quad, shaded(quad));
        }
        tools_.shaders.begin_pass(hands_pass());
        tools_.quads.draw(tools_.shaders, sprite);
    }

    Tools& tools_;
    const DrawList& list_;
    const Preset& preset_;
    Visibility visibility_;
    Lighting lighting_;
    Transform to_beam_;
    Vec3 beam_;
    std::vector<Seen> models_;
    std::vector<Seen> hands_;
    std::vector<std::pair<float, const Surface*>> surfaces_;
};

Renderer::Renderer(const std::filesystem::path& assets) : library_(assets), tools_(std::make_unique<Tools>()) {}

Renderer::~Renderer() = default;

void Renderer::draw(const DrawList& list, Quality quality, Vec2 window_pixels, float render_scale) {
    const Preset& preset = presets.at(static_cast<std::size_t>(quality));
    const float scale = std::min(1.0F, preset.most_rows / window_pixels.y) * render_scale;
    const Vec2 size{std::ceil(window_pixels.x * scale - 0.01F), std::max(1.0F, std::round(window_pixels.y * scale))};
    if (!tools_->finish || &tools_->finish->preset != &preset) {
        tools_->finish.emplace(preset);
    }
    if (!tools_->post || tools_->post->size() != size) {
        tools_->post.emplace(size);
    }
    Painter(*tools_, list).paint();
    tools_->post->finish(list.post, window_pixels);
    library_.trim();
}

}  // namespace gwimun::gfx
