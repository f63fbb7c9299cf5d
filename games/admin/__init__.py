"""The staff's pages. Whatever they change is logged, and told to the player whom it concerns."""

from django.contrib import admin

from games.admin import accounts, clubs, play, reports, site

__all__ = ["accounts", "clubs", "play", "reports", "site"]

admin.site.site_header = admin.site.site_title = "Gin Rummy"
admin.site.index_template = "moderation/admin_index.html"
