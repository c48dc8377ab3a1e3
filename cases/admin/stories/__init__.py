"""The list of stories, the guided form „Eigene Geschichte“, and the page that makes a campaign of one."""

from cases.admin.stories import pages  # noqa: F401 (registers them)
