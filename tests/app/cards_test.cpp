// A card's figures are compared with what is measured in a run, not with the formulas that they share.
#include <gtest/gtest.h>

#include "app/screens/card_text.hpp"
#include "field/drops.hpp"
#include "field/growth.hpp"
#include "field/spawns.hpp"
#include "support/rig.hpp"

namespace gwimun::test {
namespace {

using content::Boon;
using content::Rank;
using field::Card;
using field::World;

constexpr const char* still_targets = R"(
field.player.critical_chance = 0
field.growth.xp_to_next = [10000000]
ranks.high = { health = 10000000, speed = 0, damage = 0, push_taken = 0 }
ranks.medium = { speed = 0, damage = 50 }
named.spawn_times = []
boss.spawn_time = 3000
)";

struct Fire {
    double damage = 1e9;  ///< The least, which is no critical hit.
    double cooldown = 0;
    double amount = 0;
    double radius = 0;
    double critical = 0;
};

/// Watches the first weapon against one target.
Fire measure_fire(World world, int uses) {
    field::add_monster(world, content::Bestiary::ordinary(0, Rank::high), world.player.position + Vec2{130, 0});
    Fire fire;
    std::vector<Time> fired;
    double hits = 0;
    for (bool new_use = false; !new_use || std::ssize(fired) <= uses;) {
        field::step(world, {});
        new_use = count_of<field::WeaponFired>(world) > 0;
        if (new_use) {
            fired.push_back(world.now());
        }
        const double counts = fired.size() == 1 ? 1 : 0;
        const content::WeaponDef& def = world.weapon_in(0);
        const bool sweeps = def.lasts == 0;
        for (const field::Event& event : world.events) {
            if (const auto* hit = std::get_if<field::MonsterHurt>(&event)) {
                fire.damage = std::min<double>(fire.damage, hit->amount);
                fire.critical += hit->critical ? 1 : 0;
                ++hits;
            } else if (const auto* blow = std::get_if<field::BlowLanded>(&event); blow != nullptr && sweeps) {
                fire.amount += counts;
                fire.radius = blow->radius;
            }
        }
        for (const field::Blow& blow : world.blows) {
            const bool is_bird = def.motion == content::Motion::turret && blow.velocity != Vec2{};
            fire.amount += blow.born == world.now() && !is_bird ? counts : 0;
            fire.radius = blow.radius;
        }
    }
    fire.cooldown = exact_seconds(fired.back() - fired.front()) / uses;
    fire.critical /= hits;
    return fire;
}

/// The figure that a boon promises, measured in a copy of the world. `plain` has no charms.
double measure_boon(World world, const World& plain, Boon boon) {
    const auto percent = [&](double Fire::* figure) {
        return 100 * (measure_fire(world, 20).*figure) / (measure_fire(plain, 20).*figure);
    };
    switch (boon) {
        case Boon::damage: return percent(&Fire::damage);
        case Boon::cooldown: return percent(&Fire::cooldown);
        case Boon::area: return percent(&Fire::radius);
        case Boon::amount: return measure_fire(world, 1).amount - measure_fire(plain, 1).amount;
        case Boon::critical: return 100 * measure_fire(world, 1200).critical;
        case Boon::health: return world.player.health;
        case Boon::armour:
            world.config.unarmed = true;
            field::add_monster(world, content::Bestiary::ordinary(0, Rank::medium), world.player.position);
            field::step(world, {});
            return 2 * (world.max_health() - world.player.health);
        case Boon::regeneration:
            world.player.health = 1;
            field::step(world, {});
            return (world.player.health - 1) * ticks_per_second;
        case Boon::speed: field::step(world, {.move = {1, 0}}); return world.player.moved.x * ticks_per_second;
        case Boon::pickup: return field::pickup_range(world);
        case Boon::xp:
            field::drop_gem(world, world.player.position, 100);
            field::step(world, {});
            return world.build.xp;
        default: return 100 * (1 + world.build.boon(boon));
    }
}

class Cards : public testing::Test {
protected:
    std::vector<app::Change> changes(const World& world, const Card& card) const {
        return app::card_changes(world, card, english);
    }

    content::Content content = load_content({no_horde, still_targets});
    const content::Phrases& english = content.texts.in(content::Language::english);
};

TEST_F(Cards, AWeaponsFiguresAreWhatItThenDoesWithTheCharmsHeld) {
    const std::array figures{
        std::tuple{"cards.damage", &Fire::damage, 0.0}, std::tuple{"cards.amount", &Fire::amount, 0.0},
        std::tuple{"cards.cooldown", &Fire::cooldown, 0.007}, std::tuple{"cards.radius", &Fire::radius, 0.501}};
    for (Index weapon = 0; weapon < content.arsenal.weapons.size(); ++weapon) {
        World world(content, {});
        world.build.weapons.clear();
        for (Index charm = 0; charm < content.arsenal.charms.size(); ++charm) {
            field::apply_card(world, {Card::Kind::charm, charm, 1});
        }
        std::map<std::string, std::string> promised;
        for (int level = 1; level <= std::ssize(content.arsenal.weapons[weapon].levels); ++level) {
            const Card card{Card::Kind::weapon, weapon, level};
            for (const app::Change& change : changes(world, card)) {
                EXPECT_EQ(change.before, std::exchange(promised[change.label], change.after));
            }
            field::apply_card(world, card);
            const Fire fire = measure_fire(world, 20);
            for (const auto& [key, figure, rounding] : figures) {
                EXPECT_NEAR(std::stod(promised.at(english[key])), fire.*figure, rounding)
                    << field::item_name(world, card) << ' ' << level << ' ' << key;
            }
        }
    }
}

TEST_F(Cards, ACharmsFiguresAreWhatThePlayerHadAndThenHas) {
    content.arsenal.weapons[content.field.player.weapon].levels[0] = {1000, one_second / 2, 1, 20};
    const World plain(content, {});
    for (Index charm = 0; charm < content.arsenal.charms.size(); ++charm) {
        const content::CharmDef& def = content.arsenal.charms[charm];
        World world = plain;
        for (int level = 1; level <= std::ssize(def.levels); ++level) {
            const auto expect_figure = [&](const std::string& text) {
                // Chance is sampled, and a wound is a whole number.
                const double margin =
                    def.boon == Boon::critical || def.boon == Boon::armour ? 4 : 0.01 * std::stod(text);
                EXPECT_NEAR(std::stod(text), measure_boon(world, plain, def.boon), margin) << def.id << ' ' << level;
            };
            const Card card{Card::Kind::charm, charm, level};
            const app::Change change = changes(world, card).at(0);
            expect_figure(change.before);
            field::apply_card(world, card);
            expect_figure(change.after);
        }
    }
}

TEST_F(Cards, AMealHealsWhatItSaysAndNoMoreThanIsMissing) {
    for (const float health : {10.0F, 90.0F}) {
        World world(content, {});
        world.player.health = health;
        const app::Change change = changes(world, {}).at(0);
        field::apply_card(world, {});
        EXPECT_EQ(std::stof(change.before), health);
        EXPECT_EQ(std::stof(change.after), std::ceil(world.player.health));
        EXPECT_GT(world.player.health, health);
    }
}

}  // namespace
}  // namespace gwimun::test
