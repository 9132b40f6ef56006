"""The lab's class, right in all that the handout says."""


class BogglePlayer:
    words = faces = None

    def build_lexicon(self, words):
        self.words = set(words)
        self.prefixes = {word[:end] for word in self.words for end in range(len(word) + 1)}

    def is_in_lexicon(self, word):
        return word in self.words

    def set_board(self, faces):
        self.faces, self.claimed = [face.lower() for face in faces], set()
        side = round(len(faces) ** 0.5)
        cells = range(side * side)
        self.near = [[b for b in cells if abs(a // side - b // side) < 2 > abs(a % side - b % side)] for a in cells]

    def steps(self, path):
        return [cell for cell in (self.near[path[-1]] if path else range(len(self.faces))) if cell not in path]

    def spell(self, rest, path):
        if not rest:
            return path
        for cell in self.steps(path):
            face = self.faces[cell]
            if rest.startswith(face) and (whole := self.spell(rest[len(face) :], [*path, cell])):
                return whole
        return None

    def is_on_board(self, word):
        path = self.spell(word, [])
        self.claimed.update([word] if path else [])
        return path

    def walk(self, word, path):
        if word in self.prefixes:
            yield word
            for cell in self.steps(path):
                yield from self.walk(word + self.faces[cell], [*path, cell])

    def get_all_valid_words(self, shortest):
        if self.words is None or self.faces is None:
            return None
        found = self.words.intersection(self.walk("", []))
        return sorted(word for word in found if len(word) >= shortest and word not in self.claimed)
