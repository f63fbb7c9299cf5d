from pathlib import Path

import pytest

from games.operating.checks import public_site


@pytest.fixture(autouse=True)
def _a_site_that_lacks_nothing(settings, admin_user):
    settings.SITE_URL, settings.EMAIL_BACKEND = (
        "https://gin.example.com",
        "ginsite.mail.EmailBackend",
    )
    settings.OPERATOR_NAME, settings.OPERATOR_ADDRESS = "Ann", "1 High Street"
    settings.OPERATOR_EMAIL = "ann@example.com"


@pytest.mark.parametrize(
    ("setting", "value", "variable"),
    [
        ("SITE_URL", "http://gin.example.com", "GIN_SITE_URL"),
        ("EMAIL_BACKEND", "django.core.mail.backends.dummy.EmailBackend", "EMAIL_URL"),
        ("OPERATOR_EMAIL", "", "GIN_OPERATOR_EMAIL"),
        ("OPERATOR_NAME", "", "GIN_OPERATOR_NAME"),
        ("OPERATOR_ADDRESS", "", "GIN_OPERATOR_ADDRESS"),
        ("BACKUP_DAYS", 0, "GIN_BACKUP_DAYS"),
        ("BACKUP_DIR", Path(__file__) / "backups", "GIN_BACKUP_DIR"),
    ],
)
def test_each_lack_names_the_variable_that_supplies_it(settings, setting, value, variable):
    setattr(settings, setting, value)
    (lack,) = public_site()
    assert f"Set {variable}" in lack.hint


def test_a_site_needs_staff_and_room(admin_user, disk):
    admin_user.delete()
    disk.free = 0
    staff, room = public_site()
    assert "createsuperuser" in staff.hint
    assert "0 MB left" in room.msg
