"""Tables that say something of nodes: which columns hold ids, and which their sets."""
