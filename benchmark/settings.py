"""The real settings, plus the empty view that every speed is compared with."""

from wordchain.settings import *  # noqa: F403

ROOT_URLCONF = "benchmark.urls"
