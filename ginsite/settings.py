"""One settings file, driven by the environment. docs/operating.md lists the variables."""

from hashlib import sha256
from pathlib import Path

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from ginsite import environment

# A wheel carries templates, static files and seeds inside this package; a checkout, beside it.
_PACKAGE = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
SEEDS_DIR = ASSETS_DIR / "seeds"
DATA_DIR = environment.data_dir()

# Where and how the site is reached

_SITE = environment.site_url()
_HTTPS = _SITE is not None and _SITE.scheme == "https"
SITE_URL = f"{_SITE.scheme}://{_SITE.netloc}" if _SITE else ""
# `ginsite serve` sets the variable when it listens beyond this computer with no GIN_SITE_URL.
_NEARBY = environment.text("GIN_NEARBY_HOST")
SITE_HOST = environment.host_of(_SITE) if _SITE else _NEARBY or "localhost"
_LOOPBACK = ["127.0.0.1", "localhost", "[::1]"]
_IS_PUBLIC = _HTTPS or SITE_HOST not in _LOOPBACK
PROXY_COUNT = environment.number("GIN_PROXY_COUNT", 1 if _HTTPS else 0, least=int(_HTTPS))

DEBUG = environment.flag("GIN_DEBUG")
if DEBUG and _SITE and _IS_PUBLIC:
    raise ImproperlyConfigured(
        "GIN_DEBUG must be 0 on a public site: error pages would show decks."
    )
SECRET_KEY = environment.secret_key(DATA_DIR, required=_HTTPS)
SECRET_KEY_IS_GENERATED = not environment.text("GIN_SECRET_KEY")
METRICS_TOKEN = environment.text("GIN_METRICS_TOKEN")
ALLOWED_HOSTS = [*_LOOPBACK, SITE_HOST]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
if _HTTPS:
    SECURE_SSL_HOST = SITE_URL.removeprefix("https://")
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|metrics)$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for HSTS with subdomains and preload, which would bind the owner's other hosts.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # These name settings that an operator cannot set. games.W001 says what turns them all on.
    SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W008", "security.W010", "security.W016"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # The Intermission's tab icon is held as a data: address, to work with no connection.
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
# Room for a 64 KiB deal record with every byte percent-encoded.
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 1
CSRF_FAILURE_VIEW = "games.pages.errors.expired_form"
REPEATED_FORM_VIEW = "games.pages.errors.repeated_form"

# The application

INSTALLED_APPS = [
    "games",
    "allauth",
    "allauth.account",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "games.support.traffic.TrafficMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "games.pages.indexing.NoIndexMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    # Outside all that sets a cookie, so that a form sent twice gets the same cookies twice.
    "games.support.idempotency.IdempotencyMiddleware",
    "games.support.sessions.SessionMiddleware",
    "games.support.zones.ZoneMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "games.people.accounts.staff.StaffPasswordMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.support.visitors.RenewalMiddleware",
    "games.pages.errors.RefusalMiddleware",
]
ROOT_URLCONF = "ginsite.urls"
WSGI_APPLICATION = "ginsite.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["games.support.idempotency"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.pages.indexing.in_every_template",
                "games.support.site.in_every_template",
                "games.table.settings.views.in_every_template",
            ],
        },
    }
]
TIME_ZONE = environment.time_zone()
USE_I18N = False

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "ginsite.storage.StaticFiles"}}
WHITENOISE_USE_FINDERS = True

# Data

DATABASES = {"default": environment.database(DATA_DIR)}
DIRECT_DATABASE = environment.postgres("GIN_DIRECT_DATABASE_URL") or DATABASES["default"]
BACKUP_DIR = environment.folder("GIN_BACKUP_DIR", DATA_DIR / "backups")
BACKUP_DAYS = environment.number("GIN_BACKUP_DAYS", 7)
FLAGS_DIR = DATA_DIR / "flags"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_REDIS = environment.url("REDIS_URL", ("redis", "rediss"), "redis://host:6379/0")
REDIS_URL = _REDIS.geturl() if _REDIS else ""
REDIS_TIMEOUTS = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}
CACHES: dict[str, dict[str, object]] = {
    # What `{% cache %}` uses. It holds only markup that is the same for everyone.
    "template_fragments": {
        "BACKEND": "django.core.cache.backends."
        + ("dummy.DummyCache" if DEBUG else "locmem.LocMemCache"),
        "LOCATION": "fragments",
    },
    # In the database, so that what it holds is true of every server, with or without Redis.
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    },
}

