"""Tags, so that the table can show these without knowing of friends."""

from django.conf import settings
from django.template import Context, Library

from games.accounts.queries import confirmed_address
from games.friends.presenters import Across
from games.models import Chair, Reminder

register = Library()


@register.filter
def across(chair: Chair) -> Across:
    return Across(chair)


@register.inclusion_tag("friends/mails.html", takes_context=True)
def mail_choice(context: Context) -> dict[str, object]:
    request = context["request"]
    user = request.user
    return {
        "request": request,
        "sends_mail": settings.SENDS_MAIL,
        "is_on": user.is_authenticated and Reminder.objects.filter(player__user=user).exists(),
        "can_ask": user.is_authenticated and confirmed_address(user),
    }
