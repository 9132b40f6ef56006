import pytest

from boggle import Lexicon, Solver, WordListError
from boggle.lexicon import wordlist
from boggle.lexicon.report import report_on
from boggle.service.words.word_lists import id_for_list


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("\ufeffDOG\r\n\r\nCat \r\ncat\r\n", []),
        ("cat\rdog", []),
        ('"cat",12\n"dog",3\n,\n', []),
        ("cat;chat\ndog;chien\n", []),
        (",cat\n,dog\n", []),
        ("pos,word\nnoun,cat\nverb,dog\n", ["pos,word"]),
        ("word,count\ncat,12\ndog,3\n", ["word,count"]),
        ("My words\n\ncat\ncat's\nx-ray\ndog\n42\n", ["my words", "cat's", "x-ray", "42"]),
        ("cat\n,pet\ndog\n", [",pet"]),
    ],
)
def test_files_as_people_save_them(write, text, left_out):
    lexicon = Lexicon.load(write(text))
    assert (list(lexicon), lexicon.left_out) == (["cat", "dog"], left_out)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Word\ncat\ndog\n", "took 'Word' as a heading"),
        ("Words:\n\nCat\nDog\n", "took 'Words:' as a"),
        ("Mot;Traduction\ncat;chat\ndog;chien\n", "took 'Mot,Traduction' as a heading"),
        ("cat;chat\ndog;chien\n", "ignored the one that starts 'chat'"),
        ("1,cat\n2,dog\n", "read column 2"),
        ("sep=;\nMeaning;Word\nsmall, furry;cat\nbig, loyal;dog\n", "read column 2"),
        ('"Meaning","Word"\n"it says ""miaow""","cat"\n"a\nb", "dog"\n', "read column 2"),
        ("Pets\n\nno\tterm\n1\tcat\n2\tdog\n", "took 'Pets' as a title"),
        ('cat\t"purrs\ndog\tbarks\n', "read column 1"),
        ("cat,a pet; furry\ndog,loyal; big\n", "read column 1"),
        ("Term,Spelling\nAutumn,cat\nAutumn,dog\n", "read column 2"),
        ("Vocab,Term\ncat,Autumn\ndog,Autumn\n", "read column 1"),
        ('{"cat": "a pet", "dog": "another"}', "keys"),
        ('cat,"big\nhen,bird\npig,12"\ndog,x\n', "runs over several lines"),
        ("1. cat\n2) dog\n", "number or bullet"),
        ("- cat\n- dog\n", "number or bullet"),
        ("Week 3\n1. cat\n2. dog\n", "number or bullet"),
        ("cat 120\ndog 7\nice cream 3\n", "after each word"),
        ("cat - a pet\ndog - another\n", "after each word"),
        ("cat: a pet\ndog (n)\n", "after each word"),
        ("CAT a pet, small [n -S]\nDOG <dog=v> [v]\n", "after each word"),
        ("cat a small feline [n -s]\ndog to follow closely [v]\n", "definition"),
        ("Official words (2019). 2 words.\n\nCAT\ta pet\nDOG\tanother\n", "as a title"),
        ("Official words of 2019\n\nCAT a pet\nDOG another one\n", "as a title"),
    ],
)
def test_a_list_in_another_form_says_how_it_was_read(text, note):
    lexicon = Lexicon.parse(text)
    assert list(lexicon) == ["cat", "dog"]
    assert note in "\n".join(report_on(lexicon))
    assert report_on(lexicon)[-1] == "the words start 'cat', 'dog'"


