from django.apps import AppConfig


class CasesConfig(AppConfig):
    name = "cases"
    verbose_name = "Detective Wimpy"

    def load_starter_content(self) -> None:
        from cases.starter.campaigns import load_campaigns
        from cases.starter.catalogue import load_catalogue

        load_catalogue()
        load_campaigns()
