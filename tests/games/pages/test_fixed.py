from django.template import engines


def template(text):
    return engines["django"].from_string(text)


def test_a_fixed_block_cannot_keep_one_visitors_text_for_the_next():
    page = template("{{ name }}{% fixed %}[{{ name }}]{% endfixed %}")
    assert [page.render({"name": name}) for name in ("Ann", "Bob")] == ["Ann[]", "Bob[]"]


def test_only_an_address_with_nothing_to_fill_in_is_kept():
    page = template("{% url 'daily' %} {% url name %} {% url 'export' kind %}")
    page.render({"name": "home", "kind": "json"})
    assert page.render({"name": "rules", "kind": "csv"}) == "/daily/ /rules/ /accounts/export.csv"
