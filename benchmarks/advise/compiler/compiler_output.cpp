#include "benchmarks/advise/compiler/compiler_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <string_view>

namespace layoutbench::advise {
namespace {

constexpr std::size_t most_errors = 5;
constexpr std::size_t longest_line = 400;

// A line that starts at the margin, and the indented quotation of the source after it.
struct Message {
  std::string line;
  std::string quotation{};

  bool is_error() const { return line.contains(" error: ") || line.contains("undefined reference"); }
  bool is_users() const { return line.starts_with("link.header") || line.starts_with("link.user"); }
};

// nvcc ends each step of an instantiation with "at line 2 of FILE". This is the step as GCC puts it.
Message step_in(std::string_view line) {
  constexpr std::string_view at = " at line ";
  constexpr std::string_view of = " of ";
  if (!line.contains(at)) return {};
  line.remove_prefix(line.rfind(at) + at.size());
  const std::size_t number_end = line.find(of);
  if (number_end == std::string_view::npos) return {};
  return {fmt::format("{}({}): required from here", line.substr(number_end + of.size()),
                      line.substr(0, number_end))};
}

std::vector<Message> messages_in(const std::string& text) {
  std::vector<Message> messages;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t start = line.find_first_not_of(' ');
    if (start == std::string::npos) continue;
    const std::string shortened = line.size() > longest_line ? line.substr(0, longest_line) + "..." : line;
    if (start == 0 || messages.empty()) {
      messages.push_back({shortened});
    } else if (line.substr(start).starts_with("instantiation of") ||
               line.substr(start).starts_with("detected during")) {
      messages.push_back(step_in(line));
    } else {
      messages.back().quotation += "\n" + shortened;
    }
  }
  return messages;
}

// A link's name is replaced only as a whole, since one may be the start of another.
std::string with_real_paths(std::string text, const Links& links) {
  for (const Link& link : links) {
    for (std::size_t at = 0; (at = text.find(link.name, at)) != std::string::npos;) {
      const std::size_t end = at + link.name.size();
      const bool is_whole = end == text.size() || std::isdigit(static_cast<unsigned char>(text[end])) == 0;
      if (is_whole) text.replace(at, link.name.size(), link.target.string());
      at += is_whole ? link.target.string().size() : 1;
    }
  }
  return text;
}

}  // namespace

std::string errors_for_user(const std::string& text, const Links& links) {
  const std::vector<Message> messages = messages_in(text);
  const auto first = std::ranges::find_if(messages, &Message::is_error);
  if (first == messages.end()) return with_real_paths(text, links);

  std::string shown;
  if (first->is_users()) {
    std::set<std::string> seen;  // A macro repeats an error for each use of its argument.
    for (const Message& message : messages) {
      if (message.is_error() && message.is_users() && seen.insert(message.line).second &&
          seen.size() <= most_errors) {
        shown += (shown.empty() ? "" : "\n") + message.line + message.quotation;
      }
    }
  } else {
    shown = first->line;
    if (const std::size_t ours = shown.find("layoutbench: "); ours != std::string::npos) {
      shown = "error: " + shown.substr(ours + std::string_view("layoutbench: ").size());
      if (shown.ends_with('"')) shown.pop_back();
    }
    if (const auto cause = std::ranges::find_if(messages, &Message::is_users); cause != messages.end()) {
      shown += "\n" + cause->line;
    }
  }
  return with_real_paths(shown, links);
}

std::vector<std::filesystem::path> dependencies_in(const std::string& rule, const Links& links) {
  std::vector<std::filesystem::path> files;
  std::string word;
  const std::string text = rule.substr(rule.find(':') + 1) + "\n";
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view pair = std::string_view(text).substr(i, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      word += text[++i];
    } else if (text[i] != ' ' && text[i] != '\n' && pair != "\\\n") {
      word += text[i];
    } else if (!word.empty()) {
      if (!word.starts_with("unit.")) files.emplace_back(with_real_paths(word, links));
      word.clear();
    }
  }
  return files;
}

}  // namespace layoutbench::advise
