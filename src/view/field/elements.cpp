#include "view/field/elements.hpp"

#include <algorithm>
#include <array>

namespace gwimun::view {
namespace {

constexpr Spray embers{.mote = Mote::ember, .colour = rgb(0xFF6A30), .size = 20, .life = 1.1F, .gravity = -260};

constexpr auto looks = std::to_array<ElementLook>({
    {hostile, "fx/mark", "sorcery/cracks", "fx/blaze", embers},
    {rgb(0xFF5030), "sorcery/rim_force", "sorcery/cracks", nullptr, embers},
    {rgb(0x9FDCFF),
     "sorcery/rim_frost",
     "sorcery/ice",
     "sorcery/icicle",
     {.mote = Mote::flake, .size = 24, .life = 1.4F, .gravity = 110}},
    {rgb(0xB068FF),
     "sorcery/rim_dark",
     "sorcery/dark",
     nullptr,
     {.mote = Mote::smoke, .colour = rgb(0x2C0858), .size = 64, .life = 1.3F, .gravity = -160, .growth = 30}},
    {rgb(0xFFD84A),
     "sorcery/rim_shadow",
     "sorcery/dark",
     nullptr,
     {.mote = Mote::petal, .colour = rgb(0xFFD030), .size = 20, .life = 1.1F, .gravity = 140}},
    {rgb(0xFF60A8),
     "sorcery/rim_charm",
     "sorcery/rim_charm",
     "sorcery/foxfire",
     {.mote = Mote::blossom, .size = 22, .life = 1.5F, .gravity = 90}},
    {rgb(0xA0E060),
     "sorcery/rim_wood",
     "sorcery/roots",
     "sorcery/root",
     {.mote = Mote::leaf, .size = 28, .life = 1.5F, .gravity = 200}},
    {rgb(0x40E0D8),
     "sorcery/rim_water",
     "sorcery/water",
     nullptr,
     {.mote = Mote::drop, .colour = rgb(0x90F0E8), .size = 17, .life = 0.8F, .gravity = 700}},
});
static_assert(looks.size() == content::element_names.size());

}  // namespace

const ElementLook& element_look(content::Element element) { return looks.at(static_cast<std::size_t>(element)); }

content::Element element_of(const content::Breed& breed) {
    const auto first = std::ranges::find_if(breed.moves, &content::MoveDef::signature);
    return first == breed.moves.end() ? content::Element::fire : first->element;
}

void throw_debris(Particles& particles, content::Element element, Vec2 at, int count, float force, Vec2 way) {
    Spray spray = element_look(element).debris;
    spray.count = count;
    spray.speed *= force;
    spray.way = way;
    particles.spray(at, spray);
}

}  // namespace gwimun::view
