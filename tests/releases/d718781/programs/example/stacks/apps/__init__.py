"""The example site's apps, one stack each."""
