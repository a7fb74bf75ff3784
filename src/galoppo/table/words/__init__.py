"""Events as phrases, which each device says in its own language."""
