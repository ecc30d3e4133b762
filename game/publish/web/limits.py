"""What itch.io accepts as a game that plays in the browser."""

from collections.abc import Iterator, Mapping

from game.publish.errors import PublishError

MEGABYTE = 1_000_000
MAX_FILES = 1000
MAX_PATH_LENGTH = 240
MAX_FILE_MEGABYTES = 200
MAX_TOTAL_MEGABYTES = 500


def check_limits(sizes: Mapping[str, int]) -> None:
    """`sizes` has each file's bytes, by its path in the upload."""
    if faults := list(_faults(sizes)):
        raise PublishError(
            "\n  ".join(["itch.io would refuse this upload, so nothing was written:", *faults])
        )


def _faults(sizes: Mapping[str, int]) -> Iterator[str]:
    if "index.html" not in sizes:
        yield "it has no index.html at its root"
    if len(sizes) > MAX_FILES:
        yield f"it has {len(sizes)} files, and the limit is {MAX_FILES}"
    if sum(sizes.values()) > MAX_TOTAL_MEGABYTES * MEGABYTE:
        yield f"it holds over {MAX_TOTAL_MEGABYTES} MB"
    for path, size in sizes.items():
        if len(path) > MAX_PATH_LENGTH:
            yield f"{path} is a path of over {MAX_PATH_LENGTH} characters"
        if size > MAX_FILE_MEGABYTES * MEGABYTE:
            yield f"{path} is over {MAX_FILE_MEGABYTES} MB"
