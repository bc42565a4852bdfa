"""How requests come in and answers go out, whatever the route."""
