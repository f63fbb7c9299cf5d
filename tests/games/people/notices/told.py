"""What a visitor has been told."""


def listed(visitor):
    """The words of each notice. Looking reads them."""
    return [row.words("a") for row in visitor.get("/notices/").select("[data-notice]")]


def unread(visitor, url="/rules/"):
    return int(visitor.get(url).select_one("[data-notices]")["data-notices"])


def shown(visitor, sight="visible"):
    """What an open page would show, on hearing that something has changed."""
    answer = visitor.client.post("/notices/check/", {"sight": sight}).json()
    return [notice["text"] for notice in answer["untold"]]


def challenge(host, name, **terms):
    form = host.get(f"/players/{name}/").select_one("a[href*=challenge]")["href"]
    return host.post(form, **terms).response.request["PATH_INFO"]
