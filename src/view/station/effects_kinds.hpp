#pragma once

#include "view/station/effects_particles.hpp"

// Only light and fire are additive. Smoke, dust and blood are lit like the room.
namespace gwimun::view::indoors::kinds {

using Shape = ParticleKind::Shape;

// clang-format off
inline constexpr ParticleKind gun_smoke{
    .sprite = "station/smoke", .life = 0.9F, .width = {0.05F, 0.3F}, .gravity = -0.9F, .drag = 5, .spin = 1.5F,
    .style = {.tint = rgb(0xC8C8C4).faded(0.2F), .lit = 0.85F}};
inline constexpr ParticleKind trail{
    .sprite = "station/smoke", .life = 0.9F, .width = {0.08F, 0.4F}, .gravity = -0.5F, .drag = 3, .spin = 1,
    .style = {.tint = rgb(0xC8C8C4).faded(0.35F), .lit = 0.7F}};
inline constexpr ParticleKind dust{
    .sprite = "station/smoke", .life = 1.1F, .width = {0.16F, 0.7F}, .gravity = 0.5F, .drag = 6, .spin = 0.8F,
    .style = {.tint = Colour{}.faded(0.7F), .lit = 0.9F}};
inline constexpr ParticleKind chip{
    .sprite = "station/debris", .life = 0.9F, .width = {0.035F, 0.035F}, .gravity = 9.8F, .drag = 1.6F, .spin = 18,
    .fades_from = 0.8F, .style = {.lit = 0.9F}};
inline constexpr ParticleKind splinter{
    .sprite = "fx/spark", .shape = Shape::streak, .life = 0.7F, .width = {0.024F, 0.024F}, .gravity = 9.8F, .drag = 2,
    .fades_from = 0.7F, .style = {.lit = 0.9F}};
inline constexpr ParticleKind spark{
    .sprite = "fx/spark", .shape = Shape::streak, .life = 0.4F, .width = {0.03F, 0.014F}, .gravity = 9.8F, .drag = 2,
    .fades_from = 0.5F, .style = {.tint = rgb(0xFFC670), .additive = 1}};
inline constexpr ParticleKind glint{
    .sprite = "station/flash", .life = 0.07F, .width = {0.2F, 0.28F}, .style = {.additive = 1}};

inline constexpr ParticleKind spray{
    .sprite = "station/blood_spray", .life = 0.36F, .width = {0.5F, 0.85F}, .gravity = 3, .drag = 6,
    .fades_from = 0.6F, .style = {.lit = 0.55F}};
inline constexpr ParticleKind drop{
    .sprite = "fx/drop", .shape = Shape::streak, .life = 0.7F, .width = {0.022F, 0.014F}, .gravity = 9.8F, .drag = 1,
    .fades_from = 0.8F, .style = {.lit = 0.7F}};
inline constexpr ParticleKind splash{
    .sprite = "station/splash", .shape = Shape::upright, .life = 0.42F, .width = {0.6F, 0.7F}, .fades_from = 0.7F,
    .style = {.tint = rgb(0xC4DCE0).faded(0.8F), .lit = 0.9F}};
inline constexpr ParticleKind ripple{
    .sprite = "station/ripple", .shape = Shape::level, .life = 1.3F, .width = {0.1F, 1.2F},
    .style = {.tint = rgb(0xC4DCE0).faded(0.45F), .lit = 1, .additive = 0.7F}};

// A blast's parts are a metre wide at their widest, so that a burst's size is their width.
inline constexpr ParticleKind fireball{
    .sprite = "station/explosion", .life = 0.62F, .width = {0.7F, 1}, .gravity = -3, .drag = 13, .spin = 0.5F,
    .fades_from = 0.7F, .style = {.additive = 0.35F}};
inline constexpr ParticleKind shockwave{
    .sprite = "station/ripple", .shape = Shape::level, .life = 0.45F, .width = {0.2F, 1},
    .style = {.tint = rgb(0xFFB060), .additive = 1}};
inline constexpr ParticleKind soot{
    .sprite = "station/smoke", .life = 3.6F, .width = {0.3F, 1}, .gravity = -0.7F, .drag = 3, .spin = 0.3F,
    .fades_from = 0.2F, .style = {.tint = rgb(0x6E665E).faded(0.6F), .lit = 0.65F}};
inline constexpr ParticleKind ember{
    .sprite = "fx/ember", .life = 2.2F, .width = {0.05F, 0.02F}, .gravity = 1.6F, .drag = 2.6F, .spin = 6,
    .fades_from = 0.5F, .style = {.tint = rgb(0xFF8A30), .additive = 1}};
// clang-format on

}  // namespace gwimun::view::indoors::kinds
