"""Virtual machines on a libvirt host, which keep their data when they are rebuilt."""