# Background work

CELERY_BROKER_URL = REDIS_URL
if _REDIS and _REDIS.scheme == "rediss":
    # Celery's default is to accept any certificate.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required"}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 30, "socket_connect_timeout": 10}
CELERY_TASK_IGNORE_RESULT = CELERY_TASK_ACKS_LATE = CELERY_TASK_REJECT_ON_WORKER_LOST = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
# Written after every task, so that its age shows whether beat is alive.
CELERY_BEAT_SYNC_EVERY = 1
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat-schedule")
CELERY_IMPORTS = ["games.jobs"]

# Players

AUTH_USER_MODEL = "games.User"
SESSION_ENGINE = "games.support.sessions"
# All the ports of a host share its cookies, so ours have names of their own. The session's also
# differs from that of any other installation, which would overwrite it.
SESSION_COOKIE_NAME = f"gin_session_{sha256(SECRET_KEY.encode()).hexdigest()[:8]}"
CSRF_COOKIE_NAME = "gin_csrf"
MESSAGE_STORAGE = "games.support.sessions.MessageStorage"
# A guest is known only by this cookie, and browsers keep none for longer.
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60
AUTHENTICATION_BACKENDS = ["games.people.accounts.adapter.NameOrEmailBackend"]
PASSWORD_HASHERS = ["games.people.accounts.adapter.PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "games.people.accounts.alerts.PasswordAlert"},
]
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "games.people.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "games.people.accounts.forms.SignInForm",
    "signup": "games.people.accounts.forms.SignUpForm",
    "change_password": "games.people.accounts.forms.ChangeForm",
    "set_password": "games.people.accounts.forms.FirstPasswordForm",
    "reset_password_from_key": "games.people.accounts.forms.ResetForm",
    "reauthenticate": "games.people.accounts.forms.PasswordAgainForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
# The adapter counts the tries at each name itself.
ACCOUNT_RATE_LIMITS = {"login_failed": "10/m/ip"}
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Gin Rummy: "
# We confirm addresses ourselves. Until then, any number of accounts may ask for one.
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_PREVENT_ENUMERATION = "strict"
# Django's links die with a change of address. allauth's also die when one is merely asked for.
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "django.contrib.auth.tokens.PasswordResetTokenGenerator"
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True

_MAIL = environment.email()
# The console serves as a mailbox only while its reader is the site's one visitor.
SENDS_MAIL = bool(_MAIL) or not _IS_PUBLIC
if _MAIL:
    EMAIL_BACKEND = "ginsite.mail.EmailBackend"
    EMAIL_HOST, EMAIL_PORT = _MAIL["EMAIL_HOST"], _MAIL["EMAIL_PORT"]
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _MAIL["EMAIL_HOST_USER"], _MAIL["EMAIL_HOST_PASSWORD"]
    EMAIL_USE_TLS = _MAIL.get("EMAIL_USE_TLS", False)
    EMAIL_USE_SSL = _MAIL.get("EMAIL_USE_SSL", False)
else:
    EMAIL_BACKEND = f"django.core.mail.backends.{'console' if SENDS_MAIL else 'dummy'}.EmailBackend"
EMAIL_TIMEOUT = 10
# The address of a push service on loopback, which only tests set.
PUSH_STAND_IN = ""
DEFAULT_FROM_EMAIL = environment.text("GIN_FROM_EMAIL", f"gin@{SITE_HOST}")

# The operator

OPERATOR_NAME = environment.text("GIN_OPERATOR_NAME")
OPERATOR_ADDRESS = environment.text("GIN_OPERATOR_ADDRESS")
OPERATOR_EMAIL = environment.text("GIN_OPERATOR_EMAIL")
ADMINS = [(OPERATOR_NAME, OPERATOR_EMAIL)] if OPERATOR_EMAIL else []
SERVER_EMAIL = DEFAULT_FROM_EMAIL
EMAIL_SUBJECT_PREFIX = f"[{SITE_HOST}] "
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "ginsite.logs.DiscreetFormatter"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "line"},
        "alerts": {"class": "ginsite.alerts.AlertHandler", "level": "ERROR"},
    },
    "root": {"handlers": ["console", "alerts"], "level": "WARNING"},
    "loggers": {"django": {"level": "WARNING"}, "games": {"level": "INFO"}},
}
