#pragma once

// The ES 3.0 subset of OpenGL, which desktops and browsers share. Only this layer's .cpp files include it.
#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>

#include <cstddef>
#include <vector>

#include "gfx/handles.hpp"

// clang-format off
#define GWIMUN_GL_FUNCTIONS(X) \
    X(FINISH, Finish) X(FLUSH, Flush) \
    X(ACTIVETEXTURE, ActiveTexture) X(ATTACHSHADER, AttachShader) X(BINDBUFFER, BindBuffer) \
    X(BINDFRAMEBUFFER, BindFramebuffer) X(BINDSAMPLER, BindSampler) X(BINDTEXTURE, BindTexture) \
    X(BINDVERTEXARRAY, BindVertexArray) X(BLENDFUNCSEPARATE, BlendFuncSeparate) X(BLITFRAMEBUFFER, BlitFramebuffer) \
    X(BUFFERDATA, BufferData) X(CLEAR, Clear) X(CLEARCOLOR, ClearColor) X(COMPILESHADER, CompileShader) \
    X(CREATEPROGRAM, CreateProgram) X(CREATESHADER, CreateShader) \
    X(DELETEBUFFERS, DeleteBuffers) X(DELETEFRAMEBUFFERS, DeleteFramebuffers) X(DELETEPROGRAM, DeleteProgram) \
    X(DELETESAMPLERS, DeleteSamplers) X(DELETESHADER, DeleteShader) X(DELETETEXTURES, DeleteTextures) \
    X(DELETEVERTEXARRAYS, DeleteVertexArrays) X(DEPTHFUNC, DepthFunc) X(DEPTHMASK, DepthMask) X(DISABLE, Disable) \
    X(DRAWARRAYS, DrawArrays) X(DRAWBUFFERS, DrawBuffers) X(DRAWELEMENTS, DrawElements) X(ENABLE, Enable) \
    X(ENABLEVERTEXATTRIBARRAY, EnableVertexAttribArray) X(FRAMEBUFFERTEXTURE2D, FramebufferTexture2D) \
    X(FRAMEBUFFERTEXTURELAYER, FramebufferTextureLayer) X(FRONTFACE, FrontFace) X(GENBUFFERS, GenBuffers) \
    X(GENFRAMEBUFFERS, GenFramebuffers) X(GENSAMPLERS, GenSamplers) X(GENTEXTURES, GenTextures) \
    X(GENVERTEXARRAYS, GenVertexArrays) X(GETINTEGERV, GetIntegerv) \
    X(GETPROGRAMINFOLOG, GetProgramInfoLog) \
    X(GETPROGRAMIV, GetProgramiv) X(GETSHADERINFOLOG, GetShaderInfoLog) X(GETSTRING, GetString) \
    X(GETUNIFORMLOCATION, GetUniformLocation) X(LINKPROGRAM, LinkProgram) X(PIXELSTOREI, PixelStorei) \
    X(POLYGONOFFSET, PolygonOffset) X(READBUFFER, ReadBuffer) X(READPIXELS, ReadPixels) \
    X(SAMPLERPARAMETERI, SamplerParameteri) X(SCISSOR, Scissor) X(SHADERSOURCE, ShaderSource) \
    X(TEXIMAGE2D, TexImage2D) X(TEXIMAGE3D, TexImage3D) X(TEXPARAMETERI, TexParameteri) \
    X(TEXSUBIMAGE3D, TexSubImage3D) X(UNIFORM1I, Uniform1i) X(UNIFORM4F, Uniform4f)  X(UNIFORM4FV, Uniform4fv) \
    X(UNIFORMMATRIX4FV, UniformMatrix4fv) X(USEPROGRAM, UseProgram) X(VERTEXATTRIBPOINTER, VertexAttribPointer) \
    X(VIEWPORT, Viewport) X(DRAWARRAYSINSTANCED, DrawArraysInstanced) X(VERTEXATTRIBDIVISOR, VertexAttribDivisor)
// clang-format on

namespace gwimun::gfx {

#define GWIMUN_GL_DECLARE(upper, name) inline PFNGL##upper##PROC gl##name = nullptr;
GWIMUN_GL_FUNCTIONS(GWIMUN_GL_DECLARE)
#undef GWIMUN_GL_DECLARE

/// Each kind of texture keeps a unit to itself.
enum Unit : GLint {
    atlas_unit,
    light_unit,
    ground_unit,
    cover_unit,
    colour_unit,
    emissive_unit,
    shadow_unit,
    beam_unit,
    noise_unit,
    scene_unit
};

void bind(const Handle& texture, Unit unit, GLenum target);

/// Made, bound to `unit`, and filtered linearly.
Handle new_texture(Unit unit, GLenum target, GLint wrap = GL_CLAMP_TO_EDGE);

/// For the texture that was bound last. Blending four texels is a third of what a software driver pays for a pixel.
void set_filtered(GLenum target, bool filtered);

/// These are made and bound.
Handle new_layout();
Handle new_buffer(GLenum target);
Handle new_framebuffer();

template <class Item>
void fill_buffer(GLenum target, const std::vector<Item>& items, GLenum usage) {
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), usage);
}

/// OpenGL takes an offset into a buffer as a pointer.
const void* as_pointer(std::size_t offset);

/// For the bound layout and buffer. Whole numbers are read as shares of their range.
void set_attribute(GLuint index, GLint size, GLenum type, GLsizei stride, std::size_t offset);

/// The sources have no `#version` line. Samplers named after a Unit are tied to it.
Handle new_program(const char* vertex, const char* fragment);

void set_uniform(const Handle& program, const char* name, float x, float y = 0, float z = 0, float w = 0);

/// A vertex shader for `draw_whole_target`. It gives `world`, across the uniform `area`, and `screen`, from 0 to 1.
extern const char* const whole_target_shader;

/// Covers the target with the program in use, replacing what was there.
void draw_whole_target();

}  // namespace gwimun::gfx
