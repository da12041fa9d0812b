#include "view/station/elements.hpp"

#include <algorithm>
#include <array>

#include "view/station/plume.hpp"

namespace gwimun::view::indoors {

const ElementLook& look_of(content::Element element) {
    static constexpr std::array<ElementLook, content::element_names.size()> looks{{
        {hostile_fire, "fx/mark", "fx/ember", 0.07F, true},
        {rgb(0xFF6428), "sorcery/rim_force", "fx/ember", 0.09F, true},
        {rgb(0x8CD4FF), "sorcery/rim_frost", "sorcery/flake", 0.13F},
        {rgb(0xA050FF), "sorcery/rim_dark", "sorcery/eyes", 0.2F, true},
        {rgb(0xFFD84A), "sorcery/rim_shadow", "station/grin", 0.15F},
        {rgb(0xFF4898), "sorcery/rim_charm", "sorcery/petal", 0.11F},
        {rgb(0x86D858), "sorcery/rim_wood", "sorcery/leaf", 0.13F},
        {rgb(0x30D8D0), "sorcery/rim_water", "fx/drop", 0.06F, true},
    }};
    return looks.at(static_cast<std::size_t>(element));
}

content::Element element_of(const content::Breed& breed) {
    const auto first = std::ranges::find(breed.moves, true, &content::MoveDef::signature);
    return first == breed.moves.end() ? content::Element::fire : first->element;
}

const station::Actor& passes_for(const station::World& world, const station::Actor& actor) {
    const auto made = std::ranges::find(world.sorcery.conjured, actor.id, &combat::Conjured::id);
    const station::Actor* maker = made == world.sorcery.conjured.end() ? nullptr : world.find(made->origin.id);
    const bool is_double = maker != nullptr && maker->shape == actor.shape && actor.hostile() && maker->hostile();
    return *(is_double ? maker : &actor);
}

bool makes_doubles(const station::World& world, const content::Breed& breed) {
    return std::ranges::any_of(breed.moves, [&](const content::MoveDef& move) {
        return move.calls != no_index && world.breed(move.calls).sprite == breed.sprite;
    });
}

}  // namespace gwimun::view::indoors
