import shutil

import pytest
import trustme

from tests.services.servers import TlsRedis
from tests.services.site import Site

pytestmark = pytest.mark.skipif(
    not shutil.which("redis-server"), reason="These tests need Redis: apt install redis-server"
)

EACH_USE = """
from games.support import redis_link
from ginsite import celery_app
from kombu.exceptions import OperationalError
try:
    as_a_worker = celery_app.connection_for_read().ensure_connection(max_retries=0).connected
except OperationalError:
    as_a_worker = False
print(redis_link.is_up(), redis_link.enqueue("sweep"), as_a_worker)
"""


@pytest.mark.parametrize(
    ("name", "is_trusted", "works"),
    [("127.0.0.1", True, True), ("other.example", True, False), ("127.0.0.1", False, False)],
)
def test_the_cache_the_site_and_workers_all_verify_the_certificate(
    tmp_path, name, is_trusted, works
):
    authority, trusted, certificate = trustme.CA(), tmp_path / "ca.pem", tmp_path / "redis.pem"
    authority.cert_pem.write_to_path(trusted)
    issuer = authority if is_trusted else trustme.CA()
    issuer.issue_cert(name).private_key_and_cert_chain_pem.write_to_path(certificate)
    with TlsRedis(tmp_path, certificate) as redis:
        site = Site(tmp_path, REDIS_URL=redis.url, SSL_CERT_FILE=str(trusted))
        assert site.python(EACH_USE).split() == [str(works)] * 3
