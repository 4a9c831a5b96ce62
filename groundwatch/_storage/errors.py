"""What the store raises in place of a database driver's errors."""


class StoreError(Exception):
    """Nothing was changed."""


class StoreUnavailableError(StoreError):
    """As on a full disk. Trying again later may work."""


class StoreDamagedError(StoreUnavailableError):
    """Work that waits is kept, and can go on once the file has been replaced."""


class LeaseLostError(StoreError):
    """Another replica does the job now."""
