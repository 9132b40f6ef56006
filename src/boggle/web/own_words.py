"""The routes for a browser's house words and uploaded lists."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from boggle.web.api import Owner
from boggle.web.models import HouseWord, ListView, Name, Request, Word
from boggle.web.shelf import Shelf


class Ruling(Request):
    language: Name = "en"
    word: Word
    ruling: Literal["add", "ban"] | None = Field(description="Null undoes an earlier ruling")


class Upload(Request):
    name: Annotated[Name, Field(min_length=1)]
    language: Name = "en"
    text: Annotated[str, Field(min_length=1, description="A word on each line")]


class Uploaded(ListView):
    kept: int
    left_out: int
    examples: list[str] = Field(description="Some of the entries that were left out")


class Removal(Request):
    id: Name


def own_word_routes(shelf: Shelf) -> APIRouter:
    routes = APIRouter(tags=["words"])

    @routes.get("/house-words")
    def get_house_words(owner: Owner) -> list[HouseWord]:
        return shelf.house_words(owner)

    @routes.post("/house-words")
    def rule_on_word(asked: Ruling, owner: Owner) -> list[HouseWord]:
        """It holds for this browser's later games. Games that have begun keep their words."""
        shelf.rule_on(owner, asked.language, asked.word, asked.ruling)
        return shelf.house_words(owner)

    @routes.post("/lists", status_code=201)
    def upload_list(asked: Upload, owner: Owner) -> Uploaded:
        view, lexicon = shelf.upload(owner, asked.name, asked.language, asked.text.removeprefix("\ufeff"))
        examples = [entry[:40] for entry in lexicon.left_out[:5]]
        return Uploaded(**dict(view), kept=len(lexicon), left_out=len(lexicon.left_out), examples=examples)

    @routes.post("/lists/remove")
    def remove_list(asked: Removal, owner: Owner) -> list[ListView]:
        shelf.remove(owner, asked.id)
        return shelf.lists(owner)

    return routes
