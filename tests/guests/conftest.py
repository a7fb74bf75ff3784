from tests.service.conftest import run  # noqa: F401
