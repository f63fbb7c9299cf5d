"""The Django project: settings, routes, and the `ginsite` command."""
