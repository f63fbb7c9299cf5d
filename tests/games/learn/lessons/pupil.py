"""Takes lessons through the site's forms."""

from games.learn.lessons.course import script

FIRST = "/learn/first/"


def form_for(press):
    if press.verb == "tap":
        return {"tap": str(press.card)}
    return {"do": press.verb} if press.verb in ("continue", "count") else {"move": str(press)}


def follow(you, start=0, stop=None):
    for step in script().steps[start:stop]:
        you.send(**form_for(step.ask.right[0]))
    return you.page
