from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("detective", "0003_plays_pictures"), ("lobby", "0005_remove_player_name")]
    operations = [
        migrations.AddField(
            model_name="profile",
            name="person",
            field=models.OneToOneField(
                null=True, on_delete=models.CASCADE, related_name="detective_profile", to="lobby.person"
            ),
        ),
    ]
