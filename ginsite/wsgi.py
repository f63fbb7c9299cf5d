import os

from django.core.wsgi import get_wsgi_application

from engine import loretta

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ginsite.settings")
application = get_wsgi_application()
# Before the first request, so that no player's move waits for the compiler.
loretta.warm_up()
