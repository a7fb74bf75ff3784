"""What only guests have: totals, standings, slips, and who is offered each roll."""
