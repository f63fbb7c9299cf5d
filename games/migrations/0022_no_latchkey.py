"""Drops the columns that let a browser in while its session's cookie was changing."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0021_plain_names")]

    operations = [
        migrations.RemoveField("player", "latchkey"),
        migrations.RemoveField("player", "latchkey_until"),
    ]
