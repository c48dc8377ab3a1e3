import django.db.models.deletion
from django.db import migrations, models

STATUSES = [
    ("draft", "Entwurf"),
    ("waiting", "bestellt"),
    ("working", "wird erzeugt"),
    ("ready", "fertig"),
    ("failed", "fehlgeschlagen"),
    ("cancelled", "abgebrochen"),
]
DECISIONS = [("offered", "wartet auf deine Wahl"), ("accepted", "übernommen"), ("discarded", "verworfen")]
STATUS = models.CharField("Stand", max_length=10, choices=STATUSES, default="draft", editable=False)


class Migration(migrations.Migration):
    dependencies = [("cases", "0003_former_names_and_blind_texts")]

    operations = [
        migrations.RenameModel("Commission", "MediaJob"),
        migrations.RenameModel("Piece", "JobItem"),
        migrations.RenameField("jobitem", "commission", "job"),
        migrations.RenameField("jobitem", "state", "status"),
        migrations.AlterField(
            "jobitem", "job", models.ForeignKey("cases.mediajob", django.db.models.deletion.CASCADE, "items")
        ),
        migrations.AlterField(
            "jobitem", "status", models.CharField(max_length=10, choices=STATUSES, default="waiting")
        ),
        migrations.AddField("jobitem", "decision", models.CharField(max_length=10, choices=DECISIONS, blank=True)),
        migrations.AddField("mediajob", "status", STATUS.clone()),
        migrations.AddField("mediajob", "progress", models.TextField("Fortschritt", blank=True, editable=False)),
        migrations.AlterField("campaign", "status", STATUS.clone()),
        migrations.AlterField("saga", "status", STATUS.clone()),
    ]
