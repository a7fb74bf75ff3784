"""Board files and score sheets, in and out."""
