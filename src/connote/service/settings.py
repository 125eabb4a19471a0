"""The server's settings. They come from the environment, so that a container can set them."""

import os
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from connote.core.errors import InputError

_PREFIX = "CONNOTE_"


class ServiceSettings(BaseSettings):
    """Each field is read from CONNOTE_ and its name in capitals."""

    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, frozen=True, allow_inf_nan=False, validate_default=False
    )

    model: str | None = None
    challenger: str | None = None
    challenger_share: float = Field(default=0.1, gt=0, le=1)
    device: str = "auto"
    threads: int | None = Field(default=None, ge=1)
    graphs: Annotated[tuple[Path, ...], NoDecode] = ()
    policy: Path | None = None
    api_key: SecretStr | None = None
    open: bool = False
    feedback_file: Path | None = None
    poll_seconds: float = Field(default=5, gt=0)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, values: dict[str, Any]) -> dict[str, str]:
        return {name: text for name, value in values.items() if (text := str(value).strip())}

    @field_validator("graphs", mode="before")
    @classmethod
    def _split(cls, paths: str) -> list[str]:
        return paths.split(os.pathsep)

    @field_validator("api_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr) -> SecretStr:
        if not (key.get_secret_value().isascii() and key.get_secret_value().isprintable()):
            raise ValueError("it may hold only printable ASCII characters")
        return key

    @classmethod
    def from_environment(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            fault = error.errors()[0]
            raise InputError(f"{variable(str(fault['loc'][0]))}: {fault['msg']}") from None

    def may_listen_on(self, host: str) -> bool:
        return self.api_key is not None or self.open or _is_loopback(host)

    def check_host(self, host: str) -> None:
        if not self.may_listen_on(host):
            raise InputError(
                f"listening on {host} would let other machines in without a key: set "
                "CONNOTE_API_KEY, or pass --host 127.0.0.1, or set CONNOTE_OPEN=true to allow it"
            )


def variable(field: str) -> str:
    return _PREFIX + field.upper()


@cache  # every request asks
def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
