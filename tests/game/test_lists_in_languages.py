"""Lists as French, German and Spanish players write them."""

import json
import tomllib
import unicodedata
from functools import cache

import pytest

from boggle import Board, Lexicon, Solver
from boggle.errors import BoggleError
from boggle.game import Puzzle
from boggle.game.referee.heading_words import REFEREE
from boggle.game.referee.headings import NOTHING_SETTLED, Settled, read_list
from boggle.game.referee.lists import read_file
from boggle.game.referee.written_words import words_in
from boggle.lexicon.packs import packs
from boggle.text.language import language_for
from tests.support import boggle

# Each board has these words and no others. Many are also words of headings, in its language or in English.
WORDS = {
    "fr": "chat été cœur mes les des mots liste point points mars pas sûr sure note date six rose",
    "de": "haus tür fuß rot laufen mai runde liste meine der die das not sure wolf punkt name nicht sicher tag",
    "es": "gato niño más los las mis lista palabras mayo ronda puntos rosa once nota",
    "it": "casa città",
}
PLAYERS = {"fr": "Léa", "de": "Jürgen", "es": "Inés", "it": "Ugo"}


@cache
def puzzle_in(code):
    language = language_for(code)
    keys = [language.fold(word) for word in WORDS[code].split()]
    rows = [list(key.ljust(max(map(len, keys)), ".")) for key in keys]
    return Puzzle.solved(Solver(Lexicon(WORDS[code].split(), language=language)), Board(rows, language=language), False)


def read(code, text, name=None, settled=NOTHING_SETTLED):
    return read_list(name or PLAYERS[code], text, puzzle_in(code), settled)


def keys(code, words):
    return [language_for(code).fold(word) for word in words]


HEADED = {
    ("fr", "chat été"): [
        "Ma liste\nchat\nété",
        "Mes mots : chat, été",
        "Voici mes mots\u00a0:\nchat\nete",
        "Bonjour, voici ma liste : chat été",
        "Nom : Martin\nPrénom\u202f: Léa\nClasse : CM2\nchat\nété",
        "Nom : Jean de la Tour   Date : 12 mars\nchat été",
        "Lea\nchat\nÉTÉ",
        "Léa, 9 ans\nchat\nété",
        "Léa Martin\n6ème B\nchat\nété",
        "Les mots de Léa\nchat\nété",
        "Liste d’Anne\nchat\nété",
        "Boggle du mardi 1er mars 2027\nchat\nété",
        "Le 12 fevrier\nchat\nété",
        "12 décembre\nchat\nété",
        "Manche 2\nchat\nété\nTotal : 2 points",
        "2ème manche\nchat : 1 pt\nété : 1 pt",
        "Mots de 4 lettres : chat\nTrois lettres : été",
        "chat\nété (pas sûre)",
        "chat, je ne suis pas sûr : été",
        "chat été\n\nEnvoyé de mon iPhone",
        "chat\nété\nCorrigé par Mme Rose",
        "29/12/2026 19:02 - Léa : chat\n29/12/2026 à 19h03 - Léa : été",
        "[29/12/2026 19:02:11] Léa Martin : chat été",
        "Name: Léa\nMy words\nRound 1:\nchat été\nSent from my iPhone",
        unicodedata.normalize("NFD", "Prénom : Léa\nLe 3 février\nchat été"),
    ],
    ("de", "haus tür fuß"): [
        "Meine Wörter\nHaus\nTür\nFuß",
        "Meine Woerter: HAUS TUER FUSS",
        "Hier ist meine Liste: Haus, Tuer, Fuss",
        "Name: Jürgen Groß\nKlasse: 4b\nDatum: 12.05.2027\nHaus\nTür\nFuß",
        "Juergen\nHaus\nTür\nFuß",
        "Jürgen Haus Tür Fuß",
        "Jürgens Liste\nHaus\nTür\nFuß",
        "Liste von Jürgen\nHaus\nTür\nFuß",
        "Montag, den 3. Mai 2027\nHaus Tür Fuß",
        "Mo, 3.5.2027\nKlasse 4b\nHaus Tür Fuß",
        "Runde 1\nHaus\nTür\nFuß\nSumme: 3 Punkte",
        "Haus 1 P.\nTür 1 Pkt.\nFuß (1 Punkt)\nGesamt 3",
        "Haus: 1\nTür: 1\nFuß: 1",
        "Jürgen:\nHaus: 1\nTür: 1\nFuß: 1",
        "Wörter mit vier Buchstaben: Haus Tür Fuß",
        "Haus\nTür: bin mir nicht sicher\nFuß",
        "Haus Tür Fuß\nLG Jürgen\nVon meinem iPhone gesendet",
        "29.12.26, 19:02 - Jürgen: Haus\n29.12.26, 7:03 abends - Jürgen: Tür Fuß",
        "[29.12.26, 19:02:11] Jürgen: Haus Tür Fuß",
        "My words\nHaus\nTür\nFuß",
    ],
    ("es", "gato niño más"): [
        "Mi lista\ngato\nniño\nmas",
        "Mis palabras: gato, niño, más",
        "¡Hola! Aquí van mis palabras: gato niño más",
        "Nombre y apellidos: Inés de la Cruz\nCurso: 3º B\nFecha: 12 de mayo\ngato\nniño\nmás",
        "Ines\n4.º A\ngato\nNIÑO\nMÁS",
        "Lista de Inés\ngato niño más",
        "Miercoles, 12 de mayo de 2027\ngato niño más",
        "Ronda 2\ngato\nniño\nmás\nTotal: 3 puntos",
        "Primera ronda\ngato 1 pto\nniño 1 pto.\nmás (1 punto)",
        "Palabras de 4 letras: gato niño\nTres letras: más",
        "gato niño\n¿más? (no estoy segura)",
        "gato niño más\n\nEnviado desde mi iPhone",
        "29/12/26, 7:02\u202fp.\u00a0m. - Inés: gato niño más",
    ],
    ("it", "casa città"): ["My list\ncasa\ncitta"],
}


