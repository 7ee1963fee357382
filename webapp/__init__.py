"""The web application. `webapp.app:create_app` is public; every other name is internal."""
