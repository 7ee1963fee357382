"""The commands that need the web application or its links."""
