"""Every setting that an operator changes comes from the environment: see docs/deploying.md."""

from pathlib import Path
from typing import Any

import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

from wordchain import assets, env, secret_keys

# Lets Django's classes take type parameters at run time.
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# The wheel carries templates and static files inside this package; a checkout, beside it.
INSTALLED = (PACKAGE_DIR / "templates").is_dir()
BASE_DIR = PACKAGE_DIR if INSTALLED else PACKAGE_DIR.parent

_default_data_dir = "~/.wordchain" if INSTALLED else str(BASE_DIR / "data")
DATA_DIR = Path(env.text("WORDCHAIN_DATA_DIR", _default_data_dir)).expanduser().resolve()
SECRET_KEY_FILE = DATA_DIR / "secret_key"
SECRET_KEYS_FROM_ENV = env.items("WORDCHAIN_SECRET_KEY")
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    _keys = SECRET_KEYS_FROM_ENV or secret_keys.read_or_create(SECRET_KEY_FILE)
except OSError as error:
    raise ImproperlyConfigured(
        f"Cannot use {DATA_DIR} ({error.strerror}). Set WORDCHAIN_DATA_DIR to a writable folder."
    ) from None
if not _keys:
    raise ImproperlyConfigured(f"{SECRET_KEY_FILE} is empty. Restore it, or delete it.")
SECRET_KEY, *SECRET_KEY_FALLBACKS = _keys

DEBUG = env.switch("WORDCHAIN_DEBUG", default=False)
PUBLIC_HOST = env.host("WORDCHAIN_PUBLIC_HOST")
ALLOWED_HOSTS = env.items("WORDCHAIN_ALLOWED_HOSTS", "*")
if PUBLIC_HOST:
    ALLOWED_HOSTS.append(PUBLIC_HOST.partition(":")[0])
ACCESS_LOG = env.switch("WORDCHAIN_ACCESS_LOG", default=False)
RATE_LIMITS_ON = env.switch("WORDCHAIN_RATE_LIMITS", default=True)
PROXY_COUNT = env.count("WORDCHAIN_PROXY_COUNT", default=0)
if PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

HTTPS = env.switch("WORDCHAIN_HTTPS", default=False)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]  # load balancers probe over plain HTTP

CORS_ALLOWED_ORIGINS = env.origins("WORDCHAIN_CORS_ORIGINS")
CORS_ALLOW_CREDENTIALS = True
CORS_EXPOSE_HEADERS = ["Retry-After"]
CORS_URLS_REGEX = r"^/(?!admin/)"

TIME_ZONE = env.time_zone("WORDCHAIN_TIME_ZONE")
USE_I18N = False

DATABASES = {"default": env.database("DATABASE_URL", default_file=DATA_DIR / "wordchain.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.redis_url("REDIS_URL")
_local_cache = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "OPTIONS": {"MAX_ENTRIES": 20_000},
}
CACHES: dict[str, dict[str, Any]] = {"default": _local_cache, "local": _local_cache}
if REDIS_URL:
    _site = env.text("WORDCHAIN_REDIS_PREFIX", env.fingerprint(DATABASES["default"]))
    CACHES["default"] = {
        "BACKEND": "django_redis.cache.RedisCache",
        "LOCATION": REDIS_URL,
        # The braces keep all of a site's keys in one slot of a cluster, as RENAME needs.
        "KEY_PREFIX": f"wordchain:{{{_site}}}",
        "OPTIONS": {
            "SOCKET_CONNECT_TIMEOUT": 0.5,
            "SOCKET_TIMEOUT": 0.5,
            "CONNECTION_POOL_CLASS": "wordchain.redis_connection.PausingPool",
            "IGNORE_EXCEPTIONS": True,
            # Unpickling would let whoever can write to Redis run code here.
            "SERIALIZER": "django_redis.serializers.json.JSONSerializer",
        },
    }
# Parts of pages that are alike for everyone. They last as long as the worker, and so the release.
CACHES["template_fragments"] = {
    "BACKEND": "django.core.cache.backends."
    + ("dummy.DummyCache" if DEBUG else "locmem.LocMemCache"),
    "LOCATION": "fragments",
}
# Another process does an editor's work than the one that is asked how far it has got.
_files = {
    "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
    "LOCATION": DATA_DIR / "progress",
}
CACHES["progress"] = CACHES["default"] if REDIS_URL else _files

INSTALLED_APPS = [
    "wordchain",
    "leagues",
    "puzzles",
    "lastletter",
    "accounts",
    "dictionary",
    "wordchain.admin_config.DeskConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "wordchain.observing.observe",
    "wordchain.middleware.public_host",
    "django.middleware.security.SecurityMiddleware",
    "wordchain.middleware.TextGZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "wordchain.middleware.content_security_policy",
    "corsheaders.middleware.CorsMiddleware",
    "wordchain.middleware.length_required",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

DATA_UPLOAD_MAX_NUMBER_FIELDS = 25_000  # a confirmation names each row that was selected

ROOT_URLCONF = "wordchain.urls"
WSGI_APPLICATION = "wordchain.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATICFILES_DIRS = [BASE_DIR / "static"]
STATIC_URL = "/static/" if DEBUG else f"/static/{assets.digest(BASE_DIR / 'static')}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 60 * 60

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "UNAUTHENTICATED_USER": None,
    "DEFAULT_PERMISSION_CLASSES": ["wordchain.api.cross_site.SameSiteJSONWrites"],
    "DEFAULT_PARSER_CLASSES": ["wordchain.api.parsing.SmallJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "wordchain.api.parsing.AlwaysJSON",
    "DEFAULT_SCHEMA_CLASS": "wordchain.api.schema.SchemaWithErrors",
    "DEFAULT_THROTTLE_CLASSES": ["wordchain.api.throttling.ScopedLimit"],
    "EXCEPTION_HANDLER": "wordchain.api.errors.handle",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Word Chain",
    "DESCRIPTION": "Players are anonymous: keep the cookie that the server sets. "
    "Writes take application/json only. A wrong move is a 200.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "wordchain.log.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A 4xx is the client's mistake, and at scale would drown the real faults.
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "wordchain.requests": {"level": "INFO"},
    },
}
