"""The example site. Copy it and make it yours."""
