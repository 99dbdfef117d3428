"""Plain, frozen data: what every other layer passes around."""
