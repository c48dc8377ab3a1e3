"""The small forms inside the fields of cases.admin.scene_fields."""
