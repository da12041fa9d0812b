#include "app/runs/recording.hpp"

#include "app/saves/suspended_run.hpp"
#include "core/error.hpp"
#include "replay/format.hpp"
#include "replay/rules_version.hpp"

namespace gwimun::app {

std::optional<std::string> Recording::data_for(const RunPlan& plan) {
    try {
        if (plan.replays != nullptr && plan.replays->records()) {
            return replay::pack_data(plan.replays->setup.data);
        }
    } catch (const BadInput& error) {
        plan.replays->fail(error.what());
    }
    return std::nullopt;
}

replay::Head Recording::head_for(const RunPlan& plan) {
    replay::Head head{.rules = replay::rules_version};
    for (const std::filesystem::path& mod : plan.replays->setup.mods) {
        head.mods.push_back(mod.filename().string());
    }
    return head;
}

SavedTape Recording::tape() const {
    if (!open_) {
        return {};
    }
    replay::Body body = recorder_.so_far().body;
    body.data.clear();
    return {replay::rules_version, recorder_.so_far().head.retries, replay::write_body(body)};
}

std::shared_ptr<Recording> Recording::take_up(const RunPlan& plan, const SavedTape& tape) {
    std::optional<std::string> data = tape.rules == replay::rules_version ? data_for(plan) : std::nullopt;
    if (!data) {
        return nullptr;
    }
    try {
        replay::Replay so_far{head_for(plan), replay::parse_body(tape.body)};
        so_far.head.retries = tape.retries;
        so_far.body.data = std::move(*data);
        return std::make_shared<Recording>(*plan.replays, replay::Recorder(std::move(so_far)));
    } catch (const BadInput& error) {
        plan.replays->fail(std::string("the suspended run's recording ") + error.what());
        return nullptr;
    }
}

}  // namespace gwimun::app
