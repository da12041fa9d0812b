#include "station/blasts.hpp"

#include "content/feel_effects.hpp"
#include "station/geometry.hpp"
#include "station/harm.hpp"
#include "station/senses.hpp"

namespace gwimun::station {
namespace {

void explode(World& world, const Blast& blast) {
    constexpr float throw_speed = 7;
    world.events.emplace_back(Exploded{blast.at, blast.radius, blast.weapon});
    bool hit = false;
    for (Actor& actor : world.actors) {
        const float share = exposure(world, blast, actor.body);
        const bool monster = actor.hostile();
        const Vec3 way = unit(actor.body.chest() - blast.at);
        const float dealt = share * (monster ? blast.to_monsters : blast.to_living);
        if (hurt_actor(world, actor, {blast.source, blast.weapon, dealt, actor.body.chest(), way}) && monster) {
            actor.shoved += flat(way) * (throw_speed * share * world.breed(actor.breed).stats.push_taken *
                                         world.content.feel.effects->knockback_force());
            hit = true;
        }
    }
    world.tally.hits += hit && blast.weapon == Weapon::launcher ? 1 : 0;
    if (hurt_player(world, {blast.source, blast.breed, blast.at},
                    blast.to_living * exposure(world, blast, world.player.body))) {
        world.tally.killed_with = blast.weapon;
    }
    make_noise(world, blast.at, world.rules.grenade.noise);
}

}  // namespace

float exposure(const World& world, const Blast& blast, const Body& body) {
    const Vec3 nearest = at_height(flat(body.at), std::clamp(blast.at.y, body.at.y + 0.3F, body.at.y + body.height));
    const float share =
        saturate((blast.radius - (distance(blast.at, nearest) - body.radius)) / (blast.radius - blast.full_radius));
    const bool reached = share > 0 && (in_line_of_fire(world, blast.at, nearest) ||
                                       in_line_of_fire(world, blast.at, raised(body.at, body.height * 0.9F)));
    return reached ? share : 0;
}

void run_blasts(World& world) {
    const auto is_due = [&](const Blast& blast) { return blast.due <= world.now(); };
    std::vector<Blast> due;
    std::ranges::copy_if(world.blasts, std::back_inserter(due), is_due);
    std::erase_if(world.blasts, is_due);
    for (Blast& blast : due) {
        if (const Actor* toad = world.find(blast.source); toad != nullptr && world.is_toad(*toad)) {
            blast.at = toad->body.chest();  // The blast before it may have thrown it since it died.
        }
        explode(world, blast);
    }
}

}  // namespace gwimun::station
