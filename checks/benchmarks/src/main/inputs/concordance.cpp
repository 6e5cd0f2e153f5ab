// Indexes the words of a text and answers queries about them. The benchmarks never run it: they
// want the IR that a compiler makes of everyday C++ and the standard library behind it.

#include <algorithm>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

struct Entry {
  std::string word;
  std::set<int> lines;
  std::map<std::string, double> followers;
};

using Index = std::unordered_map<std::string, std::shared_ptr<Entry>>;
using Answer = std::variant<double, std::string, std::vector<std::string>>;

Index readIndex(std::istream &text) {
  const std::regex word("[[:alpha:]]+('[a-z]+)?");
  Index index;
  std::shared_ptr<Entry> previous;
  std::string line;
  for (int number = 1; std::getline(text, line); number++) {
    for (std::sregex_iterator match(line.begin(), line.end(), word), end; match != end; ++match) {
      auto &entry = index[match->str()];
      if (!entry) entry = std::make_shared<Entry>(Entry{match->str(), {}, {}});
      entry->lines.insert(number);
      if (previous) previous->followers[entry->word]++;
      previous = entry;
    }
  }
  return index;
}

Answer commonest(const Index &index, const std::string &prefix) {
  std::vector<std::string> words;
  for (const auto &[word, entry] : index) {
    if (word.rfind(prefix, 0) == 0) words.push_back(word);
  }
  std::sort(words.begin(), words.end());
  std::stable_sort(words.begin(), words.end(), [&](const auto &a, const auto &b) {
    return index.at(a)->lines.size() > index.at(b)->lines.size();
  });
  return words;
}

// Returns how far the farthest word is, where a step costs less the more often the text takes it.
Answer reach(const Index &index, const std::string &start) {
  using Step = std::pair<double, std::string>;
  std::priority_queue<Step, std::deque<Step>, std::greater<>> open;
  std::map<std::string, double> distances;
  double farthest = 0;
  for (open.emplace(0, start); !open.empty();) {
    auto [distance, word] = open.top();
    open.pop();
    if (!distances.emplace(word, distance).second) continue;
    farthest = distance;
    for (const auto &[next, count] : index.at(word)->followers) open.emplace(distance + 1 / count, next);
  }
  return farthest;
}

Answer babble(const Index &index, std::string word) {
  std::mt19937 random(1);
  std::ostringstream text;
  for (int i = 0; i < 50 && !index.at(word)->followers.empty(); i++) {
    const auto &followers = index.at(word)->followers;
    std::vector<double> weights;
    for (const auto &[next, count] : followers) weights.push_back(count);
    std::discrete_distribution<int> choose(weights.begin(), weights.end());
    word = std::next(followers.begin(), choose(random))->first;
    text << word << ' ';
  }
  return text.str();
}

void show(double number) { std::cout << number << '\n'; }
void show(const std::string &text) { std::cout << text << '\n'; }
void show(const std::vector<std::string> &words) {
  for (const auto &word : words) show(word);
}

int main(int count, char **arguments) {
  const std::map<std::string, std::function<Answer(const Index &, const std::string &)>> queries{
      {"commonest", commonest}, {"reach", reach}, {"babble", babble}};
  const Index index = readIndex(std::cin);
  for (int i = 1; i + 1 < count; i += 2) {
    std::visit([](const auto &answer) { show(answer); }, queries.at(arguments[i])(index, arguments[i + 1]));
  }
}
