#include "bots/footwork.hpp"

#include "core/angle.hpp"

namespace gwimun::bots {
namespace {

constexpr int ways = 16;
constexpr std::array moments{0.1F, 0.22F, 0.36F, 0.52F, 0.75F};  ///< Seconds ahead at which a path is judged.
constexpr std::array urgency{1.0F, 0.9F, 0.7F, 0.45F, 0.2F};     ///< Later harm may yet be sidestepped.
constexpr float horizon = moments.back();

using Path = std::array<Vec2, moments.size()>;

/// Scores paths. Lower is better, and about 1 is a likely touch by the weakest monster.
class Judge {
public:
    Judge(const content::BotDef& def, const Self& self, const Sight& sight, float delay)
        : def_(def), self_(self), sight_(sight), delay_(delay) {
        const auto keep_near = [&](const std::vector<Sight::Body>& seen, std::vector<Sight::Body>& near) {
            for (Sight::Body body : seen) {
                body.position += body.velocity * delay;
                const float closing = (self.speed + std::max(body.chase_speed, length(body.velocity))) * horizon;
                if (within(body.position, self.position, closing + body.reach + def.margin + self.dash_length / 2)) {
                    near.push_back(body);
                }
            }
        };
        keep_near(sight.monsters, monsters_);
        keep_near(sight.shots, shots_);
        choose_prize();
    }

    float danger(const Path& path, std::size_t first_moment = 0) const {
        float total = 0;
        for (std::size_t i = first_moment; i < moments.size(); ++i) {
            const Vec2 before = i == 0 ? self_.position : path[i - 1];
            const float earlier = i == 0 ? 0 : moments[i - 1];
            const float shots = shot_danger(before, path[i], earlier, moments[i]);
            total += urgency[i] * (monster_danger(path[i], moments[i]) + def_.fear_of_shots * shots);
        }
        return total + def_.fear_of_shots * ground_danger(path);
    }

    float discomfort(const Path& path) const {
        const Vec2 end = path.back();
        float crowd = 0;
        for (const Sight::Body& monster : monsters_) {
            crowd += 1 / (1 + length_squared(monster.position - end) / square(130));
        }
        float total = def_.crowding * crowd * 0.2F;
        const float stride = self_.speed * horizon;
        if (prize_) {
            total += def_.greed * prize_worth_ * distance(path[2], *prize_) / stride;
        }
        if (sight_.quarry) {
            const float wanted = sight_.quarry->reach + self_.weapon_reach * 0.9F;
            total += def_.aggression * 0.5F * std::abs(distance(path[3], sight_.quarry->position) - wanted) / stride;
        }
        if (sight_.ring) {
            total += square(std::max(0.0F, distance(end, sight_.ring->position) - sight_.ring->radius + 220) / 150);
        }
        return total;
    }

private:
    /// A hit matters more the more of her remaining health it would take.
    float dread(float damage) const { return 0.6F + 4 * std::min(1.0F, damage / self_.health); }
    float nearness(float gap) const { return square(std::clamp(1 - gap / def_.margin, 0.0F, 1.5F)); }

    float monster_danger(Vec2 at, float when) const {
        float total = 0;
        for (const Sight::Body& monster : monsters_) {
            const float apart = monster.chase_speed > 0 ? distance(monster.position, at) - monster.chase_speed * when
                                                        : distance(monster.position + monster.velocity * when, at);
            total += nearness(apart - monster.reach) * dread(monster.damage);
        }
        return total;
    }

    /// By the closest approach between two moments, since a shot can cross a path between them.
    float shot_danger(Vec2 from, Vec2 to, float begins, float ends) const {
        float total = 0;
        for (const Sight::Body& shot : shots_) {
            const float miss = distance_to_segment({}, shot.position + shot.velocity * begins - from,
                                                   shot.position + shot.velocity * ends - to);
            total += nearness((miss - shot.reach) * 2) * dread(shot.damage);
        }
        return total;
    }

    float ground_danger(const Path& path) const {
        float total = 0;
        for (const Sight::Ground& mark : sight_.marks) {
            const float lands_in = mark.lands_in - delay_;
            for (std::size_t i = 0; i < moments.size(); ++i) {
                if (moments[i] >= lands_in || i + 1 == moments.size()) {
                    const float depth = mark.radius + def_.margin - distance(path[i], mark.position);
                    total += std::max(0.0F, depth / def_.margin) * dread(mark.damage) * 0.5F;
                }
            }
        }
        return total;
    }

    /// The best for its distance, and not one that monsters are standing on.
    void choose_prize() {
        const auto consider = [&](Vec2 at, float size, float reach) {
            const float way = distance(at, self_.position) - reach;
            float worth = size / (std::max(way, 0.0F) + 160);
            if (worth <= prize_worth_ || way < -reach / 2) {
                return;
            }
            for (const Sight::Body& monster : monsters_) {
                worth *= within(monster.position, at, 90) ? 0.8F : 1;
            }
            if (worth > prize_worth_) {
                prize_worth_ = worth;
                prize_ = at;
            }
        };
        for (const Sight::Prize& gem : sight_.gems) {
            consider(gem.position, 60 * std::sqrt(gem.size), self_.pickup_range);
        }
        for (const Vec2 potion : sight_.potions) {
            consider(potion, 3000 * std::max(0.0F, 0.7F - self_.health_share), 0);
        }
        prize_worth_ = std::min(prize_worth_, 1.5F);
    }

    const content::BotDef& def_;
    const Self& self_;
    const Sight& sight_;
    float delay_;
    std::vector<Sight::Body> monsters_;
    std::vector<Sight::Body> shots_;
    std::optional<Vec2> prize_;
    float prize_worth_ = 0;
};

Path trace(const Self& self, Vec2 way, bool dash, const field::Terrain& terrain) {
    const auto covered = [&](float when) {
        const float dashed = dash ? std::min(when, self.dash_seconds) : 0;
        return self.dash_length * dashed / self.dash_seconds + self.speed * (when - dashed);
    };
    Path path;
    Vec2 at = self.position;
    float gone = 0;
    for (std::size_t i = 0; i < moments.size(); ++i) {
        const float stride = covered(moments[i]) - gone;
        at = terrain.slide(at, way * stride, self.radius);
        gone += stride;
        path[i] = at;
    }
    return path;
}

}  // namespace

field::Input choose_step(const content::BotDef& def, const Self& self, const Sight& sight, float delay,
                         const field::Terrain& terrain, Random& random) {
    const Judge judge(def, self, sight, delay);
    field::Input best;
    float best_score = 1e30F;
    float best_danger = 0;
    const auto consider = [&](Vec2 way, bool dash) {
        const Path path = trace(self, way, dash, terrain);
        const float danger = judge.danger(path, dash ? 1 : 0);
        constexpr float edge_room = 350;  // The edge of the ground leaves nowhere to back away to.
        const float cornered = distance(terrain.keep_inside(path.back(), edge_room), path.back()) / edge_room;
        const float habit = dash ? 0.8F : -0.04F * dot(way, self.going);
        const float score = danger + judge.discomfort(path) + cornered + habit + square(def.wobble) * random.share();
        if (score < best_score) {
            best_score = score;
            best_danger = danger;
            best.move = way;
            best.dash = dash;
        }
    };
    const auto consider_every_way = [&](bool dash) {
        for (int i = 0; i < ways; ++i) {
            consider(direction(360.0F * static_cast<float>(i) / ways), dash);
        }
    };
    consider({}, false);
    consider_every_way(false);
    if (self.dash_length > 0 && best_danger > 1) {
        consider_every_way(true);
    }
    return best;
}

}  // namespace gwimun::bots
