// Rows make up nearly all of a file, so they are streamed: a tree of them is several times slower.
#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "reports/json.hpp"

namespace layoutbench {
namespace {

using namespace std::string_view_literals;

std::size_t end_of_string(const std::string& text, std::size_t opening_quote) {
  std::size_t i = opening_quote + 1;
  while (i < text.size() && text[i] != '"') i += text[i] == '\\' ? 2 : 1;
  return i;
}

// Google Benchmark writes the first two words bare, and a stream that is given a double the other two.
void replace_non_finite_with_null(std::string& text) {
  std::string replaced;
  std::size_t copied = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') i = end_of_string(text, i);
    if (c != '-' && c != 'N' && c != 'I' && c != 'n' && c != 'i') continue;
    const std::size_t start = c == '-' ? i + 1 : i;
    for (const auto word : {"NaN"sv, "Infinity"sv, "nan"sv, "inf"sv}) {
      if (!std::string_view(text).substr(start).starts_with(word)) continue;
      replaced.append(text, copied, i - copied).append("null");
      copied = start + word.size();
      i = copied - 1;
      break;
    }
  }
  if (copied > 0) text = std::move(replaced.append(text, copied));
}

class Builder final : public nlohmann::json_sax<Json> {
 public:
  Builder(Json& root, const std::function<void(const BenchmarkRow&)>& on_row)
      : root_(&root), on_row_(&on_row) {}

  bool null() override {
    return in_rows_ ? row_number(std::numeric_limits<double>::quiet_NaN()) : keep(nullptr);
  }
  bool number_integer(number_integer_t value) override { return number(value); }
  bool number_unsigned(number_unsigned_t value) override { return number(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return number(value); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool boolean(bool value) override {
    if (!in_rows_) return keep(value);
    if (is_row_key("error_occurred")) row_.error_occurred = value;
    if (is_row_key("skipped")) row_.skipped = value;
    return true;
  }

  bool string(string_t& value) override {
    if (!in_rows_) return keep(value);
    if (is_row_key("name")) row_.name = value;
    if (is_row_key("run_name")) row_.run_name = value;
    if (is_row_key("run_type")) row_.run_type = value;
    if (is_row_key("aggregate_name")) row_.aggregate_name = value;
    if (is_row_key("time_unit")) row_.time_unit = value;
    if (is_row_key("error_message") || is_row_key("skip_message")) row_.message = value;
    return true;
  }

  bool key(string_t& name) override {
    key_ = name;
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return open(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return open(Json::value_t::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view what = error.what();
    throw InputError(fmt::format("not valid JSON: {:.200}", what.substr(what.find(' ') + 1)));
  }

 private:
  static constexpr std::size_t rows_depth = 2;

  [[nodiscard]] bool is_row_key(std::string_view name) const {
    if (depth_ == rows_depth) throw InputError("'benchmarks' holds something other than objects");
    return depth_ == rows_depth + 1 && key_ == name;
  }

  template <class Number>
  bool number(Number value) {
    return in_rows_ ? row_number(static_cast<double>(value)) : keep(value);
  }

  bool row_number(double value) {
    if (is_row_key("real_time")) row_.real_time = value;
    if (!std::isfinite(value)) return true;
    if (is_row_key("cpu_time")) row_.cpu_time = value;
    if (is_row_key("iterations")) row_.iterations = value;
    if (is_row_key("repetitions")) row_.repetitions = value;
    return true;
  }

  Json& place(Json value) {
    if (++kept_ > max_json_values) {
      throw InputError(fmt::format("more than the limit of {} values outside 'benchmarks'", max_json_values));
    }
    if (open_.empty()) return *root_ = std::move(value);
    Json& parent = *open_.back();
    return parent.is_array() ? parent.emplace_back(std::move(value)) : parent[key_] = std::move(value);
  }

  bool keep(Json value) {
    place(std::move(value));
    return true;
  }

  bool open(Json::value_t type) {
    if (++depth_ > max_json_depth) {
      throw InputError(fmt::format("nested deeper than the limit of {} levels", max_json_depth));
    }
    if (!in_rows_) {
      open_.push_back(&place(type));
      in_rows_ =
          depth_ == rows_depth && type == Json::value_t::array && root_->is_object() && key_ == "benchmarks";
    }
    return true;
  }

  bool close() {
    if (in_rows_ && depth_ == rows_depth + 1) {
      if (row_.name.empty()) throw InputError("a row of 'benchmarks' has no name");
      (*on_row_)(std::exchange(row_, {}));
    }
    if (depth_-- == rows_depth) in_rows_ = false;
    if (!in_rows_) open_.pop_back();
    return true;
  }

  Json* root_;
  const std::function<void(const BenchmarkRow&)>* on_row_;
  std::vector<Json*> open_;
  std::string key_;
  BenchmarkRow row_;
  std::size_t depth_ = 0;
  std::size_t kept_ = 0;
  bool in_rows_ = false;
};

}  // namespace

Json parse_json(std::string text, const std::function<void(const BenchmarkRow&)>& on_row) {
  if (text.empty()) throw InputError("the file is empty");
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw InputError("the file is UTF-16; save it as UTF-8");
  }
  replace_non_finite_with_null(text);
  Json root;
  Builder builder(root, on_row);
  Json::sax_parse(text, &builder);
  return root;
}

}  // namespace layoutbench
