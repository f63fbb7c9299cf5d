"""A stand-in for a browser's push service, on loopback. It decrypts what it is sent."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode


class Push(NamedTuple):
    browser: str
    message: dict
    headers: dict


class PushService(ThreadingHTTPServer):
    """It answers with `status`, and keeps each push in `received` whatever it answers."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.status, self.received, self.secrets = 201, [], {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def subscription(self, browser):
        """What a browser would send to the site on subscribing."""
        key, auth = self.secrets[browser] = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {
            "endpoint": f"{self.url}/{browser}",
            "p256dh": urlsafe_base64_encode(point),
            "auth": urlsafe_base64_encode(auth),
        }


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser, body = self.path[1:], self.rfile.read(int(self.headers["Content-Length"]))
        key, auth = self.server.secrets[browser]
        message = json.loads(http_ece.decrypt(body, private_key=key, auth_secret=auth))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.received.append(Push(browser, message, headers))
        self.send_response(self.server.status)
        self.send_header("Location", self.path)
        self.end_headers()

    def log_message(self, *_):
        pass
