import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0019_fair_clocks"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="former_members",
            field=models.ManyToManyField(
                db_constraint=False, related_name="former_clubs", to="games.player"
            ),
        ),
        migrations.AddField(
            model_name="period",
            name="hidden_members",
            field=models.ManyToManyField(db_constraint=False, related_name="+", to="games.player"),
        ),
        migrations.CreateModel(
            name="OldLink",
            fields=[
                ("token", models.CharField(max_length=32, primary_key=True, serialize=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="old_links",
                        to="games.club",
                    ),
                ),
            ],
        ),
    ]
