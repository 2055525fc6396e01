"""A push service on loopback. It checks VAPID (RFC 8292) and decrypts (RFC 8291) with no Web Push library."""

import hmac
import json
import os
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


def _hkdf(salt, secret, info, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:length]


class Inbox:
    """One browser. `answers` are the statuses and headers of its next pushes, and `gate` holds them up."""

    def __init__(self, service):
        self.service, self.path = service, f"/push/{os.urandom(8).hex()}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = service.origin + self.path
        self.subscription = {
            "endpoint": self.endpoint,
            "expirationTime": None,
            "keys": {"p256dh": _text(self._public), "auth": _text(self._auth)},
        }
        self.answers, self.got, self._unread, self.gate = [], [], Queue(), threading.Event()
        self.gate.set()

    def next(self):
        return self._unread.get(timeout=30)

    @property
    def kinds(self):
        return [alert["kind"] for alert in self.got]

    def take(self, headers, body):
        scheme, _, fields = headers["Authorization"].partition(" ")
        vapid = dict(field.strip().split("=") for field in fields.split(","))
        signer = _point(urlsafe_b64decode(vapid["k"] + "=="))
        claims = jwt.decode(vapid["t"], signer, ["ES256"], audience=self.service.origin)
        assert (scheme, headers["Content-Encoding"]) == ("vapid", "aes128gcm")
        assert claims["exp"] <= time.time() + 86_400
        assert "localhost" not in claims["sub"]
        assert len(body) <= 4096
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = _hkdf(self._auth, shared, b"WebPush: info\0" + self._public + sender, 32)
        key = _hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        plain = AESGCM(key).decrypt(_hkdf(salt, secret, b"Content-Encoding: nonce\0", 12), sealed, None)
        text = plain.rstrip(b"\0").removesuffix(b"\2").decode()
        alert = {**json.loads(text), "text": text, "headers": headers, "key": vapid["k"], "inbox": self}
        answer = self.answers.pop(0) if self.answers else (201, {})
        self.got.append(alert)
        self._unread.put(alert)
        self.service.all.put(alert)
        self.gate.wait(30)
        return answer


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.inboxes, self.all = f"http://127.0.0.1:{self.server_port}", {}, Queue()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def inbox(self):
        inbox = Inbox(self)
        self.inboxes[inbox.path] = inbox
        return inbox


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status, headers = self.server.inboxes[self.path].take(self.headers, body)
        self.send_response(status)
        for name, value in {**headers, "Content-Length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
