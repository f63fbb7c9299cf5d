"""The manual's nginx, ending TLS on an unusual port, in front of the one in Compose."""

import shutil

import pytest
import trustme

from games.pages.errors import LONGEST_ADDRESS
from tests.services.http_player import (
    HttpPlayer,
    find,
    next_to_move,
    revision_of,
    seat_together,
    stream_of,
)
from tests.services.servers import free_port, scratch_folder
from tests.services.site import Site

pytestmark = pytest.mark.skipif(
    not shutil.which("nginx"), reason="These tests need nginx: apt install nginx-light"
)


@pytest.fixture(scope="module")
def visitor():
    """Makes players who, like browsers, name the page's origin."""
    port, authority = free_port(), trustme.CA()
    url = f"https://127.0.0.1:{port}"
    with scratch_folder() as folder:
        trusted, certificate = folder / "ca.pem", folder / "site.pem"
        authority.cert_pem.write_to_path(trusted)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(certificate)
        site = Site(folder, GIN_SITE_URL=url, GIN_SECRET_KEY="k" * 50, GIN_PROXY_COUNT="2")

        def make():
            player = HttpPlayer(url)
            player.session.trust_env, player.session.verify = False, str(trusted)
            player.session.headers["Origin"] = url
            return player

        with (
            site.web() as web,
            site.proxy(web, web) as inner,
            site.tls_proxy(inner, port, certificate),
        ):
            yield make


def test_a_form_is_taken_from_our_own_origin_alone_and_links_keep_the_port(visitor):
    host = visitor()
    page = host.submit("/friends/").text
    assert find(r'data-invite="([^"]+)"', page).startswith(f"{host.url}/friends/")
    host.session.headers["Origin"] = "https://127.0.0.1"
    assert host.submit("/friends/").status_code == 403


def test_news_comes_through_both_at_once(visitor):
    people = visitor(), visitor()
    seat_together(*people)
    listener = people[0]
    address = listener.url + stream_of(listener.table)
    with listener.session.get(address, stream=True, timeout=30) as stream:
        (mover := next_to_move(*people)).step()
        assert f"data: {revision_of(mover.table)}".encode() in stream.iter_lines(1)


def test_long_addresses_are_the_sites_to_answer(visitor):
    player = visitor()
    assert player.get("/rules/?" + "x" * (LONGEST_ADDRESS - 10)).ok
    assert "/accounts/login/?next=" in player.get("/accounts/?" + "x" * 6000).url
