#include "view/field/figure.hpp"

#include <array>

#include "content/heroes.hpp"

namespace gwimun::view {
namespace {

using content::Gift;

struct Casting {
    Gift gift;
    Figure figure;
};

constexpr auto cast = std::to_array<Casting>({
    {Gift::trance, {"shaman", "hurt", "player_death"}},
    {Gift::ward, {"monk", "hurt_man", "player_death_man", 0.97F}},
    {Gift::ambush, {"hunter", "hurt_man", "player_death_man", 0.86F}},
    {Gift::learning, {"scholar", "hurt_man", "player_death_man", 1.12F}},
});

}  // namespace

const Figure& figure_of(const content::HeroDef& hero) {
    const Figure* borrowed = &cast.front().figure;
    for (const auto& [gift, figure] : cast) {
        if (figure.id == hero.id) {
            return figure;
        }
        if (gift == hero.gift) {
            borrowed = &figure;
        }
    }
    return *borrowed;
}

}  // namespace gwimun::view
