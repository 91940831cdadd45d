"""Requests to one MediaWiki site, made as Wikimedia asks of a program."""

import html
import json
import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from ssl import SSLContext
from typing import Any

import httpx

from kg.extract.mediawiki.addresses import WikiAddress
from kg.formats.http_bodies import BodyTooLarge, whole_body
from kg.model.problems import CannotRun

CONTACT = "KG_CONTACT"
# For one question to a site, with its redirects and its waits.
SECONDS = 60.0
MOST_BYTES = 30 * 2**20
_MOST_TRIES = 4
_MOST_REDIRECTS = 5
_LAG_SECONDS = 5
_API_LINK = re.compile(rb'<link rel="EditURI"[^>]* href="([^"]+?api\.php)\?')


class ApiRefusal(CannotRun):
    """The API answered with an error, whose name is `code`."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


class Site:
    """No request leaves the host of the address that it was given."""

    def __init__(self, address: WikiAddress) -> None:
        self._address = address
        self._host = address.url.netloc.decode()
        self._api: httpx.URL | None = None

    def ask(self, **parameters: str) -> dict[str, Any]:
        asked = {**parameters, "format": "json", "formatversion": "2", "maxlag": str(_LAG_SECONDS)}
        deadline = time.monotonic() + SECONDS
        usual = [self._address.url.copy_with(path=p, query=None) for p in self._address.api_paths]
        for api in [self._api] if self._api else usual:
            if (answer := self._answer(api, asked, deadline)) is not None:
                return answer
        # Each page of a wiki says where its API is.
        if link := _API_LINK.search(self._get(self._address.url, deadline)[1]):
            api = self._on_site(self._address.url, html.unescape(link[1].decode("ascii", "ignore")))
            if (answer := self._answer(api, asked, deadline)) is not None:
                return answer
        raise self.failure(
            "does not answer as a MediaWiki site does. For any other page or file, save it and "
            "import that."
        )

    def failure(self, what: str) -> CannotRun:
        return CannotRun(f"{self._host} {what}")

    def _answer(
        self, api: httpx.URL, asked: Mapping[str, str], deadline: float
    ) -> dict[str, Any] | None:
        """None if there is no API there."""
        for tries_left in reversed(range(_MOST_TRIES)):
            response, body = self._get(api.copy_with(params=asked), deadline)
            answer = _json_object(body)
            error = answer.get("error") if answer else None
            code = str(error.get("code")) if isinstance(error, dict) else ""
            if response.status_code not in (429, 503) and code not in ("maxlag", "ratelimited"):
                break
            wait = _seconds_to_wait(response)
            if not tries_left or time.monotonic() + wait > deadline:
                advice = _contact_advice() if response.status_code == 429 else ""
                raise self.failure(
                    f"is busy, and asks for a wait of {wait:,.0f} s. Try later.{advice}"
                )
            time.sleep(wait)
        status = f"{response.status_code} {response.reason_phrase}".strip()
        if response.status_code in (401, 403):
            raise self.failure(f"refused access ({status}).{_contact_advice()}")
        if response.is_server_error:
            raise self.failure(f"failed ({status}). Try later.")
        if answer is None or not response.is_success:
            return None
        self._api = api
        if isinstance(error, dict):
            said = str(error.get("info", ""))[:300]
            raise ApiRefusal(f"{self._host} refused the request ({code}). It said: {said}", code)
        return answer

    def _get(self, url: httpx.URL, deadline: float) -> tuple[httpx.Response, bytes]:
        try:
            for _ in range(_MOST_REDIRECTS):
                left = max(deadline - time.monotonic(), 0.01)
                asked = httpx.stream("GET", url, headers=_headers(), timeout=left, verify=_trust())
                with asked as response:
                    if not response.has_redirect_location:
                        return response, whole_body(response, deadline, MOST_BYTES)
                url = self._on_site(url, response.headers["Location"])
        except BodyTooLarge:
            raise self.failure(f"sent more than {MOST_BYTES // 2**20} MB, the limit.") from None
        except httpx.TimeoutException:
            raise self.failure(f"gave no whole answer in {SECONDS:g} s. Try later.") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise self.failure(
                f"could not be reached: {str(error).rstrip('.')}. Check the address and your "
                "network, or import a saved copy of the page."
            ) from None
        raise self.failure("redirects in a circle.")

    def _on_site(self, url: httpx.URL, link: str) -> httpx.URL:
        """Only a step up to HTTPS may change how the host is reached."""
        try:
            target = url.join(link)
        except httpx.InvalidURL:
            raise self.failure("points to something that is no address.") from None
        is_same = (target.scheme, target.port) == (url.scheme, url.port)
        if target.host != url.host or not (
            is_same or (target.scheme, target.port) == ("https", None)
        ):
            elsewhere = f"{target.scheme}://{target.netloc.decode()}"
            raise self.failure(
                f"points to {elsewhere}, which is not the address that you gave, so it is not "
                "followed. If you trust it, give the page's address there."
            )
        return target


def _contact() -> str:
    return re.sub(r"[^ -~]|[()]", "", os.environ.get(CONTACT, "")).strip()


@cache
def _trust() -> SSLContext:
    """Loading the certificates takes longer than most requests."""
    return httpx.create_ssl_context()


def _headers() -> dict[str, str]:
    contact = _contact() or "no contact given"
    return {
        "User-Agent": f"claimgraph/{version('claimgraph')} ({contact}) httpx/{httpx.__version__}"
    }


def _contact_advice() -> str:
    advice = (
        f" Wikimedia serves programs that give a contact: set {CONTACT} to your e-mail address."
    )
    return "" if _contact() else advice


def _json_object(body: bytes) -> dict[str, Any] | None:
    try:
        answer = json.loads(body)
    except (ValueError, RecursionError):
        return None
    return answer if isinstance(answer, dict) else None


def _seconds_to_wait(response: httpx.Response) -> float:
    stated = response.headers.get("Retry-After", "").strip()
    if stated.isdecimal():
        return float(stated)
    with suppress(ValueError, OverflowError):
        return max(parsedate_to_datetime(stated).timestamp() - time.time(), 0.0)
    return _LAG_SECONDS
