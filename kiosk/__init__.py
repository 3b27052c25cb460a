"""The web app: reader, studio, display and API."""
