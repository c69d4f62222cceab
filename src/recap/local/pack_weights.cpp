// pack-weights WEIGHTS SOURCE: writes the source file that defines the tables of weights.h.

#include "recap/local/weights.h"

#include <cmath>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <string>

namespace {

using Table = std::map<std::uint32_t, long>;

Table read(const char *path)
{
    std::ifstream file(path);
    Table table;
    for (std::string line; std::getline(file, line);) {
        if (line.empty() || line.starts_with('#'))
            continue;
        std::istringstream fields(line);
        std::string name;
        double weight = 0;
        if (!std::getline(fields, name, '\t') || !(fields >> weight) || !(fields >> std::ws).eof())
            throw std::runtime_error("this is not a sign, a tab and a weight: " + line);
        if (!table.emplace(wai::local::weights::keyOf(name), std::lround(weight * 100)).second)
            throw std::runtime_error("an earlier sign has the same key as this one, so remove either: " + line);
    }
    if (table.empty())
        throw std::runtime_error("no weights could be read");
    return table;
}

void write(const Table &table, const char *path)
{
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path);
    file << "#include \"recap/local/weights.h\"\n"
            "std::span<const std::uint32_t> wai::local::weights::keys() {\nstatic const std::uint32_t all[]{\n";
    for (const auto &[key, weight] : table)
        file << key << ",\n";
    file << "};\nreturn all;\n}\n"
            "std::span<const std::int16_t> wai::local::weights::hundredths() {\nstatic const std::int16_t all[]{\n";
    for (const auto &[key, weight] : table)
        file << weight << ",\n";
    file << "};\nreturn all;\n}\n";
    file.close();
}

} // namespace

int main(int argc, char **argv)
try {
    if (argc != 3)
        throw std::runtime_error("give the file of weights and the source file to write");
    write(read(argv[1]), argv[2]);
    return 0;
} catch (const std::exception &error) {
    std::cerr << "pack-weights: " << error.what() << '\n';
    return 1;
}
