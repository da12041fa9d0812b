#include "gfx/space/shaders.hpp"

#include "gfx/gl.hpp"

namespace gwimun::gfx {
namespace {

constexpr std::array feature_names{"MODEL",   "HOLES",  "GLOWS", "DISSOLVES", "MIRRORS",
                                   "RIPPLES", "BLENDS", "DECAL", "FINE",      "COARSE"};

// Arrays are only ever indexed by constants, and loops have fixed lengths: a software driver gathers the rest slowly.
constexpr const char* common = R"(
    uniform vec4 pass[PASS_SIZE];
    uniform vec4 draw[DRAW_SIZE];
    #define DEPTH pass[3]
    #define EYE pass[7]
    #define BEAM pass[8]
    #define FOG pass[9]
    #define NEAR pass[10]
    #define SKY pass[11]
    #define AMBIENT draw[3]
    #define TINT draw[4]
    #define FLASH draw[5]
    #define EMBERS draw[6]
    #define LAMP_AT(i) draw[7 + 3 * i]
    #define LAMP_POWER(i) draw[8 + 3 * i]
    #define LAMP_AIM(i) draw[9 + 3 * i]
    #define MOVED(rows, first, v) vec3(dot(rows[first], v), dot(rows[first + 1], v), dot(rows[first + 2], v))

    vec4 clip(vec3 world) {
        vec3 seen = MOVED(pass, 0, vec4(world, 1.0));
        return vec4(seen.xy, seen.z * DEPTH.x + DEPTH.y, seen.z);
    }
    vec3 lamp(vec4 at, vec4 power, vec3 aim, vec3 world, vec3 normal) {
        vec3 way = at.xyz - world;
        float far = dot(way, way) + 1e-4;
        way *= inversesqrt(far);
        float fade = max(1.0 - far * at.w, 0.0);
        // A little reaches faces that are turned away, in place of what the room would bounce.
        float facing = max(dot(way, normal) * 0.8 + 0.2, 0.07);
        return power.rgb * (fade * fade / (1.0 + 0.3 * far) * facing * clamp(power.w - dot(aim, way), 0.0, 1.0));
    }
    vec3 lamps(vec3 world, vec3 normal) {
        vec3 sum = AMBIENT.rgb * (0.85 + dot(normal, vec3(0.14, 0.25, -0.07)));
        #define ADD(i) sum += lamp(LAMP_AT(i), LAMP_POWER(i), LAMP_AIM(i).xyz, world, normal);
        ADD(0) ADD(1) ADD(2) ADD(3)
        #ifndef MODEL
        ADD(4) ADD(5) ADD(6) ADD(7) ADD(8) ADD(9)
        #endif
        return sum;
    }

    uniform sampler2D beam_unit;
    vec2 across_beam(vec3 in_beam) { return in_beam.xy * (0.5 / (BEAM_SPREAD * max(in_beam.z, 1e-3))) + 0.5; }
    vec3 flashlight(float pattern, float far) {
        return BEAM.rgb * (pattern * pattern * max(1.0 - far * BEAM.w, 0.0) / (1.0 + 0.05 * far));
    }
    // The square root is sRGB's curve, and the division keeps white cloth from burning out up close.
    #ifdef MODEL
    #define SHOULDER 0.72
    #else
    #define SHOULDER 0.45
    #endif
    vec3 shade_of(vec3 falling) { return falling * inversesqrt(falling * (1.0 + SHOULDER * falling) + 1e-9); }
    // The flashlight is so near the eye that whatever faces it glints.
    vec3 shine_of(vec3 beam, float slant) {
        slant *= slant;
        slant *= slant;
        slant *= slant;
        return min(beam * 0.25, 0.5) * (slant * slant);
    }
    vec3 fog_in(float pattern) { return FOG.rgb * (1.0 + pattern * BEAM.g * 0.16); }
)";

constexpr const char* attributes = R"(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal_in;
    layout(location = 2) in vec3 uv_in;
    layout(location = 3) in vec4 tint_in;
    layout(location = 4) in vec4 light_in;
    #define VARIES out

