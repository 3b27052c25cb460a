"""One request to a service, and whether its answer is really the service's."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import urlencode

from pydantic import BaseModel, ValidationError

from ttp_assist.choosing.web.network import Network, Refused, Reply
from ttp_assist.choosing.web.terms import TryLater

NOT_THE_SERVICE = "something else answered, such as a Wi-Fi sign-in page"
SECONDS_AFTER_A_REFUSAL = 3600


@dataclass(frozen=True, slots=True)
class Asker:
    network: Network
    before_request: Callable[[], None]  # raises TryLater rather than break a limit

    def items[Item: BaseModel](
        self, path: str, shape: type[Item], under: str = "", **query: object
    ) -> list[Item]:
        """Those of the right shape, in the answer or in its field `under`."""
        self.before_request()
        link = self.network.address(f"{path}?{urlencode(query)}" if query else path)
        try:
            # A redirect would hand the word to someone else.
            reply = self.network.get(link, redirects=0)
        except Refused as error:
            raise TryLater(NOT_THE_SERVICE) from error
        items = []
        for item in _listed(reply, under):
            with suppress(ValidationError):
                items.append(shape.model_validate(item))
        return items


def _listed(reply: Reply, under: str) -> list[object]:
    status = reply.status
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise TryLater("it refused the request, and may now need a key", SECONDS_AFTER_A_REFUSAL)
    sign_in_page = status == HTTPStatus.NETWORK_AUTHENTICATION_REQUIRED
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR and not sign_in_page:
        raise TryLater("it has a fault")
    try:
        answer = json.loads(reply.body)
        found = answer[under] if under else answer
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise TryLater(NOT_THE_SERVICE) from error
    no_match = status == HTTPStatus.NOT_FOUND and found == []  # as ARASAAC says it
    if not (no_match or (status == HTTPStatus.OK and isinstance(found, list))):
        raise TryLater(NOT_THE_SERVICE)
    return found
