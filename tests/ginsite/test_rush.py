import io
from datetime import UTC, datetime

import pytest

from ginsite.admission import Precedence
from ginsite.rush import claim_of, full_house
from tests.page import Document
from tests.visitor import SESSION_COOKIE

FORM = {"REQUEST_METHOD": "POST", "CONTENT_TYPE": "application/x-www-form-urlencoded"}


@pytest.fixture(autouse=True)
def _just_after_midnight(time_machine):
    time_machine.move_to(datetime(2030, 5, 5, 0, 1, tzinfo=UTC))


def environ(path="/daily/", body=b"", **more):
    sent = {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))}
    return {"REQUEST_METHOD": "GET", "PATH_INFO": path, "HTTP_HOST": "gin.test", **sent, **more}


def light_page(**request):
    started = []
    (body,) = full_house(environ(**request), lambda *start: started.extend(start))
    return started[0], dict(started[1]), Document(body)


@pytest.mark.parametrize(
    ("sent", "precedence", "can_be_turned_away"),
    [
        ({}, Precedence.NEW, True),
        ({"HTTP_COOKIE": f"{SESSION_COOKIE}=abc"}, Precedence.KNOWN, True),
        ({**FORM, "HTTP_ORIGIN": "https://gin.test"}, Precedence.KNOWN, True),
        ({**FORM, "HTTP_ORIGIN": "https://not-gin.test"}, Precedence.KNOWN, False),
        ({**FORM, "body": b"login=Ann&password=secret"}, Precedence.KNOWN, False),
        ({**FORM, "CONTENT_TYPE": "multipart/form-data"}, Precedence.KNOWN, False),
        ({**FORM, "path": "/games/1/"}, Precedence.SEATED, False),
        ({"path": "/healthz"}, Precedence.SEATED, False),
    ],
)
def test_where_a_request_stands(sent, precedence, can_be_turned_away):
    claim = claim_of(environ(**sent), sent.get("body", b""))
    assert (claim.precedence, claim.timeout is not None) == (precedence, can_be_turned_away)


def test_nobody_is_sent_away_with_a_date_about_to_close(time_machine):
    time_machine.move_to(datetime(2030, 5, 5, 12, 56, tzinfo=UTC))
    assert claim_of(environ(), b"") == (Precedence.NEW, None)


def test_the_light_page_says_why_and_comes_back_without_a_database():
    status, headers, page = light_page()
    assert (status[:3], page.words("h1")) == ("503", "The square is full just now")
    assert page.select_one("[http-equiv=refresh]")["content"] == headers["Retry-After"]
    assert "default-src 'self'" in headers["Content-Security-Policy"]


def test_a_form_that_was_turned_away_is_kept_as_text_to_be_sent_again():
    _, _, page = light_page(**FORM, body=b"level=expert&name=%22%3E%3Cb%3E")
    fields = {field["name"]: field["value"] for field in page.select("form[method=post] input")}
    assert fields == {"level": "expert", "name": '"><b>'}
    assert not page.select("b, [http-equiv=refresh]")