    vec3 night_sight(vec3 world, vec3 normal) {
        vec3 way = EYE.xyz - world;
        float far = dot(way, way) + 1e-4;
        return NEAR.rgb * ((0.3 + 0.7 * abs(dot(normal, way)) * inversesqrt(far)) / (1.0 + 0.09 * far));
    }
)";

constexpr const char* lit_varyings = R"(
    VARIES vec3 uv;     // z is how open the place is, or a decal's page.
    VARIES vec4 light;  // w is what the fog lets through.
    VARIES vec3 in_beam;
    VARIES float facing;
    #if defined(FINE) || defined(MIRRORS) || defined(DISSOLVES)
    #define PLACED
    VARIES vec3 world;
    VARIES vec3 normal;
    #endif
    #ifdef DECAL
    VARIES vec4 tint;
    VARIES float lit;
    #endif
)";

constexpr const char* lit_vertex = R"(
    void main() {
        vec3 at = MOVED(draw, 0, vec4(position, 1.0));
        vec3 out_of = normalize(MOVED(draw, 0, vec4(normal_in, 0.0)) + 1e-9);
        uv = uv_in;
        in_beam = MOVED(pass, 4, vec4(at, 1.0));
        facing = dot(in_beam, MOVED(pass, 4, vec4(out_of, 0.0)));
        light = vec4(night_sight(at, out_of), exp(-FOG.w * distance(at, EYE.xyz)));
        #if defined(DECAL)
        light.rgb += light_in.rgb;
        tint = tint_in;
        lit = light_in.a;
        #elif !defined(FINE)
        light.rgb = (light.rgb + lamps(at, out_of)) * uv_in.z;
        #endif
        #ifdef PLACED
        world = at;
        normal = out_of;
        #endif
        gl_Position = clip(at);
    })";

