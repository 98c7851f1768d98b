"""titles/ holds every title, with redirects resolved and the templates' text."""

from wikimill.datasets.declaration import Dataset

TITLES = Dataset("titles", "An index of every title, with redirects resolved.", headline="titles", role="stage")
