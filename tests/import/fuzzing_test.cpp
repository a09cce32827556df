// The fuzzers' seeds and findings, with no fuzzer.
#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "level/document.hpp"

namespace ledgehound {
namespace {

/// Gives a kept input to the target that its name starts with.
bool fuzz_with(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    return fuzz(name.substr(0, name.find('-')), read_file(file));
}

TEST(Fuzzing, SeedsAreAcceptedAndFindingsStayFixed) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(LEDGEHOUND_FUZZ)) {
        const std::filesystem::path& file = entry.path();
        if (file.parent_path().filename() == "seeds") {
            EXPECT_TRUE(fuzz_with(file)) << file;
        } else if (file.parent_path().filename() == "findings") {
            EXPECT_NO_THROW(fuzz_with(file)) << file;
        }
    }
}

}  // namespace
}  // namespace ledgehound
