"""Moving a player's profile."""

from fastapi import APIRouter, Response

from boggle.service.play import profiles
from boggle.service.play.profiles import Imported, Profile
from boggle.service.service import Service
from boggle.web.server.guard import Owner


def profile_routes(service: Service) -> APIRouter:
    routes = APIRouter(prefix="/profile", tags=["history"])

    @routes.get("", response_model=Profile)
    def export_profile(owner: Owner) -> Response:
        return Response(profiles.export_profile(service.store, owner), media_type="application/json")

    @routes.post("")
    def import_profile(asked: Profile, owner: Owner) -> Imported:
        """Sending the same again adds nothing."""
        return profiles.import_profile(service.store, owner, service.own_words(owner), asked)

    return routes
