"""Sharing a link."""

from dataclasses import replace

from fastapi import APIRouter

from boggle.service.links import Share, ShareRequest, share
from boggle.web.server.addresses import address_for_others


def sharing_routes(network_url: str | None) -> APIRouter:
    routes = APIRouter(tags=["links"])

    @routes.post("/share")
    def share_link(asked: ShareRequest) -> Share:
        """For a player at localhost, the address is one that other devices can use, if the server has one."""
        page, reachable = address_for_others(asked.page, network_url)
        return share(replace(asked, page=page), reachable)

    return routes
