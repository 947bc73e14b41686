// Text from users' files, made to stay text inside Markdown and XML.
#pragma once

#include <string>
#include <string_view>

namespace layoutbench {

std::string markdown_text(std::string_view text);

// A code span that is safe in a table's cell.
std::string markdown_code(std::string_view text);

// Safe in an attribute too.
std::string xml_text(std::string_view text);

}  // namespace layoutbench
