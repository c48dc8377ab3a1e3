from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("detective", "0005_people_from_profiles")]
    operations = [
        migrations.AlterField(
            model_name="profile",
            name="person",
            field=models.OneToOneField(on_delete=models.CASCADE, related_name="detective_profile", to="lobby.person"),
        ),
        migrations.RemoveField(model_name="profile", name="device"),
        migrations.RemoveField(model_name="profile", name="name"),
        migrations.RemoveField(model_name="profile", name="chosen_at"),
        migrations.RemoveField(model_name="profile", name="move_code"),
        migrations.RemoveField(model_name="profile", name="move_code_until"),
    ]