constexpr const char* lit_fragment = R"(
    uniform sampler2DArray atlas_unit;
    uniform sampler2D colour_unit;
    uniform sampler2D emissive_unit;
    uniform sampler2D noise_unit;
    uniform sampler2DShadow shadow_unit;
    out vec4 colour;

    float unshadowed(vec2 at, float depth, float slant) {
        // A surface that the beam grazes spans more depth in each texel.
        float nearer = depth * (1.0 - NEAR.w * 2.2 / max(slant, 0.12)) - 0.03;
        vec3 probe = vec3(at, (DEPTH.z + DEPTH.w / max(nearer, 0.01)) * 0.5 + 0.5);
        #ifdef FINE
        vec3 step = vec3(0.9, 0.4, 0.0) * NEAR.w;
        vec3 turn = vec3(-step.y, step.x, 0.0);
        return 0.25 * (texture(shadow_unit, probe + step) + texture(shadow_unit, probe - step) +
                       texture(shadow_unit, probe + turn) + texture(shadow_unit, probe - turn));
        #else
        return texture(shadow_unit, probe);
        #endif
    }

    #ifdef MIRRORS
    // The glint is drawn out toward the eye, as on any floor that is not quite smooth.
    vec3 glint(vec4 at, vec3 power, vec3 to_eye, vec3 up, float tight) {
        vec3 way = at.xyz - world;
        float far = dot(way, way) + 1e-4;
        vec3 halfway = way * inversesqrt(far) + to_eye;
        float along = dot(halfway, up);
        float off = dot(halfway, halfway) / (along * along + 1e-4) - 1.0;
        float peak = 1.0 / (1.0 + max(off, 0.0) * tight);
        return power * (peak * peak * max(1.0 - far * at.w, 0.0));
    }
    #endif

    void main() {
        vec2 place = uv.xy;
        #ifdef RIPPLES
        vec2 swell = texture(noise_unit, world.xz * 0.11 + EYE.w * vec2(0.012, 0.007)).rg +
                     texture(noise_unit, world.zx * 0.23 - EYE.w * vec2(0.021, 0.03)).gr - 1.0;
        place += swell * 0.035;
        #endif
        #ifdef DECAL
        vec4 texel = texture(atlas_unit, uv) * tint;
        #else
        vec4 texel = texture(colour_unit, place, -0.5);
        #endif
        #ifdef HOLES
        if (texel.a < 0.5) discard;
        #endif
        #ifdef DISSOLVES
        float burnt = texture(noise_unit, (world.xz + world.y * vec2(0.83, 1.21)) * 0.33).r * 0.85 + 0.1 - EMBERS.w;
        float stipple = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837))));
        if (burnt < 0.0 || stipple >= TINT.a) discard;
        #endif

        float far = dot(in_beam, in_beam) + 1e-4;
        float slant = min(abs(facing) * inversesqrt(far), 1.0);
        vec2 across = across_beam(in_beam);
        float pattern = textureLod(beam_unit, across, 0.0).r;
        vec3 beam = flashlight(pattern, far) * unshadowed(across, in_beam.z, slant);

        vec3 falling = light.rgb;
        #if defined(FINE) && !defined(DECAL)
        falling = (falling + lamps(world, normalize(normal))) * uv.z;
        #endif
        vec3 shade = shade_of(falling + beam * (0.3 + 0.7 * slant));
        vec3 shine = shine_of(beam, slant);
        #ifdef MIRRORS
        vec3 to_eye = normalize(EYE.xyz - world);
        #ifdef RIPPLES
        vec3 up = normalize(vec3(swell.x, 3.2, swell.y));
        float tight = 190.0;
        shine += beam * (smoothstep(0.16, 0.5, dot(swell, to_eye.xz) + to_eye.y * 0.12 - 0.1) * 0.2);
        #else
        vec3 up = vec3(0.0, 1.0, 0.0);
        float tight = 42.0;
        #endif
        #define GLINT(i) glint(LAMP_AT(i), LAMP_POWER(i).rgb, to_eye, up, tight)
        vec3 mirrored = (GLINT(0) + GLINT(1) + GLINT(2) + GLINT(3)) * (1.1 - to_eye.y);
        shine += mirrored * (uv.z / (1.0 + 0.7 * max(mirrored.r, mirrored.g)));
        #endif

        #ifdef DECAL
        colour = vec4(texel.rgb * mix(vec3(1.0), shade, lit) * light.w + FOG.rgb * ((1.0 - light.w) * texel.a), texel.a);
        #else
        // Grime is dark, and does not shine.
        vec3 seen = texel.rgb * TINT.rgb * shade + shine * (AMBIENT.w * min(0.25 + texel.g * 1.6, 1.0));
        seen += FLASH.rgb * (0.35 + 0.65 * texel.rgb);
        #ifdef DISSOLVES
        float heat = clamp(1.0 - burnt * 9.0, 0.0, 1.0) * min(EMBERS.w * 8.0, 1.0);
        seen = seen * (1.0 - heat) + EMBERS.rgb * (heat * heat * heat * 1.6);
        #endif
        seen = mix(fog_in(pattern), seen, light.w);
        #ifdef GLOWS
        seen += texture(emissive_unit, place).rgb * (FLASH.w * 0.85);
        #endif
        #ifdef BLENDS
        colour = vec4(seen, 1.0) * texel.a;
        #else
        colour = vec4(seen, 1.0);
        #endif
        #endif
    })";

constexpr const char* coarse_vertex = R"(
    out vec2 uv;
    out vec3 light;
    out vec3 haze;
    void main() {
        vec3 at = MOVED(draw, 0, vec4(position, 1.0));
        vec3 out_of = normalize(MOVED(draw, 0, vec4(normal_in, 0.0)) + 1e-9);
        vec3 in_beam = MOVED(pass, 4, vec4(at, 1.0));
        float far = dot(in_beam, in_beam) + 1e-4;
        float slant = abs(dot(in_beam, MOVED(pass, 4, vec4(out_of, 0.0)))) * inversesqrt(far);
        float pattern = textureLod(beam_unit, across_beam(in_beam), 0.0).r;
        vec3 beam = flashlight(pattern, far);
        vec3 falling = (night_sight(at, out_of) + lamps(at, out_of)) * uv_in.z + beam * (0.3 + 0.7 * slant);
        float clear = exp(-FOG.w * distance(at, EYE.xyz));
        light = (TINT.rgb * shade_of(falling) + FLASH.rgb * 0.65 + shine_of(beam, slant) * (AMBIENT.w * 1.6)) * clear;
        haze = mix(fog_in(pattern), FLASH.rgb * 0.35, clear);
        uv = uv_in.xy;
        gl_Position = clip(at);
    })";

