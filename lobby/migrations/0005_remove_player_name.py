from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("lobby", "0004_people_from_names")]
    operations = [migrations.RemoveField(model_name="player", name="name")]
