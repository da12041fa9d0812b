#include "station/monsters.hpp"

#include "station/close_quarters.hpp"
#include "station/director.hpp"
#include "station/doors.hpp"
#include "station/endless.hpp"
#include "station/geometry.hpp"
#include "station/harm.hpp"
#include "station/senses.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

constexpr float blow_lands = 0.25F;    // Of the strike, as the clips have it.
constexpr float commits_after = 0.5F;  // Of the wind-up. From here it no longer turns, so a sidestep beats it.
constexpr float lunge_room = 0.6F;     // It winds up this far beyond its reach.
constexpr float waiting_distance = 3;

/// One tick of one monster.
struct Turn {
    World& world;
    Actor& self;
    const content::Breed& breed = world.breed(self.breed);
    const content::MonsterRules& rules = world.rules.monsters;
    const content::RankRules& rank = rules.of(breed.rank);
    const Body* target = body_of(world, self.senses.target);
    Time now = world.now();

    float speed() const {
        return (breed.elite() ? self.mind.speed : breed.stats.speed) / content::px_per_metre * fury(world);
    }
    Vec2 to_target() const { return flat(target->at - self.body.at); }
    bool engaged() const { return self.senses.alert == Alert::hunting && self.senses.sees && target != nullptr; }

    void begin(Doing doing, Time lasts) {
        self.doing = doing;
        self.spell = Spell::from(now, lasts);
    }

    void wind_up(Index door) {
        self.batters = door;
        begin(Doing::winding_up, rank.windup);
        world.events.emplace_back(WoundUp{who(self)});
    }

    bool can_touch(float reach) const {
        return target != nullptr && length(to_target()) <= reach &&
               can_get_at(world, self.body, *target, content::Blocks::shots);
    }

    bool has_token() const {
        const auto attacking = [&](const Actor& other) {
            return other.hostile() && other.batters == no_index && other.senses.target == self.senses.target &&
                   (other.doing == Doing::winding_up || other.doing == Doing::striking);
        };
        return breed.elite() || world.is_toad(self) ||
               std::ranges::count_if(world.actors, attacking) < attack_tokens(world);
    }

    void land_blow() {
        constexpr float widest_degrees = 50;
        if (self.batters != no_index) {
            batter_door(world, self.batters, self.body.at, breed.rank >= content::Rank::high);
            return;
        }
        if (!can_touch(rank.reach) || std::abs(wrapped(degrees_of(to_target()) - self.yaw)) > widest_degrees) {
            return;
        }
        const auto damage = static_cast<float>(breed.stats.damage);
        if (Actor* ally = world.find(self.senses.target)) {
            hurt_actor(world, *ally, {self.id, {}, damage, ally->body.chest(), at_height(unit(to_target()), 0)});
        } else if (hurt_player(world, who(self), damage)) {
            world.player.legs.slow.apply(breed.manner.slow, now);
        }
    }

    /// Returns its velocity.
    Vec2 lunge() {
        if (self.batters != no_index) {
            face(world, self, flat(world.building.openings[self.batters].at - self.body.at));
        } else if (target != nullptr) {
            const bool committed = self.doing == Doing::striking || self.spell.progress(now) >= commits_after;
            face(world, self, committed ? Vec2{} : to_target());
            if (dot(to_target(), direction(self.yaw)) > rank.reach * 0.75F) {
                // The named and the Tiger have their flames for whoever backs away.
                return direction(self.yaw) * (breed.elite() ? speed() / 2 : rules.lunge_speed);
            }
        }
        return {};
    }

    /// Where the trail goes cold it casts about, and when it has given up it drifts from place to place.
    Vec3 destination() {
        Senses& senses = self.senses;
        const bool idle = self.route.corners.empty() && world.whims.chance(0.6F * world.clocks.world.dt());
        if (senses.alert != Alert::hunting && idle) {
            const Vec2 way = direction(world.whims.between(0, 360));
            const float metres = senses.alert == Alert::searching ? 4 : 9;
            senses.last_known = world.mesh->nearest(self.body.at + at_height(way * metres, 0)).at;
        }
        return senses.last_known;
    }

    bool flanks() const {
        const bool by_nature = breed.manner.flank_degrees > 0;
        return !breed.elite() && self.senses.alert != Alert::unaware &&
               (by_nature || static_cast<Index>(self.id) % 3 == 0);
    }

    /// A player on the furniture, or in a nook that the mesh does not reach, is climbed to.
    bool must_climb() const {
        if (self.senses.alert != Alert::hunting || target == nullptr || target->room != self.body.room ||
            !within(self.senses.last_known, target->at, 1)) {
            return false;
        }
        // Once it is nearer than the mesh leads, a fresh route must not call it back.
        const std::vector<Vec3>& corners = self.route.corners;
        return (corners.empty() || length(to_target()) < distance(flat(corners.front()), flat(target->at))) &&
               !can_touch(rank.reach * 0.8F);
    }

    Vec2 way_to_go() {
        const Vec2 way = steer(world, self, destination(), flanks());
        if (!engaged() || self.route.corners.size() != 1 || length(to_target()) < waiting_distance) {
            return way;
        }
        const float side = static_cast<Index>(self.id) % 2 == 0 ? 1 : -1;
        const Vec2 wide = rotated(way, side * breed.manner.flank_degrees);
        const Vec3 knee = raised(self.body.at, 0.45F);
        const bool free = breed.manner.flank_degrees > 0 &&
                          !trace(world, knee, knee + at_height(wide * 1.5F, 0), content::Blocks::bodies);
        return free ? wide : way;
    }

