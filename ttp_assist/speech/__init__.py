"""Speech from the box, for devices with no voice of their own. It needs the extra `speech`."""
