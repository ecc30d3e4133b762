from tests.screens.conftest import back_to_english  # noqa: F401 (a fixture)