constexpr const char* coarse_fragment = R"(
    uniform sampler2D colour_unit;
    uniform sampler2D emissive_unit;
    in vec2 uv;
    in vec3 light;
    in vec3 haze;
    out vec4 colour;
    void main() {
        vec4 texel = texture(colour_unit, uv, -0.5);
        #ifdef HOLES
        if (texel.a < 0.5) discard;
        #endif
        colour = vec4(texel.rgb * light + haze, 1.0);
        #ifdef GLOWS
        colour.rgb += texture(emissive_unit, uv).rgb * (FLASH.w * 0.85);
        #endif
    })";

constexpr const char* shadow_vertex = R"(
    out vec2 uv;
    void main() {
        uv = uv_in.xy;
        gl_Position = clip(MOVED(draw, 0, vec4(position, 1.0)));
    })";

constexpr const char* shadow_fragment = R"(
    uniform sampler2D colour_unit;
    in vec2 uv;
    void main() {
        #ifdef HOLES
        if (texture(colour_unit, uv).a < 0.5) discard;
        #endif
    })";

// The processor has lit and fogged these already.
constexpr const char* sprite_vertex = R"(
    out vec2 uv;
    flat out float page;
    flat out vec4 tint;
    void main() {
        uv = uv_in.xy;
        page = uv_in.z;
        tint = tint_in;
        gl_Position = clip(position);
    })";

constexpr const char* sprite_fragment = R"(
    uniform sampler2DArray atlas_unit;
    in vec2 uv;
    flat in float page;
    flat in vec4 tint;
    out vec4 colour;
    void main() { colour = texture(atlas_unit, vec3(uv, page)) * tint; })";

// AMBIENT holds the eye's forward, and the first two rows of the place its right and up, each out to the edge.
constexpr const char* sky_vertex = R"(
    out vec3 ray;
    void main() {
        vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
        ray = AMBIENT.xyz + draw[0].xyz * corner.x + draw[1].xyz * corner.y;
        gl_Position = vec4(corner, 1.0, 1.0);
    })";

constexpr const char* sky_fragment = R"(
    uniform sampler2D colour_unit;
    uniform sampler2D noise_unit;
    in vec3 ray;
    out vec4 colour;
    void main() {
        float turn = atan(ray.z, ray.x) * (1.5 / 3.14159265);
        float rise = ray.y * inversesqrt(dot(ray.xz, ray.xz) + 1e-4);
        vec3 night = textureLod(colour_unit, vec2(turn, clamp(0.53 - rise * 0.85, 0.01, 0.99)), 0.0).rgb;
        night = mix(night, FOG.rgb, smoothstep(0.45, 1.1, abs(rise)));
        float cloud = texture(noise_unit, ray.xz / (abs(ray.y) + 0.25 * length(ray)) * 0.07 + EYE.w * 0.004).r;
        float rain = texture(noise_unit, vec2(turn * 9.0 + rise * 0.35, rise * 0.22 + EYE.w * 0.6)).b;
        vec3 flash = vec3(0.72, 0.8, 1.0) * SKY.w * (night * 2.2 + smoothstep(0.0, 0.6, rise) * cloud * cloud * 1.3);
        colour = vec4(night + flash + (night * 0.5 + 0.035 + SKY.w * 0.2) * smoothstep(0.6, 0.95, rain), 1.0);
    })";

constexpr const char* glass_vertex = R"(
    out vec2 uv;
    out vec3 light;
    void main() {
        vec3 in_beam = MOVED(pass, 4, vec4(position, 1.0));
        float far = dot(in_beam, in_beam);
        float aimed = smoothstep(0.8, 1.0, in_beam.z * inversesqrt(far));
        vec3 falling = SKY.rgb * 0.6 + 0.3 * lamps(position, normal_in) + BEAM.rgb * (0.25 * aimed / (1.0 + 0.1 * far));
        light = sqrt(falling / (1.0 + falling));
        uv = uv_in.xy;
        gl_Position = clip(position);
    })";

