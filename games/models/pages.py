"""The operator's own text for a page of small print."""

from django.db import models
from django.urls import reverse


class PageText(models.Model):
    class Page(models.TextChoices):
        PRIVACY = "privacy"
        TERMS = "terms"
        CONTACT = "contact"

    page = models.CharField(max_length=10, choices=Page, unique=True)
    text = models.TextField(
        help_text="Plain text, in place of the site's own. Leave a blank line between paragraphs, "
        "and start a heading with #. Delete this to have the site's text back."
    )

    def __str__(self) -> str:
        return self.get_page_display()

    def get_absolute_url(self) -> str:
        return reverse(self.page)
