"""Drawing: a canvas, and the default picture of a view."""
