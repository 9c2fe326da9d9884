"""A whole verification as files: Markdown, HTML, JUnit XML and LaTeX."""
