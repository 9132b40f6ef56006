// compile_list WORDS OUT. The build runs it on the bundled list.
#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>

#include "../compiled_list.hpp"

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: compile_list WORDS OUT");
  std::ifstream in(argv[1], std::ios::binary);
  if (!in) throw std::runtime_error("cannot read the words");
  const std::string compiled = boggle::compile_list(std::string(std::istreambuf_iterator<char>(in), {}));
  if (!(std::ofstream(argv[2], std::ios::binary) << compiled << std::flush))
    throw std::runtime_error("cannot write the compiled list");
} catch (const std::exception& error) {
  std::cerr << "compile_list: " << error.what() << '\n';
  return 1;
}
