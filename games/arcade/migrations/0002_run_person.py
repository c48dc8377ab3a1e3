from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("arcade", "0001_initial"), ("lobby", "0005_remove_player_name")]
    operations = [
        migrations.AlterField(
            model_name="run", name="name", field=models.TextField(blank=True, verbose_name="eingetragen als")
        ),
        migrations.AddField(
            model_name="run",
            name="person",
            field=models.ForeignKey(
                null=True, on_delete=models.CASCADE, related_name="runs", to="lobby.person", verbose_name="Name"
            ),
        ),
    ]
