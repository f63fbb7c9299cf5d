import pytest

from tests.services.site import Site


@pytest.fixture(scope="module", autouse=True)
def _quick_starts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Site, "settings", "tests.services.settings")
        yield
