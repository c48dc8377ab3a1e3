from django.apps import AppConfig


class CasesConfig(AppConfig):
    name = "cases"
    verbose_name = "Detective Wimpy"

    def ready(self) -> None:
        from cases import renaming  # noqa: F401 (connects its receiver)

    def review_stored(self) -> None:
        """At each start, for new built-in stories, and texts that were stored unchecked or under a laxer check."""
        from cases.catalogue import stories
        from cases.sagas import spoilers

        stories.list_built_in()
        spoilers.review_all()

    def load_starter_content(self) -> None:
        from cases.catalogue import stories
        from cases.starter.campaigns import load_campaigns
        from cases.starter.cars import load_cars
        from cases.starter.catalogue import load_catalogue
        from cases.starter.sagas import load_sagas
        from cases.starter.wares import load_accessories

        load_catalogue()
        stories.list_built_in()
        load_accessories()
        load_cars()
        load_campaigns()
        load_sagas()

    def tidy_up(self) -> None:
        from cases.jobs import media, runner
        from cases.media.recordings import storage
        from cases.sagas import narrations

        runner.resume()
        media.forget_old()
        narrations.forget_orphans()
        storage.forget_unclaimed()
