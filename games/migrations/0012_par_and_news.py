"""Notes who made par and what the levels score, and which friends' results have been seen."""

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0011_second_try")]

    operations = [
        migrations.AddField(
            "contest", "par_version", models.PositiveSmallIntegerField(blank=True, null=True)
        ),
        migrations.AddField("contest", "level_scores", models.JSONField(blank=True, null=True)),
        migrations.AddField(
            "share", "seen_until", models.DateTimeField(default=django.utils.timezone.now)
        ),
    ]
