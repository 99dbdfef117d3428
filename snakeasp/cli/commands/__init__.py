"""The commands, a module for each family. `main` lists them, and imports only the one called."""
