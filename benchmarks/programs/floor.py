"""What any CDKTF program pays before it does anything."""

import cdktf  # noqa: F401
