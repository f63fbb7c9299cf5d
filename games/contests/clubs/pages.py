"""What the club's views share."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from games.models import Membership

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


def club_page(request: HttpRequest, you: Membership, name: str, **context: Any) -> HttpResponse:
    return render(request, f"contests/clubs/{name}.html", {"you": you, "club": you.club, **context})


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None
