"""A real Home Assistant and a real sidecar, for trying by hand."""
