#include "recap/local/network.h"

#include "recap/local/weights.h"
#include "text/literals.h"

#include <array>
#include <cmath>

namespace wai::local {
namespace {

using weights::Numbers;
using weights::sizeOfLine;
using weights::sizeOfState;
using weights::sizeOfWord;

template <std::size_t size>
using Vector = std::array<float, size>;

QStringList endsOf(const QStringList &words)
{
    constexpr qsizetype first = 28;
    constexpr qsizetype last = 14;
    // The mark for the start is not one of them.
    return words.size() - 1 <= first + last ? words.mid(1) : words.mid(1, first) + words.last(last);
}

QStringList marksOf(const Sentence &sentence)
{
    static constexpr std::array kinds{"heading", "paragraph", "item", "row"};
    QStringList marks{QLatin1String(kinds.at(std::size_t(sentence.kind)))};
    for (const auto &[holds, mark] : {std::pair(sentence.opensBlock, "opens its block"),
                                      {sentence.isQuestion, "question"},
                                      {sentence.isNumbered, "numbered"},
                                      {sentence.isStressed, "stressed"},
                                      {!sentence.code.isEmpty(), "before code"}}) {
        if (holds)
            marks.append(QLatin1String(mark));
    }
    return marks;
}

/// Empty for a name that the network does not have.
Numbers numbersOf(const QString &name)
{
    const std::span keys = weights::networkKeys();
    const auto [found, end] = std::equal_range(keys.begin(), keys.end(), weights::keyOf(name.toStdString()));
    const std::span starts = weights::networkStarts();
    return weights::networkHundredths().first(starts[end - keys.begin()]).subspan(starts[found - keys.begin()]);
}

void add(std::span<float> sum, Numbers numbers, float factor = 1)
{
    for (std::size_t at = 0; at < numbers.size(); ++at)
        sum[at] += factor / 100 * numbers[at];
}

/// A layer has a row for each input, and then one for its bias.
template <std::size_t size>
Vector<size> through(Numbers layer, std::span<const float> input)
{
    Vector<size> output{};
    for (std::size_t row = 0; row <= input.size(); ++row)
        add(output, layer.subspan(row * size, size), row < input.size() ? input[row] : 1);
    return output;
}

void raise(std::span<float> most, std::span<const float> values)
{
    std::ranges::transform(most, values, most.begin(), std::ranges::max);
}

/// For each feature, the most that any run of three words has of it.
Vector<sizeOfLine> featuresOf(const QStringList &words)
{
    const QStringList framed = QStringList{u"^"_s} + words + QStringList{u"^"_s};
    std::vector<float> vectors(framed.size() * sizeOfWord);
    for (qsizetype at = 0; at < framed.size(); ++at) {
        const Numbers known = numbersOf(u"word "_s + framed[at]);
        add(std::span(vectors).subspan(at * sizeOfWord), known.empty() ? numbersOf(u"unknown"_s) : known);
    }
    const Numbers runs = numbersOf(u"runs"_s);
    Vector<sizeOfLine> most{};
    for (qsizetype at = 0; at < words.size(); ++at)
        raise(most, through<sizeOfLine>(runs, std::span(vectors).subspan(at * sizeOfWord, 3 * sizeOfWord)));
    return most;
}

/// Goes through the lines with a gated recurrent unit. Gives its last state, and then the most of each of its numbers.
std::vector<float> summaryOf(const QList<Vector<sizeOfLine>> &lines, const QString &direction)
{
    const Numbers ofInput = numbersOf(direction + u" input"_s);
    const Numbers ofState = numbersOf(direction + u" state"_s);
    std::vector<float> summary(2 * sizeOfState, -1);
    const std::span state = std::span(summary).first(sizeOfState);
    std::ranges::fill(state, 0);
    for (const Vector<sizeOfLine> &line : lines) {
        const auto now = through<3 * sizeOfState>(ofInput, line);
        const auto before = through<3 * sizeOfState>(ofState, state);
        const auto gate = [&](std::size_t at) { return 1 / (1 + std::exp(-now[at] - before[at])); };
        for (std::size_t at = 0; at < sizeOfState; ++at) {
            const std::size_t news = 2 * sizeOfState + at;
            state[at] = std::lerp(std::tanh(now[news] + gate(at) * before[news]), state[at], gate(sizeOfState + at));
        }
        raise(std::span(summary).last(sizeOfState), state);
    }
    return summary;
}

} // namespace

Reading readingOf(const Excerpt &excerpt, const Signs &signs)
{
    Reading reading{{{endsOf(excerpt.prompt), {u"prompt"_s}}}, signs.keys()};
    for (const auto &[sentence, words] : excerpt.lines)
        reading.lines.append({endsOf(words), marksOf(sentence)});
    reading.marks.removeIf([](const QString &sign) { return !sign.startsWith(u"found "); });
    // The order of a hash differs from run to run, and a sum's last digit with it.
    reading.marks.sort();
    return reading;
}

double verdictOn(const Reading &reading)
{
    const auto mark = [](Vector<sizeOfLine> features, const QStringList &marks) {
        for (const QString &one : marks)
            add(features, numbersOf(u"mark "_s + one));
        return features;
    };
    QList<Vector<sizeOfLine>> lines;
    for (const Reading::Line &line : reading.lines)
        lines.append(mark(featuresOf(line.words), line.marks + reading.marks));
    std::vector<float> both = summaryOf(lines, u"forward"_s);
    std::ranges::reverse(lines);
    std::ranges::copy(summaryOf(lines, u"backward"_s), std::back_inserter(both));
    return through<1>(numbersOf(u"verdict"_s), both).front();
}

} // namespace wai::local
