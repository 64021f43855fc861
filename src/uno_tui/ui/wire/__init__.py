"""Between an app and a terminal: bytes in, drawn cells out."""
