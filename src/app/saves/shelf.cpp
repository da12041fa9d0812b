#include "app/saves/shelf.hpp"

#include "app/launch.hpp"
#include "app/saves/suspended_run.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "replay/format.hpp"

namespace gwimun::app {
namespace {

std::size_t place(RunKind kind) { return static_cast<std::size_t>(kind); }

std::string naming(const std::filesystem::path& file, const std::string& cause) {
    return cause.starts_with(file.string()) ? cause : file.string() + ": " + cause;
}

}  // namespace

std::filesystem::path Shelf::file(RunKind kind) const {
    return setup_.folder / (std::string(run_kind_names.at(place(kind))) + ".run");
}

Shelf::Entry Shelf::look(RunKind kind) const {
    std::error_code ignored;
    if (!exists(file(kind), ignored)) {
        return {};
    }
    try {
        const std::string bytes = read_file(file(kind), most_suspended_bytes);
        const RunLabel label = decode_label(bytes);
        if (label.kind != kind) {
            throw BadInput("is a run of another mode");
        }
        if (const std::string& refusal = refusals_.at(place(kind)); !refusal.empty()) {
            throw BadInput(refusal);
        }
        return {Found::sound, label};
    } catch (const NewerFile& error) {
        return {.found = Found::newer, .problem = naming(file(kind), error.what())};
    } catch (const std::exception& error) {
        return {.found = Found::unreadable, .problem = naming(file(kind), error.what())};
    }
}

std::shared_ptr<const SuspendedRun> Shelf::take_up(RunKind kind) {
    try {
        auto run = std::make_shared<const SuspendedRun>(decode_run(read_file(file(kind), most_suspended_bytes)));
        std::optional<CarriedData> carried = data_for(*run, setup_.data);
        require_fit(*run, carried ? carried->content : setup_.content);
        if (carried) {
            check_assets(carried->content, setup_.game_folder);
            std::swap(carried->data, setup_.data);
            std::swap(carried->content, setup_.content);
            todays_ = std::move(carried);
        }
        return run;
    } catch (const std::exception& error) {
        problem_ = refusals_.at(place(kind)) = naming(file(kind), error.what());
        return nullptr;
    }
}

bool Shelf::give_back() {
    if (!todays_) {
        return false;
    }
    setup_.data = std::move(todays_->data);
    setup_.content = std::move(todays_->content);
    todays_.reset();
    return true;
}

bool Shelf::store(SuspendedRun run) {
    const RunKind kind = run.label.kind;
    try {
        const Entry before = look(kind);
        if (before.found == Found::newer) {
            throw std::runtime_error(before.problem);
        }
        run.data = replay::pack_data(setup_.data);
        run.roster = roster_of(setup_.content, is_indoors(kind));
        const std::string bytes = encode(run);
        create_directories(setup_.folder);
        if (before.found == Found::unreadable) {
            set_aside(file(kind));
        }
        refusals_.at(place(kind)).clear();
        write_file(file(kind), bytes);
        return true;
    } catch (const std::exception& error) {
        problem_ = std::string("The run was not saved: ") + error.what();
        return false;
    }
}

void Shelf::clear(RunKind kind) const {
    if (look(kind).found == Found::sound) {
        std::error_code ignored;
        remove(file(kind), ignored);
    }
}

}  // namespace gwimun::app
