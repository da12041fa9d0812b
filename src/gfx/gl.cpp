#include "gfx/gl.hpp"

#include <array>
#include <stdexcept>
#include <string>

namespace gwimun::gfx {
namespace {

template <class Function>
void load(Function& function, void* (*find)(const char*), const char* name) {
    function = reinterpret_cast<Function>(find(name));
    if (function == nullptr) {
        throw std::runtime_error(std::string("OpenGL 3.3 is needed, and this graphics driver lacks ") + name);
    }
}

#ifdef __EMSCRIPTEN__
constexpr const char* dialect = R"(#version 300 es
    precision highp float;
    precision highp int;
    precision highp sampler2D;
    precision highp sampler2DArray;
    precision highp sampler2DShadow;
)";
#else
constexpr const char* dialect = "#version 330 core\n";
#endif

/// Returns the compiler's remarks.
std::string attach(const Handle& program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    const std::array parts{dialect, source};
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program.name(), shader);
    glDeleteShader(shader);
    return log.data();
}

}  // namespace

const char* const whole_target_shader = R"(
    uniform vec4 area;
    out vec2 world;
    out vec2 screen;
    void main() {
        screen = vec2(gl_VertexID & 1, gl_VertexID >> 1);
        world = area.xy + area.zw * vec2(screen.x, 1.0 - screen.y);
        gl_Position = vec4(screen * 2.0 - 1.0, 0.0, 1.0);
    })";

void load_gl(void* (*find)(const char*)) {
#define GWIMUN_GL_LOAD(upper, name) load(gl##name, find, "gl" #name);
    GWIMUN_GL_FUNCTIONS(GWIMUN_GL_LOAD)
#undef GWIMUN_GL_LOAD
}

void bind(const Handle& texture, Unit unit, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture.name());
}

Handle new_texture(Unit unit, GLenum target, GLint wrap) {
    GLuint name = 0;
    glGenTextures(1, &name);
    Handle texture(name, [](GLuint doomed) { glDeleteTextures(1, &doomed); });
    bind(texture, unit, target);
    set_filtered(target, true);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void set_filtered(GLenum target, bool filtered) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filtered ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filtered ? GL_LINEAR : GL_NEAREST);
}

Handle new_layout() {
    GLuint name = 0;
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    return {name, [](GLuint doomed) { glDeleteVertexArrays(1, &doomed); }};
}

Handle new_buffer(GLenum target) {
    GLuint name = 0;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    return {name, [](GLuint doomed) { glDeleteBuffers(1, &doomed); }};
}

Handle new_framebuffer() {
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    return {name, [](GLuint doomed) { glDeleteFramebuffers(1, &doomed); }};
}

const void* as_pointer(std::size_t offset) {
    return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

void set_attribute(GLuint index, GLint size, GLenum type, GLsizei stride, std::size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, stride, as_pointer(offset));
}

Handle new_program(const char* vertex, const char* fragment) {
    Handle program(glCreateProgram(), [](GLuint doomed) { glDeleteProgram(doomed); });
    std::string remarks = attach(program, GL_VERTEX_SHADER, vertex);
    remarks += attach(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program.name());
    GLint linked = 0;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program.name(), log.size(), nullptr, log.data());
        throw std::runtime_error("the graphics driver refused a shader: " + remarks + log.data());
    }
    glUseProgram(program.name());
    for (GLint unit = 0;
         const char* sampler : {"atlas_unit", "light_unit", "ground_unit", "cover_unit", "colour_unit", "emissive_unit",
                                "shadow_unit", "beam_unit", "noise_unit", "scene_unit"}) {
        glUniform1i(glGetUniformLocation(program.name(), sampler), unit++);
    }
    return program;
}

void set_uniform(const Handle& program, const char* name, float x, float y, float z, float w) {
    glUseProgram(program.name());
    glUniform4f(glGetUniformLocation(program.name(), name), x, y, z, w);
}

void draw_whole_target() {
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace gwimun::gfx
