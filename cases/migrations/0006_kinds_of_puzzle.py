from django.db import migrations, models

import cases.logic.variety


class Migration(migrations.Migration):
    dependencies = [
        ("cases", "0005_job_statuses_and_queued_tasks"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="kind",
            field=models.CharField(
                blank=True, choices=cases.logic.variety.kind_titles, max_length=20, verbose_name="Rätselart"
            ),
        ),
        migrations.AddField(
            model_name="sealedcase",
            name="kind",
            field=models.CharField(
                choices=cases.logic.variety.kind_titles, default="alibi", max_length=20, verbose_name="Rätselart"
            ),
        ),
    ]
