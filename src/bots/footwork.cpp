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
            const float wanted = sight_.quarry->reach + self_.weapon_reach * (sight_.quarry_is_stunned ? 0.5F : 0.9F);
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

    Vec2 place_at(const Path& path, float when) const {
        for (std::size_t i = 0; i < moments.size(); ++i) {
            if (const float earlier = i == 0 ? 0 : moments[i - 1]; when <= moments[i]) {
                return mix(i == 0 ? self_.position : path[i - 1], path[i], (when - earlier) / (moments[i] - earlier));
            }
        }
        return path.back();
    }

    /// 0 at a margin outside, 1 on the edge, and more the further she would have to walk.
    float exposure(float depth) const {
        const float outside = saturate(1 + depth / def_.margin);
        return square(outside) + std::max(0.0F, depth) / self_.speed * 2;
    }

    /// She means to be off it a little early, and counts on half the time that is left after the path's end.
    float blow_danger(const Sight::Ground& mark, const Path& path) const {
        constexpr float slack = 0.12F;
        const float begins = mark.begins_in - delay_ - slack;
        const float ends = mark.ends_in - delay_ + slack;
        if (ends < 0) {
            return 0;
        }
        float depth = mark.depth(place_at(path, std::max(begins, moments.front())));
        for (std::size_t i = 0; i < moments.size(); ++i) {
            depth = moments[i] > begins && moments[i] < ends ? std::max(depth, mark.depth(path[i])) : depth;
        }
        return exposure(depth - std::max(0.0F, begins - horizon) * self_.speed / 2) * dread(mark.damage);
    }

    float lasting_danger(const Sight::Ground& mark, const Path& path) const {
        float total = 0;
        for (std::size_t i = 0; i < moments.size(); ++i) {
            const float when = moments[i] + delay_;
            if (when < mark.ends_in && (when >= mark.begins_in || i + 1 == moments.size())) {
                total += exposure(mark.depth(path[i])) / moments.size();
            }
        }
        if (mark.harm != Sight::Ground::Harm::ice) {
            return total * dread(mark.damage);
        }
        const bool stands = within(path[1], self_.position, self_.speed * moments[1] / 2);
        return total * (stands ? dread(mark.damage) : 0.1F);
    }

    float ground_danger(const Path& path) const {
        float total = 0;
        for (const Sight::Ground& mark : sight_.marks) {
            total += mark.harm == Sight::Ground::Harm::blow ? blow_danger(mark, path) : lasting_danger(mark, path);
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
        for (const field::Find& find : sight_.finds) {
            constexpr std::array worth{1600.0F, 200.0F, 350.0F};  // A chest, a jar and a shrine.
            consider(find.position, worth.at(static_cast<std::size_t>(find.kind)), 0);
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

/// She does not count on sliding round a tree.
Vec2 short_of_trees(Vec2 from, Vec2 travel, const std::vector<Sight::Circle>& trees) {
    const bool barred = std::ranges::any_of(trees, [&](const Sight::Circle& tree) {
        return dot(travel, tree.position - from) > 0 &&
               distance_to_segment(tree.position, from, from + travel) < tree.radius * 0.8F;
    });
    return barred ? Vec2{} : travel;
}

Path trace(const Self& self, Vec2 way, bool dash, const Sight& sight, const field::Terrain& terrain) {
    const auto covered = [&](float when) {
        const float dashed = dash ? std::min(when, self.dash_seconds) : 0;
        return self.dash_length * dashed / self.dash_seconds + self.speed * (when - dashed);
    };
    Path path;
    Vec2 at = self.position;
    float gone = 0;
    for (std::size_t i = 0; i < moments.size(); ++i) {
        const float stride = covered(moments[i]) - gone;
        at = terrain.slide(at, short_of_trees(at, way * stride, sight.trees), self.radius);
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
    float dash_cost = 0.8F;
    const auto consider = [&](Vec2 way, bool dash) {
        const Path path = trace(self, way, dash, sight, terrain);
        const float danger = judge.danger(path, dash ? 1 : 0);
        constexpr float edge_room = 350;  // The edge of the ground leaves nowhere to back away to.
        const float cornered = distance(terrain.keep_inside(path.back(), edge_room), path.back()) / edge_room;
        const float stands = way == Vec2{} ? self.urge_to_stand : 0;
        const float habit = dash ? dash_cost : -0.04F * dot(way, self.going) - stands;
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
    if (!self.struggles) {
        consider({}, false);
        consider_every_way(false);
    }
    if (self.struggles || (self.dash_length > 0 && best_danger > 1)) {
        consider_every_way(true);
    } else if (self.dash_length > 0 && self.dashes_to_strike && !sight.monsters.empty() && sight.marks.empty()) {
        dash_cost = -0.3F;
        consider_every_way(true);
    }
    return best;
}

}  // namespace gwimun::bots
