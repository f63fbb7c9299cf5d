"""The real server, and a real mail server on loopback that demands TLS and a password."""

import asyncio
import ssl
from email import message_from_bytes, policy
from urllib.parse import quote

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.services.http_player import HttpPlayer, find
from tests.services.servers import free_port, wait_until
from tests.services.site import Site

SECRET = "p@ss/word"
HOST = "gin.example.com"
NOT_SENT = "We could not send the e-mail"


class PostOffice:
    def __init__(self):
        self.authority, self.tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.controller = Controller(
            self,
            hostname="127.0.0.1",
            port=free_port(),
            server_hostname="mail.test",
            tls_context=self.tls,
            require_starttls=True,
            auth_required=True,
            authenticator=self.check_password,
        )
        self.behave("well")

    def behave(self, how):
        self.how, self.mails = how, []
        name = "other.example" if how == "with the wrong certificate" else "127.0.0.1"
        self.authority.issue_cert(name).configure_cert(self.tls)

    def check_password(self, server, session, envelope, mechanism, login):
        is_right = login == (b"gin", SECRET.encode()) and self.how != "refusing the password"
        return AuthResult(success=is_right, handled=False)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.how == "hanging":
            await asyncio.Event().wait()
        if self.how == "refusing the mail":
            return "554 Not today"
        self.greeting = session.host_name
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 Taken"


@pytest.fixture(scope="module")
def office():
    office = PostOffice()
    office.controller.start()
    yield office
    office.controller.stop()


def site_with_mail(office, folder, **variables):
    office.authority.cert_pem.write_to_path(folder / "ca.pem")
    url = f"smtp+tls://gin:{quote(SECRET, safe='')}@127.0.0.1:{office.controller.port}"
    variables |= {"EMAIL_URL": url, "GIN_SITE_URL": f"http://{HOST}"}
    return Site(folder, SSL_CERT_FILE=str(folder / "ca.pem"), **variables)


@pytest.fixture(scope="module")
def web(office, tmp_path_factory):
    with site_with_mail(office, tmp_path_factory.mktemp("mail")).web() as server:
        yield server


def path_in(mail):
    return find(r"http://[^/]+(\S+)", mail.get_content())


def test_an_address_is_confirmed_and_then_resets_the_password(office, web):
    office.behave("well")
    player, elsewhere = HttpPlayer(web.url), HttpPlayer(web.url)
    assert "We have sent a link" in player.sign_up("Zoë O'Neil", email="zoe@example.com")
    assert "is confirmed" in player.submit(path_in(office.mails[0])).text
    elsewhere.submit("/accounts/password/reset/", email="zoe@example.com")
    assert [(mail["To"], mail["Subject"]) for mail in office.mails] == [
        ("zoe@example.com", "Gin Rummy: confirm your address"),
        ("zoe@example.com", "Gin Rummy: choose a new password"),
    ]
    assert (office.greeting, office.mails[0]["Message-ID"].partition("@")[2]) == (HOST, f"{HOST}>")
    assert "Zoë O'Neil" in office.mails[1].get_content()
    form = elsewhere.get(path_in(office.mails[1])).url.removeprefix(web.url)
    new = "quite another phrase"
    assert "Signed in as Zoë" in elsewhere.submit(form, password1=new, password2=new).text
    assert office.mails[2]["Subject"] == "Gin Rummy: your password was changed"


@pytest.mark.parametrize(
    "how", ["refusing the mail", "refusing the password", "with the wrong certificate", "hanging"]
)
def test_a_mail_that_fails_is_not_called_sent_and_can_be_sent_again(office, web, how):
    office.behave(how)
    player, address = HttpPlayer(web.url), f"{how.replace(' ', '.')}@example.com"
    page = player.sign_up(how, email=address)
    assert (NOT_SENT in page, "We have sent" in page, "Signed in as" in page) == (True, False, True)
    page = HttpPlayer(web.url).submit("/accounts/password/reset/", email=address).text
    assert (NOT_SENT in page, "We have written" in page, office.mails) == (True, False, [])
    assert SECRET not in web.log.read_text()

    office.behave("well")
    assert "We have sent" in player.submit("/accounts/email/", email=address, action_send="").text
    assert [mail["To"] for mail in office.mails] == [address]


def test_two_processes_mail_the_operator_once_that_a_backup_failed(office, tmp_path):
    office.behave("well")
    variables = {"GIN_OPERATOR_EMAIL": "ann@example.com", "GIN_BACKUP_DIR": "/dev/null/backups"}
    site = site_with_mail(office, tmp_path, **variables)
    with site.web():
        wait_until(lambda: office.mails, "the alert")
        site.python("from games import jobs; jobs.back_up()")
    about_backups = [mail for mail in office.mails if "backup failed" in mail["Subject"]]
    assert [(mail["From"], mail["To"]) for mail in about_backups] == [
        (f"gin@{HOST}", "ann@example.com")
    ]
