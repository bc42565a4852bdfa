"""Options, states, views, actions and events as JSON."""
