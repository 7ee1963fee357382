"""View models: everything that a template shows, worked out before it is rendered."""
