"""The NEON path, cross-compiled and run under qemu."""

import shutil
import subprocess

import pytest

from boggle import DiceSet
from tests.kernel.kernel_programs import build

COMPILER, EMULATOR = "aarch64-linux-gnu-g++", "qemu-aarch64"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which(COMPILER) and shutil.which(EMULATOR)), reason="needs qemu-user and g++-aarch64-linux-gnu"
    ),
]


@pytest.fixture(scope="module")
def on_arm(tmp_path_factory):
    folder = tmp_path_factory.mktemp("arm")
    build(COMPILER, ["-O3", "-static"], ["paths_agree", "list_words"], folder)
    return lambda name, *args: subprocess.check_output([EMULATOR, folder / name, *args], text=True)


def test_the_paths_agree_on_random_input(on_arm):
    assert on_arm("paths_agree") == "general, neon, portable agree\n"


def test_neon_finds_the_words_that_this_machine_does(on_arm, english, write):
    sets = [DiceSet.load(name) for name in ("new", "big", "super")]
    boards = [str(dice.roll(1, index=index)) for dice in sets for index in range(100)]
    boards += ["pers/latg/sine/ters", "ligdrmanesietildsracsepes", str(sets[0].roll(1, size=(7, 8)))]
    words_file, boards_file = write("\n".join(english.lexicon), "words.txt"), write("\n".join(boards), "boards.txt")
    path, *lines = on_arm("list_words", words_file, boards_file).splitlines()
    assert path == "neon"
    assert [line.split() for line in lines] == [solution.words for solution in english.solve_many(boards)]
