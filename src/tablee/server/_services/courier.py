"""Web Push: encrypting an alert, signing it, and posting it to a known service and nowhere else."""

import asyncio
import re
import time
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Collection
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache, lru_cache
from urllib.parse import urlsplit

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from tablee.alerts.courier import SEND_MS, Parcel, Receipt
from tablee.alerts.shapes import BrowserSubscription
from tablee.alerts.store import Subscription
from tablee.core.match import Refused

HOUR = 3600
NO_CONTACT = "mailto:tablee@example.org"  # Apple refuses one at localhost

_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))"
)


def origin_of(url: str) -> str | None:
    """As the client that posts there reads it. None unless it is a plain web address."""
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[!-~]*)?", url, re.ASCII | re.IGNORECASE):
        return None
    try:
        parsed = httpx.URL(url)
    except (httpx.InvalidURL, ValueError):
        return None
    is_sound = parsed.raw_host and 0 < (parsed.port or 1) < 65536
    return f"{parsed.scheme}://{parsed.netloc.decode().lower()}" if is_sound else None


def contact_for(public_url: str | None) -> str:
    url = urlsplit(public_url or "")
    is_public = re.fullmatch(
        r"([a-z0-9-]+\.)+(?!(localhost|local|lan|internal|test|invalid)$)[a-z]+", url.hostname or ""
    )
    return f"https://{url.hostname}" if url.scheme == "https" and is_public else NO_CONTACT


class WebPushCourier:
    def __init__(self, more_services: Collection[str], public_url: str | None) -> None:
        self._more = more_services
        self._contact = contact_for(public_url)
        self._client: httpx.AsyncClient | None = None

    def new_key(self) -> str:
        (vapid := Vapid()).generate_keys()
        return str(vapid.private_pem().decode())

    def public_key(self, key: str) -> str:
        point = _signer(key).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    def service(self, endpoint: str) -> str | None:
        origin = origin_of(endpoint)
        return origin if origin and (origin in self._more or _KNOWN.fullmatch(origin)) else None

    def check(self, subscription: BrowserSubscription) -> None:
        if self.service(subscription["endpoint"]) is None:
            raise Refused("unknown_push_service", "This server does not post to that service. --push-host adds one.")
        with suppress(ValueError):
            point, secret = _decoded(subscription["keys"]["p256dh"]), _decoded(subscription["keys"]["auth"])
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
            if (len(point), len(secret)) == (65, 16):
                return
        raise Refused("bad_subscription", "The keys must be a P-256 point and a secret of 16 bytes, in base64url.")

    async def send(self, key: str, to: Subscription, parcel: Parcel) -> Receipt:
        headers = {
            "Authorization": _authorization(key, origin_of(to.endpoint), self._contact, int(time.time()) // HOUR),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(parcel.seconds),
            "Topic": parcel.topic,
            "Urgency": "high" if parcel.is_urgent else "normal",
        }
        body = await asyncio.to_thread(_encrypted, key, to, parcel.body)
        # Without `trust_env`, no proxy is used. The answer's body is never read.
        self._client = self._client or httpx.AsyncClient(
            trust_env=False, follow_redirects=False, timeout=None, limits=httpx.Limits(max_connections=None)
        )
        with suppress(httpx.HTTPError, TimeoutError):
            async with (
                asyncio.timeout(SEND_MS / 1000),
                self._client.stream("POST", to.endpoint, content=body, headers=headers) as answer,
            ):
                return Receipt(answer.status_code, _wait_ms(answer.headers.get("retry-after", "")))
        return Receipt(None)

    async def close(self) -> None:
        if self._client is not None:
            await self._client.aclose()


def _decoded(text: str) -> bytes:
    return b64decode(text.rstrip("=") + "=" * (-len(text.rstrip("=")) % 4), b"-_", validate=True)


@cache
def _signer(key: str) -> Vapid:
    return Vapid.from_pem(key.encode())


@lru_cache(256)
def _authorization(key: str, service: str, contact: str, hour: int) -> str:
    """Apple asks that it be renewed once an hour at most."""
    return str(_signer(key).sign({"aud": service, "sub": contact, "exp": (hour + 12) * HOUR})["Authorization"])


def _encrypted(key: str, to: Subscription, body: bytes) -> bytes:
    """The library's own signature goes unused: it leaves a port out, and takes only a mailbox as the contact."""
    from webpush import WebPush, WebPushSubscription  # slow to import

    keys = {"p256dh": to.p256dh, "auth": to.auth}
    subscription = WebPushSubscription.model_validate({"endpoint": to.endpoint, "keys": keys})
    return bytes(WebPush(key.encode(), _signer(key).public_pem(), "unused").get(body, subscription).encrypted)


def _wait_ms(retry_after: str) -> int | None:
    """It is a number of seconds, or a date."""
    if re.fullmatch(r"[0-9]{1,12}", retry_after):
        return 1000 * int(retry_after)
    with suppress(ValueError, OverflowError):
        return max(0, int(1000 * (parsedate_to_datetime(retry_after).timestamp() - time.time())))
    return None
