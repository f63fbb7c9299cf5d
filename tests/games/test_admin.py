import pytest
from django.contrib import admin

from tests.visitor import Page, cards_named


@pytest.mark.parametrize("model", admin.site._registry, ids=lambda model: model._meta.model_name)
def test_staff_can_search_and_open_everything(admin_client, you, model):
    you.sign_up("Ann", email="ann@example.com")
    you.post(f"{you.finish_worked_hand().get_absolute_url()}share/")
    url = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
    assert admin_client.get(url, {"q": "ann"}).status_code == 200
    for row in model.objects.all():
        assert admin_client.get(f"{url}{row.pk}/change/").status_code == 200


def test_staff_see_no_hidden_card_of_a_live_hand(admin_client, you):
    you.start()
    page = Page(admin_client.get(f"/admin/games/game/{you.game.pk}/change/"))
    assert "Loretta: hidden" in page.words()
    assert not cards_named(page.words()) & you.pov().view().unseen


def test_the_admin_signs_in_through_the_rate_limited_form(you):
    assert you.get("/admin/").response.request["PATH_INFO"] == "/accounts/login/"
