"""Keeps the studio one person's program: other users of the computer and other web sites are refused."""

import hashlib
import hmac
from base64 import b64encode
from http import HTTPStatus
from urllib.parse import urlencode

from flask import Flask, abort, redirect, request
from werkzeug import Response

from kitgen.service.kits.previews import PREVIEW_STYLE

LOOPBACK = "127.0.0.1"
MOST_UPLOAD_BYTES = 100 * 1024 * 1024
_A_YEAR = 365 * 24 * 60 * 60

_PREVIEW_STYLE_HASH = b64encode(hashlib.sha256(PREVIEW_STYLE.encode()).digest()).decode()
_CONTENT_POLICY = (
    "default-src 'self'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    f"style-src-attr 'unsafe-hashes' 'sha256-{_PREVIEW_STYLE_HASH}'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_CONTENT_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, secret: str, port: int) -> None:
        self.secret = secret
        self.hosts = (f"{LOOPBACK}:{port}", f"localhost:{port}")
        # Browsers share cookies between ports, and two studios may be open.
        self.cookie = f"kitgen-{port}"

    def protect(self, app: Flask) -> None:
        app.config["MAX_CONTENT_LENGTH"] = MOST_UPLOAD_BYTES
        app.before_request(self._refuse_other_sites)
        app.before_request(self._require_secret)
        app.after_request(_with_headers)

    def _refuse_other_sites(self) -> None:
        host = request.headers.get("Host")
        if host not in self.hosts:
            abort(403, "The studio answers only at its own address.")
        own = f"http://{host}"
        foreign_origin = request.headers.get("Origin", own) != own
        # A link or a picture on another site sends no Origin, but the browser still says where it came from.
        foreign_page = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if foreign_origin or (foreign_page and not self._is_secret(request.args.get("key"))):
            abort(403, "Another web site asked for this page, so the studio did not answer.")

    def _require_secret(self) -> Response | None:
        if self._is_secret(request.args.get("key")):
            return self._let_in()
        # The look of a page is no secret, and the page that says "open it again" needs it.
        if request.endpoint != "static" and not self._is_secret(request.cookies.get(self.cookie)):
            abort(403, "This window is from an earlier start. Open the studio again, then reload this page.")
        return None

    def _let_in(self) -> Response:
        """Moves the secret from the address into a cookie."""
        others = [(name, value) for name, value in request.args.items(multi=True) if name != "key"]
        address = f"/{request.path.lstrip('/')}?{urlencode(others)}".removesuffix("?")
        response = redirect(f"http://{request.host}{address}")
        response.set_cookie(self.cookie, self.secret, max_age=_A_YEAR, httponly=True, samesite="Strict")
        return response

    def _is_secret(self, offered: str | None) -> bool:
        return hmac.compare_digest((offered or "").encode(), self.secret.encode())


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.endpoint == "static" and response.status_code < HTTPStatus.BAD_REQUEST:
        response.headers["Cache-Control"] = f"private, max-age={_A_YEAR}"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
