"""The only code that imports OpenVINO. It runs in workers, never in the server."""
