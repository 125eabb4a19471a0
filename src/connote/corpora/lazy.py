"""pandas, imported on first use.

The light install has no pandas, and there `connote data fetch` imports each corpus's file for its
addresses. So those files, and all that they import, take `pd` from here.
"""

from typing import TYPE_CHECKING, Any

__all__ = ["pd"]


class _Pandas:
    def __getattr__(self, name: str) -> Any:
        import pandas

        return getattr(pandas, name)


if TYPE_CHECKING:
    import pandas as pd
else:
    pd = _Pandas()
