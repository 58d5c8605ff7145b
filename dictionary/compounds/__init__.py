"""The compounds: their graph, judging a link, editing, importing and seeding."""
