#include <algorithm>
#include <cmath>

#include <feel/rhythm.hpp>

namespace feel {

using namespace detail;

void CountIn::configure(const CountInDef& def) {
    constexpr int most_beats = 16;
    def_.beats = std::clamp(def.beats, 0, most_beats);
    def_.beat = sane(def.beat, CountInDef{}.beat);
    def_.gain = sane_gain(def.gain);
}

void CountIn::start() {
    beat_ = to_quanta(def_.beat * def_.gain);
    left_ = beat_ * def_.beats;
    active_ = true;
}

bool CountIn::advance(Seconds real_dt) {
    if (!active_) {
        return false;
    }
    const int before = count();
    count_down(left_, to_quanta(real_dt));
    active_ = left_ > 0;
    return !active_ || count() != before;
}

int CountIn::count() const { return left_ > 0 ? static_cast<int>((left_ + beat_ - 1) / beat_) : 0; }

float CountIn::beat_progress() const {
    return left_ > 0 ? static_cast<float>(count() * beat_ - left_) / static_cast<float>(beat_) : 1.0F;
}

Judgement judge(const TimingGradeDef& def, Seconds error) {
    if (std::isnan(error.count())) {
        return {};
    }
    constexpr TimingGradeDef defaults;
    const Quanta off = to_quanta(Seconds{std::abs(error.count())});
    const auto within = [&](Seconds TimingGradeDef::* window) {
        return off <= to_quanta(sane(def.*window, defaults.*window));
    };
    Grade grade = Grade::miss;
    if (within(&TimingGradeDef::perfect)) {
        grade = Grade::perfect;
    } else if (within(&TimingGradeDef::great)) {
        grade = Grade::great;
    } else if (within(&TimingGradeDef::good)) {
        grade = Grade::good;
    }
    const float rank = static_cast<float>(grade) / static_cast<float>(Grade::perfect);
    return {.grade = grade, .early = error.count() < 0.0F, .emphasis = rank * sane_gain(def.gain)};
}

}  // namespace feel
