// Replaces the program's allocator with one that counts. The array and nothrow forms call these.

#include <cstdlib>
#include <memory>
#include <new>

#include <gtest/gtest.h>

#include "busy_scene.hpp"

namespace {

std::size_t allocations = 0;

}  // namespace

// Never inlined, or GCC takes the pairing of `new` with `free` for a mistake.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(size > 0 ? size : 1);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace feel {
namespace {

TEST(FeelAllocation, ABusyFrameAndItsDiagnosisAllocateNothing) {
    const std::size_t at_first = allocations;
    const auto scene = std::make_unique<BusyScene>(Settings{});
    const std::size_t after_set_up = allocations;
    std::size_t findings = 0;
    for (int frame = 0; frame < 300; ++frame) {
        scene->play(Seconds{1.0F / 60.0F});
        findings += diagnose({}, scene->recorder()).findings().size();
    }
    const std::size_t at_last = allocations;

    EXPECT_EQ(after_set_up - at_first, 1U) << "only the scene itself, which shows that the counter works";
    EXPECT_EQ(at_last - after_set_up, 0U);
    EXPECT_EQ(scene->reading(Effect::particles), 2048.0F);
    EXPECT_GT(findings, 0U);
}

}  // namespace
}  // namespace feel
