#include "app/commands/meter.hpp"

#include <gmock/gmock.h>
#include <pty.h>
#include <unistd.h>

namespace ledgehound {
namespace {

TEST(Meter, ShowsLongWorkOnATerminalAndRubsItOutButLeavesAFileAlone) {
    int screen = 0;
    int line = 0;
    ASSERT_EQ(openpty(&screen, &line, nullptr, nullptr, nullptr), 0);
    std::FILE* file = std::tmpfile();
    const int saved = dup(STDERR_FILENO);
    const auto read_screen = [&] {
        std::string text(4096, ' ');
        text.resize(std::max<long>(read(screen, text.data(), text.size()), 0));
        return text;
    };
    {
        dup2(fileno(file), STDERR_FILENO);
        Meter unseen;
        dup2(line, STDERR_FILENO);
        Meter seen;
        EXPECT_FALSE(unseen.on_terminal());
        for (Meter* meter : {&unseen, &seen}) meter->begin("baking")(0.5);
        EXPECT_THAT(read_screen(), testing::StartsWith("baking [##########..........] 50%"));
    }
    dup2(saved, STDERR_FILENO);
    close(saved);
    close(line);
    std::string rest;
    for (std::string more; !(more = read_screen()).empty();) rest += more;
    EXPECT_THAT(rest, testing::EndsWith(std::string(33, ' ') + "\r"));
    EXPECT_EQ(std::ftell(file), 0);
    std::fclose(file);
    close(screen);
}

}  // namespace
}  // namespace ledgehound
