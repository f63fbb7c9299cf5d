"""Indexes finished hands by time, so that the job which reviews them finds the latest."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0028_strangers"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="hand",
            index=models.Index(
                condition=models.Q(("finished_at__isnull", False)),
                fields=["-finished_at"],
                name="latest_hands",
            ),
        ),
    ]
