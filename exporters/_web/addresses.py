"""Keeps links and redirects inside a proxy's path, and on its scheme and host."""

from collections.abc import Sequence
from urllib.parse import quote, unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send


def root_of(scope: Scope) -> str:
    """The way from this address to the overview. It is relative, so that no setting is needed,
    except from the overview itself: a proxy sends `/path` and `/path/` there alike."""
    if scope["path"] == "/" and scope.get("proxy_path"):
        return f"{quote(scope['proxy_path'])}/"
    return "../" * (scope["raw_path"].count(b"/") - 1) or "./"


class BehindProxy:
    """Everything is also served under the path of `public_url`, so links to that work both through
    the proxy and past it, and the proxy need not take it off. A path that starts as one of
    our own does, such as /metrics, is left to the proxy."""

    def __init__(self, app: ASGIApp, page_url: str, own_paths: Sequence[str]) -> None:
        self._app = app
        path = unquote(urlsplit(page_url).path)
        is_taken = any(own.split("/")[:2] == path.split("/")[:2] for own in own_paths)
        self._path = "" if is_taken else path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        scope["proxy_path"] = self._path
        if self._path and f"{scope['path']}/".startswith(f"{self._path}/"):
            scope["path"] = scope["path"].removeprefix(self._path) or "/"
            rest = scope["raw_path"].split(b"/")[self._path.count("/") + 1 :]
            scope["raw_path"] = b"/" + b"/".join(rest)

        async def send_relative(message: Message) -> None:
            # The router's redirect from `/answers/` names the address that the proxy asked for.
            if message["type"] == "http.response.start" and message["status"] == 307:
                headers = MutableHeaders(scope=message)
                target = urlsplit(headers["location"])._replace(scheme="", netloc="").geturl()
                headers["location"] = root_of(scope) + target.lstrip("/")
            await send(message)

        await self._app(scope, receive, send_relative)
