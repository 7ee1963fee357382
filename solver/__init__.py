"""The games, their strategies and their explanations. Nothing here knows of Flask or HTML.

Every name in this package is internal; docs/reference.md lists what is public.
"""