@pytest.mark.parametrize(
    "text",
    [
        '[\n  "Cat",\n  "dog"\n]',
        '{"cat": 1, "dog": 1}',
        '{"score": 2, "words": [{"word": "cat"}, {"word": "dog"}]}',
        "```json\n// mine\n['cat', \"dog\",\n]\n```",
        "2024\ncat\ndog\nhe/she",
        "Week 1\ncat\nWeek 2\ndog\nWeek 3\ncat\nWeek 4\ndog",
        "[Pets]\ncat\ndog\n",
        "Week 3\ncat\ndog\n",
        "cat\n\ndog\n\nit's\n\n",
        "\u200fcat\u200e\n\ufeffd\xadog\n",
    ],
)
def test_other_forms(text):
    assert list(Lexicon.parse(text)) == ["cat", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        'cat\tpet\ndog\t"\nhen\t"\npig\t"\nword\t"\n',
        "cat\ndog\nhen\n\npig,hard\nword,hard",
        "cat\ndog\nhen\nword,mot\npig,x",
    ],
)
def test_no_row_of_words_is_swallowed(text):
    assert list(Lexicon.parse(text)) == ["cat", "dog", "hen", "pig", "word"]


def test_a_lists_id_is_the_one_that_the_release_put_in_links():
    assert id_for_list("x", Lexicon.parse("te\u0302te\nchat\n", language="fr")) == "x-a4007e3d29ebeac7"
    amended = Lexicon.parse("tété\ntête\nchat", language="fr").amended(add=["tête"])
    assert id_for_list("f", amended) == "f-ce4825e7baef6d56"


def test_word_in_the_case_of_the_rest_is_a_word_but_is_pointed_out():
    for text in "word\ncat\n", "WORD\nCAT\n":
        assert list(Lexicon.parse(text)) == ["cat", "word"]
        assert "if it is a heading, delete it" in report_on(Lexicon.parse(text))[0]
    assert list(Lexicon.parse("chat,cat\nmot,word\n")) == ["chat", "mot"]


def test_a_non_joiner_is_part_of_a_spelling_but_not_of_a_path(engine):
    word = "می\u200cرود"
    solver = Solver(Lexicon.parse(f"{word}\n"), engine=engine)
    solution = solver.solve("میر/ادو")
    assert (solution.words, solution.score) == ([word], 2)
    assert solver.check("میر/ادو", "میرود").word == word


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n\n", "no words"),
        ("1,2\n3,4\n", "first is '1'"),
        ("ice cream\nhot dog\n", "could be a phrase"),
        ("2\nthe\ncat/SM\n", "Hunspell"),
        ('{"pets": ["cat"], "pests": ["rat"]}', "JSON, but not a list of words"),
        ("cat small pet that purrs\ndog animal kept to guard\n", "a word and its meaning"),
        ("[1, 2]", "JSON, but not a list of words"),
        ("cat\n".encode("utf-16-le"), "CSV UTF-8"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00\xb7\xac", "CSV UTF-8"),
        ("café".encode("latin-1"), "UTF-8"),
        ("cat\ndog\n".encode("utf-16"), "UTF-8"),
    ],
)
def test_unusable_files(write, content, cause):
    with pytest.raises(WordListError, match=cause):
        Lexicon.load(write(content))


def test_missing_file_and_unknown_name(tmp_path):
    with pytest.raises(WordListError, match="cannot read"):
        Lexicon.load(tmp_path / "none.txt")
    with pytest.raises(WordListError, match="common, standard, full, everyday"):
        Lexicon.load("huge")


def test_the_limit_counts_words(write, monkeypatch):
    monkeypatch.setattr(wordlist, "MAX_WORDS", 2)
    assert len(Lexicon.load(write("cat\n\ndog\n\n"))) == 2
    with pytest.raises(WordListError, match="limit is 2"):
        Lexicon.load(write("cat\ndog\nowl\n"))


def test_an_accented_letter_is_not_the_plain_one():
    assert Solver(Lexicon(["me\u0300r", "mer"])).solve("mè/rx").words == ["mèr"]


def test_a_final_sigma_is_matched_and_kept():
    assert Solver(Lexicon(["οδος"])).solve("ΟΔ/ΟΣ").words == ["οδος"]


def test_a_file_called_everyday_is_still_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "everyday").write_text("zorb\n")
    assert list(Lexicon.load("everyday")) == ["zorb"]
