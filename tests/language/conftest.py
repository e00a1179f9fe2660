from .fixtures import made_up_language, made_up_locale  # noqa: F401
