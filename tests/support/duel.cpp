#include "support/duel.hpp"

#include <algorithm>

namespace gwimun::test {

Index Duel::breed(std::string_view sprite, Index tier) {
    const std::vector<content::Breed>& breeds = bestiary().breeds;
    return static_cast<Index>(std::ranges::find(breeds, sprite, &content::Breed::sprite) - breeds.begin()) + tier;
}

Id Duel::add_caster(std::string_view sprite, const std::vector<std::string_view>& moves, Vec2 offset, Index tier) {
    content::Breed& caster = bestiary().breeds.at(breed(sprite, tier));
    caster.stats.speed = 0;
    caster.stats.damage = 0;
    caster.traits = {};
    std::erase_if(caster.moves, [&](const content::MoveDef& move) { return std::ranges::count(moves, move.id) == 0; });
    return add(breed(sprite, tier), offset);
}

Id Duel::add_walker(std::string_view sprite, Vec2 offset) {
    restart();
    bestiary().breeds[breed(sprite)].moves.clear();
    return add(breed(sprite), offset);
}

void Duel::run(double seconds, const Keys& keys) {
    run_until(seconds, [] { return false; }, keys);
}

bool Duel::run_until(double seconds, const std::function<bool()>& done, const Keys& keys) {
    for (Time left = from_seconds(seconds); left > 0 && !done(); left -= one_tick) {
        tick(keys);
    }
    return done();
}

int Duel::count(combat::Sign::What what) const {
    return static_cast<int>(std::ranges::count(record.signs, what, &combat::Sign::what));
}

}  // namespace gwimun::test
