import pytest

from tests.page.phones import NAME, Phone, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    made = []
    yield lambda *given, **more: made.append(Phone(browser, *given, **more)) or made[-1]
    for one in made:
        one.context.close()
        assert not one.faults and all(NAME in url for url in one.requests)