@pytest.mark.parametrize(("code", "words", "text"), [(*key, text) for key, texts in HEADED.items() for text in texts])
def test_a_heading_neither_scores_nor_is_refused(code, words, text):
    found = read(code, text)
    assert (keys(code, found.words), found.doubts) == (keys(code, words.split()), [])


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("fr", "mes\nmots\nliste\nmars\npoint"),
        ("fr", "chat les mes mots pas sur"),
        ("fr", "Les, des, mes, mon"),
        ("fr", "1 chat\n2 points\n3 mars\n4 mots"),
        ("de", "Mai\nrot\nlaufen"),
        ("de", "Haus Tür\nrot\nlaufen"),
        ("de", "Liste\nRunde\nName\nTag"),
        ("de", "1. Haus\n2. Runde\n3. Mai"),
        ("de", "1 Punkt\n2 Haus"),
        ("de", "Der die das ist"),
        ("de", "Haus, meine, Liste, nicht, sicher"),
        ("es", "gato mis palabras los las"),
        ("es", "Los las mis con"),
        ("es", "lista 1\nnota 1\nmayo 1"),
    ],
)
def test_the_words_of_headings_may_be_entries(code, text):
    found = read(code, text)
    written = "".join(letter if letter.isalpha() else " " for letter in text).split()
    assert (found.words, found.notes, found.doubts) == (written, [], [])


@pytest.mark.parametrize(
    ("code", "name", "text", "at_stake"),
    [
        ("fr", None, "mes mots chat", "mes mots"),
        ("fr", None, "chat pas sûr", "pas sûr"),
        ("fr", None, "chat\nsix mots", "six mots"),
        ("fr", None, "12 mars\nchat", "mars"),
        ("fr", None, "chat not sure", "sure"),
        ("es", None, "Ronda 1\ngato 1\nniño 1", "Ronda"),
        ("de", None, "Haus not sure", "not sure"),
        ("de", None, "Meine Liste\nHaus", "Meine Liste"),
        ("de", None, "Runde 1\nHaus 1\nTür 1", "Runde"),
        ("de", None, "Team: Haus Tür", "Haus Tür"),
        ("de", "Wolf", "Wolf\nrot\nlaufen", "Wolf"),
        ("es", None, "Mis palabras\ngato", "Mis palabras"),
    ],
)
def test_what_reads_both_ways_is_asked_about(code, name, text, at_stake):
    (doubt,) = read(code, text, name).doubts
    assert doubt.words == at_stake.split()
    assert set(doubt.words) <= set(read(code, text, name, Settled(count=[doubt.text])).words)


