"""How rich the boards of dice made from a list are, beside those of the language's real set."""

from timing import print_table

from boggle import DiceSet, Lexicon, Solver, WordListError
from boggle.solver import AUTO_DICE, choose_dice
from boggle.text.language import language_codes
from boggle.workshop import stats


def richness(solver: Solver, dice: DiceSet) -> str:
    result = stats(solver, 100_000, dice=dice, seed=1)
    return f"{result.to_json()['mean_words']:.0f} words; {result.percentile(10)} to {result.percentile(90)} points"


def compare(lexicon: Lexicon) -> list[str]:
    solver, language = Solver(lexicon), lexicon.language
    real, made = (choose_dice(source, solver.rules, language, lambda: lexicon) for source in (None, AUTO_DICE))
    return ["none" if real.dice == made.dice else richness(solver, real), richness(solver, made)]


def main() -> None:
    rows = {}
    for code in language_codes():
        try:
            lexicon = Lexicon.load(language=code)
        except WordListError:
            continue
        rows[lexicon.language.name] = compare(lexicon)
    print_table(["List", "Real dice", "Dice from the list"], rows)


if __name__ == "__main__":
    main()