    /// Across furniture, bars or a door a lunge would fall short, time after time, and it would never go round.
    bool can_lunge() const {
        if (!can_touch(rank.reach + lunge_room)) {
            return false;
        }
        const Vec2 way = unit(to_target());
        const Vec3 run_up = at_height(way * (lunge_room + self.body.radius), 0);
        return std::ranges::none_of(std::array{-0.8F, 0.0F, 0.8F}, [&](float side) {
            const Vec3 shin = self.body.at + at_height(perpendicular(way) * (side * self.body.radius), step_height);
            const std::optional<Hit> hit = trace(world, shin, shin + run_up, content::Blocks::bodies);
            return hit &&
                   (hit->solid == no_index || world.building.solids[hit->solid].part != content::Solid::Part::step);
        });
    }

    /// Starts a blow if someone or a door is in reach.
    bool strikes() {
        if (engaged() && !world.is_toad(self) && (can_touch(rank.reach) || can_lunge()) && has_token()) {
            wind_up(no_index);
        } else if (const Index door = door_ahead(world, self.body.at, self.route.corners);
                   door != no_index && !breed.manner.glides && !world.doors[door].locked) {
            wind_up(door);
        }
        return self.doing == Doing::winding_up;
    }

    float eagerness() const {
        constexpr float searching_factor = 0.8F;
        if (self.senses.alert == Alert::hunting) {
            return 1;
        }
        return self.senses.alert == Alert::searching ? std::max(searching_factor, rules.prowl_factor)
                                                     : rules.prowl_factor;
    }

    /// Returns its velocity.
    Vec2 go(bool advance) {
        const Vec2 way = advance ? way_to_go() : Vec2{};
        if (strikes()) {
            return {};
        }
        const bool near = engaged() && length(to_target()) < waiting_distance;
        face(world, self, near || (engaged() && way == Vec2{}) ? to_target() : way);
        if (near && !has_token()) {  // It circles, to be at the flank when its turn comes.
            return perpendicular(unit(to_target())) * (static_cast<Index>(self.id) % 2 == 0 ? speed() : -speed()) *
                   0.4F;
        }
        const content::RushDef& rush = breed.manner.rush;
        const bool only_rushes = rush.range > 0 && rush.cooldown == 0;
        if (self.doing == Doing::rushing) {
            return way * (speed() * rush.speed_factor * eagerness());
        }
        const bool pounces = engaged() && length(to_target()) * content::px_per_metre < rush.range;
        if (way != Vec2{} && now >= self.ready_at && (only_rushes || pounces) && !must_climb()) {
            begin(Doing::gathering, rush.windup);
        }
        return only_rushes ? Vec2{} : way * (speed() * eagerness());
    }

    void move_on() {
        switch (self.doing) {
            case Doing::gathering:
                begin(Doing::rushing, breed.manner.rush.lasts);
                self.ready_at = self.spell.ends + breed.manner.rush.cooldown;
                world.events.emplace_back(Rushed{who(self)});
                break;
            case Doing::winding_up:
                begin(Doing::striking, rules.strike);
                world.events.emplace_back(Attacked{who(self)});
                break;
            case Doing::striking: begin(Doing::recovering, rules.recovery); break;
            default: self.doing = Doing::going;
        }
    }

    void strike_pose() const {
        const float progress = self.spell.progress(now);
        switch (self.doing) {
            case Doing::winding_up: self.pose = {Clip::windup, progress}; break;
            case Doing::striking: self.pose = {Clip::strike, progress}; break;
            case Doing::flinching: self.pose = {Clip::flinch, progress}; break;
            case Doing::rushing: self.pose = breed.manner.blocks_shots ? Pose{Clip::move, progress} : self.pose; break;
            default: break;
        }
    }

    void run(bool advance) {
        if (self.spell.over(now)) {
            move_on();
        }
        const Time lands_at = self.spell.began + scaled(rules.strike, blow_lands);
        Vec2 velocity;
        float climbs = step_height;
        if (self.doing == Doing::going || self.doing == Doing::rushing) {
            velocity = go(advance);
            if (advance && self.doing == Doing::going && must_climb()) {
                face(world, self, to_target());
                velocity = unit(to_target()) * (speed() / 2);
                climbs = std::max(1.2F, target->at.y - self.body.at.y + step_height);
            }
        } else if (self.doing == Doing::gathering) {
            face(world, self, self.route.corners.empty() ? Vec2{} : flat(self.route.corners.back() - self.body.at));
            strikes();
        } else if (self.doing == Doing::winding_up || (self.doing == Doing::striking && now < lands_at)) {
            velocity = lunge();
        } else if (self.doing == Doing::striking && now - world.clocks.world.step < lands_at) {
            land_blow();
        }
        walk(world, self, velocity, climbs);
        strike_pose();
    }
};

}  // namespace

void run_monster(World& world, Actor& monster, bool advance) { Turn{world, monster}.run(advance); }

}  // namespace gwimun::station
