from django.forms.renderers import Jinja2

# An editor has thousands of options, each a template of its own, and Jinja2 renders those much faster than Django.
WIDGETS = Jinja2()
