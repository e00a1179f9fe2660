import pytest
from django.utils import translation

from . import made_up


@pytest.fixture(scope="session")
def made_up_locale(tmp_path_factory):
    return made_up.generate(tmp_path_factory.mktemp("locale"))


@pytest.fixture
def made_up_language(settings, made_up_locale):
    """Its code. A browser that asks for it gets it."""
    settings.LANGUAGES = made_up.LANGUAGES
    settings.LOCALE_PATHS = [made_up_locale]
    yield made_up.CODE
    translation.deactivate()  # the test client leaves its last request's language active
