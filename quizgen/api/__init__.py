"""The operations, as both the command line and Python call them."""
