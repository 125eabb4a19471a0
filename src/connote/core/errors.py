"""Errors that a user can act on. The command line prints their message and exits 2.

A message names the cause and the fix. It never quotes a post.
"""


class ConnoteError(Exception):
    """Base of every error that Connote raises on purpose."""


class InputError(ConnoteError):
    """A file or argument cannot be used."""


class SettingsError(ConnoteError):
    """`params.yaml` holds an unknown key or an impossible value."""


class DataError(ConnoteError):
    """A corpus or graph is missing, broken or fails validation."""


class ModelError(ConnoteError):
    """A model cannot be found, loaded or run on the chosen device."""


class MissingExtraError(ConnoteError):
    """The command needs packages that the light install leaves out."""
