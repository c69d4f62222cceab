// spawn-cost ROUNDS INPUT PROGRAM...: prints each program's median and longest run in milliseconds, with the file INPUT
// as its standard input. The programs take turns, so that a change in the machine's load falls on all alike.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, argv[2], O_RDONLY, 0);
    std::vector<std::vector<double>> times(argc - 3);
    for (long round = std::strtol(argv[1], nullptr, 10); round > 0; --round) {
        for (int i = 3; i < argc; ++i) {
            // As between real hooks, the app has dealt with one event before the next.
            usleep(2000);
            const std::array<char *, 2> arguments{argv[i], nullptr};
            const auto start = std::chrono::steady_clock::now();
            pid_t child = 0;
            if (posix_spawn(&child, argv[i], &actions, nullptr, arguments.data(), environ) != 0)
                return 1;
            waitpid(child, nullptr, 0);
            times[i - 3].push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    }
    for (std::vector<double> &runs : times) {
        std::sort(runs.begin(), runs.end());
        std::printf("%f %f\n", runs[runs.size() / 2], runs.back());
    }
    return 0;
}
