// pack-weights WEIGHTS NETWORK SOURCE: writes the source file that defines the tables of weights.h.

#include "recap/local/weights.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace {

using namespace wai::local::weights;

using Table = std::map<std::uint32_t, std::vector<long>>;
/// How many numbers a name has. None for a name that has no place in the file.
using Size = std::size_t(const std::string &name);

const std::map<std::string, std::size_t> &partsOfNetwork()
{
    static const std::map<std::string, std::size_t> sizes{{"unknown", sizeOfWord},
                                                          {"runs", (3 * sizeOfWord + 1) * sizeOfLine},
                                                          {"forward input", (sizeOfLine + 1) * 3 * sizeOfState},
                                                          {"forward state", (sizeOfState + 1) * 3 * sizeOfState},
                                                          {"backward input", (sizeOfLine + 1) * 3 * sizeOfState},
                                                          {"backward state", (sizeOfState + 1) * 3 * sizeOfState},
                                                          {"verdict", 4 * sizeOfState + 1}};
    return sizes;
}

std::size_t sizeInNetwork(const std::string &name)
{
    if (partsOfNetwork().contains(name))
        return partsOfNetwork().at(name);
    return name.starts_with("word ") ? sizeOfWord : name.starts_with("mark ") ? sizeOfLine : 0;
}

/// `factor` makes hundredths of the file's numbers.
Table read(const char *path, Size *sizeOf, double factor)
{
    std::ifstream file(path);
    Table table;
    for (std::string line; std::getline(file, line);) {
        if (line.empty() || line.starts_with('#'))
            continue;
        std::istringstream fields(line);
        std::string name;
        std::getline(fields, name, '\t');
        std::vector<long> numbers;
        for (double number = 0; fields >> number;)
            numbers.push_back(std::lround(number * factor));
        if (!fields.eof() || numbers.empty() || numbers.size() != sizeOf(name))
            throw std::runtime_error("this is not a name, a tab and as many numbers as it needs: " + name);
        if (!table.emplace(keyOf(name), numbers).second)
            throw std::runtime_error("an earlier name has the same key as this one, so remove either: " + name);
    }
    if (table.empty())
        throw std::runtime_error(std::string("no weights could be read from ") + path);
    return table;
}

/// A number that is too large for the type does not compile.
void define(std::ostream &source, const char *type, const char *function, const std::vector<long> &numbers)
{
    source << "std::span<const std::" << type << "> wai::local::weights::" << function << "() {\n"
           << "static const std::" << type << " all[]{\n";
    std::ranges::copy(numbers, std::ostream_iterator<long>(source, ",\n"));
    source << "};\nreturn all;\n}\n";
}

struct Columns {
    std::vector<long> keys;
    std::vector<long> starts{0};
    std::vector<long> numbers;

    explicit Columns(const Table &table)
    {
        for (const auto &[key, its] : table) {
            keys.push_back(key);
            numbers.insert(numbers.end(), its.begin(), its.end());
            starts.push_back(long(numbers.size()));
        }
    }
};

void write(const Columns &signs, const Columns &network, const char *path)
{
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path);
    file << "#include \"recap/local/weights.h\"\n";
    define(file, "uint32_t", "keys", signs.keys);
    define(file, "int16_t", "hundredths", signs.numbers);
    define(file, "uint32_t", "networkKeys", network.keys);
    define(file, "uint32_t", "networkStarts", network.starts);
    define(file, "int8_t", "networkHundredths", network.numbers);
    file.close();
}

} // namespace

int main(int argc, char **argv)
try {
    if (argc != 4)
        throw std::runtime_error("give the file of weights, that of the network and the source file to write");
    const Table signs = read(
        argv[1], [](const std::string &) { return std::size_t(1); }, 100);
    const Table network = read(argv[2], sizeInNetwork, 1);
    for (const auto &[name, size] : partsOfNetwork()) {
        if (!network.contains(keyOf(name)))
            throw std::runtime_error("the network lacks this part: " + name);
    }
    write(Columns(signs), Columns(network), argv[3]);
    return 0;
} catch (const std::exception &error) {
    std::cerr << "pack-weights: " << error.what() << '\n';
    return 1;
}