def test_a_german_players_name_may_be_one_of_their_nouns():
    assert read("de", "Haus\nrot\nWolf\nlaufen", "Wolf") == (["Haus", "rot", "Wolf", "laufen"], [], [], [])


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("fr", "chat(s) jeu/x petit (e)", "chat chats jeu jeux petit petite"),
        ("fr", "grand(e)(s)", "grand grande grands grandes"),
        ("fr", "ami·e·s né(e)s", "ami amie amis amies nés nées"),
        ("fr", "jeu(x) chat(x) rat/rats", "jeu jeux ~~chat~~ rat rats"),
        ("de", "Hund(e) Tür/en Tag (-e) Ei, -er", "Hund Hunde Tür Türen Tag Tage Ei Eier"),
        ("de", "Rat/Ende - Ente", "Rat Ende Ente"),
        ("es", "gato/a flor(es) niños(as) señor/a", "gato gata flor flores niños niñas señor señora"),
        ("en", "lane(s) tin(x) menu(x)", "lane lanes ~~tin~~ ~~menu~~"),
    ],
)
def test_optional_endings(code, text, words):
    assert words_in(text, language_for(code)) == words.split()


@pytest.mark.parametrize(
    ("code", "file", "text", "lists"),
    [
        ("fr", "a.txt", "Léa\u00a0: chat\nZoé : été", {"Léa": ["chat"], "Zoé": ["été"]}),
        ("fr", "a.txt", "Nom : Léa\nMots : chat", {"a": ["chat"]}),
        ("fr", "a.csv", "Léa;Zoé;Remarques\nchat;été;bravo", {"Léa": ["chat"], "Zoé": ["été"]}),
        ("de", "a.csv", "Runde;Jan;Eva;Bemerkung\neins;Haus;Tür;gut", {"Jan": ["Haus"], "Eva": ["Tür"]}),
        ("de", "a.txt", "Haus: 1\nTür: 1", {"a": ["Haus", "Tür"]}),
        ("de", "a.txt", "Jan: Haus\nEva: Tür", {"Jan": ["Haus"], "Eva": ["Tür"]}),
        ("es", "a.txt", "Julio: gato\nAna: más", {"Julio": ["gato"], "Ana": ["más"]}),
        ("es", "a.csv", "Ana;Inés;Puntuación\ngato;más;dos", {"Ana": ["gato"], "Inés": ["más"]}),
        ("fr", "a.csv", "Soirée Boggle;12 mars\nLéa;Zoé\nchat;été", {"Léa": ["chat"], "Zoé": ["été"]}),
        ("fr", "a.csv", "Léa;;Zoé;\nMots;Points;Mots;Points\nchat;1;été;1", {"Léa": ["chat"], "Zoé": ["été"]}),
        ("de", "a.csv", "Runde 2;3. Mai\nJan;Eva\nHaus;Tür", {"Jan": ["Haus"], "Eva": ["Tür"]}),
        ("de", "a.csv", "Klasse:;4b\nJan;Eva\nHaus;Tür", {"Jan": ["Haus"], "Eva": ["Tür"]}),
        ("es", "a.csv", "Fecha;3 de mayo\nJulio;Abril\ngato;más", {"Julio": ["gato"], "Abril": ["más"]}),
        ("es", "a.csv", "Ana;Inés\nPalabras;Palabras\ngato;más", {"Ana": ["gato"], "Inés": ["más"]}),
        ("it", "a.csv", "Ugo;Ronda\ncasa;città", {"Ugo": ["casa"], "Ronda": ["città"]}),
    ],
)
def test_a_file_of_players(code, file, text, lists):
    puzzle = puzzle_in(code)
    assert {each.name: each.read(puzzle).words for each in read_file(file, text, puzzle, True).lists} == lists


@pytest.mark.parametrize(
    ("code", "text", "reason"),
    [("fr", "Mot;Joueur\nchat;Léa", "column called word"), ("de", "Haus;Tür;Muas\nrot;Mai;Tag", "a word on the board")],
)
def test_a_table_with_no_names_is_refused(code, text, reason):
    with pytest.raises(BoggleError, match=reason):
        read_file("a.csv", text, puzzle_in(code), True)


@pytest.mark.parametrize("pack", packs(), ids=lambda pack: pack.language.code)
def test_each_pack_has_its_wording(pack):
    needed = "calendar of_lists small_words numbered fields word_columns other_columns points endings times phrases"
    assert set(needed.split()) <= set(tomllib.loads(pack.text(REFEREE)))


def test_the_command_settles_a_doubt_in_german():
    given = "referee", "haus/tuer/seil/nnet", "--language", "de", "jan=Name: Jan\nLeine(n): Haus, Tür", "--json"
    assert "--count 'Leine Leinen'" in boggle(*given).stderr
    (jan,) = json.loads(boggle(*given, "--skip", "Leine Leinen").stdout)["players"]
    assert ([word["word"].lower() for word in jan["words"]], jan["refused"]) == (["haus", "tür"], [])