// In each narrow lane a drop slides down in fits, and leaves a wet trail above it. Beads stand still between them.
constexpr const char* glass_fragment = R"(
    uniform sampler2D noise_unit;
    in vec2 uv;
    in vec3 light;
    out vec4 colour;
    void main() {
        vec4 film = texture(noise_unit, uv * vec2(0.45, 0.3));
        float lanes = uv.x * 15.0 + film.r * 1.1;
        float quirk = fract(sin(floor(lanes) * 12.9898) * 437.585);
        float side = abs(fract(lanes) - 0.5);
        float above = fract((uv.y + EYE.w * (0.12 + 0.4 * quirk) + film.g * 0.12) * 0.55 + quirk * 17.0);
        float drop = 1.0 - smoothstep(0.1, 0.2, length(vec2(side, (above - 0.012) * 15.0)));
        float trail = (1.0 - smoothstep(0.02, 0.13, side)) * max(1.0 - above * 1.7, 0.0);
        float beads = smoothstep(0.8, 0.95, texture(noise_unit, uv * 0.62).b);
        float water = max(drop, max(trail * 0.42, beads * 0.3));
        colour = vec4(light * (0.05 + 0.09 * film.g + water * 0.8), 0.14 + water * 0.3);
    })";

template <class Values>
constexpr GLsizei size_in_fours = sizeof(Values) / sizeof(Four);

std::pair<std::string, std::string> sources(unsigned features) {
    const std::array<std::tuple<unsigned, const char*, const char*>, 5> others{
        {{shadow, shadow_vertex, shadow_fragment},
         {coarse, coarse_vertex, coarse_fragment},
         {glass, glass_vertex, glass_fragment},
         {sky, sky_vertex, sky_fragment},
         {sprite, sprite_vertex, sprite_fragment}}};
    for (const auto& [feature, vertex, fragment] : others) {
        if ((features & feature) != 0) {
            return {vertex, fragment};
        }
    }
    return {std::string(lit_varyings).append(lit_vertex),
            std::string("#define VARIES in\n").append(lit_varyings).append(lit_fragment)};
}

}  // namespace

Rows rows_of(const Transform& transform) {
    const auto row = [&](float Vec3::* axis) {
        return Four{{transform.x.*axis, transform.y.*axis, transform.z.*axis}, transform.origin.*axis};
    };
    return {row(&Vec3::x), row(&Vec3::y), row(&Vec3::z)};
}

Shaders::Program Shaders::compile(unsigned features) {
    std::string head = "#define PASS_SIZE " + std::to_string(size_in_fours<PassValues>) + "\n#define DRAW_SIZE " +
                       std::to_string(size_in_fours<DrawValues>) + "\n#define BEAM_SPREAD " +
                       std::to_string(beam_spread) + "\n";
    for (unsigned bit = 0; bit < feature_names.size(); ++bit) {
        head += (features >> bit & 1U) != 0 ? std::string("#define ") + feature_names[bit] + "\n" : "";
    }
    head += common;
    const auto [vertex, fragment] = sources(features);
    Handle handle = new_program((head + attributes + vertex).c_str(), (head + fragment).c_str());
    const GLuint name = handle.name();
    return {std::move(handle), glGetUniformLocation(name, "pass"), glGetUniformLocation(name, "draw")};
}

void Shaders::begin_pass(const PassValues& values) {
    values_ = values;
    ++pass_;
}

void Shaders::use(unsigned features, const DrawValues& values) {
    auto found = programs_.find(features);
    if (found == programs_.end()) {
        found = programs_.emplace(features, compile(features)).first;
    }
    Program& program = found->second;
    glUseProgram(program.handle.name());
    if (std::exchange(program.pass, pass_) != pass_) {
        glUniform4fv(program.pass_location, size_in_fours<PassValues>, reinterpret_cast<const float*>(&values_));
    }
    glUniform4fv(program.draw_location, size_in_fours<DrawValues>, reinterpret_cast<const float*>(&values));
}

}  // namespace gwimun::gfx
