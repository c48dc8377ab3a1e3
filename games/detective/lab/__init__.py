"""Scenes for staff to try: the rehearsals of the admin's forms, and the 3D lab. Nothing here is stored."""
