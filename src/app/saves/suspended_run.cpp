#include "app/saves/suspended_run.hpp"

#include "app/saves/columns.hpp"
#include "replay/sections.hpp"

namespace gwimun::app {
namespace {

constexpr std::string_view signature = "GWIMUN-RUN\x1A\n";
constexpr std::size_t most_label_bytes = 4096;

RunLabel take_label(replay::Source& file) {
    if (file.left() < signature.size() || file.take(signature.size()) != signature) {
        throw BadInput("is not a suspended run of Gwimun");
    }
    const std::uint64_t version = file.number();
    if (version > suspended_run_version) {
        throw NewerFile("a newer Gwimun wrote this file");
    }
    if (version == 0) {
        replay::damaged("there is no version 0");
    }
    RunLabel label;
    saves::from_bytes(replay::take_section(file, most_label_bytes), label);
    if (label.kind > RunKind::endless || label.clock < 0) {
        replay::damaged("its label is not that of a run");
    }
    return label;
}

}  // namespace

std::string encode(const SuspendedRun& run) {
    const std::string body = saves::to_bytes(run);
    if (body.size() > most_suspended_bytes) {
        throw std::runtime_error("the run is larger than the limit of " + std::to_string(most_suspended_bytes) +
                                 " bytes");
    }
    std::string file(signature);
    replay::put_number(file, suspended_run_version);
    replay::put_section(file, saves::to_bytes(run.label));
    replay::put_section(file, body, replay::Effort::quick);
    return file;
}

RunLabel decode_label(std::string_view file) {
    replay::Source source(file);
    const RunLabel label = take_label(source);
    replay::take_section(source, most_suspended_bytes);  // For its checksum.
    source.expect_end();
    return label;
}

SuspendedRun decode_run(std::string_view file) {
    replay::Source source(file);
    take_label(source);
    SuspendedRun run;
    saves::from_bytes(replay::take_section(source, most_suspended_bytes), run);
    source.expect_end();
    // A property that the horde has gained since is at its default.
    field::Horde& horde = run.field.state.horde;
    field::Horde::visit(horde, [rows = horde.id.size()](auto&... columns) { (columns.resize(rows), ...); });
    return run;
}

}  // namespace gwimun::app
