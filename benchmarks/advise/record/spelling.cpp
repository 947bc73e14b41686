#include "benchmarks/advise/record/spelling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "benchmarks/advise/record/scalar_types.hpp"

namespace layoutbench::advise {

std::string spell_field(const Definition& record, const Member& field) {
  if (field.designator.empty()) {
    return fmt::format("layoutbench::Field<{}, {}, {}>{{}}", record.shape.type, type_of(field).cpp,
                       field.offset);
  }
  return fmt::format("LAYOUTBENCH_FIELD({}, {})", record.shape.type, field.designator);
}

std::string spell_max_fields(const Definition& record, const std::string& separator) {
  std::vector<std::string> fields;
  fields.reserve(record.max_fields.size());
  for (const Member& field : record.max_fields) fields.push_back(spell_field(record, field));
  return fmt::format("{}", fmt::join(fields, separator));
}

std::string spell_key(const Definition& record) {
  std::set<std::string> functors;
  std::vector<std::string> parts;
  for (const KeyPart& part : record.key) {
    const bool is_computed = part.call != Call::none;
    if (is_computed) functors.insert(spell_functor(record, part.member.name, part.call, true));
    const std::string value =
        is_computed ? functor_name(part.member.name) + "{}" : spell_field(record, part.member);
    parts.push_back(part.descending ? "layoutbench::descending(" + value + ")" : value);
  }
  const std::string key =
      parts.size() == 1 ? parts.front() : fmt::format("layoutbench::by({})", fmt::join(parts, ", "));
  return fmt::format("{}using SortKey = decltype({});\n", fmt::join(functors, ""), key);
}

std::string spell_functor(const Definition& record, const std::string& function, Call call,
                          bool takes_const) {
  const std::string expression =
      call == Call::member_function ? "record." + function + "()" : function + "(record)";
  // nvcc hides a deduced result of a __device__ function from host code.
  return fmt::format(
      "struct {0} {{\n  __device__ auto operator()({1}{2}& record) const -> decltype({3}) {{\n    return "
      "{3};\n  }}\n}};\n",
      functor_name(function), takes_const ? "const " : "", record.shape.type, expression);
}

std::string functor_name(const std::string& function) { return "Call_" + function; }

}  // namespace layoutbench::advise
