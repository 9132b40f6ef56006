#include <cstdio>
#include <set>
#include <string>

std::set<std::string> words, found;
std::string faces[50][50];
bool seen[50][50];
int rows, cols;

void visit(int r, int c, std::string word) {
  if (r < 0 || c < 0 || r >= rows || c >= cols || seen[r][c]) return;
  word += faces[r][c];
  auto next = words.lower_bound(word);
  if (next == words.end() || next->compare(0, word.size(), word) != 0) return;
  if (*next == word && word.size() >= 3) found.insert(word);
  seen[r][c] = true;
  for (int step = 0; step < 9; step++) visit(r + step / 3 - 1, c + step % 3 - 1, word);
  seen[r][c] = false;
}

int main(int, char** arguments) {
  char text[100];
  FILE* board = fopen(arguments[1], "r");
  if (fscanf(board, "%d %d", &rows, &cols) != 2) return 1;
  for (int cell = 0; fscanf(board, "%99s", text) == 1; cell++) faces[cell / cols][cell % cols] = text;
  FILE* list = fopen(arguments[2], "r");
  while (fscanf(list, "%99s", text) == 1) words.insert(text);
  for (int cell = 0; cell < rows * cols; cell++) visit(cell / cols, cell % cols, "");
  for (const std::string& word : found) puts(word.c_str());
}
